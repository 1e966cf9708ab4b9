"""Code spans and blocks, and the controls that pages put in and around them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..blocks import Code, Paragraph, Span
from ..dom import BLOCKS, Node, names
from ..plaintext import plain
from ..strings import sub, visible
from .peek import (
    class_names,
    elements,
    first_elements,
    first_shown,
    glance,
    is_at_an_end,
    is_meant_empty,
    is_named,
    near,
    shows,
)
from .state import Child, Children, State

_COPY_LABEL = r"(?i)cop(?:y|ied)(?:\W{0,3}(?:code|copy|copied|to clipboard))*!?"
_CONTROL_LABEL = r"(?is)|(?:cop(?:y|ied)|run|edit|expand|collapse|show|wrap|try)\b.{0,30}"
_NUMBERS = r"[0-9.:|\s]*"
# A control is known by its class together with the text that it shows.
CONTROLS = {
    **dict.fromkeys(("copy", "copy-btn", "copy-button", "opacity-0", "tooltip"), _COPY_LABEL),
    **dict.fromkeys(("cm-gutters", "ace_gutter", "line-numbers-wrapper"), _NUMBERS),
    **dict.fromkeys(("material-icons", "material-icons-outlined"), "[a-z0-9_]+"),
    **dict.fromkeys(("material-symbols-outlined", "material-symbols-rounded"), "[a-z0-9_]+"),
    **dict.fromkeys(("mw-editsection", "mw-cite-backlink"), "(?s).{0,120}"),
    "backrefs": "[0-9(), ]+",
    "codemirror-measure": "x+",
}
_ZOOM_HINT = r"(?i)(?:click|press|tap)\b.{0,40}\b(?:enlarge|full.?s(?:ize|creen)|zoom)\b.*"
# "num" is not here: highlighters give that name to the numbers in the code.
_GUTTER = (
    r"""gutter|line-?n(?:os?\b|um)|blob-num|["'\s=-](?:lnt?|ln-n\w*)(?![\w-])|select(?:-|: ?)none"""
)
_LINE = r"""class=["']?(?:[\w -]{0,60}[ -])?line(?![\w-])|data-line(?![\w-])"""

_NAME = r"\w[\w+#.-]{0,30}"
_LANGUAGE = rf"(?:(?<!\S)(?:lang(?:uage)?[-:]|highlight-(?:source-)?|brush: ?))({_NAME})"
_NO_LANGUAGES = names("auto container default en hljs id none nohighlight undefined wrap wrapper")
# A label or a bare class counts only if it is one of these.
_LANGUAGES = names("""
    bash c c# c++ console cpp csharp css diff go haskell html java javascript js json jsx kotlin
    lean lua markdown perl php plaintext powershell py python r ruby rust scala sh shell sql swift
    text toml ts tsx typescript xml yaml""")
_FILE_NAME = r"[\w./-]{1,80}\.[a-z]\w{0,9}"
_MAX_LOOK = 80  # elements before the code itself
_MAX_INDENT = 6  # characters, for each level of depth

# Stand-ins for the edges of an element that is a line, and for such a line's missing text.
_START, _END, _FILLER = "\1", "\2", "\3"
_EMPTY_LINE = f"{_START}{_END}(?=[{_START}{_END}\n])"
# Edges that meet are one line break, together with a newline that the page has beside them.
_EDGES = f"\n{_END}[{_START}{_END}]*|{_END}+(?:\n(?:[ \t]*(?={_START}))?)?{_START}*|\n?{_START}+"


def control(state: State, node: Node) -> Children | None:
    for name in class_names(node) if node.tag in ("button", "div", "i", "span") else ():
        if name in CONTROLS and shows(CONTROLS[name], node):
            return state.drop(f"control named {name}", node)
    return None


def button(state: State, node: Node) -> Children:
    if shows(_COPY_LABEL, node) and (not state.line.pieces or is_at_an_end(node, state.path[-1])):
        return state.drop("copy button", node)
    return (" ", *(zoom_control(state, node) or node.children), " ")


def zoom_control(state: State, node: Node) -> Children | None:
    """Keep the picture in a button, without the words that say how to enlarge it."""
    for child in elements(node) if near(node, "img", "picture") else ():
        if shows(_ZOOM_HINT, child) and not near(child, "img", "picture"):
            state.drop("zoom hint", child)
            return [other for other in node.children if other is not child]
    return None


def has_gutter(node: Node) -> bool:
    """Tell whether a row, or a table's first, is a cell of line numbers and a cell of code."""
    cells = elements((node.tag == "table" and near(node, "tr")) or node)
    if len(cells) != 2:
        return False
    numbers, code = cells
    if is_named(_GUTTER, numbers) and shows(_NUMBERS, numbers):
        return "code" in code.source or bool(near(code, "pre", "code"))
    return bool(near(numbers, "pre") and near(code, "pre")) and shows(
        r"1(?:\s*2[0-9\s]*)?", numbers
    )


def code_span(state: State, node: Node) -> Children:
    line = state.line
    if not line.pieces:
        lines = (
            each.tag in ("br", "div", "pre") or is_named(_LINE, each) for each in elements(node)
        )
        is_highlighted = is_named("language-|hljs", node) and "\n" in glance(node).strip()
        if any(lines) or is_highlighted or "block" in class_names(node):
            return code_block(state, node)
    kind = "code" if state.options.include_formatting else "text"
    return line.restyled(node.children, line.style.marks, line.style.link, kind)


