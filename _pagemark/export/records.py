"""A document as one record of data: a line of JSON, or a row of CSV."""

from __future__ import annotations

import json
import re
from binascii import b2a_base64
from collections.abc import Mapping
from enum import Enum
from typing import Any

from ..strings import sub

# JSON allows these as they are, but some readers end a line at them or cannot encode them.
_NOT_PRINTABLE = "[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]"
# How a cell starts that a spreadsheet would run.
_FORMULA = r"\s*[-=+@－＝＋＠]|[\t\r]"


def as_data(value: Any) -> Any:
    """Turn named tuples into dicts, other tuples into lists, and bytes into Base64."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return dict(zip(value, map(as_data, value.values())))
    if isinstance(value, (tuple, list)):
        return list(map(as_data, value))
    if isinstance(value, bytes):
        return b2a_base64(value, newline=False).decode()
    return value.value if isinstance(value, Enum) else value


def to_json(data: object) -> str:
    """Write one line, even for a reader that takes U+2028 for the end of one."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return sub(_NOT_PRINTABLE, unicode_escape, text)


def unicode_escape(match: re.Match[str]) -> str:
    """Spell a matched character in the way that strings of both JSON and YAML allow."""
    return f"\\u{ord(match[0]):04x}"


def to_csv(fields: Mapping[str, Any], header: bool) -> str:
    """Write the values as one row, perhaps under a row of their names."""
    row = ",".join(map(_cell, fields.values()))
    return f"{','.join(fields)}\n{row}" if header else row


def _cell(value: str | tuple[str, ...] | None) -> str:
    # A list is written as JSON, since its items can hold any character that might part them.
    text = to_json(value) if value and isinstance(value, tuple) else str(value or "")
    if re.match(_FORMULA, text):
        text = "'" + text  # by which a spreadsheet knows text
    return '"' + text.replace('"', '""') + '"'
