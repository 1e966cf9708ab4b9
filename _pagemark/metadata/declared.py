"""What a page declares for machines: meta tags, links, microdata and JSON-LD."""

from __future__ import annotations

from collections.abc import Iterator

from ..dom import Node, Tree, names
from ..urls import absolute
from .jsonld import JsonLd, Thing, type_names, types_of
from .text import MAX_LENGTH, first, trim

_COLLECTED_TAGS = names("base meta link script title h1 h2 h3 svg")
# These are many, have long attributes and are seldom items, so they are not searched.
_NEVER_ITEMS = names("a img path")
_META_KEYS = names("name property http-equiv")
_DESCRIBED_TYPES = names("product jobposting")  # whose body is their description


class Declared:
    """The page's declarations, gathered in one pass over its elements."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.tagged: dict[str, list[Node]] = {tag: [] for tag in _COLLECTED_TAGS}
        self.microdata_types: set[str] = set()  # of schema.org, in lower case
        self._collect(tree)
        self.meta = self._read_meta()
        self.json_ld = JsonLd(self.tagged["script"])
        self.types = self.microdata_types | self.json_ld.types

    def values(self, *keys: str) -> Iterator[str]:
        """Yield what JSON-LD and the meta tags give for each key in turn."""
        for key in keys:
            yield from self.json_ld.values(key)
            if key.lower() in self.meta:
                yield self.meta[key.lower()]

    def canonical_url(self, base: str | None) -> str | None:
        # The test of the source spares parsing the attributes of every link.
        links = (link for link in self.tagged["link"] if "anonical" in link.source)
        targets = (link.get("href") for link in links if link.get("rel").lower() == "canonical")
        target = first(targets) or self.meta.get("og:url")
        return target and absolute(target, base)

    def body(self) -> str | None:
        """Return JSON-LD's text or HTML, which can stand in for an empty shell."""
        return first(map(_body, self.json_ld.subjects))

    def _collect(self, tree: Tree) -> None:
        for node in tree.elements:
            if node.tag in _COLLECTED_TAGS:
                self.tagged[node.tag].append(node)
            elif node.tag in _NEVER_ITEMS or "item" not in node.source:
                continue
            elif "itemtype" in node.source:
                self.microdata_types |= type_names(node.get("itemtype")[:MAX_LENGTH].split())
            elif '="date' in node.source and node.get("itemprop").startswith("date"):
                self.tagged["meta"].append(node)

    def _read_meta(self) -> dict[str, str]:
        # Among reviews, an `itemprop` is a reviewer's.
        keys = _META_KEYS if "review" in self.microdata_types else _META_KEYS | {"itemprop"}
        meta: dict[str, str] = {}
        for node in self.tagged["meta"]:
            content = trim(node.get("content") or node.get("datetime"))
            for key in node.written:
                if content and key in keys:
                    meta.setdefault(node.get(key).lower(), content)
        return meta


def _body(thing: Thing) -> str:
    key = "description" if types_of(thing) & _DESCRIBED_TYPES else "text"
    body = thing.get("articleBody") or thing.get(key)
    return body.strip() if isinstance(body, str) else ""
