"""Code spans and blocks: their text, their language and their labels."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from ..blocks import Code, Paragraph, Span
from ..dom import BLOCKS, Node, names
from ..plaintext import plain
from ..strings import sub, visible
from .controls import has_gutter, is_copy_control, is_gutter
from .peek import class_names, elements, first_child, glance, is_meant_empty, near, own_text
from .state import Child, Children, State

PREFORMATTED = names("listing plaintext pre xmp")
_EDITOR_TEXT = names("ace_text-layer cm-content codemirror-code")
_BLOCK_CLASS = r"(?:^| )(?:block|code-?block|hljs|lang(?:uage)?-\S+)(?: |$)"
_WRAPPER_CLASS = r"code|highlight|language|snippet"
_LABEL_CLASS = r"lang|label|title|header|file"
_FILE_NAME = r"[\w./-]{1,80}\.[a-z]\w{0,9}"
_WRAPPER_LEVELS = 4
_MAX_LOOK = 80  # elements before the code itself
_MAX_TOOLBAR_LENGTH = 40
_MAX_INDENT = 6  # characters, for each level of depth


def code_span(state: State, node: Node) -> Children:
    line = state.line
    if not line.pieces and _has_lines(node):
        return code_block(state, node)
    kind = "code" if state.options.include_formatting else "text"
    return line.restyled(node.children, line.style.marks, line.style.link, kind)


def marked_code(state: State, node: Node) -> Children | None:
    """An editor's lines, or a `div` of bare text that is named as code and has a language."""
    if node.tag != "div":
        return None
    classes = class_names(node)
    if not _EDITOR_TEXT.isdisjoint(classes):
        return code_block(state, node)
    if "codemirror-measure" in classes and len(set(glance(node).strip())) == 1:
        return state.drop("editor's ruler", node)
    is_named = "code-block" in classes or "codeblock" in classes
    if is_named and not elements(node) and state.found(Languages).of(node, ()):
        return code_block(state, node)
    return None


def code_block(state: State, node: Node) -> Children:
    languages = state.found(Languages)
    editor = _editor_in(node)
    language = languages.of(node, state.path) or (languages.of(editor, ()) if editor else "")
    label, children = _label_within(state, node, editor, language)
    if label and label.lower() != language and not language_named(label):
        state.blocks.append(Paragraph((Span(label),)))
    elif label:
        state.drop("language label", label)
    language = language or language_named(label)
    language = _take_label_before(state, language) or language
    # A plain <pre><code> is as its author wrote it, with any blank lines at its ends.
    text = code_text(state, children, keep_blank_ends=state.whole_page and bool(elements(node)))
    indentation = _MAX_INDENT * state.container.depth * text.count("\n")
    if not state.limits.allow("code_indentation", indentation):
        text = text.replace("\n", " ")
    if text.strip() or (state.whole_page and is_meant_empty(node)):
        state.blocks.append(Code(text, language))
    return ()


def _has_lines(code: Node) -> bool:
    if any(child.tag in ("br", "div", "pre") or is_line(child) for child in elements(code)):
        return True
    is_named = re.search(_BLOCK_CLASS, " ".join(class_names(code)))
    return bool(is_named) and ("block" in class_names(code) or "\n" in glance(code).strip())


def _editor_in(block: Node) -> Node | None:
    """Find the lines of an editor that a `pre` wraps, with no more than a toolbar."""
    if block.tag == "pre" and any(child.tag == "div" for child in elements(block)):
        for node in islice(block.walk(), _MAX_LOOK):
            if node.tag == "div" and not _EDITOR_TEXT.isdisjoint(class_names(node)):
                toolbar_length = len(block.text()) - len(node.text())
                return node if 0 <= toolbar_length <= _MAX_TOOLBAR_LENGTH else None
    return None


