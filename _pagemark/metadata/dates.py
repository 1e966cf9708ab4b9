"""Reading a date, as people and machines write it, into ISO 8601."""

from __future__ import annotations

import re
from datetime import date, datetime, timezone
from functools import cache
from itertools import islice

from .markup import MAX_LENGTH

_YEARS = range(1971, 2100)  # unset clocks read 1970
_MAX_TRIES = 3  # of things that look like a date in one text
_NOON = 12

_UNIX_TIME = r"(1[0-9]{9})(?:[0-9]{3})?"  # in seconds or milliseconds, from 2001 to 2033
_ISO_DAY = r"(?a)(\d{4})-?(\d\d)-?(\d\d)(?!\d)"
_WRITTEN_DAY = r"""(?x) (?<![\d.]) (?:
      (?P<year_first> (\d{4}) [ ]?[-/.年년][ ]? (\d\d?|[^\W\d]{3,12})
        \.?[ ]?[-/.月월 ][ ]? (\d\d?) )
    | (?P<day_first> (\d\d?) (?:\.|st|nd|rd|th|er|º)? (?:[ ]de[ ]|[ ]of[ ]|[ /-]|[ ]tháng[ ])?
        ([^\W\d]{3,12}|(?<=tháng[ ])\d\d?) [.,]* (?:[ ]del?[ ]|[ ]năm[ ]|[ /-]) (\d{4}|['’]\d\d) )
    | (?P<month_first> \b([^\W\d]{3,12}) \.?[ -] (\d\d?) (?:st|nd|rd|th)? [ ]?[, -][ ]?
        (\d{4}|['’]\d\d) )
    | (?P<numbers> (\d\d?) (?P<mark>\.[ ]?|[/-]) (\d\d?) (?P=mark)
        (\d{4}|(?<=\d\d.\d\d.)[0-3]\d|(?<=/)[0-3]\d) )
    ) (?!\.?\d)"""
_TIME = r"""(?x) [日일]?
    (?: T | [ ,|@·–-]{1,3} (?:(?:at|um|à|a[ ]las|às|om|kl\.?|в)[ ])? | (?<=日) )
    (?P<hour>[01]?[0-9]|2[0-3]) : (?P<minute>[0-5][0-9]) (?P<second>:[0-5][0-9])? (?:[.,][0-9]+)?
    (?: [ ]? (?P<half>[AaPp]) \.?[Mm]\b\.? )?
    (?: [ ]? (?P<zone>(?:Z|[A-Z]{3,4})\b)?
        (?P<offset> [+-](?:[01][0-9]|(?<=[TC][+-])[0-9]) (?::?[0-5][0-9])? (?![0-9:]) )? )?"""
# The zones whose names mean one thing.
_ZONES = {
    "Z": "+00:00",
    "UTC": "+00:00",
    "GMT": "+00:00",
    "CET": "+01:00",
    "CEST": "+02:00",
    "JST": "+09:00",
    "EST": "-05:00",
    "EDT": "-04:00",
    "PST": "-08:00",
    "PDT": "-07:00",
}


def read_date(text: str, language: str | None) -> str | None:
    """Return the first date in a text as ISO 8601, with its time if one follows. Else None.

    `language` is the page's. It says which number of `03/05/2021` is the month.
    """
    text = " ".join(text[:MAX_LENGTH].split())
    if match := re.match(_ISO_DAY, text):
        return _with_time(_day(*match.groups()), text[match.end() :])
    if match := re.fullmatch(_UNIX_TIME, text):
        return datetime.fromtimestamp(int(match[1]), timezone.utc).isoformat()
    for match in islice(re.finditer(_WRITTEN_DAY, text), _MAX_TRIES):
        if day := _written_day(match, language):
            return _with_time(day, text[match.end() :])
    return None


def day_of(moment: str) -> str:
    return moment.partition("T")[0]


