"""Check Markdown by rendering it again, with markdown-it-py, cmark-gfm and mistune.

As a command, this reports the share of CommonMark's examples that survive the round trip from
HTML to Markdown to HTML.
"""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable, Iterator
from functools import partial
from html import unescape
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import unquote

import cmarkgfm
import mistune
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

import pagemark
from _pagemark.blocks import lines_of
from tools import corpus

_EXAMPLE = re.compile(r"^`{32} example\n(.*?)^\.\n(.*?)^`{32}$", re.M | re.S)
_OMITTED = "<!-- raw HTML omitted -->"
_STYLES = ("a", "code", "em", "strong")


def _reader(*rules: str) -> MarkdownIt:
    reader = MarkdownIt("commonmark").enable(rules)
    # The reader's own filter must not hide a bad link, nor its encoding a changed one.
    reader.validateLink = lambda url: True
    reader.normalizeLink = lambda url: url
    return reader


PLAIN = _reader()
GFM = _reader("table", "strikethrough")
EXTENDED = _reader("table", "strikethrough")
EXTENDED.use(footnote_plugin, move_to_end=False).use(dollarmath_plugin, double_inline=True)


class Reading(NamedTuple):
    """What a reader makes of Markdown."""

    text: str
    links: list[str]
    images: list[str]
    html: list[str]


def read(markdown: str, reader: MarkdownIt) -> Reading:
    text, links, images, html = [], [], [], []
    for token in _tokens(reader.parse(markdown)):
        if token.type == "link_open":
            links.append(token.attrs["href"])
        elif token.type == "image":
            images.append(token.attrs["src"])
            html += [part.content for part in token.children or () if part.type == "html_inline"]
        elif token.type.startswith("html"):
            html.append(token.content)
        elif token.block or token.type.endswith("break"):
            text.append(" " if token.type == "inline" else f" {token.content} ")
        else:
            text.append(token.content)
    return Reading(" ".join("".join(text).split()), links, images, html)


def _tokens(tokens: list[Token]) -> Iterator[Token]:
    for index, token in enumerate(tokens):
        yield token
        starts_item = index > 1 and tokens[index - 2].type == "list_item_open"
        if starts_item and token.type == "inline" and token.content.startswith(("[ ] ", "[x] ")):
            token.children[0].content = token.children[0].content[4:]  # a task's box
        if token.type == "inline":
            yield from token.children or ()


def _github(markdown: str, footnotes: bool = True) -> str:
    options = cmarkgfm.Options.CMARK_OPT_UNSAFE | footnotes * cmarkgfm.Options.CMARK_OPT_FOOTNOTES
    extensions = ["table", "autolink", "strikethrough", "tasklist", "tagfilter"]
    return cmarkgfm.markdown_to_html_with_extensions(markdown, options, extensions)


def _mistune(*plugins: str) -> Callable[[str], str]:
    renderer = mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True)
    renderer.inline_html = renderer.block_html = lambda html: f"<raw>{html}"
    return mistune.create_markdown(renderer=renderer, plugins=plugins)


# Each of these passes raw HTML and any URL through, so that it hides no fault.
RENDERERS: dict[str, Callable[[str], str]] = {
    "cmark-gfm": _github,
    "cmark-gfm without footnotes": partial(_github, footnotes=False),
    "mistune": _mistune("strikethrough", "footnotes", "table"),
    "mistune with URLs": _mistune("strikethrough", "footnotes", "table", "url", "task_lists"),
    "mistune with math": _mistune("strikethrough", "footnotes", "table", "url", "math"),
}


def leaks(markdown: str) -> list[str]:
    """Return the raw HTML, and the links outside the default policy, that any renderer finds."""
    found = []
    for reading in (read(markdown, PLAIN), read(markdown, EXTENDED)):
        found += [f"markdown-it-py: raw HTML {html!r}" for html in reading.html]
        unsafe = [url for url in reading.links + reading.images if not is_safe(url)]
        found += [f"markdown-it-py: outside the policy: {url!r}" for url in unsafe]
    return found + _other_leaks(markdown)


def _other_leaks(markdown: str) -> list[str]:
    found = []
    # Only in its safe mode does cmark-gfm say which HTML was raw.
    for options in (0, cmarkgfm.Options.CMARK_OPT_FOOTNOTES):
        if _OMITTED in cmarkgfm.github_flavored_markdown_to_html(markdown, options):
            found.append("cmark-gfm: raw HTML")
    for name, render in RENDERERS.items():
        html = render(markdown)
        if "<raw>" in html:
            found.append(f"{name}: raw HTML {html.partition('<raw>')[2][:40]!r}")
        found += [f"{name}: outside the policy: {url!r}" for url in urls(html) if not is_safe(url)]
    return found


def urls(html: str) -> list[str]:
    """Return the targets of the links and images in a renderer's output."""
    return [unescape(url) for url in re.findall(r'<(?:a href|img src)="([^"]*)"', html)]


