"""What stands within a line: marks, breaks, gaps, links and their anchors, and images."""

from __future__ import annotations

import re
from itertools import chain
from typing import NamedTuple
from unicodedata import category

from ..blocks import Blocks, InlineImage, plain
from ..dom import BLOCKS, HEADINGS, Look, Node, names
from ..strings import LONG, clean, sub
from ..urls import read_data_image
from .footnotes import LABEL, add_linked_mark, add_loose_mark, leads_within_page
from .notation import code_block, formula_image
from .state import (
    Child,
    Children,
    Handler,
    State,
    Target,
    class_names,
    elements,
    first_elements,
    first_shown,
    fragment,
    glance,
    href,
    identifier,
    is_at_an_end,
    is_named,
    label,
    near,
    repair,
    shows,
)

_MARKS = {"b": "strong", "dt": "strong", "strong": "strong", "em": "emphasis", "i": "emphasis"}
_MARKS |= dict.fromkeys(("del", "s", "strike"), "strike")
_WRAPPERS = {"q": "“”", "rt": "()", "text": "  "}
_PLAIN_DIGITS = "0123456789+-−=(), "
_SMALL_DIGITS = {"sup": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾, ", "sub": "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎, "}
_READ_WELL_ON_THE_LINE = names("st nd rd th er re ère ème tm sm")
_MAX_SCRIPT_PIECES = 8

_KEEPS_BREAKS = names("break-spaces pre pre-line pre-wrap")
_MONOSPACE = r"font[^;]{0,99}(?:mono(?!type)|consolas|courier|menlo)"
_PLAIN_TAGS = names("div p span")
_BOLD_ANYWAY = HEADINGS | {"th"}
_PRICE = r"(?<=[$€£¥₹])[0-9][0-9.,]*|(?<![0-9.,])[0-9][0-9.,]*(?= ?[€£¥])"
_PRICE_NODES = 60

_JOINS_THE_NEXT = "([{</\\-=*_~^\"'“‘@#$€£"
_FIRST_WITHOUT_SPACES = "\u0e00"  # Thai, and then the scripts of East Asia
_SET_APART = r"""role=.{0,8}(?:cell|header)|["'\s=:](?:block|badge|m[lr]-[1-9])(?![\w-])"""
_FLEX = r"""["'\s=:](?:d-|inline-)?flex(?![\w-])"""
_GENERATED_CLASS = r"[a-z]{1,2}[0-9]*"  # as "c12" of Google Docs, or a highlighter's "n"
_GLANCE = 8


def emphasis(state: State, node: Node) -> Children | None:
    style, mark = state.line.style, _MARKS.get(node.tag, "strong")
    if mark in style.marks or style.kind == "code" or not state.options.include_formatting:
        return None
    if node.tag == "summary" and near(node, *HEADINGS):
        return None
    return state.line.restyled(node.children, (*style.marks, mark), style.link, "text")


def line_break(state: State, node: Node) -> Children:
    # Two breaks in a row leave a blank line, which is how many pages part their paragraphs.
    last = state.line.pieces[-2:]
    if any(style.kind == "break" for _, style in last) and last[-1][0].isspace():
        state.end_line()
    elif last:
        state.line.add("break", "\n")
    return ()


def add_lines(state: State, text: str) -> None:
    line = state.line
    for part in re.finditer("\n|.+", text):
        if part[0] == "\n":
            line_break(state, state.path[-1])
        elif line.pieces or not part[0].isspace():
            line.pieces.append((part[0], line.style))


def wrapped(state: State, node: Node) -> Children:
    if node.tag == "rt" and not state.whole_page:
        return state.drop("reading", node)  # it would split the word that it stands over
    opener, closer = list(_WRAPPERS[node.tag])
    return (opener, *node.children, closer)


def date(state: State, node: Node) -> Children:
    """Confluence stores a date as an empty `time`."""
    return node.children or ([node.get("datetime")] if len(node.written) == 1 else ())


def raised_or_lowered(state: State, node: Node) -> Children:
    if node.tag == "sup" and add_loose_mark(state, node):
        return
    pieces = state.line.pieces
    start = len(pieces)
    yield from node.children
    own = pieces[start : start + _MAX_SCRIPT_PIECES]
    if any(style.kind not in ("text", "code") for _, style in own):
        return
    texts = [text for text, _ in own]
    whole = "".join(texts).strip()
    is_number = whole.strip("(), ") and not whole.strip(_PLAIN_DIGITS)
    is_word = any(map(str.isalnum, whole)) and whole[0] not in "[("
    if is_number and not state.options.normalize_unicode:
        table = str.maketrans(_PLAIN_DIGITS, _SMALL_DIGITS[node.tag])
        texts = [text.translate(table) for text in texts]
    elif start and is_word and whole.lower() not in _READ_WELL_ON_THE_LINE:
        opener, closer = ("", "") if len(whole) == 1 else ("(", ")")
        texts[0] = ("^" if node.tag == "sup" else "_") + opener + texts[0]
        texts[-1] += closer
    pieces[start : start + len(own)] = [(text, style) for text, (_, style) in zip(texts, own)]


# Styles


def may_show_look(node: Node) -> bool:
    """Most elements only wrap blocks, and their styles need not be read."""
    for child in node.children:
        if not isinstance(child, str):
            return child.tag not in BLOCKS or "white-space" in node.source
        if not child.isspace():
            return True
    return bool(node.children)


def styled(state: State, node: Node, look: Look, handler: Handler | None = None) -> Children:
    line = state.line
    keeps_breaks = look.white_space in _KEEPS_BREAKS
    if keeps_breaks and not line.pieces and _is_code(node, look):
        yield from code_block(state, node)
        return
    outer = line.style, line.keeps_breaks
    wanted = {"strong": look.bold, "emphasis": look.italic, "strike": look.struck or None}
    if look.bold and state.is_within(_BOLD_ANYWAY):
        del wanted["strong"]
    # The font of a whole section stresses nothing.
    if not any(child.tag in BLOCKS for child in elements(node)):
        if look.white_space:
            line.keeps_breaks = keeps_breaks
        if line.style.kind == "text" and state.options.include_formatting:
            marks = [mark for mark in line.style.marks if wanted.get(mark) is not False]
            marks += [mark for mark in wanted if wanted[mark] and mark not in marks]
            line.style = line.style._replace(marks=tuple(marks))
    # Google Docs wraps all that is copied from it in a `b` that is not bold.
    is_undone = wanted.get(_MARKS.get(node.tag, "")) is False
    children = handler(state, node) if handler and not is_undone else None
    yield from node.children if children is None else children
    line.style, line.keeps_breaks = outer


def preserved(state: State, node: Node) -> Children | None:
    return styled(state, node, Look(white_space="pre-wrap")) if node.tag in _PLAIN_TAGS else None


def struck(state: State, node: Node) -> Children | None:
    return styled(state, node, Look(struck=True)) if node.tag in _PLAIN_TAGS else None


def old_price(state: State, node: Node) -> Children | None:
    """Shops use the same names for a price that still holds, so a lower one must be near."""
    own = _prices(node)
    around = [price for outer in state.path[-2:] for price in _prices(outer)]
    return struck(state, node) if len(own) == 1 and min(around + own) < own[0] else None


def _prices(node: Node) -> list[int]:
    found = re.findall(_PRICE, glance(node, _PRICE_NODES))
    return [int(re.sub(r"[.,]([0-9]{2}$)?", "", price)) for price in found]


def _is_code(node: Node, look: Look) -> bool:
    if node.tag not in ("code", "div", "p"):
        return False
    lines = [child for child in elements(node) if child.tag in ("br", "div")]
    has_lines = "\n" in glance(node).strip() or len(lines) > 1
    if node.tag == "code":
        return has_lines
    return is_named(_MONOSPACE, node) or (has_lines and look.white_space == "pre")


# Gaps. Elements that touch are either fields that a style sheet lays out apart, as a name and a
# price are, or pieces of one word, as in a drop cap, a signature or what a word processor writes.


def part_words(state: State, first: Node | None, second: Child) -> None:
    """Add a space if styles probably show one. `first` has just ended, or is None after text."""
    text, style = state.line.pieces[-1]
    before = text[-1:].strip().strip(_JOINS_THE_NEXT)
    if not before or state.line.style.kind != "text" or style.kind in ("note", "markdown"):
        return
    following = glance(second, _GLANCE)
    after = following[:1]
    if not after or not (after.isalnum() or after in "$€£¥#@(") or following == "(":
        return
    is_unspaced = max(before, after) >= _FIRST_WITHOUT_SPACES and (before + after).isalpha()
    if is_unspaced or re.fullmatch("[0-9][.,:][0-9]", text[-2:] + after):
        return
    if _stand_apart(first, second, state.path[-1], before, following):
        state.line.pieces.append((" ", state.line.style))


def _stand_apart(first: Node | None, second: Child, parent: Node, before: str, after: str) -> bool:
    own = glance(first, _GLANCE).strip() if first else ""
    sides = [side for side in (first, second) if isinstance(side, Node)]
    tags = {side.tag for side in sides}
    if tags & {"sub", "sup"}:
        return False
    if tags == {"a"} and sides[1:]:
        return href(sides[0]) != href(sides[1])
    if len(own) == 1 and own.isalpha() and after[0].isalpha():
        return False  # a drop cap
    if tags & {"button", "label", "time"} or any(is_named(_SET_APART, side) for side in sides):
        return True
    if not first or not tags & {"a", "span"}:
        return False
    if isinstance(second, str):  # after a field's name or number
        return bool(re.fullmatch(r".*:|[0-9]+\.", own) and _names(first)) and not after[0].islower()
    if not before.isalnum():
        is_module = before == "." and own.islower() and " " not in own
        return not is_module and (before in ":,;" or not after[0].islower())
    return not after[0].isalnum() or _are_fields(first, second, parent, own, after)


def _are_fields(first: Node, second: Node, parent: Node, own: str, after: str) -> bool:
    shown = first_shown(parent)
    is_prose = any(isinstance(child, str) for child in shown)
    one, other = _names(first), _names(second)
    if not is_prose and parent.tag != "p" and parent.tag not in HEADINGS:
        are_numbers = (own[-1:] + after[0]).isdigit() and len(own + after) > 2
        if (one - other and other - one) or are_numbers or is_named(_FLEX, parent):
            return True
    if after[0].islower() or (own[-1:] + after[0]).isdigit():
        return False
    # As "Git" and "Hub" are one name.
    is_pair = len(shown) == 2 and after.strip().isalpha() and not (one or other)
    return not (own.isalpha() and "a" not in (first.tag, second.tag) and (is_prose or is_pair))


def _names(node: Node) -> set[str]:
    return {name for name in class_names(node) if not re.fullmatch(_GENERATED_CLASS, name)}


# Links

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


def link(state: State, node: Node) -> Children | None:
    reference = href(node).strip()
    if "#" in reference or not reference or "id=" in node.source:
        record_target(state, node)
    if "/email-protection" in reference:
        return scrambled_address(state, node)
    if "#" in reference:
        if add_linked_mark(state, node):
            return ()
        if _is_sign(state, node):
            return state.drop("permalink or backlink", node)
        if reference == "#" and shows("ⓘ", node):
            return state.drop("tooltip's sign", node)
        if reference == "#" or (reference[0] == "#" and state.is_within(HEADINGS)):
            return None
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
    if state.container.kind != "item":  # whose blocks are never top-level
        state.trail.targets.append((node, state.blocks, len(state.blocks), not state.line.pieces))


def find_anchors(targets: list[Target], blocks: Blocks) -> tuple[Anchor, ...]:
    """Return the anchors in order. A block's best come first: a permalink's, then the nearest."""
    indexes = {id(block): index for index, block in enumerate(blocks)}
    titles = {
        id(each): plain(each.spans)[:200].lower() for each in blocks if each.kind == "heading"
    }
    found = []
    for node, siblings, position, starts_line in reversed(targets):
        is_sign = node.tag == "a" and not glance(node).strip(_PERMALINK_SIGNS + "#§" + _BLANKS)
        permalink = fragment(node) if is_sign and href(node).startswith("#") else ""
        if permalink and starts_line and _id_at(siblings, position - 1) in titles:
            position -= 1  # some sites put it after its heading
        elif not starts_line and _id_at(siblings, position) not in titles:
            position += 1 if is_sign else len(siblings)  # an empty anchor may end the text before
        block = _id_at(siblings, position)
        title = titles.get(block, "")
        if block in indexes and (title or node.tag in _PLACES or (is_sign and not permalink)):
            name = identifier(node)
            layout = _LAYOUT_WORDS.intersection(map(str.lower, re.findall("[A-Z]?[a-z]+", name)))
            if title and permalink:
                found.append((indexes[block], False, permalink))
            if name and (node.tag in (*HEADINGS, "dt") or all(word in title for word in layout)):
                found.append((indexes[block], True, name))
    found.sort(key=lambda anchor: anchor[:2])
    return tuple(dict.fromkeys(Anchor(index, name) for index, _, name in found))


def _id_at(blocks: Blocks, position: int) -> int:
    return id(blocks[position]) if 0 <= position < len(blocks) else 0


# Images

# The attributes that may hold a picture, the best first.
_SOURCES = ("data-src", "data-lazy-src", "data-original", "data-srcset", "src", "srcset")
_OTHER_SOURCE = r"data-(?:[\w-]*(?:src|lazy)=|[\w-]+=[^\s{]+\.(?:jpe?g|png|gif|webp|avif))"
_URL_AND_SIZE = r"([^\s,]\S*)(?:(?<=,)|\s*([0-9]{1,9}(?:\.[0-9]+)?)?[^,]*)"
_BLANK = r"(?:[\w-]{0,20}placeholder[\w-]{0,20}|blank|spacer|transparent|pixel|lazy|loading)\."
_ICON = r"[^a-z](?:icons?|(?:gr)?avatars?|spinner|emoticons?|smilies)(?![a-z])"
# How a URL asks for one rendition of a picture. A name alone could be a folder's or a key's.
_RENDITION = r"""(?x)
    (?: -[0-9]{2,4}x[0-9]{2,4} | _[0-9]{3,4}x[0-9]{0,4} | @[23]x ) (?=[.@])
    | (?<=[/,;?&]) (?:
        [0-9]{3,4}(?:x[0-9]{1,4}|w)(?=/)
        | (?:s?[hw]|[a-z]{0,3}(?:[wW]idth|[hH]eight))[_=][0-9]{2,4}
        | (?:ar|dpr)[_=][0-9.:]{1,20}
        | (?:q|quality)[_=][1-9]0?[05]
        | [a-z]{1,3}_(?:auto[a-z:]{0,9}|crop|fill|fit|limit|l?pad|scale|avif|webp|white)
        | (?:auto|fit|fm|format|resize)=[\w%]{0,20}(?:,[0-9]{1,4})?
    ) (?:[/,;&]|$)
"""
_EMOJI_PARTS = "[\U0001f000-\U0001faff\U000e0020-\U000e007f\u200d]|.?[\ufe0f\u20e3]"
_MAX_ICON_WORDS = 3
_MAX_PICTURE_SOURCES = 32
# In pixels, the longer side.
_MAX_PIXEL_SIZE, _MAX_ICON_SIZE, _UNKNOWN_SIZE, _MIN_PICTURE_SIZE = 2, 48, 100, 200


def image(state: State, node: Node) -> Children:
    alt = clean(repair(node.get("alt"), state.options)).strip()
    if state.tidies and alt.startswith(("http://", "https://", "//")):
        alt = ""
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
    inline = ""
    others = (name for name in node.written if re.match(_OTHER_SOURCE, f"{name}={node.get(name)}"))
    for name in chain(filter(node.written.get, _SOURCES), others):
        source = node.get(name).strip()
        if _is_data(source):
            inline = source
        elif source and (name == "src" or "." in source or "/" in source):
            if name.endswith("set") and (found := re.findall(_URL_AND_SIZE, source[:LONG])):
                source = max(found, key=lambda pair: float(pair[1] or 1))[0].rstrip(",")
            if not re.match(_BLANK, source.partition("?")[0].rpartition("/")[2]):
                return source
    return inline


def _source_in_picture(picture: Node) -> str:
    sources = map(_source, first_elements(picture, _MAX_PICTURE_SOURCES))
    return next((each for each in sources if 0 < len(each) < LONG and not _is_data(each)), "")


def _is_emoji(text: str) -> bool:
    # Python may not know the newest ones yet, so their plane says it.
    return not text.isascii() and all(category(c) == "So" for c in re.sub(_EMOJI_PARTS, "", text))


def _is_icon(state: State, node: Node, source: str, size: int) -> bool:
    alt, classes = node.get("alt"), node.get("class").lower()
    if not _MAX_PIXEL_SIZE < size < _MIN_PICTURE_SIZE:
        return "avatar" in classes
    before = state.line.pieces[-1][0][-30:] if state.line.pieces else ""
    if "=" in alt or "^" in alt or (alt and re.search(r"(?: [a-z]+|,) $", before)):
        return False  # it may be a formula
    name = source[-300:].lower() if alt.count(" ") < _MAX_ICON_WORDS else ""
    return size <= _MAX_ICON_SIZE or bool(re.search(_ICON, f" {classes} {name}"))


def _is_repeat(state: State, url: str) -> bool:
    picture = sub(_RENDITION, "", url).rstrip("?&") if state.tidies else url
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
