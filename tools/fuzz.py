"""Fuzz a stage of Pagemark with atheris, guided by coverage.

A finding is an exception other than Pagemark's own, or Markdown that is unsafe or differs from the
text. The input that caused it is saved in the current folder.
"""

from __future__ import annotations

import argparse
import contextlib
import gzip
import importlib
import io
import json
import pkgutil
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path
from types import FunctionType

import _cli
import _pagemark
import pagemark
from _cli.archives import Archives
from _cli.arguments import parse_arguments
from _cli.console import Report
from tools import fidelity

ROOT = Path(__file__).resolve().parent.parent
URL = "https://example.org/a/b"
MAX_LENGTH = 1200
SMALLEST_CHUNK = 20
# What a mutation may insert, besides the strings that atheris sees compared.
TOKENS = [
    *(f"<{tag}>" for tag in "b i s p h2 li ol pre code sup td th tr /b /i /s /p /code".split()),
    *"<br> <hr> <table> <blockquote> <math> <noscript> <svg> </a> <!-- --> &lt;".split(),
    *"** __ ~~ `` $$ --- ]( ]: ![ [^1] \\ | javascript: 語 「".split(),
    *"http://a.b/ ftp://a.b www.a.b me@a.b mailto: &amp;colon; <style> </style> !important".split(),
    *"display:none font-weight:bold white-space:pre text-decoration:line-through @media".split(),
    *("\r\n", "\n--b\n", "=\n", "=3D", "base64", "charset=", "cid:", "multipart/", "=?utf-8?q?"),
    *("<a href=/a>", "<a href=#fn1>1</a>", "<p id=fn1>", "<img src=a.png alt=", "<math alttext="),
]
# What the targets start from that do not read plain HTML.
MESSAGE = b"""Snapshot-Content-Location: https://example.org/a
Subject: =?utf-8?q?Caf=C3=A9?=
From: A. Writer <me@example.org>
Date: Mon, 6 May 2024 10:00:00 +0000
Content-Type: multipart/related; type="text/html"; start="<p>"; boundary=b

--b
Content-Type: text/html; charset=utf-8
Content-ID: <p>
Content-Transfer-Encoding: quoted-printable
Content-Location: https://example.org/a

<p class=3Da>Caf=C3=A9 <img src=3D"cid:i"><iframe src=3D"cid:t"></iframe>
--b
Content-Type: text/plain; format=flowed
Content-ID: <t>

> Text
--b
Content-Type: image/png
Content-ID: <i>
Content-Transfer-Encoding: base64

AAAA
--b--
"""
RULES = rb"p.a,.b{font:italic 700 1em a}/* c */@media(a){.c{white-space:pre}}.md\:d{left:-99em}"
RESPONSE = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n7\r\n<p>Text\r\n0\r\n"
RECORD = (
    b"WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: https://example.org/a\r\n"
    b"WARC-Block-Digest: sha1:A\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n" % (len(RESPONSE), RESPONSE)
)
UNITS = (
    b"<div class=card><img src=/@@.jpg><h3><a href=/@@>Chart @@</a></h3><s>$9@@</s> $8@@</div>",
    b"<div class=post><a href=/u/@@>user@@</a> <time>May 1@@, 2024</time><div class=body>"
    b"<p>It is reply number @@, and is long enough to be taken for prose.</p></div></div>",
    b"<tr><td><a href=/@@>Row @@</a><td>Label:<td>@@ kg</tr>",
)
SEEDS = {
    "message": [MESSAGE],
    "styles": [RULES],
    "archive": [2 * RECORD],
    "templates": [
        b"<h1>Title</h1>%s\n%s" % (b" " * padding, unit)
        for unit in UNITS
        for padding in range(len(pagemark.PageType))
    ],
}


def tree(data: bytes) -> None:
    pagemark.parse(data).root.text()


def metadata(data: bytes) -> None:
    pagemark.convert(data, URL).render("json")


def emitter(data: bytes) -> None:
    # The input's length picks the options, so that a saved input repeats its finding.
    style = ("inline", "reference")[len(data) % 2]
    url = URL if len(data) % 3 else None
    document = pagemark.convert(data.decode(errors="ignore"), url, link_style=style)
    document.render("djot")
    check(document)


