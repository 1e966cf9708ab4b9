"""The one walk from nodes to typed blocks.

An element's handler returns the children to walk. One with work to do at the end tag is a
generator that yields them. So the walk needs no recursion, however deep the page.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Generator, Iterable
from functools import cached_property
from itertools import accumulate, chain, filterfalse, groupby
from typing import Any, NamedTuple
from unicodedata import normalize

from .. import blocks as md
from .. import urls as _urls
from ..blocks import NOTHING, Block, Image, InlineImage, Link, Span, Spans, Writer
from ..checks import several
from ..dom.nodes import BLOCKS, EMBEDS, HEADINGS, Node, Tree, names
from ..errors import PageWarning
from ..options import Options
from ..plaintext import lines_of, plain, to_text
from ..results import RejectedLink
from ..strings import INVISIBLE, clean, sub
from . import idioms as _idioms

# Renderers drop what is nested 20 deep, where a quote counts for one and a list for two.
_MAX_DEPTH = 18
# These bound what a small page can multiply: the characters of URLs or of indents, and cells.
_MAX_REPEATED = 32_000_000
_MAX_COLSPAN = 50
_MAX_CELLS_PER_REAL_CELL = 20
_MAX_CELL_LENGTH = 600  # in a table without a header; longer cells lay out a page

_MARKS = {"b": "strong", "strong": "strong", "dt": "strong", "em": "emphasis", "i": "emphasis"}
_MARKS |= dict.fromkeys(("del", "s", "strike"), "strike")
_LISTS = names("dir menu ol ul")
_MOJIBAKE = "[Â-ÆÈÎ-Ñ×-Û]{0}|[à-ï]{0}{0}|ð{0}{0}{0}".format("[\x80-\xbfŒ-˜–-™]")

_new = tuple.__new__  # makes a named tuple in half the time of a call to its class

_Children = Iterable["Node | str"]
_Piece = tuple[str, Span]  # raw text, and a span that lends it its style


class Content(NamedTuple):
    blocks: tuple[Block, ...]
    markdown: str
    links: tuple[Link, ...]
    images: tuple[Image, ...]
    inline_images: tuple[InlineImage, ...]
    rejected_links: tuple[RejectedLink, ...]
    warnings: tuple[PageWarning, ...]


class _Part(NamedTuple):
    """An item, a row or a cell, until its list or table is complete."""

    node: Node
    content: list[Any]  # blocks, or a row's cells
    detail: Any = None  # whether an item is checked; the section that a row is in


def render(
    root: Node, tree: Tree, base: str | None, options: Options, write: Writer, *, whole_page: bool
) -> Content:
    """Write what is under `root`. `tree` may hold notes that `root` only points to."""
    walk = _Walk(root, tree, base, options, whole_page)
    blocks = walk.document()
    style, limit = options.link_style, options.max_output_bytes
    markdown, links, images = write(blocks, style)
    may_exceed = 0 < limit < 4 * len(markdown)
    if may_exceed and not walk.allows("max_output_bytes", len(markdown.encode())):
        # Among all the others, a link's number may have five digits more than in its block alone.
        texts = (write([block], style).markup.encode() for block in blocks[:-1])
        ends = accumulate(len(t) + 2 + 5 * t.count(b"[") * (style != "inline") for t in texts)
        blocks = blocks[: next((n for n, end in enumerate(ends) if end - 2 > limit), -1)]
        markdown, links, images = write(blocks, style)
    found = tuple(walk.inline_images), tuple(walk.rejected), tuple(walk.warnings.values())
    return Content(tuple(blocks), markdown, links, images, *found)


class _Walk:
    def __init__(
        self, root: Node, tree: Tree, base: str | None, options: Options, whole_page: bool
    ) -> None:
        self.tree, self.base = tree, base
        self.options, self.whole_page = options, whole_page
        self.path = [root]  # the open elements
        self.line: list[_Piece] = []
        self.style = NOTHING
        self.spent_link = ""  # a link around blocks goes only on the first, and on headings
        # The innermost container. A list also collects items here, a table rows, and a row cells.
        self.container, self.depth = "", 0
        self.blocks: list[Any] = []
        self.top = self.blocks
        self.checked: bool | None = None
        self.last_image = ("", False)  # its URL, and if it is in noscript
        self.notes: dict[Node, tuple[str, str]] = {}  # our label and the page's
        self.notes_position: int | None = None
        self.in_note = False
        self.counts: dict[str, int] = {}
        self.inline_images: list[InlineImage] = []
        self.rejected: list[RejectedLink] = []
        self.warnings: dict[str, PageWarning] = {}

    def document(self) -> list[Block]:
        self.walk(self.path[:1])
        position = len(self.top) if self.notes_position is None else self.notes_position
        if self.notes or not self.whole_page:  # no rule is left to part nothing
            has_rule = self.top[position - 1 : position] == [md.Rule()]
            self.in_note = True
            self.top[position - has_rule : position] = map(self.footnote, self.notes)
        return self.top

    def walk(self, nodes: _Children) -> None:
        line, path = self.line, self.path
        stack = [iter(nodes)]
        closed = None  # an element that has just ended
        while stack:
            for node in stack[-1]:
                if isinstance(node, str):
                    if line or not node.isspace():
                        line.append((node, self.style))
                        closed = None
                elif not node.hidden or (node.tag == "script" and "math/tex" in node.source):
                    if line and node.tag in BLOCKS:
                        self.end_line()
                    elif line and closed and self.style.kind == "text":
                        line += [(" ", self.style)] * _idioms.stand_apart(closed, node, line[-1][0])
                    if children := self.enter(node):
                        stack.append(iter(children))
                        path.append(node)
                        closed = None
                        break
                    if line and node.tag in BLOCKS:
                        self.end_line()
                elif self.container == "tr" and node.tag in ("td", "th"):
                    self.blocks.append(_Part(node, []))
            else:
                stack.pop()
                closed = path.pop() if stack else None
                if line and (not closed or closed.tag in BLOCKS):
                    self.end_line()

    def enter(self, node: Node) -> _Children:
        options, tag, source = self.options, node.tag, node.source
        if options.visitor and (markdown := self.visit(node)) is not None:
            if text := sub(INVISIBLE, "", markdown).strip("\n"):
                self.add("markdown", text)
            return ()
        if node in self.notes:
            self.notes_position = len(self.top)
            return ()
        if options.drop_navigation and self.whole_page and _idioms.is_navigation(node, self.path):
            return ()
        is_suspect = source and tag not in ("a", "li", "path") and _idioms.may_be_idiom(source)
        if is_suspect or tag in _idioms.MATH_TAGS:
            if _idioms.is_furniture(node) or ("MathJax" in source and self.has_tex_scripts):
                return ()
            if formula := _idioms.read_math(node):
                return self.math(*formula)
        return _HANDLERS[tag](self, node) if tag in _HANDLERS else node.children

    def visit(self, node: Node) -> str | None:
        markdown = self.options.visitor(node) if self.options.visitor else None
        if markdown is None or isinstance(markdown, str):
            return markdown
        raise TypeError(f"a visitor must return a string or None, not {type(markdown).__name__}")

    def allows(self, name: str, amount: int = 1) -> bool:
        """Count towards a limit, or warn. A limit of zero asks for none, and gets no warning."""
        limit = getattr(self.options, name, _MAX_REPEATED)
        if fits := (total := self.counts.get(name, 0) + amount) <= limit:
            self.counts[name] = total
        elif limit > 0:
            message = f"the page exceeds {name} ({limit}): the excess is left out or plain"
            self.warnings[name] = PageWarning(name, message)
        return fits

    def url(self, reference: str) -> str:
        url, reason = _urls.permitted(reference, self.base, self.options.url_policy)
        if reason and self.options.diagnostics:
            shown = sub(r"(?<=[/\\])[^/\\]*@", "", reference)[:200]  # without credentials
            self.rejected.append(RejectedLink(shown, reason))
        return url if self.allows("url_characters", len(url)) else ""

    # Lines

    def add(self, kind: str, text: str, src: str = "") -> None:
        style = self.style if kind in ("image", "break") else _unlinked(self.style)
        self.line.append((text, _new(Span, ("", style.marks, style.link, src, kind))))

    def end_line(self) -> None:
        line, options = self.line, self.options
        if not line:
            return
        if options.fix_mojibake or options.normalize_unicode:
            line = [(self.repair(t) if style.kind == "text" else t, style) for t, style in line]
        if options.drop_patterns:
            lines = [[*group] for _, group in groupby(line, lambda piece: piece[1].kind == "break")]
            line = [*chain(*filterfalse(self.is_noise, lines))]
        if spans := _join(line, self.admit_link):
            self.blocks.append(_new(md.Paragraph, (spans, "paragraph")))
            if self.style.link and not spans[-1].src:
                self.spent_link = self.style.link
        self.line.clear()

    def repair(self, text: str) -> str:
        text = sub(_MOJIBAKE, _decode_again, text) if self.options.fix_mojibake else text
        return normalize("NFKC", text) if self.options.normalize_unicode else text

    def is_noise(self, line: list[_Piece]) -> bool:
        text = plain(_join(line[:]))
        return bool(text) and any(
            re.search(noise, text) for noise in several(self.options.drop_patterns)
        )

    def admit_link(self, url: str) -> bool:
        is_new = url != self.spent_link
        return is_new and self.allows("max_links") and self.allows("url_characters", len(url))

    # Inline elements

    def restyle(self, nodes: _Children, marks: tuple[str, ...], link: str, kind: str) -> _Children:
        outer, self.style = self.style, _new(Span, ("", marks, link, "", kind))
        yield from nodes
        self.style = outer

    def styled(self, node: Node) -> _Children:
        style, mark = self.style, _MARKS[node.tag]
        is_plain = mark in style.marks or '"font-weight:normal' in node.source  # Google Docs
        if is_plain or style.kind == "code" or not self.options.include_formatting:
            return node.children
        return self.restyle(node.children, (*style.marks, mark), style.link, "text")

    def code(self, node: Node) -> _Children:
        if not self.line and _idioms.has_code_lines(node):
            return self.code_block(node)
        kind = "code" if self.options.include_formatting else "text"
        return self.restyle(node.children, self.style.marks, self.style.link, kind)

    def line_break(self, node: Node) -> _Children:
        # Two breaks in a row leave a blank line, which is how many pages part their paragraphs.
        if any(s.kind == "break" for _, s in self.line[-2:]) and self.line[-1][0].isspace():
            self.end_line()
        elif self.line:
            self.add("break", "\n")
        return ()

    def script(self, node: Node) -> _Children:
        start = len(self.line)
        yield from node.children
        pieces = self.line[start : start + 8]
        if pieces and all(style.kind in ("text", "code") for _, style in pieces):
            texts, styles = zip(*pieces)
            new = _idioms.as_script(texts, node.tag, not start, self.options.normalize_unicode)
            self.line[start : start + 8] = zip(new, styles)

    def wrapped(self, node: Node) -> _Children:
        # A reading (rt) would split the word that it stands over.
        if (node.tag == "rt" and not self.whole_page) or _idioms.is_copy_button(node):
            return ()
        marks = {"q": "“”", "rt": "()"}.get(node.tag, "  ")
        return (marks[0], *node.children, marks[1])

    def anchor(self, node: Node) -> _Children:
        reference = _idioms.href(node).strip()
        if "#" in reference:
            in_heading = not HEADINGS.isdisjoint([item.tag for item in self.path[-3:]])
            if self.add_note_mark(node) or _idioms.is_permalink(node, in_heading, self.in_note):
                return ()
            if reference == "#" or (in_heading and reference[0] == "#"):
                return node.children
        elif not reference and self.whole_page and "href" in node.written:
            reference = "#"  # the page itself, which is where an empty reference leads
        is_overlay = not node.children and re.search("stretch|overlay|inset|card", node.source)
        return self.linked([_idioms.label(node)] if is_overlay else node.children, reference)

    def linked(self, children: _Children, reference: str) -> _Children:
        style = self.style
        url = reference and self.options.include_links and not style.link and self.url(reference)
        if not url:
            return children
        self.spent_link = ""
        return self.restyle(children, (*style.marks, "link"), url, style.kind)

    def media(self, node: Node) -> _Children:
        label = [node.get("title").strip() or ("Audio" if node.tag == "audio" else "Video")]
        if (link := self.linked(label, _idioms.media_source(node))) is not label:
            yield " "
            yield from link
            yield " "

    def image(self, node: Node) -> _Children:
        alt = clean(self.repair(node.get("alt"))).strip()
        source = _idioms.image_source(node, self.path[-1])
        if not source or _idioms.is_decoration(node, source, keep_icons=self.whole_page):
            return ()
        if source[:5].lower() == "data:":
            image = self.options.inline_images and _urls.read_data_image(source)
            if image and self.allows("max_images"):
                self.inline_images.append(InlineImage(alt, *image))
        elif self.options.include_images and (url := self.url(source)):
            in_noscript = "noscript" in [item.tag for item in self.path[-3:]]
            last, self.last_image = self.last_image, (url, in_noscript)
            is_copy = last[1] != in_noscript or (self.line and not self.whole_page)
            if not (is_copy and last[0] == url) and self.allows("max_images"):
                self.add("image", alt, url)
        return ()

    def math(self, tex: str, display: bool) -> _Children:
        # A comment would swallow the lines after it, once they are joined.
        tex = clean(sub(r"(\\.)|%.*", r"\1", tex) if "\n" in tex else tex).strip()
        if tex and display:
            self.end_line()
            self.blocks.append(md.Math(tex))
        elif tex:
            self.add("math", tex)
        return ()

    @cached_property
    def has_tex_scripts(self) -> bool:
        return any("math/tex" in node.source for node in self.tree.find("script"))

    # Footnotes

    @cached_property
    def notes_by_id(self) -> dict[str, Node]:
        # What the caller has left out must not come back as a note.
        is_narrowed = self.options.select or self.options.exclude
        return _idioms.find_notes(self.path[0] if is_narrowed else self.tree.root)

    def add_note_mark(self, link: Node) -> bool:
        if not _idioms.is_note_mark(link, self.path[-1]):
            return False
        page, _, name = link.get("href").partition("#")
        is_here = not page or self.url(page) == (self.base or "").partition("#")[0]
        note = self.notes_by_id.get(name) if is_here else None
        if not note or (note not in self.notes and (self.in_note or note in self.path[-9:])):
            return False
        labels = str(len(self.notes) + 1), _idioms.glance(link).strip("[](). \n")
        self.add("note", self.notes.setdefault(note, labels)[0])
        return True

    def footnote(self, note: Node) -> md.Footnote:
        label, own_label = self.notes[note]
        self.blocks = []
        self.walk(note.children)
        spans = _flatten(self.blocks)
        # The note may start with the page's own label, but an item's number is not in its text.
        word, _, rest = plain(spans[:1]).partition(" ")
        if word and normalize("NFKC", word).strip("[]().:") in ("", own_label * (note.tag != "li")):
            first = spans[0]._replace(text=spans[0].text[len(word) + 1 :])
            spans = (first,) * bool(rest) + spans[1:]
        return md.Footnote(label, spans)

    # Block elements

    def gather(self, node: Node, depth: int) -> Generator[Node | str, None, list[Any]]:
        """Return the blocks of a container's children. Too deep, they go to its parent."""
        if self.depth + depth > _MAX_DEPTH:
            yield from node.children
            return []
        outer = self.container, self.blocks, self.depth
        self.container, self.blocks = node.tag, []
        self.depth += depth
        yield from node.children
        self.end_line()
        blocks = self.blocks
        self.container, self.blocks, self.depth = outer
        return blocks

    def is_meant_empty(self, node: Node) -> bool:
        """An author wrote it so, and no script or style is to fill it."""
        is_bare = all(isinstance(child, str) or child.tag == "code" for child in node.children)
        return self.whole_page and is_bare and not (node.source or _idioms.glance(node).strip())

    def heading(self, node: Node) -> _Children:
        self.spent_link = ""
        start = len(self.blocks)
        yield from node.children
        self.end_line()
        inner = self.blocks[start : start + 4]
        if len(inner) > 3 or not all(isinstance(block, md.Paragraph) for block in inner):
            inner = inner[: isinstance(inner[0], md.Paragraph)]  # it was left open
        if inner or self.is_meant_empty(node):
            heading = md.Heading(int(node.tag[1]), _flatten(inner))
            self.blocks[start : start + len(inner)] = [heading]

    def rule(self, node: Node) -> _Children:
        if self.whole_page or self.blocks[-1:] not in ([], [md.Rule()]):
            self.blocks.append(md.Rule())
        return ()

    def quote(self, node: Node) -> _Children:
        blocks = yield from self.gather(node, 1)
        if blocks or (not self.depth and self.is_meant_empty(node)):
            self.blocks.append(md.Quote(tuple(blocks)))

    def item(self, node: Node) -> _Children:
        outer, self.checked = self.checked, None
        in_list = self.container in _LISTS
        blocks = yield from self.gather(node, 0 if in_list else 2)
        if blocks or (in_list and self.is_meant_empty(node)):
            parts = [_new(_Part, (node, blocks, self.checked))]
            self.blocks += parts if in_list else _make_lists(node, parts)
        self.checked = outer

    def checkbox(self, node: Node) -> _Children:
        starts_item = self.container == "li" and not (self.blocks or self.line)
        if starts_item and node.get("type").lower() == "checkbox":
            self.checked = "checked" in node.written
        return " "

    def item_list(self, node: Node) -> _Children:
        content = yield from self.gather(node, 2)
        self.blocks += _make_lists(node, content)

    def code_block(self, node: Node) -> _Children:
        language = _idioms.code_language(node, self.path[-3:])
        text = sub(INVISIBLE, "", _idioms.code_text(node, language, self.visit, self.whole_page))
        if not self.allows("code_indentation", 6 * self.depth * text.count("\n")):
            text = text.replace("\n", " ")
        if text.strip() or self.is_meant_empty(node):
            self.blocks.append(md.Code(text, language))
        return ()

    def table(self, node: Node) -> _Children:
        if _idioms.has_gutter(node):
            return (yield from self.code_block(node))
        content = yield from self.gather(node, 1)
        self.blocks += [block for block in content if not isinstance(block, _Part)]  # its caption
        rows = [row for row in content if isinstance(row, _Part)]
        rows.sort(key=lambda row: {"thead": 0, "tfoot": 2}.get(row.detail, 1))
        filled = [cells for row in rows if (cells := [c for c in row.content if c.content])]
        lines = [[block for cell in cells for block in cell.content] for cells in filled]
        has_header = bool(filled) and all(
            cell.node.tag == "th" or rows[0].detail == "thead" for cell in filled[0]
        )
        if node.get("role") in ("presentation", "none") or _is_layout(filled, has_header):
            self.blocks += chain(*lines)
            return
        grid = _make_grid(rows) if self.options.include_tables else ()
        if grid and self.allows("max_table_cells", len(grid) * len(grid[0])):
            self.blocks.append(md.Table(grid[0] if has_header else (), grid[has_header:]))
        else:
            self.blocks += [md.Paragraph(spans) for row in lines if (spans := _flatten(row, "\n"))]

    def table_part(self, node: Node) -> _Children:
        if self.container != ("table" if node.tag == "tr" else "tr"):
            yield from node.children
            return
        content = yield from self.gather(node, 0)
        if node.tag == "tr":
            content = [cell if type(cell) is _Part else _Part(node, [cell]) for cell in content]
        elif not content:  # an icon may say "Yes"
            labels = [(_idioms.label(c), NOTHING) for c in node.children if isinstance(c, Node)]
            content = [md.Paragraph(spans)] if (spans := _join(labels)) else []
        self.blocks.append(_Part(node, content, self.path[-2].tag))


