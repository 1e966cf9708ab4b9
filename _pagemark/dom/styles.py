"""The little of CSS that is read: inline styles, and simple class rules in a page's own sheets."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from ..strings import LONG, sub
from .nodes import Node, Tree
from .tags import names

Declarations = dict[str, str]  # lower-case properties and values

_COMMENT = r"(?s)/\*.*?(?:\*/|\Z)"
_ESCAPE = r"(?s)\\(?:([0-9a-fA-F]{1,6})\s?|(.))"
_MAX_DECLARATIONS = 1000

_LOOK_PROPERTIES = names("""
    font font-style font-weight text-decoration text-decoration-line white-space""")
_FROM_FONT_SIZE = r"(?s)(?<!\S)[0-9.]+[a-z%].*"
_BOLD_WEIGHT = r"bold(?:er)?|[6-9]00"
# One of a list of selectors that is a class alone, or a tag and a class.
_CLASS_SELECTOR = r"(?:^|,)\s*([a-zA-Z][a-zA-Z0-9]*|)\.([\w-]+)\s*(?=,|$)"
# A longer sheet is a site's framework, and would take longer to read than its page.
_MAX_SHEET_LENGTH = 200_000


class Look(NamedTuple):
    """What an element itself declares of its text. None and "" leave that to its parent."""

    bold: bool | None = None
    italic: bool | None = None
    struck: bool | None = None
    white_space: str = ""


PLAIN = Look()


class _Setting(NamedTuple):
    """A value from a class rule. One that names a tag outranks the others, and else the last."""

    tag: str
    order: int
    value: str


class Styles:
    """Tells how the elements of one page look. It reads the page's sheets on first need."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._looks: dict[tuple[str, str], Look] = {}

    def look(self, node: Node) -> Look:
        """Return what an element's inline style and class rules declare: `PLAIN` if nothing."""
        if not node.source:
            return PLAIN
        key = node.tag, node.source
        if key not in self._looks:
            self._looks[key] = _look_of(self._declarations(node))
        return self._looks[key]

    def _declarations(self, node: Node) -> Declarations:
        source = node.source.lower()
        declarations = self._from_classes(node) if "class" in source and self._rules else {}
        if "style" in source:
            declarations.update(inline_style(node))
        return declarations

    def _from_classes(self, node: Node) -> Declarations:
        settings: list[tuple[_Setting, str]] = []
        for name in node.get("class").split(None, LONG):
            for selector in (f".{name}", f"{node.tag}.{name}"):
                if rule := self._rules.get(selector):
                    settings += zip(rule.values(), rule)
        return {name: setting.value for setting, name in sorted(settings)}

    @cached_property
    def _rules(self) -> dict[str, dict[str, _Setting]]:
        """What each selector of the form `.class` or `tag.class` sets of the look, by property."""
        rules: dict[str, dict[str, _Setting]] = {}
        sheets = map(_sheet_text, self._tree.find("style"))
        for order, (selectors, body) in enumerate(chain.from_iterable(map(_look_rules, sheets))):
            simple = re.findall(_CLASS_SELECTOR, selectors)
            declarations = parse_declarations(body) if simple else {}
            for name in _LOOK_PROPERTIES.intersection(declarations):
                for tag, class_name in simple:
                    rule = rules.setdefault(f"{tag.lower()}.{class_name}", {})
                    rule[name] = _Setting(tag.lower(), order, declarations[name])
        return rules


def inline_style(node: Node) -> Declarations:
    """Return the declarations in an element's `style` attribute."""
    return parse_declarations(node.get("style"))


def parse_declarations(style: str) -> Declarations:
    """Split "a: b; c: d". The last value of a property counts, unless an earlier is important."""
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


def _sheet_text(style: Node) -> str:
    """Return the text of a `style` element, if it is for screens and not too long."""
    if style.get("media").strip().lower() not in ("", "all", "screen"):
        return ""
    text = "".join([child for child in style.children if isinstance(child, str)])
    if len(text) > _MAX_SHEET_LENGTH:
        return ""
    return sub(_COMMENT, "", text).replace("<!--", "").replace("-->", "")


def _look_rules(sheet: str) -> Iterator[tuple[str, str]]:
    """Yield the selectors and the body of each rule that may bear on the look, outside `@media`."""
    depth = 0
    for rule in sheet.split("}"):
        opened = rule.count("{")
        is_about_text = "font" in rule or "text-decoration" in rule or "white-space" in rule
        if is_about_text and opened == 1 and not depth:
            selectors, _, body = rule.partition("{")
            yield selectors.rpartition(";")[2], body  # after any @import
        depth = max(depth + opened - 1, 0)


def _look_of(declarations: Declarations) -> Look:
    if _LOOK_PROPERTIES.isdisjoint(declarations):
        return PLAIN
    # In the shorthand the style and the weight come before the size, and the family after it.
    shorthand = re.sub(_FROM_FONT_SIZE, "normal", declarations.get("font", "")).split()
    weight = declarations.get("font-weight", "")
    slant = declarations.get("font-style", "")
    line = declarations.get("text-decoration-line") or declarations.get("text-decoration", "")
    look = Look(
        bold=_is_any(_BOLD_WEIGHT, weight.split() or shorthand),
        italic=_is_any("italic|oblique", slant.split() or shorthand),
        struck=_is_any("line-through", line.split()),
        white_space=declarations.get("white-space", ""),
    )
    return PLAIN if look == PLAIN else look


def _is_any(pattern: str, words: list[str]) -> bool | None:
    """Tell whether a value has such a word. Return None for one that says nothing by itself."""
    if not words or words[0] in ("inherit", "unset", "revert") or words[0].startswith("var("):
        return None
    return any(re.fullmatch(pattern, word) for word in words)
