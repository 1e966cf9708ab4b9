"""The ways in which an element's own attributes hide it."""

from __future__ import annotations

import re
from enum import Enum

from ..strings import LONG
from .nodes import Node
from .styles import Declarations, inline_style
from .tags import names


class Concealment(Enum):
    REMOVED = "takes no room, until a click or a script shows it"
    INVISIBLE = "keeps its room, and a child may ask to be seen"
    SPOKEN = "is out of sight, but read aloud by screen readers"
    DOUBTFUL = "has a sign that real content has too, so it counts only for a brief text"
    SIZELESS = "has letters of no size, though an element in it may set its own"


_REMOVING_CLASSES = names("hidden tw-hidden")
# Frameworks declare these with !important, so that an inline style cannot undo them.
_INSISTING_CLASSES = names("!hidden d-none is-hidden u-hidden")
_SPOKEN_CLASSES = names("""
    screen-reader-only screen-reader-text sr-only u-visually-hidden visually-hidden
    visuallyhidden""")
# The same in other spellings, after a site's prefix or before a build tool's suffix.
_SPOKEN_NAME = r"""(?ix) (?<!\S) (?: off-?screen | (?!not?-) (?:[a-z0-9]{1,20}[-_]{1,2}){0,2} (?:
        sr-?only | (?<!label-)visually[-_]?hidden | hidden[-_]?visually | (?:show-for|visible)-sr
        | screen-?reader(?:-?(?:text|only))? | assistive-text | a11y-hidden | element-invisible
    ) (?: __?[\w-]{1,20} | -focusable )? ) (?!\S)"""
# A class that undoes those on a wide screen, or once a control is used: md:flex, d-lg-block.
_SHOWING_CLASS = r"""(?x) (?<!\S) (?:
        d-(?:sm|md|lg|x+l)-
        | (?: @?(?:xs|sm|md|lg|[2-9]?x+l) | @?min-\S{1,20} | tablet | laptop | desktop
            | (?:group|peer|data|aria)-\S{0,20}(?:open|checked|active|expanded)\S{0,20} ) :!?
    ) (?:tw-)? (?:block|contents|flex|flow-root|grid|inline|list-item|table|not-sr|visible)"""

# Most suspects have none of these hints, and so their attributes need not even be split.
# The first are parts of the names above. A name with a new part needs it in `is_suspect` too.
_NAME_HINTS = ("hidden", "d-none", "only", "screen", "visible", "for-sr", "assistive")
# The last three signs may disguise any of the others.
_STYLE_HINT = re.compile(
    r"""none | collapse | clip | indent | translate | size\s*:\s*0
    | (?:left|right|top|bottom)\s*:\s*(?:-|[0-9]{3}) | & | \\ | \*""",
    re.VERBOSE,
)
_FALSE_HINTS = ("aria-hidden", "overflow-hidden", 'type="hidden"')

_NUMBER = r"([-+]?(?:[0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})(?:e[0-9]{1,2})?)"
# About how many pixels each unit is on a laptop.
_PIXELS = {"": 1, "px": 1, "pt": 1.3, "em": 16, "rem": 16, "ex": 8, "ch": 8, "pc": 16, "in": 96}
_PIXELS |= {"cm": 38, "mm": 3.8}
# Layouts move boxes in the flow by a whole width or height, so only out of it is that far enough.
_PIXELS |= dict.fromkeys(("%", "vw", "vh"), 3)
# How many pixels take an element off the screen: one that is out of the flow, and any other.
_OFF_SCREEN_IF_PLACED, _OFF_SCREEN = 300, 999
_BEYOND_ANY_SCREEN = 5000
_SIDES = {"left": "width", "right": "width", "top": "height", "bottom": "height"}
# Carousels move their slides far with translate3d, but not by such round amounts as 9999px.
_FAR_TRANSLATION = r"translate[xy]?\(\s*-(?:9{4,}|10{4,})px"
_ZERO = r"0(?:\.0+)?[a-z%]*"
_RECTANGLE = r"rect\(\s*" + r"[\s,]+".join([r"([-.0-9][^\s,)]*)"] * 4) + r"\s*\)"
_EMPTY_CLIP_PATH = r"inset\(\s*(?:[5-9][0-9]|100)%\s*\)|circle\(\s*0(?:px|%)?\s*\)"


