"""What the handlers share during one walk: where it is, and where its blocks go."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator, Iterable
from typing import NamedTuple, Optional, Union

from ..blocks import Block, InlineImage, Paragraph, Writer
from ..dom import Node
from ..options import Options
from .containers import MAX_DEPTH, Container
from .destinations import Destinations
from .limits import Limits
from .line import Line
from .notes import Notes
from .spans import make
from .survey import Survey

Child = Union[Node, str]
Children = Iterable[Child]
# A handler returns what to walk in an element's place. A rule does too, or leaves it to the next.
Handler = Callable[["State", Node], Children]
Rule = Callable[["State", Node], Optional[Children]]


class Target(NamedTuple):
    """An element that a URL's fragment can name, and the place of the block that it is in."""

    node: Node
    blocks: list[Block]
    position: int
    starts_line: bool


class Dropped(NamedTuple):
    """Something that the page shows, and the rule by which it was left out."""

    rule: str
    content: Child


class Trail:
    """What the walk records of where its blocks came from, and of what it left out."""

    def __init__(self, watched: Collection[Node]) -> None:
        self.watched = frozenset(watched)
        self.written_for: dict[Node, tuple[Block, ...]] = {}
        self.targets: list[Target] = []
        self.dropped: list[Dropped] = []


class Images:
    """The images that the walk has met."""

    def __init__(self) -> None:
        self.inline: list[InlineImage] = []
        self.shown: set[str] = set()  # URLs without their sizes
        self.last_url = ""
        self.last_in_noscript = False
        self.last_picture: Node | None = None


class State:
    """The parts of a walk. Each keeps its own affairs, and handlers take what they need."""

    def __init__(
        self,
        root: Node,
        survey: Survey,
        base: str | None,
        options: Options,
        write: Writer,
        whole_page: bool,
        watched: Collection[Node],
    ) -> None:
        self.survey = survey
        self.options = options
        self.write = write
        self.whole_page = whole_page
        # Whether to leave out what is no use to a reader, though it lies in the chosen content.
        self.tidies = not (whole_page or options.select)
        self.limits = Limits(options)
        self.urls = Destinations(base, options, self.limits)

        self.path = [root]  # the open elements
        self.line = Line(options, self.limits, drops_shortcodes=self.tidies)
        self.page = Container(root, "page", 0)
        self.container = self.page  # the innermost
        self.blocks = self.page.blocks  # where the next block goes

        self.notes = Notes()
        self.images = Images()
        self.trail = Trail(watched)

    def end_line(self) -> None:
        """Make a paragraph of the line so far."""
        if self.line.pieces and (spans := self.line.finish()):
            self.blocks.append(make(Paragraph, (spans, "paragraph")))

    def gather(
        self, inner: Container, children: Children | None = None
    ) -> Generator[Child, None, None]:
        """Walk an element as a container. If that is too deep, its blocks go to the one outside."""
        if children is None:
            children = inner.node.children
        if inner.depth > MAX_DEPTH:
            yield from children
            return
        outer, outer_blocks = self.container, self.blocks
        self.container, self.blocks = inner, inner.blocks
        yield from children
        self.end_line()
        inner.end_list()
        self.container, self.blocks = outer, outer_blocks

    def is_within(self, tags: Collection[str], levels: int) -> bool:
        """Tell whether one of the innermost open elements has one of these names."""
        return any(node.tag in tags for node in self.path[-levels:])

    def drop(self, rule: str, content: Child) -> Children:
        """Leave out something that the page shows, and record by which rule."""
        self.trail.dropped.append(Dropped(rule, content))
        return ()

    def ask_visitor(self, node: Node) -> str | Callable[[str], str] | None:
        answer = self.options.visitor(node) if self.options.visitor else None
        if answer is None or isinstance(answer, str) or callable(answer):
            return answer
        kind = type(answer).__name__
        raise TypeError(f"a visitor must return a string, a function or None, not {kind}")