def _written_day(match: re.Match[str], language: str | None) -> str | None:
    _, first, *_, second, third = filter(None, match.groups())
    if match["year_first"]:
        return _day(first, second, third)
    year = third if len(third) == len("2021") else f"20{third[-2:]}"
    if match["month_first"]:
        return _day(year, first, second)
    if match["mark"] in ("/", "-"):
        return _day_in_either_order(year, first, second, language)
    return _day(year, second, first)


def _day_in_either_order(year: str, first: str, second: str, language: str | None) -> str | None:
    if int(first) > MONTHS_IN_YEAR:
        return _day(year, second, first)
    if int(second) > MONTHS_IN_YEAR or int(first) == int(second) or language == "en-US":
        return _day(year, first, second)
    if language in ("en", None):
        return None  # either could be the month
    return _day(year, second, first)


def _day(year: str, month: str, day: str) -> str | None:
    try:
        found = date(int(year), int(month) if month.isdigit() else month_number(month), int(day))
    except ValueError:
        return None
    return str(found) if found.year in _YEARS else None


def _with_time(day: str | None, rest: str) -> str | None:
    """Add the time with which the rest of the text starts. It is never moved to another zone."""
    time = re.match(_TIME, rest)
    if not day or not time:
        return day
    hour = int(time["hour"])
    if time["half"] and hour <= _NOON:
        hour = hour % _NOON + (_NOON if time["half"] in "Pp" else 0)
    return f"{day}T{hour:02}:{time['minute']}{time['second'] or ':00'}{_zone(time)}"


def _zone(time: re.Match[str]) -> str:
    if not time["offset"]:
        return _ZONES.get(time["zone"], "")
    sign, digits = time["offset"][0], time["offset"][1:].replace(":", "")
    hours, minutes = (digits[:-2], digits[-2:]) if len(digits) > 2 else (digits, "00")
    return f"{sign}{int(hours):02}:{minutes}"


# Months

# A line for each language, in the forms that dates use. Where two share a word, the first has it.
_NAMES = """
january february march april may june july august september october november december
januar februar märz april mai juni juli august september oktober november dezember
jänner feber mrz april mai juni juli august september oktober november dezember
janvier février mars avril mai juin juillet août septembre octobre novembre décembre
janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre
enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
januari februari maart april mei juni juli augustus september oktober november december
januari februari mrt april maj juni juli augusti september oktober november desember
januari februari marts april mei juni juli agustus september oktober november desember
januari februari maret april mei juni juli agustus september oktober november desember
stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia
styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień
ledna února března dubna května června července srpna září října listopadu prosince
januára februára marca apríla mája júna júla augusta septembra októbra novembra decembra
január február március április május június július augusztus szeptember október november december
ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie
ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık
tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta
    heinäkuuta elokuuta syyskuuta lokakuuta marraskuuta joulukuuta
января февраля марта апреля мая июня июля августа сентября октября ноября декабря
январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь
січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня
ιανουαρίου φεβρουαρίου μαρτίου απριλίου μαΐου ιουνίου
    ιουλίου αυγούστου σεπτεμβρίου οκτωβρίου νοεμβρίου δεκεμβρίου
يناير فبراير مارس أبريل مايو يونيو يوليو أغسطس سبتمبر أكتوبر نوفمبر ديسمبر
"""
MONTHS_IN_YEAR = 12
_ABBREVIATION_LENGTHS = (3, 4, 5)


def month_number(word: str) -> int:
    """Return the month that a word names or abbreviates, or 0: "Novels" is not November."""
    return _numbers().get(word.lower(), 0)


@cache
def _numbers() -> dict[str, int]:
    numbers: dict[str, int] = {}
    for place, name in enumerate(_NAMES.split()):
        for word in (name, *(name[:length] for length in _ABBREVIATION_LENGTHS)):
            numbers.setdefault(word, place % MONTHS_IN_YEAR + 1)
    return numbers
