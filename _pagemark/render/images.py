"""Images: the real picture, and those that are decoration or stand for an emoji or a formula."""

from __future__ import annotations

import re
from collections.abc import Iterator
from unicodedata import category

from ..blocks import InlineImage
from ..dom import Node
from ..strings import LONG, clean
from ..urls import read_data_image
from .line import repair
from .math import formula_image
from .peek import first_elements, is_named
from .state import Children, State

# The attributes that may hold a picture, the best first.
_SOURCES = ("data-src", "data-lazy-src", "data-original", "data-srcset", "src", "srcset")
_OTHER_SOURCE = r"data-(?:[\w-]*(?:src|lazy)=|[\w-]+=[^\s{]+\.(?:jpe?g|png|gif|webp|avif))"
_URL_AND_SIZE = r"([^\s,]\S*)(?:(?<=,)|\s*([0-9]{1,9}(?:\.[0-9]+)?)?[^,]*)"
_BLANK = r"(?:[\w-]{0,20}placeholder[\w-]{0,20}|blank|spacer|transparent|pixel|lazy|loading)\."
_ICON = r"[^a-z](?:icons?|(?:gr)?avatars?|spinner|emoticons?|smilies)(?![a-z])"
_SIZE_IN_URL = r"-[0-9]{2,4}x[0-9]{2,4}(?=\.)|[?&](?:w|h|width|height|resize|fit)=[^&]*"
_EMOJI_PARTS = "[\U0001f000-\U0001faff\U000e0020-\U000e007f\u200d]|.?[\ufe0f\u20e3]"
_MAX_ICON_WORDS = 3
_MAX_PICTURE_SOURCES = 32
# In pixels, the longer side.
_MAX_PIXEL_SIZE, _MAX_ICON_SIZE, _UNKNOWN_SIZE, _MIN_PICTURE_SIZE = 2, 48, 100, 200


def image(state: State, node: Node) -> Children:
    alt = clean(repair(node.get("alt"), state.options)).strip()
    sides = [node.get(name).removesuffix("px") for name in ("width", "height")]
    sizes = [int(side) for side in sides if side.isdecimal() and len(side) < 6]
    size = max(sizes, default=_UNKNOWN_SIZE)
    source = _source(node)
    if state.path[-1].tag == "picture" and (not source or _is_data(source)):
        source = state.once(_source_in_picture, state.path[-1]) or source
    is_described = min(sizes) >= _UNKNOWN_SIZE if sizes else alt
    if not source and is_described and not is_named(r"\.gif|placeholder|lazy\.", node):
        source = node.get("src").strip()  # a picture, despite its name
    if size < _MIN_PICTURE_SIZE and _is_emoji(alt):
        return [alt]
    if re.fullmatch(r":[\w+-]+:|[:;]\S{1,3}", alt) and is_named("emoji|emoticon|smil", node):
        return [f" {alt} "]
    if formula_image(state, node, source):
        return ()
    # Frameworks declare 0 for a size that styles give, and lazy images their placeholder's.
    is_pixel = (
        size <= _MAX_PIXEL_SIZE and source == node.get("src") and not (alt or node.get("srcset"))
    )
    if not source or is_pixel or (not state.whole_page and _is_icon(state, node, source, size)):
        return state.drop("icon or placeholder", node)
    if _is_data(source):
        data = state.options.inline_images and read_data_image(source)
        if data and state.limits.allow("max_images"):
            state.trail.inline_images.append(InlineImage(alt, *data))
    elif state.options.include_images:
        url = state.url(source)
        if url and not _is_repeat(state, url) and state.limits.allow("max_images"):
            state.line.add("image", alt, url)
    return ()


def _is_data(source: str) -> bool:
    return source[:5].lower() == "data:"


def _source(node: Node) -> str:
    """Return the first source that is no placeholder, or else one with the data itself."""
    inline = ""
    for name in _source_attributes(node):
        source = node.get(name).strip()
        if _is_data(source):
            inline = source
        elif source and (name == "src" or "." in source or "/" in source):
            if name.endswith("set") and (found := re.findall(_URL_AND_SIZE, source[:LONG])):
                source = max(found, key=lambda pair: float(pair[1] or 1))[0].rstrip(",")
            if not re.match(_BLANK, source.partition("?")[0].rpartition("/")[2]):
                return source
    return inline


def _source_attributes(node: Node) -> Iterator[str]:
    yield from filter(node.written.get, _SOURCES)
    yield from (
        name for name in node.written if re.match(_OTHER_SOURCE, f"{name}={node.get(name)}")
    )


def _source_in_picture(picture: Node) -> str:
    sources = (_source(node) for node in first_elements(picture, _MAX_PICTURE_SOURCES))
    return next(
        (source for source in sources if 0 < len(source) < LONG and not _is_data(source)), ""
    )


def _is_emoji(text: str) -> bool:
    # Python may not know the newest ones yet, so their plane says it.
    return not text.isascii() and all(category(c) == "So" for c in re.sub(_EMOJI_PARTS, "", text))


def _is_icon(state: State, node: Node, source: str, size: int) -> bool:
    """An icon is small or is named as one, and its alt text says little and is in no sentence."""
    alt, classes = node.get("alt"), node.get("class").lower()
    if not _MAX_PIXEL_SIZE < size < _MIN_PICTURE_SIZE:
        return "avatar" in classes
    before = state.line.pieces[-1][0][-30:] if state.line.pieces else ""
    if "=" in alt or "^" in alt or (alt and re.search(r"(?: [a-z]+|,) $", before)):
        return False  # it may be a formula
    name = source[-300:].lower() if alt.count(" ") < _MAX_ICON_WORDS else ""
    return size <= _MAX_ICON_SIZE or bool(re.search(_ICON, f" {classes} {name}"))


def _is_repeat(state: State, url: str) -> bool:
    """Tell whether an image only repeats an earlier one, and remember it for the next."""
    picture = re.sub(_SIZE_IN_URL, "", url) if state.tidies else url
    in_noscript = state.is_within(["noscript"])
    earlier = state.trail.images.get(picture)
    if earlier is None:
        state.trail.images[picture] = in_noscript
        return False
    if earlier != in_noscript:
        return True
    is_in_text = any(
        style.kind == "text" and text.strip() for text, style in state.line.pieces[-2:]
    )
    return state.tidies and not is_in_text and state.container.kind != "cell"
