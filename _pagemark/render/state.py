"""What the handlers share during one walk: where it is, and where its blocks go."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import Any, NamedTuple, Optional, TypeVar, Union

from ..blocks import Block, InlineImage, Paragraph, Writer
from ..dom import Node, Styles, Tree
from ..errors import PageWarning
from ..options import Options
from ..results import RejectedLink
from ..strings import sub, visible
from ..urls import permitted
from .line import Line, make
from .peek import Places

# Renderers drop what is nested 20 deep, where a quote counts for one and a list for two.
MAX_DEPTH = 18
# The limit, which is no option, on what a small page can multiply: URLs, indents and row spans.
_MAX_REPEATED = 32_000_000
_CREDENTIALS = r"(?<=[/\\])[^/\\]*@"
_MAX_SHOWN = 200  # characters of a rejected reference

_Found = TypeVar("_Found")
Child = Union[Node, str]
Children = Iterable[Child]
# A handler returns what to walk in an element's place. A rule does too, or leaves it to the next.
Handler = Callable[["State", Node], Children]
Rule = Callable[["State", Node], Optional[Children]]


class Container:
    """What collects blocks. `kind` is page, quote, callout, list, item, table, row or cell."""

    checked: bool | None = None  # of an item that is a task
    level: int | None = None  # of an item, in a list that the page has flattened
    section: Node | None = None  # of a row: its thead, tbody or tfoot
    holds_table = False
    # The last list, while another may go on with it, and the levels that are open in it.
    open_list: Block | None = None
    open_levels: tuple[int, ...] = ()
    takes_bullets = False

    def __init__(self, node: Node, kind: str, depth: int) -> None:
        self.node = node
        self.kind = kind
        self.depth = depth
        self.blocks: list[Block] = []
        self.parts: list[Container] = []  # a list's items, a table's rows or a row's cells

    def inner(self, node: Node, kind: str, indent: int = 0) -> Container:
        return Container(node, kind, self.depth + indent)

    def all_blocks(self) -> list[Block]:
        return self.blocks + [block for part in self.parts for block in part.all_blocks()]


class Limits:
    """How much of each limit is used. A limit's name is its option's, and its warning's."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._used: dict[str, int] = {}
        self.warnings: dict[str, PageWarning] = {}

    def allow(self, name: str, amount: int = 1) -> bool:
        """Count an amount if it fits. A limit of zero asks for none, and so gives no warning."""
        limit = getattr(self._options, name, _MAX_REPEATED)
        total = self._used.get(name, 0) + amount
        if total <= limit:
            self._used[name] = total
        elif limit > 0:
            message = f"the page exceeds {name} ({limit}): the excess is left out or plain"
            self.warnings[name] = PageWarning(name, message)
        return total <= limit


class Target(NamedTuple):
    """An element that a fragment can name, and the place of the block that it is in."""

    node: Node
    blocks: list[Block]
    position: int
    starts_line: bool


class Note(NamedTuple):
    label: str
    shown: str  # the page's own label
    children: list[Child]


class Trail:
    """What the walk has met, beside the blocks."""

    def __init__(self) -> None:
        self.written_for: dict[Node, tuple[Block, ...]] = {}
        self.targets: list[Target] = []
        self.dropped: list[tuple[str, Child]] = []
        self.rejected: list[RejectedLink] = []
        self.inline_images: list[InlineImage] = []
        self.images: dict[str, bool] = {}  # whether each URL was in `noscript`
        self.notes: dict[Node, Note] = {}  # by the element that holds each
        self.moved: set[Node] = set()  # written elsewhere than they stand
        self.notes_position: int | None = None  # among the page's blocks


class State:
    """The parts of a walk. `tidies` says that what is no use to a reader is left out."""

    def __init__(
        self,
        root: Node,
        tree: Tree,
        base: str | None,
        options: Options,
        write: Writer,
        whole_page: bool,
    ) -> None:
        self.tree, self.base, self.options, self.write = tree, base, options, write
        self.whole_page = whole_page
        self.tidies = not (whole_page or options.select)
        self.styles = Styles(tree)
        self.limits = Limits(options)
        self.trail = Trail()
        self.path = [root]  # the open elements
        self.line = Line(options, self.limits.allow, self.tidies)
        self.page = self.container = Container(root, "page", 0)
        self.blocks = self.page.blocks  # where the next block goes
        self.in_note = False
        self._found: dict[object, Any] = {}

    @cached_property
    def places(self) -> Places:
        # What the caller has left out must not come back as a note or a label.
        is_narrowed = self.options.select or self.options.exclude
        return Places(self.page.node if is_narrowed else self.tree.root)

    def once(self, read: Callable[[Any], _Found], source: object) -> _Found:
        """Read something that many elements may ask about only once."""
        if (read, source) not in self._found:
            self._found[read, source] = read(source)
        found: _Found = self._found[read, source]
        return found

    def end_line(self) -> None:
        if self.line.pieces and (spans := self.line.finish()):
            self.blocks.append(make(Paragraph, (spans, "paragraph")))

    def gather(self, inner: Container) -> Children:
        """Walk an element as a container. If that is too deep, its blocks go to the one outside."""
        outer = self.container, self.blocks
        if inner.depth <= MAX_DEPTH:
            self.container, self.blocks = inner, inner.blocks
        yield from inner.node.children
        self.end_line()
        self.container, self.blocks = outer

    def is_within(self, tags: Collection[str]) -> bool:
        """Tell whether one of the three innermost open elements has one of these names."""
        return any(node.tag in tags for node in self.path[-3:])

    def drop(self, rule: str, content: Child) -> Children:
        """Leave out something that the page shows, and record by which rule."""
        self.trail.dropped.append((rule, content))
        return ()

    def url(self, reference: str) -> str:
        """Return the URL to write, or an empty string if there may be none."""
        url, reason = permitted(reference, self.base, self.options.url_policy)
        if reason and self.options.diagnostics:
            shown = sub(_CREDENTIALS, "", visible(reference))[:_MAX_SHOWN]
            self.trail.rejected.append(RejectedLink(shown, reason))
        return url if self.limits.allow("url_characters", len(url)) else ""

    def ask_visitor(self, node: Node) -> str | Callable[[str], str] | None:
        answer = self.options.visitor(node) if self.options.visitor else None
        if answer is None or isinstance(answer, str) or callable(answer):
            return answer
        kind = type(answer).__name__
        raise TypeError(f"a visitor must return a string, a function or None, not {kind}")
