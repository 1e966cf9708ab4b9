"""What styles say of text: bold, italic, struck out, and whitespace that is kept."""

from __future__ import annotations

import re

from ..dom import BLOCKS, HEADINGS, Look, Node, inline_style, names
from .code import code_block
from .inline import MARKS, marked
from .peek import class_names, elements, glance
from .state import Children, Handler, State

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
    return (look.white_space == "pre" or node.tag == "code") and _has_lines(node)


def _has_lines(node: Node) -> bool:
    inner = elements(node)
    if _is_one_paragraph(node):
        has_breaks = node.tag in BLOCKS and any(child.tag == "br" for child in inner)
        return has_breaks or "\n" in glance(node).strip()
    return len(inner) > 1 and all(each.tag == "div" and _is_one_paragraph(each) for each in inner)
