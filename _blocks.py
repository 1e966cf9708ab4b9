# Pagemark. MIT licence: see pagemark.py.
"""The one walk from nodes to typed blocks.

An element's handler is a generator: it does what the start tag means, yields the children to be
walked, and then does what the end tag means. So the walk needs no recursion, however deep the page.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Generator, Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple, Union

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from . import _idioms
    from . import _markdown as md
    from ._markdown import NOTHING, Block, Span, Spans
    from ._options import Options, PageWarning
    from ._tree import BLOCKS, EMBEDS, HEADINGS, Node, Tree, names
    from ._urls import permitted
else:
    import _idioms
    import _markdown as md
    from _markdown import NOTHING, Block, Span, Spans
    from _options import Options, PageWarning
    from _tree import BLOCKS, EMBEDS, HEADINGS, Node, Tree, names
    from _urls import permitted

# Renderers drop what is nested 20 deep, where a quote counts for one and a list for two.
_MAX_INDENT = 18
# Tables and the like look over their content, so deeper ones would make the walk quadratic.
_MAX_NESTING = 40
# These bound what a small page can multiply: its base URL, the indent of code, and cells.
_MAX_URL_CHARACTERS = 16_000_000
_MAX_CODE_INDENT = 2_000_000
_MAX_COLSPAN = 50
_MAX_CELLS_PER_REAL_CELL = 20

_MAX_HEADING_LENGTH = 300
_MAX_CELL_LENGTH = 600  # in a table without a header; longer cells lay out a page
_MAX_SCRIPT_LENGTH = 20

_MARKS = {
    **dict.fromkeys(("b", "strong", "dt"), "strong"),
    **dict.fromkeys(("em", "i"), "emphasis"),
    **dict.fromkeys(("del", "s", "strike"), "strike"),
}
_STYLES = {"strong": "weight: ?(?:bold|[6-9]00)", "emphasis": "italic", "strike": "line-through"}
_REGIONS = names("aside footer header")
_LISTS = names("dir menu ol ul")
_HOLDS_PARTS = _LISTS | {"table", "tr"}
_SCRIPTS = {"sup": ("^", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾,"), "sub": ("_", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎,")}
_SCRIPT_CHARACTERS = "0123456789+-\u2212=(),"
_ORDINALS = names("st nd rd th er re ère ème tm sm")
_ANCHOR_SIGNS = "#¶§🔗⚓↩↑^\ufe0e\ufe0f\u200b\uf0c1 \t\n\xa0"
_INVISIBLE = re.compile("[\0-\b\v-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_MOJIBAKE = "[Â-ÆÈÎ-Ñ×-Û]{0}|[à-ï]{0}{0}|ð{0}{0}{0}".format("[\x80-\xbfŒ-˜–-™]")

_BREAK = Span("\n", kind="break")
_Children = Iterable[Union[Node, str]]


class Link(NamedTuple):
    text: str
    url: str


class Image(NamedTuple):
    alt: str
    url: str


class InlineImage(NamedTuple):
    """An image that the page holds as a `data:` URL."""

    alt: str
    media_type: str
    data: bytes


class RejectedLink(NamedTuple):
    url: str
    reason: str


class Content(NamedTuple):
    """Blocks, their Markdown, and what was found on the way."""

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


def build(root: Node, tree: Tree, base: str | None, options: Options, whole_page: bool) -> Content:
    """Turn what is under `root` into blocks. `tree` may hold notes that `root` only points to."""
    walk = _Walk(root, tree, base, options, whole_page)
    blocks = walk.document()
    markdown = md.to_markdown(blocks, options.link_style)
    limit = options.max_output_bytes or 0
    if 0 < limit < 4 * len(markdown) and limit < len(markdown.encode()):
        blocks = blocks[: md.count_fitting(blocks, options.link_style, limit)]
        markdown = md.to_markdown(blocks, options.link_style)
        walk.warn("max_output_bytes", "the blocks after that were left out")
    links, images = _links_and_images(blocks)
    found = (tuple(walk.inline_images), tuple(walk.rejected), tuple(walk.warnings.values()))
    return Content(tuple(blocks), markdown, tuple(links), tuple(images), *found)


def _links_and_images(blocks: Sequence[Block]) -> tuple[list[Link], list[Image]]:
    links, images = [], []
    for spans in md.lines_of(blocks):
        start = 0
        for end, span in enumerate(spans, 1):
            if span.src:
                images.append(Image(span.text, span.src))
            if not span.link:
                start = end
            elif end == len(spans) or "link" not in md.shared_marks(span, spans[end]):
                links.append(Link(md.plain(spans[start:end]).replace("\n", " "), span.link))
                start = end
    return links, images


class _Walk:
    """The state of one walk."""

    def __init__(
        self, root: Node, tree: Tree, base: str | None, options: Options, whole_page: bool
    ) -> None:
        self.root, self.tree, self.base = root, tree, base
        self.options, self.whole_page = options, whole_page
        self.drops_navigation = options.drop_navigation and whole_page
        self.is_watching = bool(options.visitor) or self.drops_navigation
        self.ordinary = {""}  # start tags that are known to be no idiom
        self.path = [root]  # the open elements
        # The line being read: finished spans, then the text of the next, in the current style.
        self.spans: list[Span] = []
        self.parts: list[str] = []
        self.style = NOTHING
        self.in_code_block = False
        self.script_depth = 0
        self.link = ""  # of the open anchor; it is taken back once a block of text has it
        self.spent_link = ""
        # The innermost container. A list also collects items here, a table rows, and a row cells.
        self.container = ""
        self.blocks: list[Any] = []
        self.top = self.blocks
        self.indent = self.nesting = 0
        self.checked: bool | None = None
        self.last_image = ("", "", False)  # URL, alt text, and whether it is in noscript
        self.notes: dict[Node, tuple[str, str]] = {}  # our label and the page's
        self.marks_of_notes: set[str] = set()
        self.notes_position: int | None = None
        self.in_note = False
        self.links = self.images = self.cells = self.url_characters = self.code_lines = 0
        self.inline_images: list[InlineImage] = []
        self.rejected: list[RejectedLink] = []
        self.warnings: dict[str, PageWarning] = {}

    def document(self) -> list[Block]:
        self.walk([self.root])
        blocks = self.blocks
        if self.notes:
            position = len(blocks) if self.notes_position is None else self.notes_position
            has_rule = position and isinstance(blocks[position - 1], md.Rule)
            blocks[position - bool(has_rule) : position] = self.footnotes()
        blocks = _list_stray_items(blocks)
        if self.whole_page:
            return blocks
        # A rule parts nothing once the selection has taken away what was on one side.
        kinds = ["rule", *[block.kind for block in blocks]]
        blocks = [block for block, kind in zip(blocks, kinds) if not kind == block.kind == "rule"]
        return blocks[:-1] if kinds[-1] == "rule" else blocks

    def walk(self, nodes: _Children) -> None:
        parts, spans, path = self.parts, self.spans, self.path
        stack = [iter(nodes)]
        closed = None  # an element that has just ended
        while stack:
            for node in stack[-1]:
                if isinstance(node, str):
                    if parts or spans or not node.isspace():
                        parts.append(node)
                        closed = None
                elif not node.hidden or (node.tag == "script" and "math/tex" in node.source):
                    if parts or spans:
                        if node.tag in BLOCKS:
                            self.end_line()
                        elif closed and node.children:
                            self.part_words(closed, node)
                    if children := self.enter(node):
                        stack.append(iter(children))
                        path.append(node)
                        closed = None
                        break
                    if (parts or spans) and node.tag in BLOCKS:
                        self.end_line()
            else:
                stack.pop()
                closed = path.pop() if stack else None
                if (parts or spans) and (not closed or closed.tag in BLOCKS):
                    self.end_line()

    def enter(self, node: Node) -> _Children:
        """Return what to walk for an element."""
        if self.is_watching and (children := self.watch(node)) is not None:
            return children
        if handler := _HANDLERS.get(node.tag):
            return handler(self, node)
        source = node.source
        if source not in self.ordinary:
            if _idioms.may_be_idiom(source):
                return self.idiom(node)
            self.ordinary.add(source)
        return node.children

    def watch(self, node: Node) -> _Children | None:
        """Apply what few walks need, and what would slow the others down."""
        if self.options.visitor and (markdown := self.options.visitor(node)) is not None:
            return self.replace(markdown)
        if self.in_code_block:
            return _idioms.code_children(node)
        if node in self.notes or (self.in_note and self.is_backlink(node)):
            self.notes_position = len(self.top)
            return ()
        if self.drops_navigation and (node.tag == "nav" or "navigation" in node.get("role")):
            return ()
        return self.region(node) if self.drops_navigation and node.tag in _REGIONS else None

    def idiom(self, node: Node) -> _Children:
        """Handle an element whose class or style says more than its tag does."""
        if "MathJax" in node.get("class") and self.has_tex_scripts:
            return ()
        if formula := _idioms.read_math(node):
            return self.math(*formula)
        if _idioms.is_furniture(node):
            return ()
        style = node.get("style").lower()
        if re.search("white-space: ?pre", style):
            return self.keep_line_breaks(node)
        marks = [mark for mark, pattern in _STYLES.items() if style and re.search(pattern, style)]
        return self.styled(node, marks) if marks else node.children

    def replace(self, markdown: str) -> _Children:
        if not isinstance(markdown, str):
            raise TypeError(
                f"a visitor must return a string or None, not {type(markdown).__name__}"
            )
        if self.in_code_block:
            self.parts.append(markdown)
        elif text := _INVISIBLE.sub("", markdown).strip("\n"):
            self.add("markdown", text)
        return ()

    def warn(self, option: str, loss: str) -> None:
        message = f"the page exceeds {option} ({getattr(self.options, option)}): {loss}"
        self.warnings[option] = PageWarning(option, message)

    def allows(self, option: str, count: int, loss: str) -> bool:
        """Tell whether a count is within its limit. A limit of zero asks for none, silently."""
        limit = getattr(self.options, option)
        if limit is not None and 0 < limit < count:
            self.warn(option, loss)
        return limit is None or count <= limit

    # Lines

    def end_span(self) -> None:
        if self.parts:
            style = self.style
            text = self.clean("".join(self.parts), style.kind)
            self.parts.clear()
            self.spans.append(Span(text, style.marks, style.link, "", style.kind))

    def add(self, kind: str, text: str, src: str = "") -> None:
        """Add a span that is not text. Only an image can be part of a link."""
        self.end_span()
        style = self.style if kind == "image" else _unlinked(self.style)
        self.spans.append(Span(text, style.marks, style.link, src, kind))

    def clean(self, text: str, kind: str = "text") -> str:
        """Collapse whitespace, to one space at each end, and drop what cannot be seen."""
        if kind == "text":
            if self.options.fix_mojibake:
                text = re.sub(_MOJIBAKE, _decode_again, text)
            if self.options.normalize_unicode:
                text = unicodedata.normalize("NFKC", text)
        if text.isprintable() and "  " not in text:
            return text
        text = " ".join(f"|{text}|".split())[1:-1]
        return text if text.isprintable() else re.sub("  +", " ", _INVISIBLE.sub("", text))

    def part_words(self, first: Node, second: Node) -> None:
        before = (self.parts[-1] if self.parts else self.spans[-1].text)[-1:]
        in_code = self.in_code_block or self.style.kind == "code"
        if before.strip() and not in_code and _idioms.stand_apart(first, second, before):
            self.parts.append(" ")

    def end_line(self) -> None:
        """Make a paragraph of the line being read."""
        if self.in_code_block:
            return
        if self.style is NOTHING and not (self.spans or self.options.drop_patterns):
            if text := self.clean("".join(self.parts).strip()).strip():
                self.blocks.append(md.Paragraph((Span(text),)))
            return self.parts.clear()
        self.end_span()
        spans = self.spans[:]
        self.spans.clear()
        if self.options.drop_patterns:
            spans = self.drop_noise(spans)
        if line := _join(spans, self.admit_link):
            self.blocks.append(md.Paragraph(line))
            if self.link and line[-1].link and not line[-1].src:
                self.spent_link, self.link = self.link, ""
                self.style = _unlinked(self.style)

    def drop_noise(self, spans: list[Span]) -> list[Span]:
        kept: list[Span] = []
        for _, group in groupby(spans, lambda span: span is _BREAK):
            line = [*group]
            text = " ".join(md.plain(line).split())
            if not (text and any(re.search(noise, text) for noise in self.options.drop_patterns)):
                kept += line
        return kept

    def admit_link(self, url: str) -> bool:
        self.links += 1
        return self.allows("max_links", self.links, "later links are plain text") and self.spend(
            url
        )

    def spend(self, url: str) -> bool:
        self.url_characters += len(url)
        if self.url_characters > _MAX_URL_CHARACTERS:
            message = f"URLs were left out after {_MAX_URL_CHARACTERS} characters of them"
            self.warnings["too_many_urls"] = PageWarning("too_many_urls", message)
        return self.url_characters <= _MAX_URL_CHARACTERS

    def url(self, reference: str) -> str:
        if self.url_characters > _MAX_URL_CHARACTERS:
            return ""
        url, reason = permitted(reference, self.base, self.options.url_policy)
        if reason and self.options.diagnostics:
            shown = re.sub(r"(?<=[/\\])[^/\\]*@", "", reference)[:200]  # without credentials
            self.rejected.append(RejectedLink(shown, reason))
        return url

    # Inline elements

    def restyle(self, children: _Children, style: Span) -> _Children:
        self.end_span()
        outer, self.style = self.style, style
        yield from children
        self.end_span()
        self.style = outer if self.link or not outer.link else _unlinked(outer)

    def styled(self, node: Node, marks: Sequence[str] = ()) -> _Children:
        if "material-" in node.source and _idioms.is_furniture(node):
            return ()
        if "weight" in node.source and re.search("font-weight: ?(?:normal|400)", node.source):
            return node.children
        style = self.style
        new = [mark for mark in marks or (_MARKS[node.tag],) if mark not in style.marks]
        if not (new and node.children and self.options.include_formatting) or style.kind == "code":
            return node.children
        return self.restyle(node.children, Span("", (*style.marks, *new), style.link))

    def code(self, node: Node) -> _Children:
        inner = [child for child in node.children[:8] if isinstance(child, Node)]
        if not (self.parts or self.spans) and any(
            child.tag in ("br", "div", "pre") or _idioms.is_code_line(child) for child in inner
        ):
            return self.code_block(node)
        if not self.options.include_formatting:
            return node.children
        return self.restyle(node.children, Span("", self.style.marks, self.style.link, "", "code"))

    def line_break(self, node: Node) -> _Children:
        self.end_span()
        # Two breaks in a row leave a blank line, which is how many pages part their paragraphs.
        if [span for span in self.spans[-2:] if span.text != " "][-1:] == [_BREAK]:
            self.end_line()
        elif self.spans:
            self.spans.append(_BREAK)
        return ()

    def keep_line_breaks(self, node: Node) -> _Children:
        for child in node.children:
            if isinstance(child, Node):
                yield child
                continue
            for number, line in enumerate(child.split("\n")):
                if number:
                    self.line_break(node)
                yield line

    def script(self, node: Node) -> _Children:
        """Keep a superscript or subscript from reading as part of the number before it."""
        self.end_span()
        start, blocks = len(self.spans), len(self.blocks)
        self.script_depth += 1
        yield from node.children
        self.script_depth -= 1
        self.end_span()
        if blocks == len(self.blocks) and self.script_depth < 3:
            self.spans[start:] = _as_script(self.spans[start:], node.tag, first=not start)

    def wrapped(self, node: Node) -> _Children:
        before, after = {"q": "“”", "rt": "()"}.get(node.tag, "  ")
        if node.tag == "button" and _idioms.is_copy_button(node):
            return ()
        return (before, *node.children, after)

    def anchor(self, node: Node) -> _Children:
        reference = _idioms.href(node).strip()
        if "#" in reference:
            if self.add_note_mark(node):
                return ()
            in_heading = any([item.tag in HEADINGS for item in self.path[-3:]])
            if reference[0] == "#" or in_heading:
                text = _idioms.glance(node)
                is_sign = not text.strip(_ANCHOR_SIGNS) and (in_heading or text.strip())
                if is_sign or (in_heading and text.strip().lower() in ("permalink", "link")):
                    return ()
            if reference == "#" or (in_heading and reference[0] == "#"):
                return node.children
        url = reference and self.options.include_links and self.url(reference)
        return self.linked(node.children, url) if url and not self.link else node.children

    def linked(self, children: _Children, url: str) -> _Children:
        self.end_span()
        outer = self.style
        self.link, self.style = url, Span("", (*outer.marks, "link"), url, "", outer.kind)
        yield from children
        self.end_span()
        self.link = self.spent_link = ""
        self.style = outer

    def image(self, node: Node) -> _Children:
        alt = self.clean(node.get("alt")).strip()
        if alt and len(alt) < 12 and re.search("emoji|smil", node.get("class")):
            return (alt,)
        if "tex" in node.get("class") and (formula := _idioms.read_math(node)):
            return self.math(*formula)
        if self.options.include_images or self.options.inline_images:
            source = _idioms.image_source(node, self.path[-1])
            if source and not _idioms.is_decoration(node, source, keep_icons=self.whole_page):
                self.add_image(source, alt)
        return ()

    def add_image(self, source: str, alt: str) -> None:
        is_inline = source[:5].lower() == "data:"
        if not (self.options.inline_images if is_inline else self.options.include_images):
            return
        url = source if is_inline else self.url(source)
        in_noscript = any([item.tag == "noscript" for item in self.path[-3:]])
        last_url, last_alt, last_in_noscript = self.last_image
        if in_noscript != last_in_noscript and (url == last_url or (alt and alt == last_alt)):
            if in_noscript and url and self.spans and self.spans[-1].src and not is_inline:
                self.spans[-1] = self.spans[-1]._replace(src=url)  # its twin may be a blur
            return
        if not url or not (is_inline or self.spend(url)):
            return
        self.last_image = (url, alt, in_noscript)
        self.images += 1
        if not self.allows("max_images", self.images, "later images were left out"):
            return
        if not is_inline:
            self.add("image", alt, url)
        elif image := _decode_image(alt, source):
            self.inline_images.append(image)

    def media(self, node: Node) -> _Children:
        source = self.options.include_links and not self.link and _idioms.media_source(node)
        if url := source and self.url(source):
            label = node.get("title").strip() or ("Audio" if node.tag == "audio" else "Video")
            yield " "
            yield from self.linked((label,), url)
            yield " "

    def math(self, tex: str, display: bool) -> _Children:
        # A comment would swallow the lines after it, once they are joined.
        tex = self.clean(re.sub(r"(\\.)|%.*", r"\1", tex) if "\n" in tex else tex, "math").strip()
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
        notes = _idioms.find_notes(self.root)
        # What the caller has excluded must not come back as a note.
        if self.root is self.tree.root or self.options.exclude:
            return notes
        return {**_idioms.find_notes(self.tree.root), **notes}

    def add_note_mark(self, link: Node) -> bool:
        name = _idioms.note_id(link, self.path[-1])
        page = link.get("href").partition("#")[0]
        if not name or (page and self.url(page) != (self.base or "").partition("#")[0]):
            return False
        note = self.notes_by_id.get(name)
        if note is None or (note not in self.notes and (self.in_note or note in self.path[-9:])):
            return False
        labels = str(len(self.notes) + 1), _idioms.glance(link).strip("[]() \n")
        self.is_watching = True
        self.add("note", self.notes.setdefault(note, labels)[0])
        self.marks_of_notes |= {"#" + link.get("id"), "#" + link.get("name")}
        self.marks_of_notes.add("#" + self.path[-1].get("id"))
        return True

    def is_backlink(self, node: Node) -> bool:
        is_named = re.search("back-?(?:link|ref)", node.source)
        return bool(is_named) or (node.tag == "a" and node.get("href") in self.marks_of_notes)

    def footnotes(self) -> list[md.Footnote]:
        self.in_note = True
        footnotes = []
        for note, (label, own_label) in self.notes.items():
            self.blocks = []
            self.walk(note.children)
            spans = _flatten(_list_stray_items(self.blocks), _BREAK)
            if spans and spans[0].kind == "text":
                own = "" if note.tag == "li" else re.escape(own_label)
                raised = own_label.translate(str.maketrans(_SCRIPT_CHARACTERS, _SCRIPTS["sup"][1]))
                prefix = rf"^[\[(]?(?:{own}|{re.escape(raised)})?[\]).:]*(?:\s|$)"
                spans = _join(
                    [spans[0]._replace(text=re.sub(prefix, "", spans[0].text)), *spans[1:]]
                )
            footnotes.append(md.Footnote(label, spans))
        return footnotes

    # Block elements

    def gather(self, node: Node, indent: int = 0) -> Generator[Node | str, None, list[Any]]:
        """Walk a container's children and return their blocks. Too deep, they go to its parent."""
        if self.nesting > _MAX_NESTING:
            yield from node.children
            return []
        outer = self.container, self.blocks, self.indent, self.nesting
        self.container, self.blocks = node.tag, []
        self.indent += indent
        self.nesting += 1
        yield from node.children
        self.end_line()
        blocks = self.blocks
        self.container, self.blocks, self.indent, self.nesting = outer
        return blocks if node.tag in _HOLDS_PARTS else _list_stray_items(blocks)

    def can_indent(self, more: int) -> bool:
        indent = self.indent + more
        return indent <= _MAX_INDENT and indent * self.code_lines < _MAX_CODE_INDENT

    def heading(self, node: Node) -> _Children:
        if self.spent_link:  # a card's link belongs on its heading
            self.link, self.spent_link = self.spent_link, ""
            self.style = self.style._replace(marks=(*self.style.marks, "link"), link=self.link)
        start = len(self.blocks)
        yield from node.children
        self.end_line()
        inner = self.blocks[start : start + 4]
        if not all([isinstance(block, md.Paragraph) for block in inner]) or (
            len(inner) > 1 and len(md.to_text(inner)) > _MAX_HEADING_LENGTH
        ):
            inner = inner[: isinstance(inner[0], md.Paragraph)]  # it was left open
        if inner or self.is_meant_empty(node):
            heading = md.Heading(int(node.tag[1]), _flatten(inner))
            self.blocks[start : start + len(inner)] = [heading]

    def rule(self, node: Node) -> _Children:
        self.blocks.append(md.Rule())
        return ()

    def quote(self, node: Node) -> _Children:
        blocks = yield from self.gather(node, 1)
        if self.can_indent(1) and (blocks or self.is_meant_empty(node)):
            blocks = [md.Quote(tuple(blocks))]
        self.blocks += blocks

    def is_meant_empty(self, node: Node) -> bool:
        """Tell an empty block that an author wrote from one that a script or a style fills."""
        is_bare = not (node.source or self.nesting) and all(
            isinstance(child, str) or child.tag == "code" for child in node.children
        )
        return self.whole_page and is_bare and not _idioms.glance(node).strip()

    def item(self, node: Node) -> _Children:
        indent = 0 if self.container in _LISTS else 2
        outer, self.checked = self.checked, None
        blocks = yield from self.gather(node, indent)
        checked, self.checked = self.checked, outer
        if not self.can_indent(indent) or self.container in ("table", "tr"):
            self.blocks += blocks
        elif blocks or self.container == "ol" or not node.children:
            self.blocks.append(_Part(node, blocks, checked))

    def checkbox(self, node: Node) -> _Children:
        starts_item = self.container == "li" and not (self.blocks or self.spans or self.parts)
        if starts_item and node.get("type").lower() == "checkbox":
            self.checked = "checked" in node.attrs
        return " "

    def item_list(self, node: Node) -> _Children:
        content = yield from self.gather(node, 2)
        self.blocks += _make_lists(node, content, keep_empty=self.whole_page and not self.indent)

    def region(self, node: Node) -> _Children:
        """Drop a header, footer or aside that is mostly links, unless it heads an article."""
        blocks = yield from self.gather(node)
        in_article = node.tag == "header" and any(item.tag == "article" for item in self.path[-4:])
        if blocks and (in_article or not _idioms.is_mostly_links(node)):
            self.blocks += blocks

    def code_block(self, node: Node) -> _Children:
        self.end_line()
        was_watching = self.is_watching
        self.in_code_block = self.is_watching = True
        self.parts.append("")  # so that leading whitespace counts
        yield from node.children
        self.in_code_block, self.is_watching = False, was_watching
        text = _idioms.code_lines("".join(self.parts))
        text = _trim_blank_lines(_INVISIBLE.sub("", text).replace("\xa0", " "))
        self.parts.clear()
        if text or self.is_meant_empty(node):
            self.code_lines += text.count("\n")
            self.blocks.append(md.Code(text, _idioms.code_language(node, self.path[-4:-1])))

    # Tables

    def table(self, node: Node) -> _Children:
        if _idioms.is_code_table(node):
            yield from self.code_block(node)
            return
        content = yield from self.gather(node)
        self.blocks += [block for block in content if not isinstance(block, _Part)]  # its caption
        rows = [row for row in content if isinstance(row, _Part)]
        rows.sort(key=lambda row: {"thead": 0, "tfoot": 2}.get(row.detail, 1))
        self.blocks += self.table_blocks(node, rows)

    def table_part(self, node: Node) -> _Children:
        if self.container != ("table" if node.tag == "tr" else "tr"):
            yield from node.children
            return
        content = yield from self.gather(node)
        if node.tag == "tr":
            content = [cell if type(cell) is _Part else _Part(node, [cell]) for cell in content]
        self.blocks.append(_Part(node, content, self.path[-2].tag))

    def table_blocks(self, node: Node, rows: list[_Part]) -> list[Block]:
        filled = [cells for row in rows if (cells := [c for c in row.content if c.content])]
        lines = [[block for cell in cells for block in cell.content] for cells in filled]
        has_header = bool(filled) and _is_header(filled, rows)
        if node.get("role") in ("presentation", "none") or _is_layout(filled, has_header):
            return [block for line in lines for block in line]
        if table := self.options.include_tables and _make_table(rows, has_header):
            count = self.cells + len(table.align) * (len(table.rows) + has_header)
            if self.allows("max_table_cells", count, "a table became plain content"):
                self.cells = count
                return [table]
        return [md.Paragraph(spans) for line in lines if (spans := _flatten(line, _BREAK))]


