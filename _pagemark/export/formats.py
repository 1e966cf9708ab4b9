"""Views of a document's blocks: sections, chunks, fingerprints and the export formats."""

from __future__ import annotations

import json
import re
from array import array
from binascii import b2a_base64
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from itertools import accumulate, chain
from typing import Any

from .. import blocks as md
from ..blocks import Block, Blocks, Heading, Paragraph, Span, Spans, Writer
from ..plaintext import plain, to_text
from ..results import Chunk, Section
from ..strings import sub

Fields = dict[str, Any]
# How many parts a block has, and a function that makes a like block of the parts from i to j.
Parts = tuple[int, Callable[[int, int], Any]]

# Each kana and ideograph counts as a word, since no spaces part them.
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
WORD = rf"[{_IDEOGRAPHS}]|[^\s{_IDEOGRAPHS}]+"
# Only these are ignored, because what else is a letter varies with Python's Unicode tables.
_PUNCTUATION = "[!-/:-@[-`{-~\u2010-\u2027\u3001\u3002]+"
_SLICE = 1 << 19  # characters hashed at a time, to bound the memory
# Where text is best cut: after a line, else after a sentence, else after a word.
_CUTS = (r"\n", r"[.!?] +|[。！？]", r"[ \t]+")

_NOT_PRINTABLE = "\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
# A renderer that knows no front matter reads it as Markdown, so markup is written as escapes.
_UNSAFE_IN_YAML = rf"[{_NOT_PRINTABLE}\[]|<(?! )|&(?=#?\w{{1,32}};)|(?<![a-zA-Z0-9])_"
_FORMULA = r"\s*[-=+@－＝＋＠]|[\t\r]"
_UNSAFE_IN_XML = "[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]"
_XML_TAGS = {"paragraph": "p", "heading": "head", "math": "formula", "footnote": "note"}
# TEI's core has no tables, code or formulae, and allows `head` only where a `div` starts.
_TEI_TAGS = {
    **{tag: f'ab type="{tag}"' for tag in ("head", "code", "formula", "rule")},
    **{tag: f'list type="{tag}"' for tag in ("table", "row")},
    **{tag: f'div type="{tag}"' for tag in ("main", "comments")},
    "cell": "item",
}
_TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
<titleStmt><title>{title}</title></titleStmt>
<publicationStmt><p>A web page.</p></publicationStmt>
<sourceDesc><bibl>{source}</bibl></sourceDesc>
</fileDesc></teiHeader>
<text xml:lang="{language}"><body>{body}</body></text>
</TEI>"""
_TEI_SOURCE = {"title": "title", "author": "author", "site_name": "publisher", "url": "idno"}
_TASKS: dict[object, str] = {True: "checked", False: "unchecked"}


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


def simhash(text: str) -> int:
    """Hash each distinct run of three words, and give each bit to the majority."""
    from hashlib import blake2b

    votes = [0] * 64
    for start in range(0, len(text), _SLICE):
        words = re.findall(WORD, sub(_PUNCTUATION, " ", text[start : start + _SLICE]))
        runs = (" ".join(words[n : n + 3]).encode().lower() for n in range(len(words)))
        hashes = b"".join({blake2b(run, digest_size=8).digest() for run in runs})
        bits = f"{int.from_bytes(hashes, 'big'):0{8 * len(hashes)}b}"
        for bit in range(64):
            votes[bit] += 16 * bits[63 - bit :: 64].count("1") - len(hashes)
    return sum((vote > 0) << bit for bit, vote in enumerate(votes))


# Chunks


def chunks(blocks: Blocks, limit: int, write: Writer) -> Iterator[Chunk]:
    """Cut at headings, and then each section into as few pieces as its blocks allow."""
    path: dict[int, str] = {}
    lead: list[Block] = []  # headings with no text of their own go with the next that has some
    parts = [*sections(blocks)]
    for (heading, body), (after, _) in zip(parts, [*parts[1:], (None, ())]):
        if heading:
            path = {level: text for level, text in path.items() if level < heading.level}
            path[heading.level] = plain(heading.spans)
            lead.append(heading)
        if body or not after or after.level <= max(path):
            yield from (
                Chunk(text, (*path.values(),)) for text in _pack(lead, body, limit, write) if text
            )
            lead = []


def _size(write: Writer, *blocks: Block) -> int:
    return len(write(blocks).markup)


def _pack(lead: Blocks, body: Blocks, limit: int, write: Writer) -> list[str]:
    if len(whole := write([*lead, *body]).markup) <= limit:
        return [whole]
    limits = [limit] * (len(lead) + len(body))
    if lead and body and _size(write, body[0]) > limit > 3 * _size(write, *lead):
        limits[len(lead)] -= (
            _size(write, *lead) + 2
        )  # it must be cut anyway, so it makes room for them
    pieces = [
        piece
        for pieces in map(_divide, (*lead, *body), limits, [write] * len(limits))
        for piece in pieces
    ]
    runs = _runs(len(pieces), lambda i, j: _size(write, *pieces[i:j]) <= limit)
    return [write(pieces[start:end]).markup for start, end in runs]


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


def _divide(block: Block, limit: int, write: Writer) -> list[Block]:
    """Return a block if it fits, and else the largest parts of it that do."""
    if _size(write, block) <= limit:
        return [block]
    count, part = _parts(block)
    if count > 1 and any(_size(write, _smallest(block, last)) <= limit for last in (False, True)):
        pieces = [
            part(*run) for run in _runs(count, lambda i, j: _size(write, part(i, j)) <= limit)
        ]
    elif (pieces := _simpler(block)) == [block]:
        raise ValueError(f"max_chars={limit} is too small for this page's characters")
    return [part for piece in pieces for part in _divide(piece, limit, write)]


def _smallest(block: Block, last: bool) -> Block:
    """Return a block's first or last word, inside all of its markup."""
    while (parts := _parts(block))[0] > 1:
        start = parts[0] - 1 if last else 0
        block = parts[1](start, start + 1)
    return block


