"""Links, the signs that only look like links, and the anchors that links can name."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..blocks import Blocks, Heading
from ..dom import HEADINGS, Node, names
from ..plaintext import plain
from .footnotes import LABEL, add_linked_mark, leads_within_page
from .line import make
from .peek import fragment, glance, href, identifier, is_at_an_end, is_named, label, near, shows
from .state import Children, State, Target

_BLANKS = "\ufe0e\ufe0f\u200b \t\n\xa0"
_PERMALINK_SIGNS = "¶🔗⚓\uf0c1"  # the last is a chain in an icon font
_OTHER_SIGNS = "#§↩↑^"
_SIGN_NAME = r"anchor|perma|header-?link|back(?!g)|return|f[nt]n?t?_?ref"
_BACK_WORDS = r"(?i)\W*(?:back|return)(?: to .{1,20})?\W*"

# Any element may name a heading that it starts with or stands before. These name other blocks too.
_PLACES = names("article blockquote dt figure p pre section table")
_LAYOUT_WORDS = names(
    "ad app article body col container content main next page root site top wrapper"
)


def link(state: State, node: Node) -> Children:
    reference = href(node).strip()
    if "#" in reference or not reference or "id=" in node.source:
        record_target(state, node)
    if "/email-protection" in reference:
        return scrambled_address(state, node) or node.children
    if "#" in reference:
        if add_linked_mark(state, node):
            return ()
        if _is_sign(state, node):
            return state.drop("permalink or backlink", node)
        if reference == "#" and shows("ⓘ", node):
            return state.drop("tooltip's sign", node)
        if reference == "#" or (reference[0] == "#" and state.is_within(HEADINGS)):
            return node.children
    elif not reference and state.whole_page and "href" in node.written:
        reference = "#"  # the page itself, which is where an empty reference leads
    children = node.children
    if not children and is_named("stretch|overlay|inset|card", node):
        children = [label(node)]
    return _linked(state, children, reference) or children


def _linked(state: State, children: Children, reference: str) -> Children | None:
    style = state.line.style
    url = reference and state.options.include_links and not style.link and state.url(reference)
    if not url:
        return None
    state.line.spent_link = ""
    return state.line.restyled(children, (*style.marks, "link"), url, style.kind)


def _is_sign(state: State, link: Node) -> bool:
    """A permalink or a backlink is known by what it shows, and by its name or its place."""
    text = glance(link).strip(_BLANKS)
    words = text.strip(_PERMALINK_SIGNS + _OTHER_SIGNS + _BLANKS)
    parent = state.path[-1]
    if not words:
        if not text or (parent.tag in HEADINGS and glance(parent).strip(_BLANKS) == text):
            return not text and state.is_within(HEADINGS)
        is_clear = text[0] in _PERMALINK_SIGNS + "↩" or is_named(_SIGN_NAME, link)
        is_beside_text = glance(parent).strip(_BLANKS) != text and is_at_an_end(link, parent)
        return is_clear or (href(link).startswith("#") and (is_beside_text or state.in_note))
    if state.in_note and leads_within_page(state, link):
        mark = state.places.by_id.get(fragment(link))
        leads_back = words != text or is_named(_SIGN_NAME, link) or (mark and shows(LABEL, mark))
        return shows(_BACK_WORDS, link) or bool(leads_back and re.fullmatch(LABEL, words))
    is_word = words.lower() in ("link", "permalink") and state.is_within(HEADINGS)
    return is_word and is_named(_SIGN_NAME, link) and glance(parent).strip(_BLANKS) != text


def scrambled_address(state: State, node: Node) -> Children | None:
    """Restore an email address that a proxy has scrambled. The first byte is the key."""
    digits = node.get("data-cfemail")
    if not re.fullmatch("(?:[0-9a-f]{2}){4,255}", digits):
        return None
    key, *others = bytes.fromhex(digits)
    state.drop("stand-in for an address", node)
    return [bytes(byte ^ key for byte in others).decode(errors="replace")]


def player(state: State, node: Node) -> Children:
    """Link to a video or recording. Other frames are adverts, maps and forms."""
    source = node.get("data-src") or node.get("src") or (near(node, "source") or node).get("src")
    is_player = re.search("(?i)audio|video|player|/embed/|allowfullscreen", node.tag + node.source)
    title = node.get("title").strip() or ("Audio" if node.tag == "audio" else "Video")
    if is_player and "/maps" not in source and (children := _linked(state, [title], source)):
        yield " "
        yield from children
        yield " "


# Anchors


class Anchor(NamedTuple):
    """A fragment, without "#" or percent escapes, that leads to the start of a top-level block."""

    block: int
    id: str


def record_target(state: State, node: Node) -> None:
    blocks = state.blocks
    state.trail.targets.append(make(Target, (node, blocks, len(blocks), not state.line.pieces)))


def find_anchors(targets: list[Target], blocks: Blocks) -> tuple[Anchor, ...]:
    """Return the anchors in order. A block's best come first: a permalink's, then the nearest."""
    indexes = {id(block): index for index, block in enumerate(blocks)}
    found = []
    for node, siblings, position, starts_line in reversed(targets):
        is_sign = node.tag == "a" and not glance(node).strip(_PERMALINK_SIGNS + "#§" + _BLANKS)
        permalink = fragment(node) if is_sign and href(node).startswith("#") else ""
        last, own = [getattr(_at(siblings, position + step), "kind", "") for step in (-1, 0)]
        if permalink and starts_line and last == "heading":
            position -= 1  # some sites put it after its heading
        elif not starts_line and own != "heading":
            position += 1 if is_sign else len(siblings)  # an empty anchor may end the text before
        block = _at(siblings, position)
        if id(block) not in indexes:
            continue
        name = identifier(node)
        title = plain(block.spans).lower() if isinstance(block, Heading) else ""
        is_place = title or node.tag in _PLACES or (is_sign and not permalink)
        layout = _LAYOUT_WORDS.intersection(map(str.lower, re.findall("[A-Z]?[a-z]+", name)))
        if title and permalink:
            found.append((indexes[id(block)], False, permalink))
        if (
            name
            and is_place
            and (node.tag in (*HEADINGS, "dt") or all(word in title for word in layout))
        ):
            found.append((indexes[id(block)], True, name))
    found.sort(key=lambda anchor: anchor[:2])
    return tuple(dict.fromkeys(Anchor(index, name) for index, _, name in found))


def _at(blocks: Blocks, position: int) -> object:
    return blocks[position] if 0 <= position < len(blocks) else None
