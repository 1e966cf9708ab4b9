"""The elements that collect blocks: the page, quotes, lists and tables, and their parts."""

from __future__ import annotations

from ..blocks import Block
from ..dom import Node
from .list_runs import Fragment, ListRun

# Renderers drop what is nested 20 deep, where a quote counts for one and a list for two.
MAX_DEPTH = 18
QUOTE_INDENT, LIST_INDENT = 1, 2


class Container:
    """`kind` is one of page, quote, callout, list, item, table, row, cell and visited."""

    checked: bool | None = None  # of an item that is a task
    level: int | None = None  # of an item, in a list that the page has flattened
    section: Node | None = None  # of a row: its thead, tbody or tfoot
    holds_table = False  # of a cell
    _run: ListRun | None = None

    def __init__(self, node: Node, kind: str, depth: int) -> None:
        self.node = node
        self.kind = kind
        self.depth = depth  # of indentation
        self.blocks: list[Block] = []
        self.parts: list[Container] = []  # a list's items, a table's rows or a row's cells

    def inner(self, node: Node, kind: str, indent: int = 0) -> Container:
        return Container(node, kind, self.depth + indent)

    def all_blocks(self) -> list[Block]:
        return self.blocks + [block for part in self.parts for block in part.all_blocks()]

    def add_list(self, blocks: list[Block], fragment: Fragment) -> None:
        """Append a list to the blocks, or to the list before it if it goes on with that."""
        if not (self._run and self._run.extend(blocks, fragment)):
            self.end_list()
            self._run = ListRun(blocks, fragment)

    def end_list(self) -> None:
        """Let no later list join the last one, which then takes its final form."""
        if self._run:
            self._run.close()
            self._run = None