_TAGS: dict[Callable[[_Walk, Node], _Children], Iterable[str]] = {
    _Walk.anchor: ["a"],
    _Walk.checkbox: ["input"],
    _Walk.code: names("code kbd samp tt"),
    _Walk.code_block: names("listing plaintext pre xmp"),
    _Walk.heading: HEADINGS,
    _Walk.image: ["img"],
    _Walk.item: ["li"],
    _Walk.item_list: _LISTS,
    _Walk.line_break: ["br"],
    _Walk.media: EMBEDS,
    _Walk.quote: ["blockquote"],
    _Walk.rule: ["hr"],
    _Walk.script: ["sub", "sup"],
    _Walk.styled: _MARKS,
    _Walk.table: ["table"],
    _Walk.table_part: ["td", "th", "tr"],
    _Walk.wrapped: names("button q rt text"),
}
_HANDLERS = {tag: handler for handler, tags in _TAGS.items() for tag in tags}


def _decode_again(match: re.Match[str]) -> str:
    """Undo UTF-8 read as cp1252, where browsers take the five unassigned bytes for controls."""
    try:
        return b"".join(c.encode("cp1252" if c > "\xff" else "latin-1") for c in match[0]).decode()
    except UnicodeError:
        return match[0]


def _unlinked(style: Span) -> Span:
    return style._replace(marks=tuple([m for m in style.marks if m != "link"]), link="")


