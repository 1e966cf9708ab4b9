"""Images: pictures, decoration, and those that stand for an emoji or a formula."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from unicodedata import category

from ..blocks import InlineImage
from ..dom import Node
from ..strings import LONG, clean
from ..urls import read_data_image
from .line import repair
from .math import Formula, formula_in_image, write_formula
from .peek import class_names
from .state import Children, State

_ICON = r"[^a-z](?:icons?|(?:gr)?avatars?|spinner|emoticons?|smilies)(?![a-z])"
_AVATAR_CLASS = r"(?<![a-z])(?:gr)?avatar(?![a-z])"
_EMOJI_NAME = r"emoji|emoticon|smil(?:ey|ie)"
_EMOJI_FILE = r"/(?:emoji_u)?((?:1f[0-9a-f]{3}|2[0-9a-f]{3})(?:[-_][0-9a-f]{4,5}){0,9})\.\w+$"
_EMOTICON = r":[\w+-]{1,40}:|[:;8]\S{1,3}"
_EMOJI_JOINERS = "\u200d\ufe0f\u20e3"
_EMOJI_PLANE = "[\U0001f000-\U0001faff\U000e0020-\U000e007f]"
_MAX_EMOJI_LENGTH = 16
_MID_SENTENCE = r"(?: [a-z]+|,) $|[\u3040-\u9fff]$"
_SENTENCE_END_LENGTH = 30
_SIZE_IN_URL = r"-[0-9]{2,4}x[0-9]{2,4}(?=\.\w+(?:\?|$))|[?&](?:w|h|width|height|resize|fit)=[^&]*"
_MAX_URL_READ = 300
_MAX_ICON_WORDS = 3  # in its alt text
_MAX_PICTURE_CHILDREN = 32
_NOSCRIPT_LEVELS = 3

# In pixels, the longer side.
_MAX_PIXEL_SIZE = 2
_MAX_ICON_SIZE = 48
_UNKNOWN_SIZE = 100
_MIN_PICTURE_SIZE = 200


def image(state: State, node: Node) -> Children:
    source = best_source(node, _sources_of_picture(state))
    alt = clean(repair(node.get("alt"), state.options)).strip()
    size = max(declared_sides(node), default=_UNKNOWN_SIZE)
    if size < _MIN_PICTURE_SIZE and (emoji := _emoji(node, source, alt)):
        return [emoji]
    if tex := formula_in_image(node, source):
        return write_formula(state, Formula(tex, _stands_alone(state)))
    if not source or _is_pixel(node, source, size):
        return state.drop("placeholder or pixel", node)
    if not state.whole_page and _is_icon(state, node, source, size):
        return state.drop("icon", node)
    if is_data(source):
        data = state.options.inline_images and read_data_image(source)
        if data and state.limits.allow("max_images"):
            state.images.inline.append(InlineImage(alt, *data))
    elif state.options.include_images:
        url = state.urls.resolve(source)
        if url and _is_repeat(state, url):
            return state.drop("repeated image", node)
        if url and state.limits.allow("max_images"):
            state.line.add("image", alt, url)
    return ()


def _sources_of_picture(state: State) -> list[Node]:
    """Return the other children of the `picture` around an image, if it is the first in there."""
    parent = state.path[-1]
    if parent.tag != "picture" or parent is state.images.last_picture:
        return []
    state.images.last_picture = parent
    return [child for child in parent.children[:_MAX_PICTURE_CHILDREN] if isinstance(child, Node)]


def _emoji(node: Node, source: str, alt: str) -> str:
    """Return the characters that an image stands for, if it is an emoji."""
    if _is_emoji(alt):
        return alt
    attributes = node.source.lower()
    is_likely = "emo" in attributes or "smil" in attributes
    if not (is_likely and re.search(_EMOJI_NAME, attributes)):
        return ""
    if _is_emoji(fallback := node.get("data-emoji-fallback")):
        return fallback
    if named := re.search(_EMOJI_FILE, source[-_MAX_URL_READ:].lower()):
        characters = "".join(chr(int(code, 16)) for code in re.split("[-_]", named[1]))
        if _is_emoji(characters):
            return characters
    return f" {alt} " if re.fullmatch(_EMOTICON, alt) else ""


def _is_emoji(text: str) -> bool:
    if text.isascii() or len(text) > _MAX_EMOJI_LENGTH:
        return False
    if text[-1] in _EMOJI_JOINERS:  # these make an emoji of a digit or a sign
        return True
    # Python may not know the newest ones yet, so their plane says it.
    others = re.sub(_EMOJI_PLANE, "", text)
    return all(char in _EMOJI_JOINERS or category(char) == "So" for char in others)


def _stands_alone(state: State) -> bool:
    """Tell whether an image is all that there is in its paragraph."""
    parent = state.path[-1]
    if state.line.pieces or parent.tag not in ("p", "div", "center", "figure", "dd"):
        return False
    shown = [child for child in parent.children[:4] if isinstance(child, Node) or child.strip()]
    return len(shown) == 1


def _is_pixel(node: Node, source: str, size: int) -> bool:
    # Frameworks declare 0 for a size that styles give, and lazy images their placeholder's.
    is_bare = not (node.get("alt") or node.get("srcset"))
    return size <= _MAX_PIXEL_SIZE and source == node.get("src") and is_bare


def _is_icon(state: State, node: Node, source: str, size: int) -> bool:
    """An icon is small or is named as one, and its alt text says little and is in no sentence."""
    classes = " ".join(class_names(node))
    if "avatar" in classes and re.search(_AVATAR_CLASS, classes):
        return True
    if size <= _MAX_PIXEL_SIZE or size >= _MIN_PICTURE_SIZE:
        return False
    alt = node.get("alt")
    words = len(alt.split(None, _MAX_ICON_WORDS))
    is_formula = "=" in alt or "^" in alt
    if is_formula or (words and _is_mid_sentence(state)):
        return False
    if size <= _MAX_ICON_SIZE or re.search(_ICON, " " + classes):
        return True
    return words <= _MAX_ICON_WORDS and bool(re.search(_ICON, source[:_MAX_URL_READ].lower()))


def _is_mid_sentence(state: State) -> bool:
    pieces = state.line.pieces
    return bool(pieces and re.search(_MID_SENTENCE, pieces[-1][0][-_SENTENCE_END_LENGTH:]))


def _is_repeat(state: State, url: str) -> bool:
    """Tell whether an image only repeats an earlier one, and remember it for the next."""
    images = state.images
    in_noscript = state.is_within(("noscript",), _NOSCRIPT_LEVELS)
    is_fallback = url == images.last_url and in_noscript != images.last_in_noscript
    images.last_url, images.last_in_noscript = url, in_noscript
    if is_fallback or not state.tidies:
        return is_fallback
    picture = re.sub(_SIZE_IN_URL, "", url)
    was_shown = picture in images.shown
    images.shown.add(picture)
    if not was_shown:
        return False
    last = state.line.pieces[-2:]
    is_in_text = any(style.kind == "text" and text.strip() for text, style in last)
    return not is_in_text and state.container.kind != "cell"


# Sources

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