def marked_code(state: State, node: Node) -> Children | None:
    """An editor's lines, or bare text that is named as code and has a language."""
    is_code = "code-block" not in class_names(node) or (
        not elements(node) and _named_language(node)
    )
    return code_block(state, node) if node.tag == "div" and is_code else None


def code_block(state: State, node: Node) -> Children:
    own = (
        first_elements(node, _MAX_LOOK)
        if node.tag == "table"
        else [near(node, "code") or node, node]
    )
    wrappers = [each for each in state.path[:-4:-1] if each.tag in ("code", "div", "figure")]
    named = (state.once(_named_language, each) for each in (*own, *wrappers))
    language = next(filter(None, named), "")
    label = _label_before(state, language)
    head = _head(node)
    text = _code_text(state, [head], None).strip() if head else ""
    if re.fullmatch(_FILE_NAME, text):
        state.blocks.append(Paragraph((Span(text),)))
    elif text.lower() in _LANGUAGES:
        label = text
    else:
        head = None
    if label:
        state.drop("language label", label)
    # A plain <pre><code> is as its author wrote it, with any blank lines at its ends.
    text = _code_text(state, node.children, head, state.whole_page and bool(elements(node)))
    indentation = _MAX_INDENT * state.container.depth * text.count("\n")
    if not state.limits.allow("code_indentation", indentation):
        text = text.replace("\n", " ")
    if text.strip() or (state.whole_page and is_meant_empty(node)):
        state.blocks.append(Code(text, language or label.lower()))
    return ()


def _named_language(node: Node) -> str:
    declared = node.get("data-lang") or node.get("data-language") or node.get("language")
    if node.tag == "pre":
        declared = declared or node.get("lang")
    classes = f"{node.get('class')} {node.get('data-syntaxhighlighter-params')} lang-{declared}"
    found = re.findall(_LANGUAGE, classes)
    found += [name for name in class_names(node) if name in _LANGUAGES and name != "text"]
    return next((name for name in found if name not in _NO_LANGUAGES), "")


def _head(block: Node) -> Node | None:
    """Return the `div` at a block's start that is apart from the code, as a toolbar is."""
    for node in first_elements(block, _MAX_LOOK) if block.tag == "pre" else ():
        shown = first_shown(node)
        if node.tag == "code" or (shown and isinstance(shown[0], str)):
            break
        if len(shown) > 1 and isinstance(head := shown[0], Node):
            after = shown[1]
            is_a_line = isinstance(after, str) or (after.tag, after.source) == ("div", head.source)
            is_a_line = is_a_line and not near(node, "code")
            return head if head.tag == "div" and not is_a_line else None
    return None


def _label_before(state: State, language: str) -> str:
    """Take back the last paragraph, if it only names the language within the block's wrapper."""
    last = state.blocks[-1] if state.blocks else None
    label = plain(last.spans) if isinstance(last, Paragraph) and not last.spans[0].marks else ""
    if label.lower() in _LANGUAGES:
        for wrapper in state.path[-4:]:
            is_at_start = glance(wrapper).strip().removeprefix("Copy").startswith(label)
            if is_at_start and is_named("code|highlight|language", wrapper):
                state.blocks.pop()
                return label
    return ""


def _code_text(
    state: State, children: Sequence[Child], head: Node | None, keeps_ends: bool = False
) -> str:
    parts = []
    starts_line = True
    pending = list(reversed(children))
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            parts.append(node)
            if ending := node.rstrip(" \t\xa0")[-1:]:
                starts_line = ending in ("\n", _START, _END)
        elif not node.hidden and node is not head:
            answer = state.ask_visitor(node)
            pending += (
                [answer] if isinstance(answer, str) else _within(state, node, starts_line)[::-1]
            )
    text = "".join(parts).replace("\xa0", " ")
    if _START in text:
        text = sub(_EDGES, "\n", sub(_EMPTY_LINE, _START + _FILLER + _END, text))
    if keeps_ends and len(parts) == 1:
        return visible(text.rstrip(" \t").removesuffix("\n"))
    first_line = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return visible(text[first_line:].rstrip(_FILLER + "\n\t "))


def _within(state: State, node: Node, starts_line: bool) -> list[Child]:
    """Return what counts of an element in code, with edges around it if it is a line."""
    if node.tag == "br":
        return ["\n"]
    children = node.children
    is_line = "line" in node.source and is_named(_LINE, node)
    if node.tag == "button" and shows(_CONTROL_LABEL, node):
        return [*state.drop("button in code", node)]
    if node.tag != "code" and not is_line:
        if starts_line and is_named(_GUTTER, node) and shows(_NUMBERS, node):
            return [*state.drop("line numbers", node)]
        is_filler = children == ["\n"] and "inline-block" in node.source
        if is_filler or ("opy" in node.source and shows(_COPY_LABEL, node)):
            return [*state.drop("button in code", node)]
    if node.tag == "tr" and has_gutter(node):
        numbers, code = elements(node)
        state.drop("line numbers", numbers)
        children = [code]
    if is_line or (node.tag in BLOCKS and node.tag != "td"):
        return [_START, *children, _END]
    return children
