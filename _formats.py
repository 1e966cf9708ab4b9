# Pagemark. MIT licence: see pagemark.py.
"""Views of a document's blocks: sections, chunks, fingerprints and the export formats."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from hashlib import blake2b, sha256
from itertools import accumulate, groupby, starmap
from typing import TYPE_CHECKING, Any, Optional

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from . import _markdown
    from ._markdown import Block, Code, Heading, Item, ItemList, Paragraph, Span, Spans
else:
    import _markdown
    from _markdown import Block, Code, Heading, Item, ItemList, Paragraph, Span, Spans

Blocks = Sequence[Block]
Fields = Mapping[str, Optional[str]]
# How many parts a block has, and a function that makes a like block of the parts from i to j.
Parts = tuple[int, Callable[[int, int], Any]]

# Each kana and ideograph counts as a word, since no spaces part them.
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_IDEOGRAPHS}]|[^\s{_IDEOGRAPHS}]+")
# Only these are ignored, because what else is a letter varies with Python's Unicode tables.
_PUNCTUATION = re.compile("[!-/:-@[-`{-~\u2010-\u2027\u3001\u3002]+")
# Where text is best cut: after a line, else after a sentence, else after a word.
_CUTS = tuple(map(re.compile, (r"\n", r"[.!?] +|[。！？]", r"[ \t]+")))

_NOT_PRINTABLE = "\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
# A renderer that knows no front matter reads it as Markdown, so markup is written as escapes.
_UNSAFE_IN_YAML = rf"[{_NOT_PRINTABLE}\[]|<(?! )|&(?=#?\w{{1,32}};)|(?<![a-zA-Z0-9])_"
_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]|[\t\r]")
_UNSAFE_IN_XML = re.compile('[&<>"\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]')
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
_XML_TAGS = {"paragraph": "p", "heading": "head", "math": "formula", "footnote": "note"}
# TEI's core module has no tables, code or formulae, and allows `head` only where a `div` starts.
_TEI_TAGS = {
    **{kind: f'ab type="{kind}"' for kind in ("heading", "code", "math", "rule")},
    **{kind: f'list type="{kind}"' for kind in ("table", "row")},
    "cell": "item",
    "paragraph": "p",
    "footnote": 'note place="foot"',
}
_TEI_HEADER = """<teiHeader><fileDesc>
<titleStmt><title>{}</title></titleStmt>
<publicationStmt><p>Extracted from a web page.</p></publicationStmt>
<sourceDesc><bibl>{}</bibl></sourceDesc>
</fileDesc></teiHeader>"""
_TEI_SOURCE = {
    "title": "title",
    "author": "author",
    "site_name": "publisher",
    "published_time": 'date type="published"',
    "modified_time": 'date type="modified"',
    "url": 'idno type="URL"',
    "canonical_url": 'idno type="canonical"',
    "description": 'note type="description"',
}
_TASKS: Mapping[object, str] = {True: "checked", False: "unchecked"}


def walk(blocks: Blocks) -> Iterator[Block]:
    """Yield each block, and after it those inside it."""
    for block in blocks:
        yield block
        if block.kind in ("quote", "list"):
            yield from walk(_simpler(block))


def sections(blocks: Blocks) -> Iterator[tuple[Heading | None, Blocks]]:
    """Yield each heading with the blocks up to the next."""
    starts = [index for index, block in enumerate(blocks) if not index or block.kind == "heading"]
    for start, end in zip(starts, [*starts[1:], len(blocks)]):
        first = blocks[start]
        yield (first, blocks[start + 1 : end]) if first.kind == "heading" else (None, blocks[:end])


def with_comments(blocks: Blocks, comments: Blocks) -> Blocks:
    if comments and comments[0].kind != "heading":
        comments = [Heading(2, (Span("Comments"),)), *comments]
    return [*blocks, *comments]


# Fingerprints


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def simhash(text: str) -> int:
    """Hash each distinct run of three words, and give each bit to the majority."""
    tokens = words(_PUNCTUATION.sub(" ", text))
    shingles = {" ".join(tokens[start : start + 3]) for start in range(len(tokens))}
    hashes = bytearray()
    for shingle in shingles:
        hashes += blake2b(shingle.encode().lower(), digest_size=8).digest()
    result = 0
    for bit in range(8):
        bits = hashes.translate(bytes(value >> bit & 1 for value in range(256)))
        for byte in range(8):
            result |= (2 * bits[byte::8].count(1) > len(shingles)) << (8 * byte + bit)
    return result


def content_hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


# Chunks


def chunks(blocks: Blocks, limit: int) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield pieces of Markdown of at most `limit` characters, each with its path of headings."""
    path: dict[int, str] = {}
    lead: list[Block] = []  # the headings since the last text, which go with the next
    for heading, body in sections(blocks):
        if heading:
            if lead and heading.level <= max(path):
                yield from _pack(lead, [], limit, path)
                lead = []
            path = {level: text for level, text in path.items() if level < heading.level}
            path[heading.level] = _markdown.plain(heading.spans)
            lead.append(heading)
        if body:
            yield from _pack(lead, body, limit, path)
            lead = []
    yield from _pack(lead, [], limit, path)