_HANDLERS: dict[str, Callable[[_Walk, Node], _Children]] = {
    tag: handler
    for tags, handler in (
        (_MARKS, _Walk.styled),
        (HEADINGS, _Walk.heading),
        (_LISTS, _Walk.item_list),
        (_SCRIPTS, _Walk.script),
        (EMBEDS, _Walk.media),
        (names("code kbd samp tt"), _Walk.code),
        (names("listing plaintext pre xmp"), _Walk.code_block),
        (names("button q rt text"), _Walk.wrapped),
        (names("math math-renderer mjx-container"), _Walk.idiom),
        (names("td th tr"), _Walk.table_part),
        (("a",), _Walk.anchor),
        (("blockquote",), _Walk.quote),
        (("br",), _Walk.line_break),
        (("hr",), _Walk.rule),
        (("img",), _Walk.image),
        (("input",), _Walk.checkbox),
        (("li",), _Walk.item),
        (("table",), _Walk.table),
    )
    for tag in tags
}


# Spans


def _unlinked(span: Span) -> Span:
    if not span.link:
        return span
    return span._replace(marks=tuple([mark for mark in span.marks if mark != "link"]), link="")


def _join(spans: Sequence[Span], admit_link: Callable[[str], bool] = bool) -> Spans:
    """Merge like spans, and move the spaces between them outside their marks."""
    runs: list[tuple[Span, list[str]]] = []
    last = gap_style = NOTHING
    gap = ""
    for span in spans:
        is_text = span.kind in ("text", "code", "break")
        text = span.text.strip() if is_text else span.text
        if is_text and span.text[:1].isspace():
            gap = "\n" if span.text[0] == "\n" else gap or " "
            gap_style = _common(gap_style, span)
        if is_text and not text:
            continue
        if gap and runs:
            last = _extend(runs, _common(gap_style, span), gap)
        is_new_link = span.link and not (last.link and "link" in md.shared_marks(last, span))
        if is_new_link and not admit_link(span.link):
            span = _unlinked(span)
        last = gap_style = _extend(runs, span, text)
        gap = " " if is_text and span.text[-1].isspace() else ""
    return tuple([Span("".join(texts), *style[1:]) for style, texts in runs])