def concealment(node: Node) -> Concealment | None:
    """Return how an element's attributes hide it, if they do."""
    source = node.source.lower()
    for hint in _FALSE_HINTS:
        source = source.replace(hint, "")
    has_name = any(map(source.__contains__, _NAME_HINTS))
    if not (has_name or _STYLE_HINT.search(source.partition("style")[2])):
        return None
    style = inline_style(node)
    classes = node.get("class") if has_name else ""
    if classes and re.search(_SHOWING_CLASS, classes):
        classes = ""
    words = classes.split(None, LONG)
    # An inline style outranks both the attribute and a class.
    is_marked = "hidden" in node.written or not _REMOVING_CLASSES.isdisjoint(words)
    display = style.get("display") or ("none" if is_marked else "")
    if display == "none" or not _INSISTING_CLASSES.isdisjoint(words):
        return Concealment.REMOVED
    if style.get("content-visibility") == "hidden":
        return Concealment.REMOVED
    if not _SPOKEN_CLASSES.isdisjoint(words) or _is_out_of_sight(style):
        return Concealment.SPOKEN
    if style.get("visibility") in ("hidden", "collapse"):
        return Concealment.INVISIBLE
    if (classes and re.search(_SPOKEN_NAME, classes)) or _is_shut(style):
        return Concealment.DOUBTFUL
    is_sizeless = "font-size" in style and re.fullmatch(_ZERO, style["font-size"])
    return Concealment.SIZELESS if is_sizeless else None


def asks_to_be_seen(node: Node) -> bool:
    """Tell whether an element shows even inside an invisible one."""
    return "visible" in node.source.lower() and inline_style(node).get("visibility") == "visible"


def _is_out_of_sight(style: Declarations) -> bool:
    return bool(style) and (_is_off_screen(style) or _is_clipped(style))


def _is_off_screen(style: Declarations) -> bool:
    is_placed = style.get("position") in ("absolute", "fixed")
    far = _OFF_SCREEN_IF_PLACED if is_placed else _OFF_SCREEN
    for side, extent in _SIDES.items():
        offset = _pixels(style.get(side))
        if offset <= 0:  # or else a negative margin centres the element
            offset += _pixels(style.get(f"margin-{side}"))
        # A carousel's track is moved far too, but by less than its length.
        if offset < 0 and -offset >= max(far, _pixels(style.get(extent))):
            return True
        if is_placed and extent == "width" and offset >= _BEYOND_ANY_SCREEN:
            return True
    if "transform" in style and re.search(_FAR_TRANSLATION, style["transform"]):
        return True
    indent = style.get("text-indent")
    return indent in ("100%", "-100%") or abs(_pixels(indent)) >= _OFF_SCREEN


def _is_clipped(style: Declarations) -> bool:
    if "clip" in style and (rectangle := re.fullmatch(_RECTANGLE, style["clip"])):
        top, right, bottom, left = map(_pixels, rectangle.groups())
        if min(right - left, bottom - top) <= 1:
            return True
    return "clip-path" in style and bool(re.fullmatch(_EMPTY_CLIP_PATH, style["clip-path"]))


def _is_shut(style: Declarations) -> bool:
    """Tell whether a box has no room for its content, and lets none of it spill."""
    if style.get("overflow") not in ("hidden", "clip") or "transition" in style:
        return False
    # A video's frame has no height, and gets its room from padding.
    if any(_pixels(style[name]) for name in style if name.startswith("padding")):
        return False
    sizes = [style.get(name, "") for name in ("height", "max-height", "width", "max-width")]
    return any(re.fullmatch("[01](?:px)?", size) for size in sizes)


def _pixels(length: str | None) -> float:
    """Return a length in pixels, or 0 for any other value."""
    found = length and re.fullmatch(_NUMBER + "([a-z%]*)", length)
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0