def _join(line: list[_Piece], admit_link: Callable[[str], bool] = bool) -> Spans:
    """Merge like pieces, and move spaces outside the marks."""
    while line and line[-1][0].isspace():
        line.pop()
    if len(line) == 1 and (style := line[0][1]).kind == "text":
        text = clean(line[0][0].strip()).strip(" \u200d")
        if text and style.link and not admit_link(style.link):
            style = _unlinked(style)
        return (_new(Span, (text, style.marks, style.link, "", "text")),) if text else ()
    runs: list[tuple[Span, list[str]]] = []
    last = gap_style = NOTHING
    gap = ""
    for raw, style in line:
        text = raw
        if is_text := style.kind in ("text", "code", "break"):
            text = (raw := clean(raw)).strip()
            if raw[:1] == " ":
                gap = "\n" if style.kind == "break" else gap or " "
                gap_style = _common(gap_style, style)
            if not text:
                continue
        if gap and runs:
            if (gap_style := _common(gap_style, style)) != last:
                runs.append((last := gap_style, []))
            runs[-1][1].append(gap)
        is_new_link = style.link and not (last.link and "link" in md.shared_marks(last, style))
        if is_new_link and not admit_link(style.link):
            style = _unlinked(style)
        if not (runs and is_text and style == last):
            runs.append((style, []))
        runs[-1][1].append(text)
        last = gap_style = style
        gap = " " if is_text and raw[-1] == " " else ""
    return tuple([_new(Span, ("".join(texts), *style[1:])) for style, texts in runs])