def _simpler(block: Block) -> list[Block]:
    """Return what a block holds, less one layer of markup."""
    if isinstance(block, (md.ItemList, md.Quote)):
        return [*block.blocks]
    if block.kind == "table":
        return [Paragraph(cell) for row in (block.header, *block.rows) for cell in row if cell]
    if isinstance(block, (Heading, md.Footnote)):
        return [Paragraph(block.spans)]
    text = to_text([block])
    if block.kind == "paragraph":
        text = text or " ".join(span.text for span in block.spans)  # images leave their alt text
    return [md.Code(text) if block.kind == "math" else Paragraph((Span(text),))]


def _parts(block: Any, outermost: bool = True) -> Parts:
    """Find the coarsest way to cut a block. Each part keeps the header, fence or marker."""
    if block.kind == "code":
        cuts = _cuts(block.text, inside_words=outermost)
        return len(cuts) - 1, lambda i, j: md.Code(
            block.text[cuts[i] : cuts[j]].removesuffix("\n"), block.language
        )
    if block.kind in ("math", "rule"):
        return 1, lambda i, j: block
    name = next(name for name in ("spans", "blocks", "items", "rows") if name in block._fields)
    children = getattr(block, name)
    if name == "spans":
        count, part = _span_parts(children, inside_words=outermost and _simpler(block) == [block])
        return count, lambda i, j: block._replace(spans=part(i, j))
    if len(children) == 1 and name != "rows":
        count, part = _parts(children[0], False)
        return count, lambda i, j: block._replace(**{name: (part(i, j),)})
    if name == "items" and block.start is not None:
        return len(children), lambda i, j: md.ItemList(children[i:j], block.start + i, block.tight)
    return len(children), lambda i, j: block._replace(**{name: children[i:j]})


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
        ends = (found.end() for found in re.finditer(pattern, text) if found.end() < len(text))
        if len(cuts := array("q", chain([0], ends, [len(text)]))) > 2:
            return cuts
    return range(len(text) + 1) if inside_words else (0, len(text))


# Front matter, JSON and CSV


