"""What the handlers share during one walk: where it is, and where its blocks go."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator, Iterable
from functools import cached_property
from typing import NamedTuple, Union

from ..blocks import Block, InlineImage, Paragraph
from ..dom import Node, Tree
from ..options import Options
from .destinations import Destinations
from .limits import Limits
from .line import Line
from .spans import make

# Renderers drop what is nested 20 deep, where a quote counts for one and a list for two.
_MAX_DEPTH = 18

Child = Union[Node, str]
Children = Iterable[Child]
Handler = Callable[["State", Node], Children]


class Container:
    """An element that collects blocks: the page, a quote, a list or table, or a part of those."""

    __slots__ = ("blocks", "checked", "depth", "node", "parts", "section")

    def __init__(self, node: Node, depth: int) -> None:
        self.node = node
        self.depth = depth  # of indentation
        self.blocks: list[Block] = []
        self.parts: list[Container] = []  # a list's items, a table's rows or a row's cells
        self.checked: bool | None = None  # of an item that is a task
        self.section = ""  # of a row: thead, tbody or tfoot

    def all_blocks(self) -> list[Block]:
        return self.blocks + [block for part in self.parts for block in part.all_blocks()]


class Target(NamedTuple):
    """An element that a URL's fragment can name, and the place of the block that it is in."""

    node: Node
    blocks: list[Block]
    position: int
    starts_line: bool


class NoteLabels(NamedTuple):
    ours: str
    shown: str  # on the page


class Notes:
    """The footnotes whose marks the walk has met."""

    def __init__(self) -> None:
        self.labels: dict[Node, NoteLabels] = {}
        self.by_id: dict[str, Node] | None = None  # found when the first mark is met
        self.position: int | None = None  # among the page's blocks, of the last note
        self.are_being_written = False
        self.written: list[Block] = []


class Images:
    """The images that the walk has met."""

    def __init__(self) -> None:
        self.inline: list[InlineImage] = []
        self.last_url = ""
        self.last_in_noscript = False


class State:
    """The parts of a walk. Each keeps its own affairs, and handlers take what they need."""

    def __init__(
        self,
        root: Node,
        tree: Tree,
        base: str | None,
        options: Options,
        whole_page: bool,
        watched: Collection[Node],
    ) -> None:
        self.tree = tree
        self.options = options
        self.whole_page = whole_page
        self.limits = Limits(options)
        self.urls = Destinations(base, options, self.limits)

        self.path = [root]  # the open elements
        self.line = Line(options, self.limits)
        self.page = Container(root, 0)
        self.container = self.page  # the innermost
        self.blocks = self.page.blocks  # where the next block goes

        self.notes = Notes()
        self.images = Images()
        self.targets: list[Target] = []
        self.watched = frozenset(watched)
        self.written_for: dict[Node, tuple[Block, ...]] = {}

    @cached_property
    def has_tex_scripts(self) -> bool:
        return any("math/tex" in node.source for node in self.tree.find("script"))

    def end_line(self) -> None:
        """Make a paragraph of the line so far."""
        if self.line.pieces and (spans := self.line.finish()):
            self.blocks.append(make(Paragraph, (spans, "paragraph")))

    def gather(self, node: Node, indent: int) -> Generator[Child, None, Container]:
        """Walk an element as a container. If that is too deep, its blocks go to the one outside."""
        outer, outer_blocks = self.container, self.blocks
        container = Container(node, outer.depth + indent)
        if container.depth > _MAX_DEPTH:
            yield from node.children
            return container
        self.container, self.blocks = container, container.blocks
        yield from node.children
        self.end_line()
        self.container, self.blocks = outer, outer_blocks
        return container

    def is_within(self, tags: Collection[str], levels: int) -> bool:
        """Tell whether one of the innermost open elements has one of these names."""
        return any(node.tag in tags for node in self.path[-levels:])