def _github_faults(document: pagemark.Document) -> list[str]:
    """Check that no bare URL has swallowed a link, a note's mark or an escape."""
    html = _github(document.markdown)
    shown = {unquote(url) for url in urls(html)}
    lost = [url for _, url in document.links + document.images if unquote(url) not in shown]
    kinds = [span.kind for line in lines_of(document.blocks) for span in line]
    if "note" in kinds:  # notes are moved, and those that only notes refer to are left out
        is_whole = "[^" not in _text(html) or "[^" in document.text or "math" in kinds
        return [] if is_whole else ["cmark-gfm: a note's mark is text"]
    found = [f"cmark-gfm: lost {url!r}" for url in lost]
    if "math" not in kinds:
        # It knows a task's box only after the first marker of a line.
        found += _text_faults("cmark-gfm", _text(html), document, ignored=r"\[x?\]")
    return found


def _text(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html))


def _text_faults(name: str, text: str, document: pagemark.Document, ignored: str = "") -> list[str]:
    shown, expected = (re.sub(ignored, "", _comparable(t, document)) for t in (text, document.text))
    if shown == expected:
        return []
    start = next((i for i, (a, b) in enumerate(zip(shown, expected)) if a != b), len(shown))
    near = slice(max(0, start - 30), start + 30)
    return [f"{name}: the text differs: {shown[near]!r} for {expected[near]!r}"]


def faults(document: pagemark.Document) -> list[str]:
    """Return how a document made with the default policy and inline links breaks its promises."""
    found = ["it starts like front matter"] if document.markdown.startswith("---") else []
    links = [link.url for link in document.links]
    images = [image.url for image in document.images]
    listed = [*map(unquote, links)], [*map(unquote, images)]
    for name, reader in (("plain", PLAIN), ("GFM", GFM), ("extended", EXTENDED)):
        reading = read(document.markdown, reader)
        if reading.html:
            found.append(f"{name}: raw HTML {reading.html[0]!r}")
        if ([*map(unquote, reading.links)], [*map(unquote, reading.images)]) != listed:
            odd = {*reading.links, *reading.images} ^ {*links, *images}
            found.append(f"{name}: other links or images than those listed: {sorted(odd)[:3]}")
    found += [f"outside the policy: {url!r}" for url in links + images if not is_safe(url)]
    found += _text_faults("extended", reading.text, document)
    return found + _other_leaks(document.markdown) + _github_faults(document)


def is_safe(url: str) -> bool:
    scheme = re.match(r"([a-z][a-z0-9+.-]*):", url.lower())
    has_credentials = re.match(r"(?i)(?:[a-z]+:)?[/\\]{2,}[^/?#]*@", url)
    has_controls = re.search(r"[\0- \x7f-\x9f]", url)
    return not (has_credentials or has_controls or (scheme and scheme[1] not in ("http", "https")))


def _comparable(text: str, document: pagemark.Document) -> str:
    """Drop what may differ: spaces, and the spelling of disarmed TeX."""
    text = "".join(text.split())
    if any(span.kind == "math" for line in lines_of(document.blocks) for span in line):
        return re.sub(r"\\grave|[{}\\`']", "", text)
    return text


class _Shape(HTMLParser):
    """Reads HTML as its blocks, and its characters with their styles."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.items: list[object] = []
        self.open: list[str] = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        if tag in (*_STYLES, "pre"):
            self.open.append(tag)
        if tag not in _STYLES or values.get("class"):
            self._end_line()
            self.items.append((tag, *map(values.get, ("start", "class", "alt"))))

    def handle_endtag(self, tag: str) -> None:
        if tag in self.open:
            self.open.remove(tag)
        if tag not in (*_STYLES, "img", "br", "hr"):
            self._end_line()
            self.items.append(("/" + tag,))

    def handle_data(self, data: str) -> None:
        for char in data:
            if "pre" in self.open or not char.isspace():
                self.items.append([char, *sorted(set(self.open))])
            elif self.items and isinstance(self.items[-1], list):
                self.items.append(" ")

    def _end_line(self) -> None:
        if self.items[-1:] == [" "]:
            self.items.pop()


def commonmark_round_trip() -> tuple[int, list[tuple[int, str, str]]]:
    """Return the number of examples without raw HTML, and those that come back changed."""
    specification = (corpus.folder() / "commonmark/spec.txt").read_text("utf-8").replace("→", "\t")
    total, changed = 0, []
    for number, (source, html) in enumerate(_EXAMPLE.findall(specification), 1):
        if not read(source, PLAIN).html:
            total += 1
            markdown = pagemark.convert(html).markdown
            if _Shape(GFM.render(markdown + "\n")).items != _Shape(html).items:
                changed.append((number, html, markdown))
    return total, changed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", action="store_true", help="show the examples that change")
    arguments = parser.parse_args()
    total, changed = commonmark_round_trip()
    for number, html, markdown in changed if arguments.list else ():
        print(f"{number}: {html!r} -> {markdown!r}")
    kept = total - len(changed)
    print(f"{kept} of {total} examples keep their blocks, styles and text ({kept / total:.1%})")


if __name__ == "__main__":
    main()
