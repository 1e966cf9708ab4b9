"""Microdata's items, in the shape of JSON-LD's objects, so that one reader serves both."""

from __future__ import annotations

import re

from ..dom import Node
from .jsonld import Thing
from .text import MAX_ITEMS, MAX_LENGTH

_ITEM_ATTRIBUTE = re.compile("item(?:prop|scope|type)")


def read_items(root: Node, properties: frozenset[str]) -> list[Thing]:
    """Return the items that are no property of another, with these of their properties."""
    tops: list[Thing] = []
    pending: list[tuple[Node, Thing]] = [(root, {})]
    while pending:
        node, owner = pending.pop()
        if "item" in node.source and _ITEM_ATTRIBUTE.search(node.source):
            keys = node.get("itemprop")[:MAX_LENGTH].split()
            is_item = "itemscope" in node.written or "itemtype" in node.written
            item = {"@type": node.get("itemtype")[:MAX_LENGTH].split()}
            for key in properties.intersection(keys):
                if len(owner.setdefault(key, [])) < MAX_ITEMS:
                    owner[key].append(item if is_item else _value(node))
            if is_item and (not keys or not owner or "mainEntity" in keys):
                tops.append(item)
            if is_item:
                owner = item
        pending += [(child, owner) for child in node.children[::-1] if isinstance(child, Node)]
    return tops


def _value(node: Node) -> str:
    if "content" in node.written:
        return node.get("content")
    if node.tag == "link":
        return node.get("href")
    return node.text(MAX_ITEMS)
