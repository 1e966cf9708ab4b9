"""Finding an image's real picture among its placeholders and the attributes of lazy loading."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..dom import Node
from ..strings import LONG

# The attributes that may hold the picture, the best first.
_SOURCES = ("data-src", "data-lazy-src", "data-original", "data-srcset", "src", "srcset")
_OTHER_SOURCE = r"data-(?:[\w-]*(?:src|lazy)=|[\w-]+=[^\s{]+\.(?:jpe?g|png|gif|webp|avif))"
_URL_AND_SIZE = r"([^\s,]\S*)(?:(?<=,)|\s*([0-9]{1,9}(?:\.[0-9]+)?)?[^,]*)"
_BLANK = r"(?:[\w-]{0,20}placeholder[\w-]{0,20}|blank|spacer|transparent|pixel|lazy|loading)\."
_MIN_PICTURE_SIDE = 100  # pixels


def best_source(image: Node, others: Sequence[Node]) -> str:
    """Return the first source that is no placeholder, or else one with the data itself."""
    inline = ""
    for holder in (image, *others):
        for name in _source_attributes(holder):
            source = holder.get(name).strip()
            if is_data(source):
                inline = source
            elif source and (name == "src" or "." in source or "/" in source):
                if name.endswith("set"):
                    source = _largest(source)
                if not re.match(_BLANK, source.partition("?")[0].rpartition("/")[2]):
                    return source
    return inline or (image.get("src").strip() if _is_picture_despite_its_name(image) else "")


def is_data(source: str) -> bool:
    return source[:5].lower() == "data:"


def declared_sides(image: Node) -> list[int]:
    """Return the width and the height in pixels, as far as they are given."""
    sides = [image.get(name).removesuffix("px") for name in ("width", "height")]
    return [int(side) for side in sides if side.isdecimal() and len(side) < 6]


def _is_picture_despite_its_name(image: Node) -> bool:
    source = image.get("src").lower()
    if "lazy" in image.source.lower().replace('loading="lazy"', "") or ".gif" in source:
        return False
    sides = declared_sides(image)
    if sides:
        return min(sides) >= _MIN_PICTURE_SIDE and ("placeholder" not in source)
    return bool(image.get("alt").strip()) and "placeholder" not in source


def _source_attributes(node: Node) -> Iterator[str]:
    yield from filter(node.written.get, _SOURCES)
    for name in node.written:
        if name.startswith("data-") and re.match(_OTHER_SOURCE, f"{name}={node.get(name)}"):
            yield name


def _largest(srcset: str) -> str:
    sizes = [(url, float(size or 1)) for url, size in re.findall(_URL_AND_SIZE, srcset[:LONG])]
    url, _ = max(sizes, key=lambda pair: pair[1], default=(srcset, 1))
    return str(url.rstrip(","))