def _label_within(
    state: State, block: Node, editor: Node | None, language: str
) -> tuple[str, list[Child]]:
    """Part a block into the language or file name that heads it, if any, and the code."""
    if editor:
        state.drop("editor's toolbar", block)
        return _text_before(block, editor), editor.children
    head = first_child(block)
    if not isinstance(head, Node) or head.tag == "code":
        return "", block.children
    is_apart = head.tag in BLOCKS or re.search(_LABEL_CLASS, " ".join(class_names(head)))
    if not is_apart or is_line(head) or near(head, "code") or not near(block, "code"):
        return "", block.children
    label = code_text(state, head.children).strip()
    is_label = label.lower() == language or language_named(label) or re.fullmatch(_FILE_NAME, label)
    if label and is_label:
        return label, [child for child in block.children if child is not head]
    return "", block.children


def _text_before(block: Node, editor: Node) -> str:
    """Return the language that an editor's toolbar names."""
    for node in islice(block.walk(), _MAX_LOOK):
        if node is editor:
            break
        if not node.hidden and language_named(label := own_text(node).strip()):
            return label
    return ""


def _take_label_before(state: State, language: str) -> str:
    """Take back the last paragraph, if it only names the language within the block's wrapper."""
    last = state.blocks[-1] if state.blocks else None
    if not isinstance(last, Paragraph) or len(last.spans) > 1 or last.spans[0].marks:
        return ""
    label = plain(last.spans)
    if not (language_named(label) or (language and label.lower() == language)):
        return ""
    for wrapper in state.path[-_WRAPPER_LEVELS:]:
        is_named = re.search(_WRAPPER_CLASS, " ".join(class_names(wrapper)))
        if is_named and re.match(rf"\s*(?:Copy\s*)?{re.escape(label)}", glance(wrapper)):
            state.blocks.pop()
            state.drop("language label", label)
            return language or label.lower()
    return ""


# The text

_LINE_CLASS = r"""class=["']?(?:[\w -]{0,60}[ -])?line(?![\w-])|data-line(?![\w-])"""
_TELLING_NAME = r"line|ln|gutter|num|select|copy|clipboard"
_CONTROL_LABEL = r"(?is)\s*|\s*(?:cop(?:y|ied)|run|edit|expand|collapse|show|wrap|try)\b.{0,30}"

# Stand-ins for the edges of an element that is a line, and for such a line's missing text.
_START, _END, _FILLER = "\1", "\2", "\3"
_EMPTY_LINE = f"{_START}{_END}(?=[{_START}{_END}\n])"
# Edges that meet are one line break, together with a newline that the page has beside them.
_LINE_EDGES = (
    f"\n{_END}[{_START}{_END}]*|{_END}+(?:\n(?:[ \t]*(?={_START}))?)?{_START}*|\n?{_START}+"
)


def is_line(node: Node) -> bool:
    return "line" in node.source and bool(re.search(_LINE_CLASS, node.source))


def code_text(state: State, children: Sequence[Child], keep_blank_ends: bool = False) -> str:
    parts = _code_parts(state, children)
    text = "".join(parts).replace("\xa0", " ")
    if _START in text:
        text = sub(_EMPTY_LINE, _START + _FILLER + _END, text)
        text = sub(_LINE_EDGES, "\n", text)
    if keep_blank_ends and len(parts) == 1:
        return visible(text.rstrip(" \t").removesuffix("\n"))
    leading_space = len(text) - len(text.lstrip())
    first_line = text.rfind("\n", 0, leading_space) + 1
    return visible(text[first_line:].rstrip(_FILLER + "\n\t "))


def _code_parts(state: State, children: Sequence[Child]) -> list[str]:
    parts: list[str] = []
    starts_line = True
    has_visitor = state.options.visitor is not None
    plain_tokens: set[str] = set()  # the attributes of spans that only colour their text
    pending = list(reversed(children))
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            parts.append(node)
            if ending := node.rstrip(" \t\xa0")[-1:]:
                starts_line = ending in ("\n", _START, _END)
        elif node.hidden:
            continue
        elif has_visitor and isinstance(answer := state.ask_visitor(node), str):
            pending.append(answer)
        elif node.tag == "span" and (node.source in plain_tokens or _is_token(node)):
            plain_tokens.add(node.source)
            pending += node.children[::-1]
        elif rule := _rule_against(node, starts_line):
            state.drop(rule, node)
        else:
            pending += reversed(_children(state, node))
    return parts