def _common(first: Span, second: Span) -> Span:
    if first is second and first.kind == "code":
        return first
    marks = first.marks and second.marks and md.shared_marks(first, second)
    return Span("", marks, first.link if "link" in marks else "") if marks else NOTHING


def _flatten(blocks: md.Blocks, gap: str = " ") -> Spans:
    """For the places where Markdown allows no blocks."""
    spans: list[Span] = []
    for line in lines_of(blocks):
        spans += (Span(gap), *line) if spans else line
    return (*[s._replace(text=s.text.replace("\n", gap)) if "\n" in s.text else s for s in spans],)


def _make_lists(node: Node, content: list[Any]) -> list[Block]:
    """Markdown only counts upwards, so a jump in the numbers starts another list."""
    blocks: list[Block] = []
    parts: list[_Part] = []
    for part in content:
        if isinstance(part, _Part):
            parts.append(part)
        else:  # what stands between items belongs to the one before
            (parts[-1].content if parts else blocks).append(part)
    is_ordered = node.tag == "ol"
    step = -1 if is_ordered and "reversed" in node.written else 1
    number = _number(node, "start", 1 if step > 0 else len(parts))
    runs: list[tuple[int, list[md.Item]]] = []
    for item, inner, checked in parts:
        number = _number(item, "value", number) if is_ordered else 0
        if not runs or (is_ordered and number != runs[-1][0] + len(runs[-1][1])):
            runs.append((max(number, 0), []))
        runs[-1][1].append(_new(md.Item, (tuple(inner), checked, "item")))
        number += step
    tight = "p" not in [c.tag for part in parts for c in part.node.children if isinstance(c, Node)]
    return blocks + [md.ItemList((*items,), n if is_ordered else None, tight) for n, items in runs]