def _common(first: Span, second: Span) -> Span:
    if not (first.marks and second.marks):
        return NOTHING
    marks = md.shared_marks(first, second)
    return Span("", marks, first.link if "link" in marks else "")


def _extend(runs: list[tuple[Span, list[str]]], style: Span, text: str) -> Span:
    if runs and style[1:] == runs[-1][0][1:] and style.kind in ("text", "code"):
        runs[-1][1].append(text)
    else:
        runs.append((style, [text]))
    return style


def _flatten(blocks: Sequence[Block], gap: Span = Span(" ")) -> Spans:  # noqa: B008
    """Set blocks in one run of spans, for the places where Markdown allows no blocks."""
    lines = [*md.lines_of(blocks)]
    spans = lines[0] if len(lines) == 1 else _join([s for line in lines for s in (*line, gap)])
    if gap is _BREAK or not any(["\n" in span.text for span in spans]):
        return spans
    return tuple([span._replace(text=span.text.replace("\n", " ")) for span in spans])


def _as_script(spans: list[Span], tag: str, first: bool) -> list[Span]:
    sign, characters = _SCRIPTS[tag]
    text = "".join([span.text for span in spans]).strip()
    if any([span.kind not in ("text", "code") for span in spans]) or not any(
        map(str.isalnum, text + "0" * (text in ("+", "-", "\u2212")))
    ):
        return spans
    if not text.strip(_SCRIPT_CHARACTERS + " "):
        table = str.maketrans(_SCRIPT_CHARACTERS, characters)
        return [span._replace(text=span.text.translate(table)) for span in spans]
    if first or text[0] in "[(" or text.lower() in _ORDINALS:
        return spans
    if len(text) > _MAX_SCRIPT_LENGTH:
        return [Span(" "), *spans]
    before, after = (sign, "") if len(text) == 1 else (sign + "(", ")")
    return [spans[0]._replace(text=before), *spans, spans[-1]._replace(text=after)]


