"""Text within a line: its marks, its breaks, and the gaps between its words."""

from __future__ import annotations

import re

from ..dom import BLOCKS, HEADINGS, Look, Node, names
from .code import code_block
from .footnotes import add_loose_mark, bracketed_marks
from .peek import class_names, elements, first_shown, glance, href, is_named
from .state import Child, Children, Handler, State

_MARKS = {"b": "strong", "dt": "strong", "strong": "strong", "em": "emphasis", "i": "emphasis"}
_MARKS |= dict.fromkeys(("del", "s", "strike"), "strike")
_WRAPPERS = {"q": "“”", "rt": "()", "text": "  "}
_PLAIN_DIGITS = "0123456789+-−=(), "
_SMALL_DIGITS = {"sup": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾, ", "sub": "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎, "}
_READ_WELL_ON_THE_LINE = names("st nd rd th er re ère ème tm sm")
_MAX_SCRIPT_PIECES = 8

_KEEPS_BREAKS = names("break-spaces pre pre-line pre-wrap")
_MONOSPACE = r"font[^;]{0,99}(?:mono(?!type)|consolas|courier|menlo)"
_BOLD_ANYWAY = HEADINGS | {"th"}
_PRICE = r"(?<=[$€£¥₹])[0-9][0-9.,]*|(?<![0-9.,])[0-9][0-9.,]*(?= ?[€£¥])"
_PRICE_NODES = 60

_JOINS_THE_NEXT = "([{</\\-=*_~^\"'“‘@#$€£"
_FIRST_WITHOUT_SPACES = "\u0e00"  # Thai, and then the scripts of East Asia
_SET_APART = r"""role=.{0,8}(?:cell|header)|["'\s=:](?:block|badge|m[lr]-[1-9])(?![\w-])"""
_FLEX = r"""["'\s=:](?:d-|inline-)?flex(?![\w-])"""
_GENERATED_CLASS = r"[a-z]{1,2}[0-9]*"  # as "c12" of Google Docs, or a highlighter's "n"
_GLANCE = 8


def emphasis(state: State, node: Node) -> Children:
    return marked(state, node.children, _MARKS[node.tag])


def marked(state: State, children: Children, mark: str) -> Children:
    style = state.line.style
    if mark in style.marks or style.kind == "code" or not state.options.include_formatting:
        return children
    return state.line.restyled(children, (*style.marks, mark), style.link, "text")


def line_break(state: State, node: Node) -> Children:
    # Two breaks in a row leave a blank line, which is how many pages part their paragraphs.
    last = state.line.pieces[-2:]
    if any(style.kind == "break" for _, style in last) and last[-1][0].isspace():
        state.end_line()
    elif last:
        state.line.add("break", "\n")
    return ()


def add_lines(state: State, text: str) -> None:
    """Add a text whose newlines are shown."""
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
    """Keep a superscript or subscript apart from its base, as in 2⁸ and x^(n+1)."""
    if node.tag == "sup" and add_loose_mark(state, node):
        return
    pieces = state.line.pieces
    start = len(pieces)
    yield from bracketed_marks(state, node)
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


def styled(state: State, node: Node, look: Look, handler: Handler | None) -> Children:
    """Walk an element in the look that it declares."""
    line = state.line
    keeps_breaks = look.white_space in _KEEPS_BREAKS
    if keeps_breaks and not line.pieces and _is_code(node, look):
        yield from code_block(state, node)
        return
    outer = line.style, line.keeps_breaks
    wanted = {"strong": look.bold, "emphasis": look.italic, "strike": look.struck or None}
    if look.bold and (node.tag in _BOLD_ANYWAY or state.is_within(_BOLD_ANYWAY)):
        del wanted["strong"]
    if _is_one_paragraph(node):  # the font of a whole section stresses nothing
        if look.white_space:
            line.keeps_breaks = keeps_breaks
        if line.style.kind == "text" and state.options.include_formatting:
            marks = [mark for mark in line.style.marks if wanted.get(mark) is not False]
            marks += [mark for mark in wanted if wanted[mark] and mark not in marks]
            line.style = line.style._replace(marks=tuple(marks))
    # Google Docs wraps all that is copied from it in a `b` that is not bold.
    is_undone = wanted.get(_MARKS.get(node.tag, "")) is False
    yield from handler(state, node) if handler and not is_undone else node.children
    line.style, line.keeps_breaks = outer


def preserved(state: State, node: Node) -> Children | None:
    is_plain = node.tag in ("div", "p", "span")
    return styled(state, node, Look(white_space="pre-wrap"), None) if is_plain else None


def struck(state: State, node: Node) -> Children | None:
    is_plain = node.tag in ("div", "p", "span") and _is_one_paragraph(node)
    return marked(state, node.children, "strike") if is_plain else None


def old_price(state: State, node: Node) -> Children | None:
    """Shops use the same names for a price that still holds, so a lower one must be near."""
    own = _prices(node)
    around = [price for outer in state.path[-2:] for price in _prices(outer)]
    return struck(state, node) if len(own) == 1 and min(around + own) < own[0] else None


def _prices(node: Node) -> list[int]:
    found = re.findall(_PRICE, glance(node, _PRICE_NODES))
    return [int(re.sub(r"[.,]([0-9]{2}$)?", "", price)) for price in found]


def _is_one_paragraph(node: Node) -> bool:
    return not any(child.tag in BLOCKS for child in elements(node))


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
    """Tell two fields from two pieces of a word, where letters or digits meet."""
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
