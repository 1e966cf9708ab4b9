"""What a reader sees of each element: how its text looks, and whether it shows at all."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import accumulate, islice
from typing import NamedTuple

from ..strings import LONG, sub
from .nodes import BLOCKS, EMBEDS, NEVER_SEEN, Node, Tree, element, names

# An element that may be hidden, its parent, and the element before it, as the builder notes them.
Suspect = tuple[Node, Node, Node]
Declarations = dict[str, str]  # lower-case properties and values

_COMMENT = r"(?s)/\*.*?(?:\*/|\Z)"
_ESCAPE = r"(?s)\\(?:([0-9a-fA-F]{1,6})\s?|(.))"
_MAX_DECLARATIONS = 1000
_LOOK_PROPERTIES = names("""
    font font-style font-weight text-decoration text-decoration-line white-space""")
_CLASS_SELECTOR = r"(?:^|,)\s*([a-zA-Z][a-zA-Z0-9]*|)\.([\w-]+)\s*(?=,|$)"
_MAX_SHEET_LENGTH = 200_000  # a longer one is a framework, and slower to read than its page

# The ways in which attributes hide an element
_REMOVED = "takes no room, until a click or a script shows it"
_INVISIBLE = "keeps its room, and a child may ask to be seen"
_SPOKEN = "is out of sight, but read aloud by screen readers"
_DOUBTFUL = "has a sign that real content has too, so it counts only for a brief text"
_SIZELESS = "has letters of no size, though an element in it may set its own"

_SUSPECT_TAGS = names("dialog noscript template")
_UNSUSPECTED_TAGS = NEVER_SEEN | {"path"}
_REMOVING_CLASSES = names("hidden tw-hidden")
# Frameworks declare these with !important, so that an inline style cannot undo them.
_INSISTING_CLASSES = names("!hidden d-none is-hidden u-hidden")
_SPOKEN_CLASSES = names("""
    screen-reader-only screen-reader-text sr-only u-visually-hidden visually-hidden
    visuallyhidden""")
# The same in other spellings, after a site's prefix or before a build tool's suffix.
_SPOKEN_NAME = r"""(?ix) [ ] (?: off-?screen | (?!not?-) (?:[a-z0-9]{1,20}[-_]{1,2}){0,2} (?:
        sr-?only | (?<!label-)visually[-_]?hidden | hidden[-_]?visually | (?:show-for|visible)-sr
        | screen-?reader(?:-?(?:text|only))? | assistive-text | a11y-hidden | element-invisible
    ) (?: __?[\w-]{1,20} | -focusable )? ) (?!\S)"""
# A class that undoes those on a wide screen, or once a control is used: md:flex, d-lg-block.
_SHOWING_CLASS = r"""(?x) [ ] (?:
        d-(?:sm|md|lg|x+l)-
        | (?: @?(?:xs|sm|md|lg|[2-9]?x+l) | @?min-\S{1,20} | tablet | laptop | desktop
            | (?:group|peer|data|aria)-\S{0,20}(?:open|checked|active|expanded)\S{0,20} ) :!?
    ) (?:tw-)? (?:block|contents|flex|flow-root|grid|inline|list-item|table|not-sr|visible)"""
# Most suspects have none of these hints, and so their attributes need not even be split.
# A reference, an escape or a comment may disguise any style.
_NAME_HINTS = ("hidden", "d-none", "only", "screen", "visible", "for-sr", "assistive")
_STYLE_HINT = re.compile(
    r"none|collapse|clip|indent|translate|size\s*:\s*0|:\s*-|left\s*:\s*\d{3}|right\s*:\s*\d{3}|&|\\|\*"
)
_FALSE_HINTS = ("aria-hidden", "overflow-hidden", 'type="hidden"')

_LENGTH = r"([-+]?(?:[0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})(?:e[0-9]{1,2})?)([a-z%]*)"
# About how many pixels each unit is. Layouts move boxes in the flow by a whole width or height,
# so only out of it is 100% far enough.
_PIXELS = {"": 1, "px": 1, "pt": 1.3, "em": 16, "rem": 16, "ex": 8, "ch": 8, "pc": 16, "in": 96}
_PIXELS |= {"cm": 38, "mm": 3.8, "%": 3, "vw": 3, "vh": 3}
_OFF_SCREEN_IF_PLACED, _OFF_SCREEN, _BEYOND_ANY_SCREEN = 300, 999, 5000
_SIDES = {"left": "width", "right": "width", "top": "height", "bottom": "height"}
_OUT_OF_SIGHT = {
    "clip": r"rect\((?:[\s,]*[01](?:px)?\b){4}\s*\)",
    "clip-path": r"inset\(\s*(?:[5-9][0-9]|100)%\s*\)|circle\(\s*0(?:px|%)?\s*\)",
    "text-indent": r"-?100%",
    "transform": r"translate[xy]?\(\s*-(?:9{4,}|10{4,})px",  # no carousel moves by such amounts
}

_CONTROLS = """aria-controls=["']?([^"'=]*)"""
_OPENS_ON_CLICK = r"""(?x) (?<![a-z])tabs?(?![a-z]) | tab-?(?:pane|content) | accordion | collaps
    | spoiler | faq | (?:read|show)-?more | until-found"""
_FOLDING_BOX, _FOLDED_PART = "collaps[ia]ble|collapsed|spoiler", "body|content|panel"
_BRIEF_LENGTH, _BRIEF_ELEMENTS = 400, 50

_WRAPPERS = names("article div main section")
_CONTENT_NAME = r"(?i)article|content|(?<![a-z])(?:app|body|entry|main|page|post|root|story)"
_OVERLAY_NAME = r"(?i)consent|cookie|dialog|drawer|menu|modal|overlay|pop-?(?:up|over)"
# In bytes of UTF-8, so that an ideograph counts for about as much as it says.
_MIN_SENTENCE, _MIN_ARTICLE = 60, 400
_OUTWEIGHS = 4  # a hidden article has this many times the prose of all that is seen

_TWIN_MARK = r"""(?i)aria-hidden\s*=\s*["']?true"""
_NEVER_TWINS = names("g svg td th tr")  # a table's cells may well repeat each other
_MAX_TWIN_DISTANCE, _MAX_TWIN_PARTS, _MAX_TWIN_LENGTH = 4, 200, 2000

# Comments that enclose something: React's parts, and the list markers of Word and Outlook.
_FALLBACK, _MARKER = "$?", "[if !supportLists]"
_ENDS = ("/$", "[endif]")
HEARD_COMMENTS = ("$", "$!", _FALLBACK, _MARKER, *_ENDS)


def is_suspect(tag: str, source: str) -> bool:
    if tag in _SUSPECT_TAGS:
        return True
    if not source or tag in _UNSUSPECTED_TAGS:
        return False
    lower = source.lower()
    if "hidden" in lower or "style" in lower or "aria-controls" in lower:
        return True
    # The other `_NAME_HINTS`, written out since that is twice as quick as a loop.
    rest = lower.partition("class")[2]
    return rest != "" and (
        "d-none" in rest
        or "only" in rest
        or "screen" in rest
        or "visible" in rest
        or "for-sr" in rest
        or "assistive" in rest
    )


def conceals(tag: str, source: str) -> bool:
    way = _concealment(element(tag, source, []))
    return tag in NEVER_SEEN or way in (_REMOVED, _INVISIBLE, _SPOKEN)


def hide_unseen(root: Node, suspects: list[Suspect], enclosures: Enclosures) -> None:
    nodes = [node for node, _, _ in suspects]
    # Pages repeat their attribute texts, so each is judged once.
    examples = {node.source: node for node in nodes}
    ways = {source: _concealment(node) for source, node in examples.items()}
    controlled = set(" ".join(re.findall(_CONTROLS, "".join(examples))).split(None, LONG))
    for source, way in ways.items():
        if way and way != _SPOKEN and _opens_on_click(examples[source], controlled):
            ways[source] = None
    folds = cache(lambda box: re.search(_FOLDING_BOX, box.get("class")))
    # Inner ones go first: a notice is what shows of it.
    for node, parent, before in reversed(suspects):
        if node.tag in _SUSPECT_TAGS:
            node.hidden = _is_unseen_kind(node)
        elif way := ways[node.source]:
            is_folded = re.search(_FOLDED_PART, node.get("class")) and folds(parent)
            is_opened = way != _SPOKEN and (is_folded or _is_answer(node, before))
            node.hidden = not is_opened and _is_proof(way, node)
    if invisible := [node for node in nodes if node.hidden and ways[node.source] == _INVISIBLE]:
        asking = {source for source, node in examples.items() if _asks_to_be_seen(node)}
        _show_visible_children(root, invisible, asking)
    enclosures.place_segments(nodes)
    _lift_veil(root, [node for node in nodes if node.hidden and node.tag in _WRAPPERS])
    _hide_twins(suspects)


def _is_unseen_kind(node: Node) -> bool:
    if node.tag == "template":  # unless it is a component's content
        return not re.search("shadow(?:root|mode)", node.source)
    if node.tag == "dialog":
        return "open" not in node.written
    # A noscript may ask for scripts, or stand in for what they would show.
    return _is_brief(node) and bool(re.search(r"(?i)javascript|\bjs\b", node.text(_BRIEF_LENGTH)))


def _is_brief(node: Node, length: int = _BRIEF_LENGTH) -> bool:
    is_large = any(islice(node.walk(), _BRIEF_ELEMENTS, None))
    return not is_large and len(node.text(_BRIEF_LENGTH)) < length


def _is_proof(way: str, node: Node) -> bool:
    if way == _SIZELESS:
        return bool(node.children) and all(isinstance(child, str) for child in node.children)
    return way != _DOUBTFUL or _is_brief(node)


def _opens_on_click(node: Node, controlled: set[str]) -> bool:
    if "dialog" in node.get("role"):
        return False
    labels = " ".join(map(node.get, ("role", "class", "id", "hidden"))).lower()
    return node.get("id") in controlled or bool(re.search(_OPENS_ON_CLICK, labels))


def _is_answer(node: Node, before: Node) -> bool:
    is_asked = before.tag == "button" and before.text(_BRIEF_ELEMENTS).endswith("?")
    return is_asked and "dialog" not in node.get("role")


def _asks_to_be_seen(node: Node) -> bool:
    return "visible" in node.source.lower() and inline_style(node).get("visibility") == "visible"


def _show_visible_children(root: Node, invisible: list[Node], asking: set[str]) -> None:
    if not asking:
        return
    leading: set[Node] = set()  # those descendants, and all that hold one
    for node in reversed(list(root.walk())):
        if node.source in asking or not leading.isdisjoint(node.children):
            leading.add(node)
    pending = [node for node in invisible if node in leading and node.source not in asking]
    for node in pending:
        node.hidden = False
    opened = set(pending)
    while pending:
        node = pending.pop()
        node.children = [child if isinstance(child, Node) else " " for child in node.children]
        for child in node.children:
            if isinstance(child, str) or child.source in asking or child in opened:
                continue
            if child in leading:
                pending.append(child)
            else:
                child.hidden = True


# An element's own attributes


def _concealment(node: Node) -> str | None:
    source = node.source.lower()
    for hint in _FALSE_HINTS:
        source = source.replace(hint, "")
    has_name = any(map(source.__contains__, _NAME_HINTS))
    styled = source.partition("style")[2]
    if not (has_name or (styled and _STYLE_HINT.search(styled))):
        return None
    style = inline_style(node) if styled else {}
    words = node.get("class").split(None, LONG) if has_name else []
    classes = " ".join(["", *words])  # a pattern that starts with a space is quick to find
    if words and re.search(_SHOWING_CLASS, classes):
        classes, words = "", []
    # An inline style outranks both the attribute and a class.
    is_marked = "hidden" in node.written or not _REMOVING_CLASSES.isdisjoint(words)
    display = style.get("display") or ("none" if is_marked else "")
    is_skipped = display == "none" or style.get("content-visibility") == "hidden"
    if is_skipped or not _INSISTING_CLASSES.isdisjoint(words):
        return _REMOVED
    if not _SPOKEN_CLASSES.isdisjoint(words) or (style and _is_out_of_sight(style)):
        return _SPOKEN
    if style.get("visibility") in ("hidden", "collapse"):
        return _INVISIBLE
    if (classes and re.search(_SPOKEN_NAME, classes)) or _is_shut(style):
        return _DOUBTFUL
    is_sizeless = "font-size" in style and re.fullmatch(r"0(?:\.0+)?[a-z%]*", style["font-size"])
    return _SIZELESS if is_sizeless else None


def _is_out_of_sight(style: Declarations) -> bool:
    for name, value in style.items():
        if name in _OUT_OF_SIGHT and re.match(_OUT_OF_SIGHT[name], value):
            return True
    is_placed = style.get("position") in ("absolute", "fixed")
    far = _OFF_SCREEN_IF_PLACED if is_placed else _OFF_SCREEN
    for side, extent in _SIDES.items():
        if side not in style and f"margin-{side}" not in style:
            continue
        offset = _pixels(style.get(side))
        if offset <= 0:  # or else a negative margin centres the element
            offset += _pixels(style.get(f"margin-{side}"))
        # A carousel's track is moved far too, but by less than its length.
        if offset < 0 and -offset >= max(far, _pixels(style.get(extent))):
            return True
        if is_placed and extent == "width" and offset >= _BEYOND_ANY_SCREEN:
            return True
    return abs(_pixels(style.get("text-indent"))) >= _OFF_SCREEN


def _is_shut(style: Declarations) -> bool:
    if style.get("overflow") not in ("hidden", "clip") or "transition" in style:
        return False
    # A video's frame has no height, and gets its room from padding.
    if any(_pixels(style[name]) for name in style if name.startswith("padding")):
        return False
    sizes = map(style.get, ("height", "max-height", "width", "max-width"))
    return any(size in ("0", "0px", "1px") for size in sizes)


def _pixels(length: str | None) -> float:
    found = length and re.fullmatch(_LENGTH, length)
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0


# An article that waits for a script: it looks like the content, and the page has little else


def _lift_veil(root: Node, wrappers: list[Node]) -> None:
    sizes = {node: sum(_sentence_sizes(node)) for node in wrappers}
    articles = [node for node in wrappers if sizes[node] >= _MIN_ARTICLE]
    articles = [node for node in articles if not re.search(_OVERLAY_NAME, _name(node))]
    if not articles:
        return
    veil = max(articles, key=sizes.__getitem__)
    way = _concealment(veil)
    seen = accumulate(_sentence_sizes(root))
    if way == _SPOKEN or any(total * _OUTWEIGHS >= sizes[veil] for total in seen):
        return
    # What keeps its room on the page is about to be faded in.
    is_content = way == _INVISIBLE or re.search(_CONTENT_NAME, _name(veil))
    veil.hidden = not (is_content or 0 < _count_headlines(veil) == _count_headlines(root))


def _name(node: Node) -> str:
    return " ".join([node.tag, *map(node.get, ("role", "class", "id", "itemprop"))])


def _count_headlines(top: Node) -> int:
    return sum(node.tag == "h1" for node in top.walk())


def _sentence_sizes(top: Node) -> Iterator[int]:
    pending = top.children[:]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            size = len(item.strip().encode("utf-8", "replace"))
            if size >= _MIN_SENTENCE:
                yield size
        elif not item.hidden and item.tag != "a":
            pending += item.children


# Twins: text that a page has for the eye, marked `aria-hidden`, and again for the ear. A style
# sheet hides one of them. The marked one goes, since the other says at least as much.


def _hide_twins(suspects: list[Suspect]) -> None:
    families: dict[Node, dict[Node, list[str]]] = {}
    for node, parent, _ in suspects:
        is_shown = node.children and not node.hidden and node.tag not in _NEVER_TWINS
        if is_shown and _is_marked(node) and (words := _words(node)):
            families.setdefault(parent, {})[node] = words
    for parent, marked in families.items():
        siblings = parent.children
        for place, twin in enumerate(siblings):
            if isinstance(twin, Node) and twin in marked:
                before = siblings[max(place - _MAX_TWIN_DISTANCE, 0) : place][::-1]
                after = siblings[place + 1 : place + 1 + _MAX_TWIN_DISTANCE]
                is_twin = any(_repeats(twin, marked[twin], side) for side in (before, after))
                if is_twin and _is_brief(twin, _MAX_TWIN_LENGTH):
                    tags = {node.tag for node in twin.walk()}
                    twin.hidden = tags.isdisjoint(EMBEDS | {"img"})


def _is_marked(node: Node) -> bool:
    return "aria-hidden" in node.source and bool(re.search(_TWIN_MARK, node.source))


def _words(item: Node | str) -> list[str]:
    text = item if isinstance(item, str) else item.text(_MAX_TWIN_PARTS)
    return re.findall(r"\w+", text.lower()) if 0 < len(text) < _MAX_TWIN_LENGTH else []


def _repeats(node: Node, words: list[str], side: list[Node | str]) -> bool:
    touches = node.tag not in BLOCKS
    for other in side:
        if isinstance(other, Node) and other.hidden:
            continue
        if not (other_words := _words(other)):
            touches = False
            continue
        if isinstance(other, Node) and _is_marked(other):
            return False  # one of several, such as the letters of an animated word
        # A figure such as "210" may touch its spoken form, "from 210 buyers".
        touches = touches and isinstance(other, Node) and other.tag not in BLOCKS
        is_part = touches and f" {' '.join(words)} " in f" {' '.join(other_words)} "
        return is_part or "".join(words) == "".join(other_words)
    return False


class Enclosures:
    """Wraps what a pair of comments encloses in an element, since the tree keeps no comments."""

    def __init__(self) -> None:
        self._open: list[tuple[str, Node, int]] = []
        self._wrappers: list[Node] = []

    def note_comment(self, comment: str, parent: Node) -> None:
        if comment not in _ENDS:
            self._open.append((comment, parent, len(parent.children)))
        elif self._open:
            kind, began_in, start = self._open.pop()
            if began_in is parent and kind in (_FALLBACK, _MARKER):
                wrapper = element("slot", "", parent.children[start:])
                if kind == _MARKER:  # Word gives most of its markers this style itself
                    wrapper.tag, wrapper.source = "span", ' style="mso-list:Ignore"'
                parent.children[start:] = [wrapper]
                self._wrappers.append(wrapper)

    def place_segments(self, nodes: list[Node]) -> None:
        """As React does, move each late segment into its template, and drop the fallback."""
        places: dict[str, Node] = {}
        filled = set()
        for node in (node for node in nodes if "S:" in node.source or node.tag == "template"):
            # Only a template that came first is sure to lie outside its segment.
            place = places.setdefault(re.sub("[BP]:", "S:", node.get("id")), node)
            if place.tag == "template" and place is not node and "S:" in node.get("id"):
                place.tag, place.hidden = "slot", False
                place.children, node.children = node.children, []
                filled.add(place)
        for wrapper in self._wrappers:
            first = next((child for child in wrapper.children if isinstance(child, Node)), None)
            if first in filled:
                wrapper.children = [first]


# Inline styles, and simple class rules in the page's own sheets


class Look(NamedTuple):
    """What an element itself declares of its text. None and "" leave that to its parent."""

    bold: bool | None = None
    italic: bool | None = None
    struck: bool | None = None
    white_space: str = ""


PLAIN = Look()


class Styles:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._looks: dict[tuple[str, str], Look] = {}

    def look(self, node: Node) -> Look:
        if not node.source:
            return PLAIN
        key = node.tag, node.source
        if key not in self._looks:
            self._looks[key] = _look_of(self._declarations(node))
        return self._looks[key]

    def _declarations(self, node: Node) -> Declarations:
        source = node.source.lower()
        declarations: Declarations = {}
        if "class" in source and self._rules:
            classes = node.get("class").split(None, LONG)
            # A rule that names a tag outranks the others, and else the last does.
            for tag in ("", node.tag):
                settings = [
                    each for name in classes for each in self._rules.get((tag, name), {}).items()
                ]
                for name, (_, value) in sorted(settings):
                    declarations[name] = value
        if "style" in source:
            declarations.update(inline_style(node))
        return declarations

    @cached_property
    def _rules(self) -> dict[tuple[str, str], dict[str, tuple[int, str]]]:
        rules: dict[tuple[str, str], dict[str, tuple[int, str]]] = {}
        for order, (selectors, body) in enumerate(_look_rules(self._tree)):
            simple = re.findall(_CLASS_SELECTOR, selectors)
            declarations = _parse_declarations(body) if simple else {}
            for name in _LOOK_PROPERTIES.intersection(declarations):
                for tag, class_name in simple:
                    rules.setdefault((tag.lower(), class_name), {})[name] = (
                        order,
                        declarations[name],
                    )
        return rules


def inline_style(node: Node) -> Declarations:
    return _parse_declarations(node.get("style"))


def _parse_declarations(style: str) -> Declarations:
    if "/*" in style:
        style = sub(_COMMENT, "", style)
    if "\\" in style:
        style = sub(_ESCAPE, _escaped_character, style)
    usual: Declarations = {}
    important: Declarations = {}
    for declaration in style.lower().split(";", _MAX_DECLARATIONS):
        name, colon, value = declaration.partition(":")
        if colon:
            value, _, priority = value.partition("!")
            chosen = important if priority.strip() == "important" else usual
            chosen[name.strip()] = value.strip()
    return usual | important


def _escaped_character(match: re.Match[str]) -> str:
    return match[2] or chr(min(int(match[1], 16), sys.maxunicode))


def _look_rules(tree: Tree) -> Iterator[tuple[str, str]]:
    for style in tree.find("style"):
        sheet = "".join([child for child in style.children if isinstance(child, str)])
        is_for_screens = style.get("media").strip().lower() in ("", "all", "screen")
        if len(sheet) > _MAX_SHEET_LENGTH or not is_for_screens:
            continue
        depth = 0  # in `@media`
        for rule in sub(_COMMENT, "", sheet).split("}"):
            opened = rule.count("{")
            if opened != 1:
                depth = max(depth + opened - 1, 0)
            elif not depth and ("font" in rule or "decoration" in rule or "white-space" in rule):
                selectors, _, body = rule.partition("{")
                yield selectors.rpartition(";")[2].replace("<!--", ""), body  # after any @import


def _look_of(declarations: Declarations) -> Look:
    if _LOOK_PROPERTIES.isdisjoint(declarations):
        return PLAIN
    # In the shorthand the style and the weight come before the size, and the family after it.
    shorthand = re.sub(r"(?s)(?<!\S)[0-9.]+[a-z%].*", "normal", declarations.get("font", ""))
    line = declarations.get("text-decoration-line") or declarations.get("text-decoration", "")
    look = Look(
        bold=_has_word("bold(?:er)?|[6-9]00", declarations.get("font-weight") or shorthand),
        italic=_has_word("italic|oblique", declarations.get("font-style") or shorthand),
        struck=_has_word("line-through", line),
        white_space=declarations.get("white-space", ""),
    )
    return PLAIN if look == PLAIN else look


def _has_word(pattern: str, value: str) -> bool | None:
    if not value or value.startswith(("inherit", "unset", "revert", "var(")):
        return None
    return any(re.fullmatch(pattern, word) for word in value.split())
