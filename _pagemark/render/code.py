"""Code spans and code blocks, and the labels that pages put above the blocks."""

from __future__ import annotations

import re
from itertools import islice

from ..blocks import Code, Paragraph, Span
from ..dom import BLOCKS, Node, names
from ..plaintext import plain
from .code_text import code_text, is_line
from .languages import language_named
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
    if is_named and not elements(node) and state.survey.languages.of(node, ()):
        return code_block(state, node)
    return None


def code_block(state: State, node: Node) -> Children:
    languages = state.survey.languages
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
