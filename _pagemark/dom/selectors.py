"""The CSS selectors of `select` and `exclude`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from .nodes import Node

_SELECTOR_PART = r"""(?x)
    (?P<space>\s+) | (?P<comma>,) | (?P<mark>[.\#]?)(?P<word>[\w-]+|\*)
      | \[\s*(?P<name>[\w:-]+)\s*(?:=\s*(?P<value>"[^"]*"|'[^']*'|[^\]\s"']+)\s*)?\]"""


class _Test(NamedTuple):
    """One condition on an element. `kind` is "", "." or "#" as in CSS, or "[" for an attribute."""

    kind: str
    name: str
    value: str | None = None

    def holds(self, node: Node) -> bool:
        if not self.kind:
            return self.name in (node.tag, "*")
        if self.kind == ".":
            return self.name in node.get("class").split()
        if self.kind == "#":
            return self.name == node.get("id")
        return self.name in node.written and self.value in (None, node.get(self.name))


def parse_selector(selector: str) -> list[list[list[_Test]]]:
    """Split a selector into alternatives, those into steps, and the steps into tests."""
    chains: list[list[list[_Test]]] = [[[]]]
    position = 0
    while position < len(selector):
        part = re.compile(_SELECTOR_PART).match(selector, position)
        if not part:
            raise ValueError(f"{selector[position]!r} is not supported in {selector!r}")
        position = part.end()
        if part["comma"]:
            chains.append([[]])
        elif part["space"]:
            chains[-1].append([])
        elif part["name"]:
            value = part["value"] and part["value"].strip("\"'")
            chains[-1][-1].append(_Test("[", part["name"].lower(), value))
        else:
            word = part["word"] if part["mark"] else part["word"].lower()
            chains[-1][-1].append(_Test(part["mark"], word))
    chains = [[step for step in chain if step] for chain in chains]
    if not all(chains):
        raise ValueError(f"{selector!r} has an empty selector")
    return chains


def matching(root: Node, selectors: Sequence[str]) -> set[Node]:
    """Return the outermost elements that each selector matches."""
    found = set()
    for chain in (chain for selector in selectors for chain in parse_selector(selector)):
        pending = [(root, 0)]
        while pending:
            node, step = pending.pop()
            step += all(test.holds(node) for test in chain[step])
            if step == len(chain):
                found.add(node)
            else:
                pending += [(child, step) for child in node.children if isinstance(child, Node)]
    return found