def _size(*blocks: Block) -> int:
    return len(_markdown.to_markdown(blocks))


def _pack(
    lead: Blocks, body: Blocks, limit: int, path: dict[int, str]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Cut one section into as few pieces as its blocks allow."""
    headings = tuple(path.values())
    whole = _markdown.to_markdown([*lead, *body])
    if len(whole) <= limit:
        yield from [(whole, headings)] * bool(whole)
        return
    limits = [limit] * (len(lead) + len(body))
    if lead and body and _size(body[0]) > limit > 3 * _size(*lead):
        limits[len(lead)] -= _size(*lead) + 2  # it must be cut anyway, so it makes room for them
    pieces = [piece for pieces in map(_divide, (*lead, *body), limits) for piece in pieces]
    for start, end in _runs(len(pieces), lambda i, j: _size(*pieces[i:j]) <= limit):
        if markdown := _markdown.to_markdown(pieces[start:end]):
            yield markdown, headings


def _runs(count: int, fits: Callable[[int, int], bool]) -> Iterator[tuple[int, int]]:
    """Cover `count` parts with the longest runs that fit. A part too large is a run by itself."""
    start = 0
    while start < count:
        # Steps double until one fails and then halve, so a run costs little more than its length.
        end, step, growing = start + 1, 1, True
        while step:
            if end + step <= count and fits(start, end + step):
                end += step
            else:
                growing = False
            step = step * 2 if growing else step // 2
        yield start, end
        start = end


def _divide(block: Block, limit: int) -> Iterator[Block]:
    """Yield a block if it fits, and else the largest parts of it that do."""
    if _size(block) <= limit:
        yield block
        return
    count, part = _parts(block)
    if count > 1 and any(_size(_smallest(block, last)) <= limit for last in (False, True)):
        pieces = [part(*run) for run in _runs(count, lambda i, j: _size(part(i, j)) <= limit)]
    elif (pieces := _simpler(block)) == [block]:
        raise ValueError(f"max_chars={limit} is too small for this page's characters")
    for piece in pieces:
        yield from _divide(piece, limit)


def _smallest(block: Block, last: bool) -> Block:
    """Return the first or the last word of a block, inside all of the block's markup."""
    while (parts := _parts(block))[0] > 1:
        start = parts[0] - 1 if last else 0
        block = parts[1](start, start + 1)
    return block


def _simpler(block: Block) -> list[Block]:
    """Return what a block holds, less one layer of markup."""
    if block.kind == "quote":
        return [*block.blocks]
    if block.kind == "list":
        return [child for item in block.items for child in item.blocks]
    if block.kind == "table":
        return [Paragraph(cell) for row in (block.header, *block.rows) for cell in row if cell]
    if block.kind == "heading" or block.kind == "footnote":
        return [Paragraph(block.spans)]
    text = _markdown.to_text([block])
    if block.kind == "paragraph":
        text = text or " ".join(span.text for span in block.spans)  # images leave their alt text
    return [Code(text) if block.kind == "math" else Paragraph((Span(text),))]


def _parts(block: Any, outermost: bool = True) -> Parts:
    """Find the coarsest way to cut a block. Each part keeps the header, fence or marker."""
    if block.kind == "code":
        cuts = _cuts(block.text, inside_words=outermost)
        return len(cuts) - 1, lambda i, j: Code(
            block.text[cuts[i] : cuts[j]].removesuffix("\n"), block.language
        )
    if block.kind in ("math", "rule"):
        return 1, lambda i, j: block
    name = next(name for name in ("spans", "blocks", "items", "rows") if name in block._fields)
    children = getattr(block, name)
    if name == "spans":
        count, part = _span_parts(children, inside_words=outermost and _simpler(block) == [block])
        return count, lambda i, j: block._replace(spans=part(i, j))
    if len(children) == 1:
        count, part = _row_parts(children[0]) if name == "rows" else _parts(children[0], False)
        return count, lambda i, j: block._replace(**{name: (part(i, j),)})
    if name == "items" and block.start is not None:
        return len(children), lambda i, j: ItemList(children[i:j], block.start + i, block.tight)
    return len(children), lambda i, j: block._replace(**{name: children[i:j]})


def _row_parts(row: Sequence[Spans]) -> Parts:
    """Cut a row into rows that have only some of its cells, or some of its only cell."""
    filled = [column for column, cell in enumerate(row) if cell]
    if len(filled) == 1:
        count, part = _span_parts(row[filled[0]], inside_words=False)
        return count, lambda i, j: tuple(cell and part(i, j) for cell in row)
    return len(filled), lambda i, j: tuple(
        cell if filled[i] <= column <= filled[j - 1] else () for column, cell in enumerate(row)
    )


def _span_parts(spans: Spans, inside_words: bool) -> Parts:
    # Images, math and the like cannot be cut, so each counts as one character.
    texts = [span.text if span.kind in ("text", "code") else "\0" for span in spans]
    starts = [0, *accumulate(map(len, texts))]
    cuts = _cuts("".join(texts), inside_words)

    def part(i: int, j: int) -> Spans:
        low, high = cuts[i], cuts[j]
        return tuple(
            spans[n]
            if texts[n] == "\0"
            else spans[n]._replace(text=texts[n][max(0, low - starts[n]) : high - starts[n]])
            for n in range(bisect_right(starts, low) - 1, bisect_left(starts, high))
        )

    return len(cuts) - 1, part


def _cuts(text: str, inside_words: bool) -> Sequence[int]:
    for pattern in _CUTS:
        if cuts := [match.end() for match in pattern.finditer(text) if match.end() < len(text)]:
            return [0, *cuts, len(text)]
    return range(len(text) + 1) if inside_words else (0, len(text))


# Front matter, JSON and CSV


def _escape(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"


def front_matter(fields: Fields) -> str:
    """Write YAML in which every value is a JSON string, and so can be nothing but a string."""
    given = {name: value for name, value in fields.items() if value and name != "h1"}
    text = "".join(given.values())
    # One of these means nothing without a second.
    paired = "".join(f"|\\{mark}" for mark in "*~$`" if text.count(mark) > 1)
    unsafe = re.compile(_UNSAFE_IN_YAML + paired)
    lines = [
        f"{name}: {unsafe.sub(_escape, json.dumps(value, ensure_ascii=False))}"
        for name, value in given.items()
    ]
    return "\n".join(("---", *lines, "---")) if lines else ""


def as_data(value: Any) -> Any:
    """Turn named tuples into dicts, other tuples into lists, and bytes into Base64."""
    if isinstance(value, str):
        return str(value)
    if hasattr(value, "_fields"):
        return dict(zip(value._fields, map(as_data, value)))
    if isinstance(value, dict):
        return dict(zip(value, map(as_data, value.values())))
    if isinstance(value, (tuple, list)):
        return list(map(as_data, value))
    return b64encode(value).decode() if isinstance(value, bytes) else value


def to_json(data: object) -> str:
    """Write one line, even for a reader that takes U+2028 for the end of one."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return re.sub(f"[{_NOT_PRINTABLE}]", _escape, text)


def to_csv(fields: Fields, header: bool) -> str:
    """Write one row. An apostrophe keeps a spreadsheet from running a cell as a formula."""
    values = [value or "" for value in fields.values()]
    cells = ["'" * bool(_FORMULA.match(value)) + value.replace('"', '""') for value in values]
    row = ",".join(f'"{cell}"' for cell in cells)
    return f"{','.join(fields)}\n{row}" if header else row


# XML and TEI


def _text(text: str) -> str:
    return _UNSAFE_IN_XML.sub(lambda match: _ENTITIES.get(match[0], "\ufffd"), text)


def _element(tag: str, content: str, **attributes: object) -> str:
    """Write an element. `tag` may bring attributes of its own; empty ones are left out."""
    for name, value in attributes.items():
        tag += f' {name}="{_text(str(value))}"' if value not in (None, "") else ""
    return f"<{tag}>{content}</{tag.partition(' ')[0]}>" if content else f"<{tag}/>"


def _lines(elements: Iterable[str]) -> str:
    return "\n".join(("", *filter(None, elements), ""))


def _inline(spans: Spans) -> str:
    """Write spans, in a vocabulary that is TEI's and serves plain XML as well."""
    parts = []
    for link, group in groupby(spans, lambda span: span.link):
        content = "".join(map(_span, group))
        parts.append(_element("ref", content, target=link) if link else content)
    return "".join(parts)


def _span(span: Span) -> str:
    text = _text(span.text)
    if span.kind == "image":
        return _element("graphic", text and _element("desc", text), url=span.src)
    if span.kind == "note":
        return _element("ref", "", type="note", n=span.text)
    styles = " ".join(name for name in (*span.marks, span.kind) if name not in ("link", "text"))
    text = text.replace("\n", "<lb/>\n")
    return _element("hi", text, rend=styles) if styles else text


def _block(block: Block | Item, tags: Mapping[str, str]) -> str:
    tag = tags.get(block.kind, block.kind)
    if block.kind == "code" or block.kind == "math":
        language = block.language if block.kind == "code" else "tex"
        return _element(f'{tag} xml:space="preserve"', _text(block.text), rend=language)
    if block.kind == "table":
        rows = [_row(row, tags, row is block.header) for row in (block.header, *block.rows) if row]
        return _element(tag, _lines(rows))
    if block.kind == "list":
        items = _lines(_block(item, tags) for item in block.items)
        style = "bulleted" if block.start is None else "numbered"
        return _element(tag, items, rend=style, n=block.start)
    if block.kind == "quote" or block.kind == "item":
        content = "\n".join(_block(child, tags) for child in block.blocks)
        return _element(tag, content, rend=_TASKS.get(getattr(block, "checked", None)))
    if block.kind == "rule":
        return _element(tag, "")
    number = getattr(block, "level", None) or getattr(block, "label", None)
    return _element(tag, _inline(block.spans), n=number)


def _row(row: Sequence[Spans], tags: Mapping[str, str], header: bool) -> str:
    cells = "".join(_element(tags.get("cell", "cell"), _inline(cell)) for cell in row)
    text = _element(tags.get("row", "row"), cells, rend="header" * header)
    return _element("item", text) if tags is _TEI_TAGS else text


def to_xml(fields: Fields, blocks: Blocks, comments: Blocks) -> str:
    parts = [
        _element(tag, _lines(_block(block, _XML_TAGS) for block in content))
        for tag, content in (("main", blocks), ("comments", comments))
        if content or tag == "main"
    ]
    return _element("doc", _lines(parts), **fields)


def to_tei(fields: Fields, blocks: Blocks, comments: Blocks) -> str:
    values = {name: _text(value or "") for name, value in fields.items()}
    source = [_element(tag, values[name]) for name, tag in _TEI_SOURCE.items() if values[name]]
    header = _TEI_HEADER.format(values["title"], _lines(source))
    parts = [
        _element("div", _lines(starmap(_tei_section, sections(content))), type=kind)
        for kind, content in (("main", blocks), ("comments", comments))
        if content or kind == "main"
    ]
    body = _element("body", _lines(parts))
    text = _element("text", body, **{"xml:lang": fields["language"]})
    return _element("TEI", _lines((header, text)), xmlns="http://www.tei-c.org/ns/1.0")


def _tei_section(heading: Heading | None, body: Blocks) -> str:
    head = _block(heading, _XML_TAGS) if heading else ""
    return _element("div", _lines((head, *(_block(block, _TEI_TAGS) for block in body))))