def _escaped(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"


def front_matter(fields: Fields) -> str:
    """Write YAML in which every value is a JSON string, and so can be nothing but a string."""
    given = [(name, value) for name, value in fields.items() if value and name != "h1"]
    text = "".join(f"{name}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in given)
    # One of these means nothing without a second.
    paired = "".join(f"|\\{mark}" for mark in "*~$`" if text.count(mark) > 1)
    return text and f"---\n{sub(_UNSAFE_IN_YAML + paired, _escaped, text)}---"


def as_data(value: Any) -> Any:
    """Turn named tuples into dicts, other tuples into lists, and bytes into Base64."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return dict(zip(value, map(as_data, value.values())))
    if isinstance(value, (tuple, list)):
        return list(map(as_data, value))
    if isinstance(value, bytes):
        return b2a_base64(value).decode().strip()
    return getattr(value, "value", value)


def to_json(data: object) -> str:
    """Write one line, even for a reader that takes U+2028 for the end of one."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return sub(f"[{_NOT_PRINTABLE}]", _escaped, text)


def to_csv(fields: Fields, header: bool) -> str:
    """Write one row. An apostrophe keeps a spreadsheet from running a cell as a formula."""
    values = [value or "" for value in fields.values()]
    cells = ["'" * bool(re.match(_FORMULA, value)) + value.replace('"', '""') for value in values]
    row = ",".join(f'"{cell}"' for cell in cells)
    return f"{','.join(fields)}\n{row}" if header else row


# XML and TEI


def _text(text: str) -> str:
    return escape(sub(_UNSAFE_IN_XML, "\ufffd", text), False).replace('"', "&quot;")


def _element(tag: str, content: str, **attributes: object) -> str:
    """Leave out empty attributes. `tag` may bring attributes of its own."""
    for name, value in attributes.items():
        tag += f' {name}="{_text(str(value))}"' if value not in (None, "") else ""
    return f"<{tag}>{content}</{tag.partition(' ')[0]}>" if content else f"<{tag}/>"


def _lines(elements: Iterable[str]) -> str:
    return "\n".join(("", *elements, ""))


def _span(span: Span) -> str:
    text = _text(span.text).replace("\n", "<lb/>\n")
    if span.kind == "image":
        text = _element("graphic", text and _element("desc", text), url=span.src)
    elif span.kind == "note":
        text = _element("ref", "", type="note", n=span.text)
    elif styles := [name for name in (*span.marks, span.kind) if name not in ("link", "text")]:
        text = _element("hi", text, rend=" ".join(styles))
    return _element("ref", text, target=span.link) if span.link else text


def _block(block: Any) -> str:
    tag = _XML_TAGS.get(block.kind, block.kind)
    if tag in ("code", "formula"):
        language = getattr(block, "language", "tex")
        return _element(f'{tag} xml:space="preserve"', _text(block.text), rend=language)
    if tag == "table":
        rows = (_row(row, row is block.header) for row in (block.header, *block.rows) if row)
        return _element(tag, _lines(rows))
    if tag == "list":
        style = "bulleted" if block.start is None else "numbered"
        return _element(tag, _lines(map(_block, block.items)), rend=style, n=block.start)
    if tag in ("quote", "item"):
        task = _TASKS.get(getattr(block, "checked", None))
        return _element(tag, "\n".join(map(_block, block.blocks)), rend=task)
    number = getattr(block, "level", None) or getattr(block, "label", None)
    return _element(tag, "".join(map(_span, getattr(block, "spans", ()))), n=number)


def _row(row: Sequence[Spans], header: bool) -> str:
    cells = "".join(_element("cell", "".join(map(_span, cell))) for cell in row)
    return _element("row", cells, rend="header" * header)


def to_xml(fields: Fields, blocks: Blocks, comments: Blocks, tei: bool) -> str:
    parts = {"main": blocks, "comments": comments} if comments else {"main": blocks}
    body = _lines(_element(tag, _lines(map(_block, part))) for tag, part in parts.items())
    if not tei:
        return _element("doc", body, **fields)
    # TEI is the same under other names. The text is escaped, so each "<" starts a tag.
    body = body.replace("<row", "<item><row").replace("</row>", "</row></item>")
    for tag, name in _TEI_TAGS.items():
        body = body.replace(f"<{tag}", f"<{name}").replace(f"</{tag}>", f"</{name.split()[0]}>")
    values = {name: _text(value or "") for name, value in fields.items()}
    tags = {name: _TEI_SOURCE.get(name, f'note type="{name}"') for name in values if values[name]}
    source = (_element(tag, values[name]) for name, tag in tags.items())
    return _TEI.format(source=_lines(source), body=body, **values)


def text_sections(blocks: Blocks) -> tuple[Section, ...]:
    return tuple(
        Section(heading and plain(heading.spans), to_text(body))
        for heading, body in sections(blocks)
    )


def tables(blocks: Blocks) -> tuple[tuple[tuple[str, ...], ...], ...]:
    return tuple(
        tuple(tuple(map(plain, row)) for row in (block.header, *block.rows) if row)
        for block in walk(blocks)
        if block.kind == "table"
    )


def count_words(text: str) -> int:
    return sum(1 for _ in re.finditer(WORD, text))


def count_headings(blocks: Blocks) -> int:
    return sum(block.kind == "heading" for block in walk(blocks))
