"""Fuzz a stage of Pagemark with atheris, guided by coverage.

A finding is an exception other than Pagemark's own, or Markdown that is unsafe or differs from the
text. The input that caused it is saved in the current folder.
"""

from __future__ import annotations

import argparse
import contextlib
import importlib
import json
import pkgutil
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path
from types import FunctionType

import _pagemark
import pagemark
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
# What the two targets start from that do not read plain HTML.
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


def check(document: pagemark.Document) -> None:
    front_matter = document.render().removesuffix(document.render(header=False))
    if faults := fidelity.faults(document) + fidelity.leaks(front_matter):
        raise AssertionError(f"{faults} in {document.markdown!r}")


TARGETS: dict[str, Callable[[bytes], None]] = {
    target.__name__: target
    for target in (tree, metadata, emitter, extract, chunks, message, styles)
}


def write_seeds(folder: Path, target: str) -> None:
    """Start from the small cases, cut into pieces that are quick to run."""
    if seed := {"message": MESSAGE, "styles": RULES}.get(target):
        (folder / "seed").write_bytes(seed)
        return
    for case in json.loads((ROOT / "tests/cases.json").read_bytes()):
        pieces = re.findall(f"(?s).{{1,{MAX_LENGTH // 2}}}[^<]*", case["html"])
        for number, piece in enumerate(pieces):
            (folder / f"{case['name']}-{number}").write_bytes(piece.encode())


def library_functions() -> Iterator[FunctionType]:
    """Only Pagemark's code guides the search, and not that of the renderers that check it."""
    inner = [module.name for module in pkgutil.walk_packages(_pagemark.__path__, "_pagemark.")]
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
