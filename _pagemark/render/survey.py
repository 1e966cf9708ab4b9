"""What is known of the whole page. Each thing is looked up once, and only if a handler asks."""

from __future__ import annotations

from functools import cached_property

from ..dom import Node, Styles, Tree
from .languages import Languages
from .linked_notes import LinkedNotes
from .loose_notes import find_loose_notes
from .notes import Note
from .tab_sets import TabSets


class Survey:
    """`root` is where notes and labels may be fetched from, though they are not being written."""

    def __init__(self, tree: Tree, root: Node) -> None:
        self._tree = tree
        self._root = root
        self.styles = Styles(tree)
        self.languages = Languages()

    @cached_property
    def has_tex_scripts(self) -> bool:
        return any("math/tex" in node.source for node in self._tree.find("script"))

    @cached_property
    def may_be_english(self) -> bool:
        return self._tree.root.get("lang")[:2].lower() in ("", "en")

    @cached_property
    def linked_notes(self) -> LinkedNotes:
        return LinkedNotes(self._root)

    @cached_property
    def loose_notes(self) -> dict[Node, Note]:
        return find_loose_notes(self._root)

    @cached_property
    def tab_sets(self) -> TabSets:
        return TabSets(self._root)
