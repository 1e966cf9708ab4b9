"""What a page declares for machines: meta tags, links, microdata and JSON-LD."""

from __future__ import annotations

from collections.abc import Iterator

from ..dom import Node, Tree, names
from ..urls import absolute
from .jsonld import JsonLd, type_names
from .places import Places
from .text import MAX_ITEMS, MAX_LENGTH, first, trim

_COLLECTED_TAGS = names("a base meta link script title h1 h2 h3 svg")
# These are many, have long attributes and are seldom items, so they are not searched.
_NEVER_ITEMS = names("img path")
_META_KEYS = names("name property http-equiv")


class Declared:
    """The page's declarations, gathered in one pass over its elements."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.tagged: dict[str, list[Node]] = {tag: [] for tag in _COLLECTED_TAGS}
        self.microdata_types: set[str] = set()  # of schema.org, in lower case
        self._collect(tree)
        self.related_anchors = [it for it in self.tagged["a"] if "rel=" in it.source]
        self._links = [(link.source.lower(), link) for link in self.tagged["link"]]
        self.places = Places(tree)
        self._every_meta = self._read_meta()
        self.meta = {key: values[0] for key, values in self._every_meta.items()}
        self.json_ld = JsonLd(self.tagged["script"])
        self.types = self.microdata_types | self.json_ld.types

    def values(self, *keys: str) -> Iterator[str]:
        """Yield what JSON-LD and the meta tags give for each key in turn."""
        for key in keys:
            yield from self.json_ld.values(key)
            if key.lower() in self.meta:
                yield self.meta[key.lower()]

    def meta_values(self, *keys: str) -> Iterator[str]:
        return (self.meta[key] for key in keys if key in self.meta)

    def every_meta(self, key: str) -> list[str]:
        """Return the values of a tag that may be repeated."""
        return self._every_meta.get(key, [])

    def links(self, relation: str) -> Iterator[Node]:
        """Yield the `<link>` elements with this `rel`."""
        for source, link in self._links:
            # The test of the source spares parsing the attributes of every link.
            if relation in source and relation in link.get("rel").lower().split():
                yield link

    def canonical_url(self, base: str | None) -> str | None:
        targets = (link.get("href") for link in self.links("canonical"))
        target = first(targets) or self.meta.get("og:url")
        return target and absolute(target, base)

    def _collect(self, tree: Tree) -> None:
        tagged = self.tagged
        for node in tree.elements:
            if node.tag in tagged:
                tagged[node.tag].append(node)
            elif node.tag in _NEVER_ITEMS or "item" not in node.source:
                continue
            elif "itemtype" in node.source:
                self.microdata_types |= type_names(node.get("itemtype")[:MAX_LENGTH].split())
            elif "itemprop" in node.source and "date" in node.source and _is_dated(node):
                tagged["meta"].append(node)

    def _read_meta(self) -> dict[str, list[str]]:
        # Among reviews, an `itemprop` is a reviewer's.
        keys = _META_KEYS if "review" in self.microdata_types else _META_KEYS | {"itemprop"}
        meta: dict[str, list[str]] = {}
        for node in self.tagged["meta"]:
            content = trim(node.get("content") or node.get("datetime"))
            for key in node.written:
                if content and key in keys:
                    label = trim(node.get(key)).lower()
                    # An `itemprop` may name several properties.
                    for name in label.split()[:MAX_ITEMS] if key == "itemprop" else [label]:
                        meta.setdefault(name, []).append(content)
        return meta


def _is_dated(node: Node) -> bool:
    return any(name.startswith("date") for name in node.get("itemprop")[:MAX_LENGTH].split())
