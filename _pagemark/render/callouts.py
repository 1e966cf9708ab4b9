"""Notes, tips and warnings in a box, which become quotes that start with their label in bold."""

from __future__ import annotations

import re
from itertools import islice

from ..blocks import Block, Heading, Paragraph, Quote, Span
from ..dom import Node, names
from ..plaintext import plain
from .containers import QUOTE_INDENT
from .peek import class_names, glance
from .spans import with_mark
from .state import Children, State

_TAGS = names("aside blockquote details div figure p section")
# These classes make a box by themselves.
_BOXES = names("""
    admonition admonitionblock callout callout-box confluence-information-macro custom-block
    markdown-alert notecard starlight-aside theme-admonition""")
# These do so beside a kind, as in "alert alert-warning".
_BOXES_WITH_KIND = names("alert hint notice")
# A kind alone does so if the box has a title.
_KINDS = names("""
    attention caution danger error hint important info information note seealso success tip
    warning""")
_LABELS = {"information": "Info", "seealso": "See also"}
_TITLE_CLASS = r"title|head(?:er|ing)|label|icon"
_MAX_TITLE_LOOK = 16  # elements
_MAX_TITLE_LENGTH = 120
_MAX_LOOK = 400  # a box with more elements is a part of the page


def callout(state: State, node: Node) -> Children | None:
    if node.tag not in _TAGS:
        return None
    classes = class_names(node)
    kind = _kind([node.get("data-callout").lower(), *classes])
    if not _is_box(node, classes, kind):
        return None
    tags = [inner.tag for inner in islice(node.walk(), _MAX_LOOK)]
    is_section = len(tags) == _MAX_LOOK or "h1" in tags or ("h2" in tags and not kind)
    return None if is_section else _quote(state, node, kind)


def _is_box(node: Node, classes: list[str], kind: str) -> bool:
    if not _BOXES.isdisjoint(classes):
        return True
    if not _BOXES_WITH_KIND.isdisjoint(classes):
        return bool(kind)
    title = "" if _KINDS.isdisjoint(classes) else _title(node)
    text = " ".join(glance(node).split())
    return bool(title) and text.startswith(title) and text != title


def _kind(classes: list[str]) -> str:
    """Return the kind that a class ends in. The last is the most exact, as in "hint warning"."""
    words = (name.rpartition("-")[2] for name in reversed(classes))
    return next((word for word in words if word in _KINDS), "")


def _title(box: Node) -> str:
    """Return the text of the element in a box that is its title, if it has one."""
    for node in islice(box.walk(), 1, _MAX_TITLE_LOOK):
        if node.tag in ("summary", "th") or re.search(_TITLE_CLASS, " ".join(class_names(node))):
            inner = islice(node.walk(), _MAX_TITLE_LOOK)
            text = glance(node).strip() or "".join(each.get("title") for each in inner)
            if 0 < len(text) <= _MAX_TITLE_LENGTH:
                return " ".join(text.split())
    return ""


def _quote(state: State, node: Node, kind: str) -> Children:
    inner = state.container.inner(node, "callout", QUOTE_INDENT)
    yield from state.gather(inner)
    blocks = inner.blocks
    if blocks[1:] and _is_icon(blocks[0], kind):
        del blocks[0]
    if blocks:
        state.blocks.append(Quote(_labelled(state, blocks, _title(node), kind)))


def _is_icon(block: Block, kind: str) -> bool:
    if not (kind and isinstance(block, Paragraph) and len(block.spans) == 1):
        return False
    alt = block.spans[0].text
    return block.spans[0].kind == "image" and (alt.lower() == kind or alt.startswith("["))


def _labelled(state: State, blocks: list[Block], title: str, kind: str) -> tuple[Block, ...]:
    """Set the title in bold. A box without one gets its kind, which only its colour showed."""
    first, rest = blocks[0], blocks[1:]
    spans = first.spans if isinstance(first, (Paragraph, Heading)) else ()
    text = plain(spans)
    is_title = text == title and bool(rest and text)
    if is_title and not any(map(str.isalnum, text)):  # an emoji
        if isinstance(rest[0], Paragraph):
            return (Paragraph((Span(text + " "), *rest[0].spans)), *rest[1:])
        return tuple(blocks)
    if not is_title:
        has_label = bool(spans) and ("strong" in spans[0].marks or isinstance(first, Heading))
        has_label = has_label or bool(title and text.startswith(title))
        if has_label or text.lower().startswith(kind) or not (kind and state.survey.may_be_english):
            return tuple(blocks)
        spans, rest = (Span(_LABELS.get(kind, kind.capitalize())),), blocks
    elif title == kind:  # a style sheet capitalises it
        spans = (Span(kind.capitalize()),)
    if state.options.include_formatting:
        spans = with_mark(spans, "strong")
    return (Paragraph(spans), *rest)