def _decode_again(match: re.Match[str]) -> str:
    """Undo UTF-8 read as cp1252, where browsers take the five unassigned bytes for controls."""
    try:
        data = [char.encode("latin-1" if char <= "\xff" else "cp1252") for char in match[0]]
        return b"".join(data).decode()
    except UnicodeError:
        return match[0]


def _decode_image(alt: str, source: str) -> InlineImage | None:
    from binascii import a2b_base64
    from urllib.parse import unquote_to_bytes

    header, _, payload = source[5:].partition(",")
    media_type, *parameters = header.lower().split(";")
    try:
        data = unquote_to_bytes(payload)
        data = a2b_base64(data + b"==") if "base64" in parameters else data
    except ValueError:
        return None
    is_image = data and re.fullmatch(r"image/[a-z0-9.+-]+", media_type)
    return InlineImage(alt, media_type, data) if is_image else None


def _trim_blank_lines(text: str) -> str:
    start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    end = text.find("\n", len(text.rstrip()))
    return text[start : None if end < 0 else end] if text.strip() else ""


# Lists


def _list_stray_items(content: list[Any]) -> list[Block]:
    """Make lists of the items that are in none."""
    if _Part not in map(type, content):
        return content
    blocks: list[Block] = []
    for kind, group in groupby(content, type):
        blocks += _make_lists(Node("ul", "", []), [*group], False) if kind is _Part else group
    return blocks


