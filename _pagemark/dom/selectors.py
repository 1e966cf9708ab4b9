"""The CSS selectors of `select` and `exclude`."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .nodes import Node

_NAME = r"(?:[\w-]|\\\W)+"  # a backslash lets a name hold a sign, as in .md\:flex
_ATTRIBUTE = r"""(?x)
    \[ \s* ([\w:-]+) \s* (?: ([*^$~]?=) \s* (?: "([^"]*)" | '([^']*)' | ([^\]\s"']+) ) \s* )? \]
"""
_MAX_NESTING = 8  # of :not()


def _has_word(text: str, word: str) -> bool:
    return word in text and word in text.split()


# Each takes an attribute's value and the selector's. As in CSS, nothing contains "".
_OPERATORS: dict[str, Callable[[str, str], bool]] = {
    "": lambda found, _: True,
    "=": lambda found, wanted: found == wanted,
    "~=": _has_word,
    "*=": lambda found, wanted: wanted != "" and wanted in found,
    "^=": lambda found, wanted: wanted != "" and found.startswith(wanted),
    "$=": lambda found, wanted: wanted != "" and found.endswith(wanted),
}


class _Condition(NamedTuple):
    """A condition on an attribute. `.a` is `[class~=a]`, and `#a` is `[id=a]`."""

    name: str
    operator: str
    value: str

    def holds(self, node: Node) -> bool:
        compare = _OPERATORS[self.operator]
        return self.name in node.written and compare(node.get(self.name), self.value)


class _Step(NamedTuple):
    """What one element must be, such as `p.note:not([hidden])`."""

    is_child: bool  # of the element at the step before, and not just inside it
    tag: str  # or "" for any
    conditions: list[_Condition]
    negated: list[_Chain]


_Chain = list[_Step]


def parse_selector(selector: str) -> list[_Chain]:
    """Return a selector's alternatives. Raise ValueError if a part of it is not supported."""
    reader = _Reader(selector)
    chains = reader.read_chains(nesting=0)
    if reader.position < len(selector):
        raise reader.error()
    return chains


class _Reader:
    def __init__(self, selector: str) -> None:
        self.selector = selector
        self.position = 0

    def take(self, pattern: str) -> re.Match[str] | None:
        match = re.compile(pattern).match(self.selector, self.position)
        if match:
            self.position = match.end()
        return match

    def error(self) -> ValueError:
        rest = self.selector[self.position :]
        if not rest or rest[0] in ",)":
            return ValueError(f"{self.selector!r} has an empty or unfinished selector")
        return ValueError(f"{rest[0]!r} is not supported in {self.selector!r}")

    def read_chains(self, nesting: int) -> list[_Chain]:
        chains = [self.read_chain(nesting)]
        while self.take(","):
            chains.append(self.read_chain(nesting))
        return chains

    def read_chain(self, nesting: int) -> _Chain:
        self.take(r"\s+")
        chain = [self.read_step(False, nesting)]
        while not self.take(r"\s*(?=[,)]|\Z)"):
            combinator = self.take(r"\s*>\s*|\s+")
            if not combinator:
                raise self.error()
            chain.append(self.read_step(">" in combinator[0], nesting))
        return chain

    def read_step(self, is_child: bool, nesting: int) -> _Step:
        start = self.position
        tag = self.take(rf"({_NAME})|\*")
        step = _Step(is_child, _unescape(tag[1] or "").lower() if tag else "", [], [])
        while True:
            if condition := self.read_condition():
                step.conditions.append(condition)
            elif nesting < _MAX_NESTING and self.take(r"(?i):not\("):
                step.negated.extend(self.read_chains(nesting + 1))
                if not self.take(r"\)"):
                    raise self.error()
            elif self.position == start:
                raise self.error()
            else:
                return step

    def read_condition(self) -> _Condition | None:
        if found := self.take(rf"\.({_NAME})"):
            return _Condition("class", "~=", _unescape(found[1]))
        if found := self.take(rf"#({_NAME})"):
            return _Condition("id", "=", _unescape(found[1]))
        if found := self.take(_ATTRIBUTE):
            name, operator, *values = found.groups("")
            return _Condition(name.lower(), operator, "".join(values))
        return None


def _unescape(name: str) -> str:
    return re.sub(r"\\(.)", r"\1", name)


def matching(root: Node, selectors: Sequence[str]) -> set[Node]:
    """Return the elements that any of the selectors matches, the root included."""
    chains = [chain for selector in selectors for chain in parse_selector(selector)]
    return _matching(list(root.walk()), chains) if chains else set()


def _matching(elements: list[Node], chains: list[_Chain]) -> set[Node]:
    """Take each step for all elements at once, so that no path is ever tried twice."""
    found: set[Node] = set()
    for first, *rest in chains:
        matches = _passing(first, elements, elements)
        for step in rest:
            matches = _passing(step, _below(matches, step.is_child), elements)
        found.update(matches)
    return found


def _passing(step: _Step, candidates: list[Node], elements: list[Node]) -> list[Node]:
    if step.tag:
        candidates = [node for node in candidates if node.tag == step.tag]
    for condition in step.conditions:
        candidates = list(filter(condition.holds, candidates))
    negated = _matching(elements, step.negated)
    return [node for node in candidates if node not in negated]


def _below(parents: list[Node], only_children: bool) -> list[Node]:
    """Return the children of some elements, or all that is inside them, each once."""
    found: set[Node] = set()
    pending = parents[:]
    while pending:
        for child in pending.pop().children:
            if isinstance(child, Node) and child not in found:
                found.add(child)
                if not only_children:
                    pending.append(child)
    return list(found)
