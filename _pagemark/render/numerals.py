"""Numbers as the letters and Roman numerals that lists show."""

from __future__ import annotations

from collections.abc import Callable

_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_ROMAN = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40,
    "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1,
}  # fmt: skip
_MAX_ROMAN = 3999


def _letters(number: int) -> str:
    """Return a to z, and then aa."""
    text = "" if number else "0"
    while number:
        number, digit = divmod(number - 1, len(_ALPHABET))
        text = _ALPHABET[digit] + text
    return text


def _roman(number: int) -> str:
    if not 0 < number <= _MAX_ROMAN:
        return str(number)
    text = ""
    for numeral, value in _ROMAN.items():
        count, number = divmod(number, value)
        text += numeral * count
    return text


# By their names in CSS.
NUMERALS: dict[str, Callable[[int], str]] = {
    "lower-alpha": _letters,
    "lower-latin": _letters,
    "lower-roman": _roman,
    "upper-alpha": lambda number: _letters(number).upper(),
    "upper-latin": lambda number: _letters(number).upper(),
    "upper-roman": lambda number: _roman(number).upper(),
}