def _make_lists(node: Node, content: list[Any], keep_empty: bool) -> list[Block]:
    """Number a list's items. Markdown only counts upwards, so a jump starts another list."""
    blocks: list[Block] = []
    parts: list[_Part] = []
    for part in content:
        if isinstance(part, _Part):
            parts.append(part)
        else:  # what stands between items belongs to the one before
            (parts[-1].content if parts else blocks).append(part)
    is_ordered = node.tag == "ol"
    step = -1 if is_ordered and "reversed" in node.attrs else 1
    number = _number(node, "start", 1 if step > 0 else len(parts))
    keep_empty = keep_empty and any([part.content for part in parts])
    runs: list[tuple[int, list[md.Item]]] = []
    tight = True
    for item, inner, checked in parts:
        number = _number(item, "value", number) if is_ordered else number
        if inner or keep_empty:
            if not runs or (is_ordered and number != runs[-1][0] + len(runs[-1][1])):
                runs.append((max(number, 0), []))
            runs[-1][1].append(md.Item(tuple(inner), checked))
            tight = tight and "p" not in [c.tag for c in item.children if isinstance(c, Node)]
        number += step
    return blocks + [md.ItemList((*items,), n if is_ordered else None, tight) for n, items in runs]


def _number(node: Node, name: str, default: int) -> int:
    """Read a number as browsers do, up to the nine digits that a list marker may have."""
    found = node.source and name in node.source.lower() and re.match(r"\s*([0-9]+)", node.get(name))
    return min(int(found[1].lstrip("0")[:10] or 0), 999_000_000) if found else default