def _number(node: Node, name: str, default: int) -> int:
    """A list marker may have nine digits."""
    found = name in node.source.lower() and re.match(r"\s*([0-9]+)", node.get(name))
    return min(int(found[1].lstrip("0")[:10] or 0), 999_000_000) if found else default


def _is_layout(filled: list[list[_Part]], has_header: bool) -> bool:
    cells = [cell.content for row in filled for cell in row]
    if has_header or len(cells) == len(filled):
        return not has_header or len(cells) == 1
    return any(
        any(block.kind in ("heading", "table", "code", "quote") for block in blocks)
        or (len(blocks) > 1 and len(to_text(blocks)) > _MAX_CELL_LENGTH)
        for blocks in cells
    )


def _make_grid(rows: list[_Part]) -> tuple[tuple[Spans, ...], ...]:
    """Leave out empty rows and columns. Give up if spans would make it huge."""
    count = sum([len(row.content) for row in rows])
    budget = _MAX_COLSPAN * count
    covered: dict[tuple[str, int], int] = {}  # for a section's column, the next free row
    grid = []
    for number, (_, cells, section) in enumerate(rows):
        placed, column = {}, 0
        if len(cells) > len(rows[0].content):  # a hidden cell with no column
            cells = [cell for cell in cells if not cell.node.hidden]
        for node, blocks, _ in cells:
            while covered.get((section, column), 0) > number:
                column += 1
            if spans := _flatten(blocks):
                placed[column] = spans
            end = column + min(_number(node, "colspan", 1) or 1, _MAX_COLSPAN)
            if (height := _number(node, "rowspan", 1) or len(rows)) > 1:
                covered.update({(section, n): number + height for n in range(column, end)})
            column = end
        if (budget := budget - column) < 0:
            return ()
        grid += [placed] * bool(placed)
    columns = sorted({column for placed in grid for column in placed})
    if len(grid) * len(columns) > _MAX_CELLS_PER_REAL_CELL * count:
        return ()
    return tuple([tuple([placed.get(column, ()) for column in columns]) for placed in grid])