def _is_token(span: Node) -> bool:
    """Tell whether a span has no name that any rule here asks about. Most have none."""
    return not re.search(_TELLING_NAME, span.source.lower())


def _rule_against(node: Node, starts_line: bool) -> str:
    """Return the rule by which an element within code is not a part of it, if there is one."""
    if node.tag == "button" and re.fullmatch(_CONTROL_LABEL, glance(node)):
        return "button in code"
    if not node.source or node.tag == "code" or is_line(node):
        return ""
    if node.children == ["\n"] and "inline-block" in node.source:
        return "filler"
    if (starts_line or node.tag in BLOCKS) and is_gutter(node):
        return "line numbers"
    return "copy button" if is_copy_control(node) else ""


def _children(state: State, node: Node) -> Sequence[Child]:
    """Return an element's children, with edges around them if it is a line."""
    if node.tag == "br":
        return ["\n"]
    children: Sequence[Child] = node.children
    if node.tag == "tr" and has_gutter(node):
        numbers, *children = elements(node)
        state.drop("line numbers", numbers)
    if is_line(node) or (node.tag in BLOCKS and node.tag != "td"):
        return (_START, *children, _END)
    return children


# The language

_NAME = r"\w[\w+\#.-]{0,30}"
_LANGUAGE_CLASS = rf"""(?x)
    (?: (?<!\S) (?:lang(?:uage)?[-:] | highlight-(?:source-)? | brush:[ ]? | src[ ]src-)
      | ^(?:highlight|sourceCode|hljs)[ ](?=[a-z+\#]+$) )
    ({_NAME})"""
_ATTRIBUTES = ("data-lang", "data-language", "data-code-language", "language")
_CONFLUENCE_BRUSH = rf"brush: ?({_NAME})"
_NO_LANGUAGES = names("auto container default en hljs id none nohighlight undefined wrap wrapper")
_WRAPPERS = names("code div figure")
_WRAPPER_LEVELS = 3
_MAX_TABLE_ELEMENTS = 2000

# A label or a bare class counts only if it is one of these.
_KNOWN = names("""
    bash c c# c++ clojure cmake console cpp cs csharp css csv dart diff dockerfile elixir erlang
    fortran go golang graphql groovy haskell hcl html http ini java javascript js json jsx julia
    kotlin latex lean lisp lua makefile markdown matlab md nginx nix objective-c ocaml perl php
    plaintext powershell py python r rb rs ruby rust scala scheme scss sh shell sql svelte swift
    text toml ts tsx txt typescript vue xml yaml yml zig zsh""")


def language_named(label: str) -> str:
    """Return the language that a label such as "Python" names, or an empty string."""
    name = label.strip().lower()
    return name if name in _KNOWN else ""


class Languages:
    """Remembers what each element names, since many blocks may have the same wrapper."""

    def __init__(self, root: Node) -> None:
        self._named: dict[Node, str] = {}

    def of(self, block: Node, ancestors: Sequence[Node]) -> str:
        """Return the language that a block, its `code` or a wrapper names, or an empty string."""
        if block.tag == "table":
            own = list(islice(block.walk(), _MAX_TABLE_ELEMENTS))
        else:
            own = [near(block, "code") or block, block]
        wrappers = [node for node in ancestors[-_WRAPPER_LEVELS:] if node.tag in _WRAPPERS]
        for node in own + wrappers[::-1]:
            if node not in self._named:
                self._named[node] = _named_by(node)
            if self._named[node]:
                return self._named[node]
        return ""


def _named_by(node: Node) -> str:
    if not node.source:
        return ""
    found = re.findall(_LANGUAGE_CLASS, node.get("class"))
    for name in filter(node.written.get, _ATTRIBUTES):
        found += re.findall(f"^{_NAME}", node.get(name))
    if settings := node.get("data-syntaxhighlighter-params"):
        found += re.findall(_CONFLUENCE_BRUSH, settings)
    if node.tag in ("pre", "code"):
        found += re.findall(f"^{_NAME}", node.get("lang"))
        found += [name for name in class_names(node) if len(name) > 1 and name in _KNOWN]
    return next((name for name in found if name not in _NO_LANGUAGES), "")
