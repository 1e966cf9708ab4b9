"""A sample of the generated manuals that are installed, labelled by their generators' markup.

Each manual's name is the Debian package that holds it, except Rust's, which come with rustup.
A manual that is not installed is left out.
"""

from __future__ import annotations

import os
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tools import markup_labels
from tools.corpus import Page, spaced, words

PAGES_PER_MANUAL = 30
_MIN_WORDS = 50  # under this, a page is a redirect or a table of contents
_MAX_BYTES = 600_000
_DOCS = Path("/usr/share/doc")
_RUSTUP = Path(os.environ.get("RUSTUP_HOME", Path.home() / ".rustup"))
_RUST = "toolchains/stable-*/share/doc/rust/html"
_HEADINGS = "h1, h2, h3, h4, h5, h6"


class Generator(NamedTuple):
    """CSS selectors for the parts of a generator's pages."""

    content: str
    furniture: str  # inside the content: navigation, permalinks and controls
    terms: str = "dt"
    code: str = "pre"


class Manual(NamedTuple):
    name: str
    generator: Generator
    root: Path
    pattern: str


_APACHE = Generator("#page-content", "#quickview, .toplang, .top, .permalink")
_ASCIIDOC = Generator("#header, #content", "#toc")
_DOCBOOK = Generator("body", ".navheader, .navfooter, .toc, .list-of-tables, .list-of-examples")
_DOXYGEN = Generator(
    ".headertitle, .contents", ".permalink, .dynheader, .lineno, .ttc", "dt, .memname", ".fragment"
)
_GI_DOCGEN = Generator("#main", ".anchor, .srclink, header > h3")
_GTK_DOC = Generator("body", ".navigation, .footer")
_JAVADOC = Generator(".header, .contentContainer", ".inheritance")
# A listing with lines that are hidden until asked for is right with them or without them.
_MDBOOK = Generator("main", ".buttons", code="pre:not(:has(.boring))")
_MKDOCS = Generator("[role=main]", ".headerlink")
_NODE = Generator("#apicontent", ".mark, .srclink, .changelog")
_RUSTDOC = Generator(
    "#main-content",
    ".anchor, .doc-anchor, .src, .rightside, .sub-heading, .hideme, .tooltip, rustdoc-toolbar",
    "dt, .code-header",
)
_SPHINX = Generator("[role=main]", ".headerlink, .toctree-wrapper, nav.contents")
_TEXINFO = Generator("body", ".header, .copiable-anchor, .section-toc, .mini-toc")

MANUALS = (
    Manual("apache2-doc", _APACHE, _DOCS, "apache2-doc/manual/en/*/*.html"),
    Manual("debian-reference", _DOCBOOK, _DOCS.parent, "debian-reference/*.*.html"),
    Manual("git-doc", _ASCIIDOC, _DOCS, "git-doc/git-*.html"),
    Manual("installation-guide-amd64", _DOCBOOK, _DOCS, "installation-guide-amd64/*/*.html"),
    Manual("libbeansbinding-java-doc", _JAVADOC, _DOCS, "libbeansbinding-java-doc/**/[A-Z]*.html"),
    Manual("libjson-glib-doc", _GI_DOCGEN, _DOCS, "json-glib-1.0/*.*.html"),
    Manual("libjsoncpp-doc", _DOXYGEN, _DOCS, "libjsoncpp-doc/*_json*[!s].html"),
    Manual("libxslt1-dev", _GTK_DOC, _DOCS, "libxslt1-dev/gtk-doc/html/libxslt/libxslt-*.html"),
    Manual("m4-doc", _TEXINFO, _DOCS, "m4/*.html"),
    Manual("mkdocs-doc", _MKDOCS, _DOCS, "mkdocs/html/*/*.html"),
    Manual("nodejs-doc", _NODE, _DOCS, "nodejs/api/*.html"),
    Manual("postgresql-doc-15", _DOCBOOK, _DOCS, "postgresql-doc-15/html/*.html"),
    Manual("python3.11-doc", _SPHINX, _DOCS, "python3.11/html/*/*.html"),
    Manual("rust-book", _MDBOOK, _RUSTUP, f"{_RUST}/book/ch*.html"),
    Manual("rust-std", _RUSTDOC, _RUSTUP, f"{_RUST}/std/*/[est]*.*.html"),
)


def pages() -> Iterator[Page]:
    for manual in MANUALS:
        # In an order that looks random, and is the same wherever the manual is installed.
        paths = sorted(manual.root.glob(manual.pattern), key=_shuffled)
        inputs = manual, paths, PAGES_PER_MANUAL, _MIN_WORDS, _MAX_BYTES
        sample = markup_labels.cached(manual.name, inputs, partial(_sample, manual, paths))
        for location, labels in sample.items():
            path = Path(location)
            yield Page(
                "manuals",
                f"{manual.name}/{_tail(path)}",
                path,
                f"https://{manual.name.replace('.', '-')}.example/{_tail(path)}",
                labels["text"],
                page_type="documentation",
                headings=tuple(labels["headings"]),
                terms=tuple(labels["terms"]),
                code_blocks=tuple(labels["code_blocks"]),
            )


def _tail(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def _shuffled(path: Path) -> int:
    return zlib.crc32(_tail(path).encode())


def _sample(manual: Manual, paths: list[Path]) -> dict[str, dict[str, Any]]:
    sample: dict[str, dict[str, Any]] = {}
    for path in paths:
        if len(sample) == PAGES_PER_MANUAL:
            break
        if path.is_file() and path.stat().st_size <= _MAX_BYTES:
            labels = read_labels(path.read_text("utf-8", "replace"), manual.generator)
            if len(words(spaced(labels["text"]))) >= _MIN_WORDS:
                sample[str(path)] = labels
    return sample


def read_labels(source: str, generator: Generator) -> dict[str, Any]:
    """Return a page's text, headings, terms and code blocks."""
    containers = markup_labels.parse(source).select(generator.content)
    for container in containers:
        for element in container.select(generator.furniture):
            element.extract()

    def texts(selector: str) -> list[str]:
        elements = [element for container in containers for element in container.select(selector)]
        shown = map(markup_labels.text_of, markup_labels.outermost(elements))
        return [text for text in shown if words(text)]

    return {
        "text": "\n".join(map(markup_labels.text_of, containers)),
        "headings": texts(f":is({_HEADINGS}):not({generator.terms})"),
        "terms": texts(generator.terms),
        "code_blocks": texts(generator.code),
    }
