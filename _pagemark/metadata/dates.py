"""Reading a date, as people and machines write it, into ISO 8601."""

from __future__ import annotations

import re
from datetime import date

# The first four letters of each month's names.
_MONTHS = (
    " janu jänn janv ener genn jane styc янва",
    " febr févr febb feve lute февр",
    " marc märz mrz mars marz març maar март",
    " apri avri abri kwie апре",
    " mayo magg maio mei maja мая",
    " june juin juni giug junh czer июня",
    " july juil juli lugl julh lipc июля",
    " augu août agos sier авгу",
    " sept sett sete wrze сент",
    " octo okto octu otto outu paźd октя",
    " nove novi list нояб",
    " dece deze déce dici dice grud дека",
)
_YEARS = range(1971, 2100)  # unset clocks read 1970

_TIMESTAMP = r"""(?ax)
    (?P<year>\d{4}) -? (?P<month>\d\d) -? (?P<day>\d\d) (?!\d)
    (?: [T ] (?P<time>(?:[01]\d|2[0-3]):[0-5]\d) (?P<seconds>:[0-5]\d)? (?:\.\d+)?
        [ ]? (?P<zone>Z|UTC|[+-][01]\d:?[0-5]\d)? )?"""
_WRITTEN_DATE = r"""(?x) (?<![\d.]) (?:
      (?P<year_first> (\d{4}) [ ]?[-/.年년][ ]? (\d\d?) [ ]?[-/.月월][ ]? (\d\d?) )
    | (?P<day_first> (\d\d?) (?:\.|st|nd|rd|th|er)? (?:[ ]de[ ]|[ ]of[ ]|[ -])?
        ([^\W\d]{3,12}) [.,]* (?:[ ]de[ ]|[ -]) (\d{4}) )
    | (?P<month_first> \b([^\W\d]{3,12}) \.?[ ] (\d\d?) (?:st|nd|rd|th)? [ ]?[, ][ ]? (\d{4}) )
    | (?P<numbers> (\d\d?) (?P<mark>\.[ ]?|[/-]) (\d\d?) (?P=mark)
        (\d{4}|(?<=\d\d.\d\d.)[0-3]\d) )
    ) (?!\.?\d)"""


def read_date(text: str, language: str | None) -> str | None:
    """Return the first date in a text as ISO 8601, or None if it has none.

    `language` is the page's. It says which number of `03/05/2021` is the month.
    """
    if match := re.match(_TIMESTAMP, text):
        return _timestamp(match)
    match = re.search(_WRITTEN_DATE, text)
    if not match:
        return None
    _, first, *_, second, third = filter(None, match.groups())
    if match["year_first"]:
        return _day(first, second, third)
    if match["month_first"]:
        return _day(third, first, second)
    year = third if len(third) == 4 else f"20{third}"
    if match["mark"] in ("/", "-"):
        return _day_in_either_order(year, first, second, language)
    return _day(year, second, first)


def _timestamp(match: re.Match[str]) -> str | None:
    day = _day(match["year"], match["month"], match["day"])
    if not day or not match["time"]:
        return day
    return f"{day}T{match['time']}{match['seconds'] or ':00'}{_offset(match['zone'])}"


def _offset(zone: str | None) -> str:
    if not zone:
        return ""
    return "+00:00" if zone.isalpha() else f"{zone[:3]}:{zone[-2:]}"


def _day_in_either_order(year: str, first: str, second: str, language: str | None) -> str | None:
    if int(first) > len(_MONTHS):
        return _day(year, second, first)
    if int(second) > len(_MONTHS) or first == second or language == "en-US":
        return _day(year, first, second)
    if language in ("en", None):
        return None  # either could be the month
    return _day(year, second, first)


def _day(year: str, month: str, day: str) -> str | None:
    try:
        found = date(int(year), _month_number(month), int(day))
    except ValueError:
        return None
    return str(found) if found.year in _YEARS else None


def _month_number(month: str) -> int:
    """Return 0 for a word that is no month."""
    if month.isdigit():
        return int(month)
    start = f" {month.lower()[:4]}"
    return next((number for number, starts in enumerate(_MONTHS, 1) if start in starts), 0)
