"""Links, the signs that only look like links, and the anchors that links can name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..blocks import Block, Blocks, Heading, Spans
from ..dom import HEADINGS, Node, names
from ..plaintext import plain
from .controls import copy_control
from .footnotes import LABEL, LinkedNotes, add_linked_mark
from .line import make
from .peek import fragment, glance, href, identifier, is_at_an_end, label, near
from .state import Children, State, Target

_OVERLAY = "stretch|overlay|inset|card"
_TOOLTIP_SIGN = "ⓘ"
_HEADING_LEVELS = 3


def link(state: State, node: Node) -> Children:
    reference = href(node).strip()
    if "email-protection" in reference:
        if address := scrambled_address(state, node):
            return address
        reference = restored_reference(reference)
    if "#" in reference or not reference or "id=" in node.source:
        record_target(state, node)
    if reference in ("", "#") and (dropped := copy_control(state, node)) is not None:
        return dropped
    if reference == "#" and glance(node).strip() == _TOOLTIP_SIGN:
        return state.drop("tooltip sign", node)
    if "#" in reference:
        if add_linked_mark(state, node):
            return ()
        if is_permalink(state, node):
            return state.drop("permalink", node)
        if is_backlink(state, node):
            return state.drop("backlink", node)
        if reference == "#" or (reference[0] == "#" and state.is_within(HEADINGS, _HEADING_LEVELS)):
            return node.children
    elif not reference and state.whole_page and "href" in node.written:
        reference = "#"  # the page itself, which is where an empty reference leads
    children = node.children
    if not children and re.search(_OVERLAY, node.source):
        children = [label(node)]
    return linked(state, children, reference) or children


def linked(state: State, children: Children, reference: str) -> Children | None:
    """Return the children as a link, if there may be one."""
    line = state.line
    if not reference or not state.options.include_links or line.style.link:
        return None
    url = state.urls.resolve(reference)
    if not url:
        return None
    line.spent_link = ""
    return line.restyled(children, (*line.style.marks, "link"), url, line.style.kind)


# Video and audio

_PLAYER = "(?i)audio|video|player|/embed/|allowfullscreen"


def player(state: State, node: Node) -> Children:
    title = node.get("title").strip() or ("Audio" if node.tag == "audio" else "Video")
    if link := linked(state, [title], _media_source(node)):
        yield " "
        yield from link
        yield " "


def _media_source(node: Node) -> str:
    """Find a video or recording. Other frames are adverts, maps and forms."""
    source = node.get("data-src") or node.get("src") or (near(node, "source") or node).get("src")
    if re.search(_PLAYER, node.tag + node.source) and "/maps" not in source:
        return source
    return ""


# Addresses that a proxy has scrambled

_SCRAMBLED = r"(?:[0-9a-fA-F]{2}){4,255}"
_LINK_PATH = "/email-protection#"
_ADDRESS = r"[^\s@]+@[^\s@]+"


def scrambled_address(state: State, node: Node) -> Children | None:
    """Write the address in place of "[email protected]"."""
    address = _restored(node.get("data-cfemail")) if "cfemail" in node.source else ""
    if not address:
        return None
    state.drop("stand-in for an address", node)
    return [address]


def restored_reference(reference: str) -> str:
    address = _restored(reference.partition(_LINK_PATH)[2])
    return f"mailto:{address}" if address else reference


def _restored(digits: str) -> str:
    """The first byte is the key to the others."""
    if not re.fullmatch(_SCRAMBLED, digits):
        return ""
    key, *others = bytes.fromhex(digits)
    address = bytes(byte ^ key for byte in others).decode(errors="replace")
    return address if address.isprintable() and re.fullmatch(_ADDRESS, address) else ""


# Permalinks and backlinks
# Each is known by two things that agree: what it shows, and where it stands or what it is named.

_BLANKS = "\ufe0e\ufe0f\u200b \t\n\xa0"
_ONLY_FOR_PERMALINKS = "¶🔗⚓\uf0c1"  # the last is a chain in an icon font
_PERMALINK_SIGNS = _ONLY_FOR_PERMALINKS + "#§" + _BLANKS
_PERMALINK_NAME = r"(?i)anchor|perma|header-?link|heading-?link|hash|self-?link|link to"
_BACK_SIGNS = "↩↑↵⤴^" + _BLANKS
_BACK_NAME = r"(?i)back(?!g)|return|reverse|to-?top|#top\b|f[nt]n?t?_?ref|cite_ref|#fnr"
_BACK_WORDS = r"(?i)\W*(?:back|return|jump (?:back|up))(?: to .{1,20})?\W*"
_TITLES = HEADINGS | names("caption dt figcaption summary")
_TITLE_LEVELS = 3


def is_permalink_sign(link: Node) -> bool:
    """Tell whether a link shows nothing but a sign for "this place"."""
    return not glance(link).strip(_PERMALINK_SIGNS)


def is_permalink(state: State, link: Node) -> bool:
    text = glance(link).strip(_BLANKS)
    word = text.strip(_PERMALINK_SIGNS).lower()
    if word not in ("", "link", "permalink"):
        return False
    titles = [node for node in state.path[-_TITLE_LEVELS:] if node.tag in _TITLES]
    if titles and glance(titles[-1]).strip(_BLANKS) == text:
        return False  # it is the title
    if not text:
        return bool(titles) and titles[-1].tag in HEADINGS
    is_named = bool(re.search(_PERMALINK_NAME, link.source.replace(href(link), "")))
    if word:
        return bool(titles) and (is_named or word == "permalink")
    if is_named or not text.strip(_ONLY_FOR_PERMALINKS):
        return True
    return state.urls.is_this_page(href(link)) and is_at_an_end(link, state.path[-1])


def is_backlink(state: State, link: Node) -> bool:
    text = glance(link).strip(_BLANKS)
    if not state.urls.is_this_page(href(link)):
        return False
    is_named = bool(re.search(_BACK_NAME, link.source))
    words = text.strip(_BACK_SIGNS)
    if not state.notes.being_written:
        is_sign = bool(text) and not words
        return is_sign and (is_named or "↩" in text or is_at_an_end(link, state.path[-1]))
    if not words or re.fullmatch(_BACK_WORDS, words):
        return True
    if not re.fullmatch(LABEL, words):
        return False
    return is_named or fragment(link) in state.found(LinkedNotes).mark_ids


# Anchors

# Any element may name a heading that it starts with or stands before. These name other blocks too.
_PLACES = names("a article blockquote dl dt figure ol p pre section table ul")
_FRAMES = names("body button footer form html img input main nav path svg")
_LAYOUT_WORDS = names("""
    ad ads app article body col column container content contents doc document inner layout left
    main mw next nuxt outer page placeholder primary right root site top wrap wrapper""")
_WORD = re.compile(r"[A-Z]?[a-z]+")
_MAX_ID_LENGTH = 200

# The kinds of anchor, the best first.
_PERMALINK, _OWN, _NEARBY = range(3)


class Anchor(NamedTuple):
    """A fragment, without "#" or percent escapes, that leads to the start of a top-level block."""

    block: int
    id: str


def record_target(state: State, node: Node) -> None:
    """Remember where an element that may have an id begins."""
    blocks = state.blocks
    state.trail.targets.append(make(Target, (node, blocks, len(blocks), not state.line.pieces)))


def find_anchors(targets: list[Target], blocks: Blocks) -> tuple[Anchor, ...]:
    """Return the anchors in the order of their blocks. The best for each block comes first."""
    indexes = {id(block): index for index, block in enumerate(blocks)} if targets else {}
    found = []
    for order, target in enumerate(targets):
        for block, rank, name in _names_of(target):
            if id(block) in indexes and 0 < len(name) <= _MAX_ID_LENGTH:
                found.append((indexes[id(block)], rank, -order, name))  # the nearest is the last
    return tuple(dict.fromkeys(Anchor(index, name) for index, _, _, name in sorted(found)))


def _names_of(target: Target) -> Iterator[tuple[Block, int, str]]:
    """Yield each block that an element names, how good the name is, and the name."""
    node, blocks, position, starts_line = target
    if node.tag == "a" and starts_line and _follows_its_heading(node, blocks, position):
        yield blocks[position - 1], _PERMALINK, _own_fragment(node)
        return
    if position >= len(blocks) or node.tag in _FRAMES:
        return
    block = blocks[position]
    if not (starts_line or isinstance(block, Heading)):
        if node.children or position + 1 == len(blocks):
            return
        block = blocks[position + 1]  # an empty anchor often ends the paragraph before
    if isinstance(block, Heading):
        if node.tag == "a" and is_permalink_sign(node):
            yield block, _PERMALINK, _own_fragment(node)
        if node.tag in HEADINGS:
            yield block, _OWN, identifier(node)
        elif not _is_layout(name := identifier(node), block.spans):
            yield block, _NEARBY, name
    elif node.tag in _PLACES and not (node.tag == "a" and "href" in node.source):
        name = identifier(node)
        if node.tag == "dt" or not _is_layout(name, ()):
            yield block, _NEARBY, name


def _follows_its_heading(link: Node, blocks: list[Block], position: int) -> bool:
    """Some sites put a heading's permalink after it."""
    if not (0 < position <= len(blocks) and isinstance(blocks[position - 1], Heading)):
        return False
    return bool(_own_fragment(link)) and is_permalink_sign(link)


def _own_fragment(link: Node) -> str:
    return fragment(link) if href(link).startswith("#") else ""


def _is_layout(name: str, heading: Spans) -> bool:
    """Tell whether an id has a word for a part of any page, which its heading does not have."""
    words = _LAYOUT_WORDS.intersection(map(str.lower, _WORD.findall(name)))
    return any(word not in plain(heading).lower() for word in words)