def chunks(data: bytes) -> None:
    document = pagemark.convert(data.decode(errors="ignore"), URL)
    limit = SMALLEST_CHUNK + len(data) % 200
    overlap, min_size = (limit * (len(data) % share) // 4 for share in (3, 5))
    for chunk in document.chunks(limit, overlap=overlap, min_size=min_size):
        if len(chunk.markdown) > limit or fidelity.leaks(chunk.markdown):
            raise AssertionError(f"too long or unsafe: {chunk.markdown!r}")


def message(data: bytes) -> None:
    document = pagemark.convert(b"MIME-Version: 1.0\n" + data, inline_images=True)
    document.render("json")
    check(document)


def styles(data: bytes) -> None:
    css = data.decode(errors="ignore")
    text = f'<p class=a>One <span class="b md:d">two</span><div class=c style="{escape(css)}">3  4'
    check(pagemark.convert(f"<style>{css}</style>{text}"))


def extract(data: bytes) -> None:
    check(pagemark.extract(data, URL, include_comments=True, diagnostics=True))


def templates(data: bytes) -> None:
    """Repeat most of the input as a page's units, which the finders then take apart."""
    head, _, rest = data.decode(errors="ignore").partition("\n")
    units = "".join(rest.replace("@@", str(number)) for number in range(2 + len(data) % 4))
    page_type = list(pagemark.PageType)[len(head) % len(pagemark.PageType)]
    options = pagemark.Options(page_type=page_type, include_comments=True, diagnostics=True)
    document = pagemark.extract(head + units, URL, options)
    document.render("json")
    document.chunks(SMALLEST_CHUNK * 10)
    check(document)


def archive(data: bytes) -> None:
    """Read a WARC file as the command does. Damage is reported, and never raised."""
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stderr(io.StringIO()):
        path = Path(folder, "pages.warc")
        path.write_bytes(gzip.compress(data) if len(data) % 2 else data)
        report = Report(quiet=True, uses_stdout=False)
        list(Archives(parse_arguments([str(path)]), report, None).read(str(path)))


def check(document: pagemark.Document) -> None:
    front_matter = document.render().removesuffix(document.render(header=False))
    if faults := fidelity.faults(document) + fidelity.leaks(front_matter):
        raise AssertionError(f"{faults} in {document.markdown!r}")


TARGETS: dict[str, Callable[[bytes], None]] = {
    target.__name__: target
    for target in (tree, metadata, emitter, extract, templates, chunks, message, styles, archive)
}


def write_seeds(folder: Path, target: str) -> None:
    """Start from the small cases, cut into pieces that are quick to run."""
    if seed := SEEDS.get(target):
        for number, data in enumerate(seed):
            (folder / f"seed-{number}").write_bytes(data)
        return
    for case in json.loads((ROOT / "tests/cases.json").read_bytes()):
        pieces = re.findall(f"(?s).{{1,{MAX_LENGTH // 2}}}[^<]*", case["html"])
        for number, piece in enumerate(pieces):
            (folder / f"{case['name']}-{number}").write_bytes(piece.encode())


def library_functions() -> Iterator[FunctionType]:
    """Only Pagemark's code guides the search, and not that of the renderers that check it."""
    inner = [
        module.name
        for package in (_pagemark, _cli)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    ]
    for module in map(importlib.import_module, ("pagemark", "_htmlparse", "_markdown", *inner)):
        classes = [item for item in vars(module).values() if isinstance(item, type)]
        members = {id(item): item for owner in (module, *classes) for item in vars(owner).values()}
        for member in members.values():
            if isinstance(member, FunctionType) and member.__globals__ is vars(module):
                yield member


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=300, help="how long to run (default: 300)")
    parser.add_argument("--inputs", type=Path, help="a folder that keeps the inputs between runs")
    arguments = parser.parse_args()

    import atheris

    def run(data: bytes) -> None:
        with contextlib.suppress(pagemark.PagemarkError):
            TARGETS[arguments.target](data)

    for function in library_functions():
        atheris.instrument_func(function)

    scratch = Path(tempfile.mkdtemp(prefix="pagemark-fuzz-"))
    inputs = arguments.inputs or scratch / "inputs"
    inputs.mkdir(parents=True, exist_ok=True)
    write_seeds(inputs, arguments.target)
    words = ("".join(f"\\x{byte:02x}" for byte in token.encode()) for token in TOKENS)
    (scratch / "tokens").write_text("".join(f'"{word}"\n' for word in words))
    flags = [f"-max_total_time={arguments.seconds}", f"-max_len={MAX_LENGTH}", "-timeout=20"]
    atheris.Setup([sys.argv[0], str(inputs), f"-dict={scratch / 'tokens'}", *flags], run)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
