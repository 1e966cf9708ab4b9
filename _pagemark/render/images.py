"""Images: finding the real picture behind lazy loading, and telling it from decoration."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..blocks import InlineImage
from ..dom import Node
from ..strings import LONG, clean
from ..urls import read_data_image
from .peek import elements
from .repairs import repair
from .state import Children, State

# The attributes that may hold the picture, the best first.
_SOURCES = ("data-src", "data-lazy-src", "data-original", "data-srcset", "src", "srcset")
_OTHER_SOURCE = r"data-(?:[\w-]*(?:src|lazy)=|[\w-]+=[^\s{]+\.(?:jpe?g|png|gif|webp|avif))"
_URL_AND_SIZE = r"([^\s,]\S*)(?:(?<=,)|\s*([0-9]{1,9}(?:\.[0-9]+)?)?[^,]*)"
_BLANK = r"/(?:[\w-]{0,20}placeholder[\w-]{0,20}|blank|spacer|transparent|pixel|lazy|loading)\."
_ICON = r"[^a-z](?:icons?|(?:gr)?avatars?|spinner|emoticons?|smilies)(?![a-z])"
_MAX_PICTURE_SOURCES = 16
_MAX_NAME_LENGTH = 300
_NOSCRIPT_LEVELS = 3

# In pixels, the longer side.
_MAX_PIXEL_SIZE = 2
_MAX_ICON_SIZE = 48
_UNKNOWN_SIZE = 100
_MIN_PICTURE_SIZE = 200


def image(state: State, node: Node) -> Children:
    source = _source(node, state.path[-1])
    if not source or _is_decoration(node, source, keep_icons=state.whole_page):
        return ()
    alt = clean(repair(node.get("alt"), state.options)).strip()
    if _is_data(source):
        data = state.options.inline_images and read_data_image(source)
        if data and state.limits.allow("max_images"):
            state.images.inline.append(InlineImage(alt, *data))
    elif state.options.include_images:
        url = state.urls.resolve(source)
        if url and not _repeats_last(state, url) and state.limits.allow("max_images"):
            state.line.add("image", alt, url)
    return ()


def _repeats_last(state: State, url: str) -> bool:
    """Tell whether an image is the twin of the one before, and remember it for the next."""
    images = state.images
    in_noscript = state.is_within(["noscript"], _NOSCRIPT_LEVELS)
    is_fallback = in_noscript != images.last_in_noscript
    is_beside = bool(state.line.pieces) and not state.whole_page
    is_twin = url == images.last_url and (is_fallback or is_beside)
    images.last_url, images.last_in_noscript = url, in_noscript
    return is_twin


def _is_data(source: str) -> bool:
    return source[:5].lower() == "data:"


def _source(node: Node, parent: Node) -> str:
    """Return the first source that is no placeholder, or else one with the data itself."""
    others = elements(parent)[:_MAX_PICTURE_SOURCES] if parent.tag == "picture" else ()
    inline = ""
    for holder in (node, *others):
        for name in _source_attributes(holder):
            source = holder.get(name).strip()
            if _is_data(source):
                inline = source
            elif source and (name == "src" or "." in source or "/" in source):
                if name.endswith("set"):
                    source = _largest(source)
                if not re.search(_BLANK, "/" + source):
                    return source
    return inline


def _source_attributes(node: Node) -> Iterator[str]:
    yield from filter(node.written.get, _SOURCES)
    for name in node.written:
        if re.match(_OTHER_SOURCE, f"{name}={node.get(name)}"):
            yield name


def _largest(srcset: str) -> str:
    sizes = [(url, float(size or 1)) for url, size in re.findall(_URL_AND_SIZE, srcset[:LONG])]
    url, _ = max(sizes, key=lambda pair: pair[1], default=(srcset, 1))
    return str(url.rstrip(","))


def _declared_size(node: Node) -> int:
    sides = [node.get(name).removesuffix("px") for name in ("width", "height")]
    sizes = [int(side) for side in sides if side.isdecimal() and len(side) < 6]
    return max(sizes, default=_UNKNOWN_SIZE)


def _is_decoration(node: Node, source: str, keep_icons: bool) -> bool:
    size = _declared_size(node)
    if size <= _MAX_PIXEL_SIZE:
        # Frameworks declare 0 for a size that styles give, and lazy images their placeholder's.
        return source == node.get("src") and not (node.get("alt") or node.get("srcset"))
    if keep_icons:
        return False
    if size >= _MIN_PICTURE_SIZE:
        return "avatar" in node.get("class")
    names = f" {node.get('class')} {source[:_MAX_NAME_LENGTH]}".lower()
    return size <= _MAX_ICON_SIZE or bool(re.search(_ICON, names))
