"""Text within a line: its marks, its breaks, and the gaps between its words."""

from __future__ import annotations

import re

from ..dom import BLOCKS, HEADINGS, Look, Node, inline_style, names
from .code import code_block
from .footnotes import add_loose_mark
from .peek import class_names, elements, glance, href
from .state import Children, Handler, State

MARKS = {
    **dict.fromkeys(("b", "dt", "strong"), "strong"),
    **dict.fromkeys(("em", "i"), "emphasis"),
    **dict.fromkeys(("del", "s", "strike"), "strike"),
}
_SCRIPT_CHARACTERS = "0123456789+-−=(), "
_SCRIPT_FORMS = {
    "sup": str.maketrans(_SCRIPT_CHARACTERS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾, "),
    "sub": str.maketrans(_SCRIPT_CHARACTERS, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎, "),
}
_SCRIPT_SIGNS = {"sup": "^", "sub": "_"}
_READ_WELL_ON_THE_LINE = names("st nd rd th er re ère ème tm sm")
_MAX_SCRIPT_PIECES = 8
_DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"


def emphasis(state: State, node: Node) -> Children:
    return marked(state, node.children, MARKS[node.tag])


def marked(state: State, children: Children, mark: str) -> Children:
    style = state.line.style
    if mark in style.marks or style.kind == "code" or not state.options.include_formatting:
        return children
    return state.line.restyled(children, (*style.marks, mark), style.link, "text")


def add_lines(state: State, text: str) -> None:
    """Add a text whose newlines are shown."""
    line = state.line
    for number, part in enumerate(re.finditer("(?m)^.*", text)):
        if number:
            _break_line(state)
        if part[0].strip() or (part[0] and line.pieces):
            line.pieces.append((part[0], line.style))


def line_break(state: State, node: Node) -> Children:
    _break_line(state)
    return ()


def _break_line(state: State) -> None:
    # Two breaks in a row leave a blank line, which is how many pages part their paragraphs.
    last = state.line.pieces[-2:]
    if any(style.kind == "break" for _, style in last) and last[-1][0].isspace():
        state.end_line()
    elif last:
        state.line.add("break", "\n")


def quotation(state: State, node: Node) -> Children:
    return ("“", *node.children, "”")


def reading(state: State, node: Node) -> Children:
    """Ruby text splits the word that it stands over, so only a whole page has it."""
    return ("(", *node.children, ")") if state.whole_page else state.drop("reading", node)


def date(state: State, node: Node) -> Children:
    """Editors store a date as an empty `time`, and write it out only when they show it."""
    day = "" if node.children or len(node.written) > 1 else node.get("datetime")
    return [day] if state.line.pieces and re.fullmatch(_DAY, day) else node.children


def set_apart(state: State, node: Node) -> Children:
    return (" ", *node.children, " ")


def raised_or_lowered(state: State, node: Node) -> Children:
    """Keep a superscript or subscript apart from its base, as in 2⁸ and x^(n+1)."""
    if add_loose_mark(state, node):
        return
    pieces = state.line.pieces
    start = len(pieces)
    yield from node.children
    own = pieces[start : start + _MAX_SCRIPT_PIECES]
    if not own or any(style.kind not in ("text", "code") for _, style in own):
        return
    texts = [text for text, _ in own]
    whole = "".join(texts).strip()
    if _has_script_form(whole) and not state.options.normalize_unicode:
        texts = [text.translate(_SCRIPT_FORMS[node.tag]) for text in texts]
    elif start and _needs_sign(whole):
        opener, closer = ("", "") if len(whole) == 1 else ("(", ")")
        texts[0] = _SCRIPT_SIGNS[node.tag] + opener + texts[0]
        texts[-1] += closer
    pieces[start : start + len(own)] = [(text, style) for text, (_, style) in zip(texts, own)]


def _has_script_form(text: str) -> bool:
    return bool(text.strip("(), ")) and not text.strip(_SCRIPT_CHARACTERS)


def _needs_sign(text: str) -> bool:
    if not any(map(str.isalnum, text)):
        return False
    return text[0] not in "[(" and text.lower() not in _READ_WELL_ON_THE_LINE


# Styles

_KEEPS_BREAKS = names("break-spaces pre pre-line pre-wrap")
_MONOSPACE = r"mono(?!type)|consolas|courier|menlo|monaco|\bcode\b"
_NO_TEXT = BLOCKS | names("circle g path rect source use")
_BOLD_ANYWAY = HEADINGS | {"th"}
_BOLD_LEVELS = 4

_STRUCK_CLASSES = names("""
    crossed-out line-through linethrough strike strike-through strikethrough struck
    text-decoration-line-through text-strike""")
_FORMER = "(?:old|was|original|previous|list|compare(?:[-_]?at)?|strike|crossed)"
_OLD_PRICE_CLASS = rf"(?:^|[-_])(?:{_FORMER}[-_]*price|price(?:-item)?[-_]*{_FORMER})$|compare-at$"
_PRICE = r"""(?x) (?P<before>(?:[$€£¥₹₽₩]|[A-Z]{3}|Rp|Rs\.?|kr\.?)[ ]?)?
    (?P<whole>[0-9]{1,3}(?:[.,' ][0-9]{3}){1,3}(?![0-9])|[0-9]{1,9}) (?:[.,](?P<cents>[0-9]{2}))?
    (?P<after>[ ]?(?:[€£¥₽円元]|[A-Z]{3}\b|zł|Kč|kr|руб)(?![0-9]))?"""
_PRICE_LEVELS = 2
_PRICE_NODES = 60


def may_matter(node: Node) -> bool:
    """Tell quickly whether an element's look can show. Most elements only wrap blocks."""
    for child in node.children:
        if not isinstance(child, str):
            return child.tag not in _NO_TEXT or "white-space" in node.source
        if not child.isspace():
            return True
    return bool(node.children)


def styled(state: State, node: Node, look: Look, handler: Handler | None) -> Children:
    """Walk an element in the look that it declares."""
    line = state.line
    if look.white_space in _KEEPS_BREAKS and _is_code(state, node, look):
        yield from code_block(state, node)
        return
    outer, kept_breaks = line.style, line.keeps_breaks
    if look.white_space:
        line.keeps_breaks = look.white_space in _KEEPS_BREAKS and _is_one_paragraph(node)
    wanted = _wanted_marks(state, node, look)
    if outer.kind == "text" and state.options.include_formatting:
        marks = [mark for mark in outer.marks if wanted.get(mark) is not False]
        marks += [mark for mark in wanted if wanted[mark] and mark not in marks]
        line.style = outer._replace(marks=tuple(marks))
    # Google Docs wraps all that is copied from it in a `b` that is not bold.
    is_undone = wanted.get(MARKS.get(node.tag, "")) is False
    yield from handler(state, node) if handler and not is_undone else node.children
    line.style, line.keeps_breaks = outer, kept_breaks


def named_look(state: State, node: Node) -> Children | None:
    """Read the classes that say by their names what a style sheet elsewhere does."""
    if node.tag not in ("span", "div", "p", "small", "font"):
        return None
    classes = class_names(node)
    if not _STRUCK_CLASSES.isdisjoint(classes) or _is_old_price(state, node, classes):
        return marked(state, node.children, "strike") if _is_one_paragraph(node) else None
    for name in classes:
        if name.startswith("whitespace-pre"):
            return styled(state, node, Look(white_space=name.partition("-")[2]), None)
    return None


def _is_old_price(state: State, node: Node, classes: list[str]) -> bool:
    """Shops use the same names for a price that still holds, so a lower one must be near."""
    if not any(re.search(_OLD_PRICE_CLASS, name) for name in classes):
        return False
    own = _amounts(node)
    around = [amount for outer in state.path[-_PRICE_LEVELS:] for amount in _amounts(outer)]
    return len(own) == 1 and any(own[0] > amount for amount in around)


def _amounts(node: Node) -> list[int]:
    """Return the prices at an element's start, in hundredths."""
    text = " ".join(glance(node, _PRICE_NODES).split())
    prices = [price for price in re.finditer(_PRICE, text) if price["before"] or price["after"]]
    return [int(re.sub(r"\D", "", each["whole"]) + (each["cents"] or "00")) for each in prices]


def _wanted_marks(state: State, node: Node, look: Look) -> dict[str, bool | None]:
    """Return the marks that a look sets or clears. Nothing clears a line through the text."""
    wanted = {"strong": look.bold, "emphasis": look.italic, "strike": look.struck or None}
    if look.bold and (node.tag in _BOLD_ANYWAY or state.is_within(_BOLD_ANYWAY, _BOLD_LEVELS)):
        wanted["strong"] = None
    if any(wanted.values()) and not _is_one_paragraph(node):
        # The font of a whole section is its design, and stresses nothing.
        return {mark: False for mark in wanted if wanted[mark] is False}
    return wanted


def _is_one_paragraph(node: Node) -> bool:
    return not any(child.tag in BLOCKS for child in elements(node))


def _is_code(state: State, node: Node, look: Look) -> bool:
    """Tell whether an element that keeps its whitespace is a block of code."""
    if state.line.pieces or node.tag not in ("code", "div", "p", "section", "span"):
        return False
    style = inline_style(node)
    font = style.get("font-family") or style.get("font", "")
    if node.tag in BLOCKS and re.search(_MONOSPACE, font):
        return True
    return (look.white_space == "pre" or node.tag == "code") and _has_several_lines(node)


def _has_several_lines(node: Node) -> bool:
    inner = elements(node)
    if _is_one_paragraph(node):
        has_breaks = node.tag in BLOCKS and any(child.tag == "br" for child in inner)
        return has_breaks or "\n" in glance(node).strip()
    return len(inner) > 1 and all(each.tag == "div" and _is_one_paragraph(each) for each in inner)


# Gaps
# Touching spans are either fields that are laid out apart, as a name and a price are, or pieces of
# one word, as in a drop cap, a signature or what a word processor writes.

_CONTROLS = names("button label time")
_FIELDS = names("a cite small span")
_PROSE = HEADINGS | {"p"}
_CURRENCIES = "$€£¥"
_JOINS_THE_NEXT = "([{</\\-=*_~^\"'“‘@#$€£"
_WORD_STARTS = frozenset(_CURRENCIES + "#@(")  # beside letters and digits
_FIRST_WITHOUT_SPACES = "\u0e00"  # Thai, and then the scripts of East Asia

_SET_APART = r"""(?x) role=.{0,8}(?:cell|header) | display:\s*(?:block|flex|grid|table-cell)
    | ["'\s=](?:(?:d-)?block|badge|chip|pill|tag|m[lrxse]-[1-9][0-9.]*)(?![^"'\s])"""
_LAYS_OUT_CHILDREN = r"""(?:display:\s*|["'\s=])(?:d-|inline-)?(?:flex|grid)(?![\w-])"""
_GENERATED_CLASS = r"[a-z]{1,2}[0-9]*"  # as "c12" of Google Docs, or a highlighter's "n"
_FIELD_NAME = r".*:|[0-9]+[.)]"
_MAX_SOURCE_LENGTH = 300
_MAX_SIBLINGS = 8
_GLANCE = 8


def stand_apart(first: Node | None, second: Node | str, parent: Node, text_before: str) -> bool:
    """`first` is the element that has just ended, or None after text."""
    before = text_before[-1:].strip().strip(_JOINS_THE_NEXT)
    if not before:
        return False
    text_after = second[:_GLANCE] if isinstance(second, str) else glance(second, _GLANCE)
    after = text_after[:1]
    if not (after.isalnum() or after in _WORD_STARTS) or text_after == "(":
        return False
    if max(before, after) >= _FIRST_WITHOUT_SPACES and (before + after).isalpha():
        return False
    if after.isdigit() and re.search("[0-9][.,:]$", text_before[-2:]):
        return False
    if first and before.isupper() and after.isalpha() and glance(first, _GLANCE).strip() == before:
        return first.tag in _CONTROLS or _are_two_links(first, second)  # or it is a drop cap
    if isinstance(second, str):
        return first is not None and (_is_set_apart(first) or _is_label(first, after))
    if second.tag in ("sub", "sup"):
        return False
    if _is_set_apart(second) or (first and _is_set_apart(first)):
        return True
    return first is not None and _are_fields(first, second, parent, before, text_after)


def _is_set_apart(node: Node) -> bool:
    return node.tag in _CONTROLS or _has(_SET_APART, node)


def _are_two_links(first: Node, second: Node | str) -> bool:
    if isinstance(second, str):
        return False
    return first.tag == second.tag == "a" and href(first) != href(second)


def _is_label(node: Node, after: str) -> bool:
    """Tell whether an element is a field's name or a number, which the text after it is not of."""
    if node.tag not in _FIELDS or after.islower() or not _telling_classes(node):
        return False
    return bool(re.fullmatch(_FIELD_NAME, glance(node, _GLANCE).strip()))


def _has(pattern: str, node: Node) -> bool:
    return bool(node.source and re.search(pattern, node.source[:_MAX_SOURCE_LENGTH]))


def _are_fields(first: Node, second: Node, parent: Node, before: str, text_after: str) -> bool:
    """Tell two fields from two pieces of a word."""
    if first.tag == second.tag == "a":
        return _are_two_links(first, second)
    if first.tag not in _FIELDS and second.tag not in _FIELDS:
        return False
    after = text_after[0]
    own = glance(first, _GLANCE).strip()
    if before == "." and own.islower() and " " not in own:
        return False  # the module before a name
    if not before.isalnum():
        return not after.islower() or before in ":,;" or _differ_by_name(first, second)
    if not after.isalnum():
        return True
    are_alike = first.source == second.source
    if len(own) == 1 and (before.isalpha() or (are_alike and len(text_after) == 1)):
        return False  # a span for each character
    is_prose = _has_own_text(parent)
    if not is_prose and _has(_LAYS_OUT_CHILDREN, parent):
        return True
    if not is_prose and parent.tag not in _PROSE:
        are_phrases = " " in own and " " in text_after.strip() and not after.islower()
        are_numbers = (before + after).isdigit() and not are_alike
        if are_phrases or are_numbers or _differ_by_name(first, second):
            return True
    if after.islower() or (before.isdigit() and after.isdigit()):
        return False
    if before.isupper() and not text_after[1:2].islower():
        return False  # capitals go on
    return not _is_compound(first, second, parent, is_prose)


def _is_compound(first: Node, second: Node, parent: Node, is_prose: bool) -> bool:
    """Tell whether two words make one name, as "Git" and "Hub" do."""
    if "a" in (first.tag, second.tag) or not glance(first, _GLANCE).strip().isalpha():
        return False
    if is_prose:
        return True
    shown = [each for each in parent.children[:_MAX_SIBLINGS] if not _is_blank(each)]
    is_unnamed = not (_telling_classes(first) or _telling_classes(second))
    is_one_word = glance(second, _GLANCE).strip().isalpha()
    return is_unnamed and is_one_word and (len(shown) == 2 or parent.tag in _PROSE)


def _is_blank(child: Node | str) -> bool:
    return isinstance(child, str) and not child[:_MAX_SOURCE_LENGTH].strip()


def _has_own_text(parent: Node) -> bool:
    children = parent.children[:_MAX_SIBLINGS]
    return any(isinstance(child, str) and not _is_blank(child) for child in children)


def _differ_by_name(first: Node, second: Node) -> bool:
    """Tell whether each has a class that the other lacks, and so is not just its highlight."""
    one, other = set(_telling_classes(first)), set(_telling_classes(second))
    return bool(one - other and other - one)


def _telling_classes(node: Node) -> list[str]:
    return [name for name in class_names(node) if not re.fullmatch(_GENERATED_CLASS, name)]
