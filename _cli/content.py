"""A document as the bytes of its output: in a format, as named fields, or as chunks."""

from __future__ import annotations

import re
from argparse import Namespace
from typing import Any

import pagemark

from .console import CONTROLS


def content_of(document: pagemark.Document, source: str, arguments: Namespace) -> bytes:
    text = _text(document, source, arguments)
    return f"{text}\n".encode() if text else b""


def field_names(arguments: Namespace) -> list[str]:
    """Return all that --fields may name."""
    sample = pagemark.convert("<p>A")
    return list(_records(sample, "", arguments)[0])


def _text(document: pagemark.Document, source: str, arguments: Namespace) -> str:
    if arguments.explain:
        from .explain import explain

        return explain(document)
    if not (arguments.chunks or arguments.fields):
        return document.render(arguments.format)
    records = _records(document, source, arguments)
    if arguments.fields:
        records = [{name: record[name] for name in arguments.fields} for record in records]
    return "\n".join(map(_json_line, records))


def _records(
    document: pagemark.Document, source: str, arguments: Namespace
) -> list[dict[str, Any]]:
    if not arguments.chunks:
        return [{**document.to_dict(), "source": source}]
    chunks = document.chunks(
        arguments.chunks, overlap=arguments.overlap, min_size=arguments.min_size
    )
    return [
        {**chunk.to_dict(), "index": index, "source": source} for index, chunk in enumerate(chunks)
    ]


def _json_line(record: dict[str, Any]) -> str:
    """Write one line, even for a reader that takes U+2028 for the end of one."""
    import json

    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    return re.sub(CONTROLS, lambda control: f"\\u{ord(control[0]):04x}", text)
