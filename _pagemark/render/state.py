"""What the handlers share during one walk: where it is, and where its blocks go."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Generator, Iterable, Sequence
from typing import Any, NamedTuple, Optional, TypeVar, Union

from ..blocks import Block, InlineImage, Item, ItemList, Paragraph, Writer
from ..dom import Node, Styles, Tree
from ..errors import PageWarning
from ..options import Options
from ..results import RejectedLink
from ..strings import sub, visible
from ..urls import permitted
from .line import Line, make

# Limits

# The limit on what a small page can multiply, which is no option: the characters of URLs, which
# each repeat the base, and of indents, which each line of code repeats.
_MAX_REPEATED = 32_000_000


class Limits:
    """How much of each limit is left. A limit's name is its option's, and its warning's."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._room: dict[str, int] = {}
        self._exceeded: dict[str, int] = {}

    def allow(self, name: str, amount: int = 1) -> bool:
        """Count an amount if it fits. A limit of zero asks for none, and so gives no warning."""
        room = self._room[name] if name in self._room else self._limit(name)
        if amount <= room:
            self._room[name] = room - amount
            return True
        if (limit := self._limit(name)) > 0:
            self._exceeded[name] = limit
        return False

    def _limit(self, name: str) -> int:
        return getattr(self._options, name, _MAX_REPEATED)

    def warnings(self) -> tuple[PageWarning, ...]:
        return tuple(
            PageWarning(name, f"the page exceeds {name} ({limit}): the excess is left out or plain")
            for name, limit in self._exceeded.items()
        )


# URLs

_CREDENTIALS = r"(?<=[/\\])[^/\\]*@"
_MAX_SHOWN = 200  # characters of a rejected reference


class Destinations:
    """Resolves references under the URL policy, and remembers those that it refused."""

    def __init__(self, base: str | None, options: Options, limits: Limits) -> None:
        self.base = base
        self.rejected: list[RejectedLink] = []
        self._options = options
        self._limits = limits

    def resolve(self, reference: str) -> str:
        """Return the URL to write, or an empty string if there may be none."""
        url, reason = permitted(reference, self.base, self._options.url_policy)
        if reason and self._options.diagnostics:
            shown = sub(_CREDENTIALS, "", visible(reference))[:_MAX_SHOWN]
            self.rejected.append(RejectedLink(shown, reason))
        return url if self._limits.allow("url_characters", len(url)) else ""

    def is_this_page(self, reference: str) -> bool:
        page = reference.partition("#")[0].strip()
        if not page:
            return True
        url, _ = permitted(page, self.base, self._options.url_policy)
        return bool(self.base) and url == (self.base or "").partition("#")[0]


# Lists that the page has split or flattened


class Fragment(NamedTuple):
    """Some items of one level. `is_partial` says that bullets beside them are of their list."""

    block: ItemList
    level: int
    is_partial: bool


class ListRun:
    """Fragments that follow one another. The first stands in for all, until the run is closed."""

    def __init__(self, blocks: list[Block], first: Fragment) -> None:
        self._blocks = blocks
        self._position = len(blocks)
        self._fragments = [first]
        self._last_outermost = first
        blocks.append(first.block)

    def extend(self, blocks: list[Block], fragment: Fragment) -> bool:
        """Take a fragment, if nothing stands before it and it belongs to this list."""
        if blocks is not self._blocks or len(blocks) != self._position + 1:
            return False
        if fragment.level <= self._last_outermost.level:
            if not _goes_on(self._last_outermost, fragment):
                return False
            self._last_outermost = fragment
        self._fragments.append(fragment)
        return True

    def close(self) -> None:
        if len(self._fragments) > 1:
            [self._blocks[self._position]] = _nest(deque(self._fragments))


def _goes_on(first: Fragment, second: Fragment) -> bool:
    if first.level != second.level:
        return False
    if first.block.start is not None:
        return second.block.start == first.block.start + len(first.block.items)
    return second.block.start is None and first.is_partial and second.is_partial


def _nest(fragments: deque[Fragment]) -> list[ItemList]:
    """Take the fragments of the first one's level and of deeper ones, and return their lists."""
    level = fragments[0].level
    lists = []
    while fragments and fragments[0].level == level:
        first = last = fragments.popleft()
        items = list(first.block.items)
        while fragments and (fragments[0].level > level or _goes_on(last, fragments[0])):
            if fragments[0].level > level:
                items[-1] = _with_sublists(items[-1], _nest(fragments))
            else:
                last = fragments.popleft()
                items += last.block.items
        lists.append(first.block._replace(items=tuple(items)))
    return lists


def _with_sublists(item: Item, lists: list[ItemList]) -> Item:
    return item._replace(blocks=(*item.blocks, *lists))


# Containers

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


# The walk

_Found = TypeVar("_Found")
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


class Note:
    """`homes` are the elements that are written as this note, and so not where they stand."""

    def __init__(self, children: Sequence[Node | str], homes: Sequence[Node] = ()) -> None:
        self.children = list(children)
        self.homes = list(homes)
        self.housemates = [self]  # all the notes in its homes, if it shares one
        self.shown = ""  # the page's label
        self.label = ""  # ours, once it has a mark


class Notes:
    """The notes whose marks the walk has met."""

    def __init__(self) -> None:
        self.marked: list[Note] = []
        self.by_home: dict[Node, list[Note]] = {}
        self.position: int | None = None  # among the page's blocks, of the last note
        self.being_written: Note | None = None
        self.written: list[Block] = []

    def known_as(self, note: Note) -> Note:
        """Return the note that has the same home and a mark already, or else this one."""
        housemates = self.by_home.get(note.homes[0], []) if note.homes else []
        is_same = len(housemates) == 1 and housemates[0].homes == note.homes
        return housemates[0] if is_same else note

    def mark(self, note: Note, shown: str) -> str:
        """Return a note's label. Notes are numbered in the order of their first marks."""
        if not note.label:
            self.marked.append(note)
            note.label, note.shown = str(len(self.marked)), shown
            # Selection may put a copy in a home's place, but that has the same children.
            self.by_home.update((each, [note]) for each in note.children if isinstance(each, Node))
            self.by_home.update((home, note.housemates) for home in note.homes)
        return note.label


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
        tree: Tree,
        base: str | None,
        options: Options,
        write: Writer,
        whole_page: bool,
        watched: Collection[Node],
    ) -> None:
        self.tree = tree
        self.styles = Styles(tree)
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
        self._found: dict[object, Any] = {}

    def found(self, search: Callable[[Node], _Found]) -> _Found:
        """Search the whole page for something, only once."""
        if search not in self._found:
            # What the caller has left out must not come back as a note or a label.
            is_narrowed = self.options.select or self.options.exclude
            self._found[search] = search(self.page.node if is_narrowed else self.tree.root)
        result: _Found = self._found[search]
        return result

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
