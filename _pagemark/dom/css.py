"""The little of CSS that is read: inline styles, simple class rules, and callers' selectors."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..strings import LONG, sub
from .nodes import Node, Tree, copy, names

Declarations = dict[str, str]  # lower-case properties and values

_COMMENT = r"(?s)/\*.*?(?:\*/|\Z)"
_ESCAPE = r"(?s)\\(?:([0-9a-fA-F]{1,6})\s?|(.))"
_MAX_DECLARATIONS = 1000
_LOOK_PROPERTIES = names("""
    font font-style font-weight text-decoration text-decoration-line white-space""")
_CLASS_SELECTOR = r"(?:^|,)\s*([a-zA-Z][a-zA-Z0-9]*|)\.([\w-]+)\s*(?=,|$)"
_MAX_SHEET_LENGTH = 200_000  # a longer one is a framework, and slower to read than its page

_NAME = r"(?:[\w-]|\\\W)+"  # a backslash lets a name hold a sign, as in .md\:flex
_ATTRIBUTE = r"""(?x)
    \[ \s* ([\w:-]+) \s* (?: ([*^$~]?=) \s* (?: "([^"]*)" | '([^']*)' | ([^\]\s"']+) ) \s* )? \]"""
_MAX_NESTING = 8  # of :not()
# As in CSS, nothing contains "".
_OPERATORS: dict[str, Callable[[str, str], bool]] = {
    "": lambda found, wanted: True,
    "=": lambda found, wanted: found == wanted,
    "~=": lambda found, wanted: wanted in found and wanted in found.split(),
    "*=": lambda found, wanted: wanted != "" and wanted in found,
    "^=": lambda found, wanted: wanted != "" and found.startswith(wanted),
    "$=": lambda found, wanted: wanted != "" and found.endswith(wanted),
}


class Look(NamedTuple):
    """What an element itself declares of its text. None and "" leave that to its parent."""

    bold: bool | None = None
    italic: bool | None = None
    struck: bool | None = None
    white_space: str = ""


PLAIN = Look()


class Styles:
    """Tells how the elements of one page look. It reads the page's sheets on first need."""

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
        """For each tag and class, the order and the value of each property that rules set."""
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
    """Yield the selectors and the body of each rule that may bear on the look, outside `@media`."""
    for style in tree.find("style"):
        sheet = "".join([child for child in style.children if isinstance(child, str)])
        is_for_screens = style.get("media").strip().lower() in ("", "all", "screen")
        if len(sheet) > _MAX_SHEET_LENGTH or not is_for_screens:
            continue
        depth = 0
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


# Selectors


def narrow(root: Node, select: Sequence[str], exclude: Sequence[str]) -> Node:
    """Return a tree of what `select` matches (everything, if empty) less what `exclude` does."""
    if not select and not exclude:
        return root
    return copy(root, matching(root, select) if select else {root}, matching(root, exclude))


def matching(root: Node, selectors: Sequence[str]) -> set[Node]:
    elements = set(root.walk()) if selectors else set()
    return set().union(*(_Matcher(selector, elements).match() for selector in selectors))


def parse_selector(selector: str) -> None:
    """Raise ValueError if a part of a selector is not supported."""
    _Matcher(selector, set()).match()


class _Matcher:
    """Applies each part of a selector as it is read, to all elements, so no path is tried twice."""

    def __init__(self, selector: str, elements: set[Node]) -> None:
        self._selector = self._rest = selector
        self._elements = elements

    def match(self, nesting: int = 0) -> set[Node]:
        found = self._chain(nesting)
        while self._take(","):
            found = found | self._chain(nesting)
        if not self._take(r"\)" if nesting else r"\Z"):
            raise self._error()
        return found

    def _take(self, pattern: str) -> re.Match[str] | None:
        if match := re.match(pattern, self._rest):
            self._rest = self._rest[match.end() :]
        return match

    def _error(self) -> ValueError:
        if self._rest[:1] in ",)":
            return ValueError(f"{self._selector!r} has an empty or unfinished selector")
        return ValueError(f"{self._rest[0]!r} is not supported in {self._selector!r}")

    def _chain(self, nesting: int) -> set[Node]:
        self._take(r"\s+")
        found = self._step(self._elements, nesting)
        while not self._take(r"\s*(?=[,)]|\Z)"):
            combinator = self._take(r"\s*>\s*|\s+")
            if not combinator:
                raise self._error()
            found = self._step(_below(found, ">" in combinator[0]), nesting)
        return found

    def _step(self, found: set[Node], nesting: int) -> set[Node]:
        start = self._rest
        if not self._take(r"\*") and (match := self._take(_NAME)):
            tag = sub(_ESCAPE, _escaped_character, match[0]).lower()
            found = {node for node in found if node.tag == tag}
        while True:
            if match := self._take(rf"([.#])({_NAME})"):
                name, operator = ("id", "=") if match[1] == "#" else ("class", "~=")
                found = _having(found, name, operator, sub(_ESCAPE, _escaped_character, match[2]))
            elif match := self._take(_ATTRIBUTE):
                name, operator, *values = match.groups("")
                found = _having(found, name.lower(), operator, "".join(values))
            elif nesting < _MAX_NESTING and self._take(r"(?i):not\("):
                found = found - self.match(nesting + 1)
            elif self._rest == start:
                raise self._error()
            else:
                return found


def _having(nodes: set[Node], name: str, operator: str, wanted: str) -> set[Node]:
    compare = _OPERATORS[operator]
    return {node for node in nodes if name in node.written and compare(node.get(name), wanted)}


def _below(parents: set[Node], only_children: bool) -> set[Node]:
    found: set[Node] = set()
    pending = list(parents)
    while pending:
        for child in pending.pop().children:
            if isinstance(child, Node) and child not in found:
                found.add(child)
                if not only_children:
                    pending.append(child)
    return found