# Tables


def _is_header(filled: list[list[_Part]], rows: list[_Part]) -> bool:
    cells = filled[0]
    in_head = rows[0].detail == "thead" and any([cell.content for cell in rows[0].content])
    if in_head or all([cell.node.tag == "th" for cell in cells]):
        return True
    spans = [span for cell in cells for line in md.lines_of(cell.content) for span in line]
    is_bold = all(["strong" in span.marks or span.text.isspace() for span in spans])
    return len(filled) > 1 and len(cells) > 1 and is_bold


def _is_layout(filled: list[list[_Part]], has_header: bool) -> bool:
    cells = [cell.content for row in filled for cell in row]
    if has_header or len(cells) == len(filled):
        return not has_header or len(cells) == 1
    return any(
        any([block.kind in ("heading", "table", "code", "quote") for block in blocks])
        or (len(blocks) > 1 and len(md.to_text(blocks)) > _MAX_CELL_LENGTH)
        for blocks in cells
    )


def _make_table(rows: list[_Part], has_header: bool) -> md.Table | None:
    """Place cells in a grid without empty rows or columns, unless spans would make it huge."""
    budget = _MAX_CELLS_PER_REAL_CELL * sum([len(row.content) for row in rows])
    steps = 0
    covered: dict[int, int] = {}  # for a column, the first row that no cell above reaches
    aligns: dict[int, str] = {}
    grid = []
    for number, row in enumerate(rows):
        if number and row.detail != rows[number - 1].detail:
            covered = {}
        placed = {}
        column = 0
        for node, blocks, _ in row.content:
            while covered.get(column, 0) > number:
                column += 1
                steps += 1
            if spans := _flatten(blocks):
                placed[column] = spans
                if column not in aligns:
                    aligns[column] = _alignment(node)
            width = min(_number(node, "colspan", 1) or 1, _MAX_COLSPAN)
            if (height := _number(node, "rowspan", 1) or len(rows)) > 1:
                covered.update(dict.fromkeys(range(column, column + width), number + height))
            column += width
        if steps > _MAX_COLSPAN * budget // 10:
            return None
        if placed:
            grid.append(placed)
    columns = sorted(aligns)
    if not grid or len(grid) * len(columns) > budget:
        return None
    cells = [tuple([placed.get(column, ()) for column in columns]) for placed in grid]
    align = tuple([aligns[column] for column in columns])
    return md.Table(cells[0] if has_header else (), tuple(cells[has_header:]), align)


def _alignment(cell: Node) -> str:
    found = re.search(r"(?<![a-z])align[=: \"']+(left|center|right)", cell.source.lower())
    return found[1] if found else ""
