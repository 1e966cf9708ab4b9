"""What is shown but is no content: controls, icons and line numbers. Each is known by two signs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from ..dom import BLOCKS, Node, names
from .peek import class_names, elements, glance, is_at_an_end, near
from .state import Children, State

_ICON_FONTS = ("material-icons", "material-symbols")
_LIGATURE = r"[a-z0-9_]*"
_WIKI_CONTROLS = names("mw-cite-backlink mw-editsection")
_MAX_WIKI_CONTROL_LENGTH = 120
_AROUND_CODE = r"code|\bcm-|\bace_"
_NUMBERS = r"[0-9(),\s]+"

_COPY_NAME = r"(?<![a-zA-Z])(?:[cC]opy|[cC]lipboard)(?![a-z])|copy(?:btn|button)|[a-z]Copy(?![a-z])"
_COPY_FIRST = r"""(?i)[="'\s](?:btn-|js-)?(?:copy|clipboard)"""  # and not as in "hero-copy"
_COPY_LABEL = r"(?i)\s*cop(?:y|ied)(?:\W{0,3}(?:code|copy|copied|to clipboard))*!?\s*"
_ONE_WORD = r"\s*[^\W\d_][^\W\d_A-Z]*!?\s*"  # "Kopieren", but not a coupon's code
_CONTROL_CLASS = r"b(?:ut)?t(?:o)?n|code|clipboard|icon|tooltip"
_ZOOM_HINT = (
    r"(?i)\W*(?:click|press|tap)\b.{0,40}\b(?:enlarge|expand|full.?s(?:ize|creen)|zoom)\b.*"
)

_MARGINS = ("aside", "footer", "header")
_ARTICLE_LEVELS = 3
_MAX_MENU_ELEMENTS = 200
_MAX_LINKED_SHARE = 0.4  # of the words in a margin that is not navigation


def icon_name(state: State, node: Node) -> Children | None:
    """An icon font draws a word such as "arrow_back" as a picture."""
    is_named = any(name.startswith(_ICON_FONTS) for name in class_names(node))
    if is_named and node.tag not in BLOCKS and re.fullmatch(_LIGATURE, glance(node).strip()):
        return state.drop("icon font", node)
    return None


def wiki_control(state: State, node: Node) -> Children | None:
    if node.tag in BLOCKS or _WIKI_CONTROLS.isdisjoint(class_names(node)):
        return None
    if len(" ".join(glance(node).split())) > _MAX_WIKI_CONTROL_LENGTH:
        return None
    return state.drop("wiki control", node)


def backlinks(state: State, node: Node) -> Children | None:
    """The ways back from a note that has several marks, with the commas between them."""
    if state.notes.being_written and node.tag == "span" and re.fullmatch(_NUMBERS, glance(node)):
        return state.drop("backlink", node) if near(node, "a") else None
    return None


def line_numbers(state: State, node: Node) -> Children | None:
    """Some highlighters put the numbers after the code, in an element of their own."""
    is_after_code = bool(state.blocks) and state.blocks[-1].kind == "code"
    is_beside_code = is_after_code or re.search(_AROUND_CODE, " ".join(class_names(state.path[-1])))
    if node.tag == "div" and is_beside_code and is_gutter(node):
        return state.drop("line numbers", node)
    return None


def button(state: State, node: Node) -> Children:
    is_labelled = re.fullmatch(_COPY_LABEL, glance(node))
    if is_labelled and (not state.line.pieces or is_at_an_end(node, state.path[-1])):
        return state.drop("copy button", node)
    return (" ", *(zoom_control(state, node) or node.children), " ")


def copy_control(state: State, node: Node) -> Children | None:
    return state.drop("copy button", node) if is_copy_control(node) else None


def copy_tooltip(state: State, node: Node) -> Children | None:
    """What a copy button shows when it is pointed at."""
    is_tooltip = node.tag in ("div", "span") and not state.line.pieces
    if is_tooltip and re.fullmatch(_COPY_LABEL, glance(node)):
        return state.drop("copy button", node)
    return None


def is_copy_control(node: Node) -> bool:
    """Tell whether an element is named for copying, and is labelled so."""
    if not re.search(_COPY_NAME, node.source):
        return False
    text = glance(node)
    if node.tag == "button" or node.get("role") == "button":
        is_translated = re.search(_COPY_FIRST, node.source) and re.fullmatch(_ONE_WORD, text)
        return bool(is_translated or re.fullmatch(_COPY_LABEL, text))
    classes = " ".join(class_names(node))
    is_control = "clipboard" in node.tag or re.search(_CONTROL_CLASS, classes)
    if is_control or (node.tag in ("a", "span", "div") and "copy" in classes):
        return node.tag not in ("td", "th", "li") and bool(re.fullmatch(_COPY_LABEL, text))
    return False


def zoom_control(state: State, node: Node) -> Children | None:
    """Keep the picture in a button, without the words that say how to enlarge it."""
    is_button = node.tag == "button" or ("role" in node.source and node.get("role") == "button")
    if not is_button or not near(node, "img", "picture"):
        return None
    kept = []
    for child in node.children:
        is_hint = isinstance(child, Node) and re.fullmatch(_ZOOM_HINT, glance(child).strip())
        if isinstance(child, Node) and is_hint and not near(child, "img", "picture"):
            state.drop("zoom hint", child)
        else:
            kept.append(child)
    return kept if len(kept) < len(node.children) else None


def is_navigation(node: Node, ancestors: Sequence[Node]) -> bool:
    """Tell whether `drop_navigation` drops an element."""
    if node.tag == "nav" or node.get("role") == "navigation":
        return True
    if node.tag not in _MARGINS:
        return False
    if any(outer.tag == "article" for outer in ancestors[-_ARTICLE_LEVELS:]):
        return False
    links = [glance(item) for item in islice(node.walk(), _MAX_MENU_ELEMENTS) if item.tag == "a"]
    words = glance(node, 2 * _MAX_MENU_ELEMENTS).split()
    return len("".join(links).split()) > _MAX_LINKED_SHARE * len(words)


# Line numbers

# "num" and "number" are not here: highlighters give those to the numbers in the code.
_GUTTER_NAME = r"""(?x) gutter | line[-_]?n(?:os?\b|um|r\b|b\b) | blob-num | crayon-num
    | ["'\s=](?:lnt?|(?:hljs-)?ln-n\w*)(?![\w-]) | select(?:-|:[ ]?)none"""
_NUMBERING = r"[0-9.:|\s]*"
_MAX_SOURCE_LENGTH = 1000


def is_gutter(node: Node) -> bool:
    """Tell whether an element is named as line numbers are, and holds no more than numbers."""
    if not re.search(_GUTTER_NAME, node.source[:_MAX_SOURCE_LENGTH].lower()):
        return False
    return bool(re.fullmatch(_NUMBERING, glance(node)))


def has_gutter(node: Node) -> bool:
    """Tell whether a row, or a table's first, is a cell of line numbers and a cell of code."""
    row = (node.tag == "table" and near(node, "tr")) or node
    cells = elements(row)
    if len(cells) != 2:
        return False
    numbers, code = cells
    if is_gutter(numbers) or any(map(is_gutter, elements(numbers)[:1])):
        return "code" in " ".join(class_names(code)) or bool(near(code, "pre", "code"))
    pre = near(numbers, "pre")
    return bool(pre and near(code, "pre") and _counts_lines(pre))


def _counts_lines(pre: Node) -> bool:
    words = pre.text(limit=20).split(None, 3)[:3]
    if not words or not all(re.fullmatch("[0-9]{1,6}", word) for word in words):
        return False
    first = int(words[0]) if len(words) > 1 else 1
    return [int(word) for word in words] == list(range(first, first + len(words)))
