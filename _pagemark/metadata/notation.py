"""Dates and prices, as people and machines write them."""

from __future__ import annotations

import re
from datetime import date, datetime, timezone
from functools import cache
from itertools import islice
from typing import NamedTuple

from ..dom import names
from .markup import MAX_LENGTH, MAX_TRIES

# Dates

_YEARS = range(1971, 2100)  # unset clocks read 1970
_NOON = 12

_UNIX_TIME = r"(1[0-9]{9})(?:[0-9]{3})?"  # in seconds or milliseconds, from 2001 to 2033
_ISO_DAY = r"(?a)(\d{4})-?(\d\d)-?(\d\d)(?!\d)"
_WRITTEN_DAY = r"""(?x) (?<![\d.]) (?:
      (?P<year_first> (\d{4}) [ ]?[-/.年년][ ]? (\d\d?|[^\W\d]{3,12})
        \.?[ ]?[-/.月월 ][ ]? (\d\d?) )
    | (?P<day_first> (\d\d?) (?:\.|st|nd|rd|th|er|º)? (?:[ ]de[ ]|[ ]of[ ]|[ /-])?
        ([^\W\d]{3,12}) [.,]* (?:[ ]del?[ ]|[ /-]) (\d{4}|['’]\d\d) )
    | (?P<month_first> \b([^\W\d]{3,12}) \.?[ -] (\d\d?) (?:st|nd|rd|th)? [ ]?[, -][ ]?
        (\d{4}|['’]\d\d) )
    | (?P<numbers> (\d\d?) (?P<mark>\.[ ]?|[/-]) (\d\d?) (?P=mark)
        (\d{4}|(?<=\d\d.\d\d.)[0-3]\d|(?<=/)[0-3]\d) )
    ) (?!\.?\d)"""
_TIME = r"""(?x) [日일]?
    (?: T | [ ,|@·–-]{1,3} (?:(?:at|um|à|a[ ]las|às|om|kl\.?|в)[ ])? | (?<=日) )
    (?P<hour>[01]?[0-9]|2[0-3]) : (?P<minute>[0-5][0-9]) (?P<second>:[0-5][0-9])? (?:[.,][0-9]+)?
    (?: [ ]? (?P<half>[AaPp]) \.?[Mm]\b\.? )?
    (?: [ ]? (?P<zone>(?:Z|UTC|GMT)\b)?
        (?P<offset> [+-](?:[01][0-9]|(?<=[TC][+-])[0-9]) (?::?[0-5][0-9])? (?![0-9:]) )? )?"""


def read_date(text: str, language: str | None) -> str | None:
    """Return the first date in a text as ISO 8601, with its time if one follows. Else None.

    `language` is the page's. It says which number of `03/05/2021` is the month.
    """
    text = " ".join(text[:MAX_LENGTH].split())
    if match := re.match(_ISO_DAY, text):
        return _with_time(_day(*match.groups()), text[match.end() :])
    if match := re.fullmatch(_UNIX_TIME, text):
        return datetime.fromtimestamp(int(match[1]), timezone.utc).isoformat()
    for match in islice(re.finditer(_WRITTEN_DAY, text), MAX_TRIES):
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
        return "+00:00" if time["zone"] else ""
    sign, digits = time["offset"][0], time["offset"][1:].replace(":", "")
    hours, minutes = (digits[:-2], digits[-2:]) if len(digits) > 2 else (digits, "00")
    return f"{sign}{int(hours):02}:{minutes}"


# Months

# A line for each language, in the forms that dates use. Where two share a word, the first has it.
_NAMES = """
january february march april may june july august september october november december
januar februar märz april mai juni juli august september oktober november dezember
janvier février mars avril mai juin juillet août septembre octobre novembre décembre
enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
januari februari maart april mei juni juli augustus september oktober november december
januari februari mrt april maj juni juli augusti september oktober november desember
stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia
ledna února března dubna května června července srpna září října listopadu prosince
ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık
января февраля марта апреля мая июня июля августа сентября октября ноября декабря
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


# Prices

# Each currency's code, and its signs. A sign that several have does not settle the currency.
_CURRENCIES = """AED, ARS $, AUD $ A$ AU$, BGN лв, BRL R$, BYN руб р. б.р., CAD $ C$ CA$ CDN$, CHF,
    CLP $, CNY ¥ ￥ 元 RMB, COP $, CZK Kč, DKK kr, EGP, EUR € Euro euro euros, GBP £, HKD $ HK$,
    HRK kn Kn, HUF Ft, IDR Rp, ILS ₪, INR ₹ Rs, JPY ¥ ￥ 円, KRW ₩ 원, MXN $ MX$, MYR RM, NGN ₦,
    NOK kr, NZD $ NZ$, PHP ₱, PKR Rs, PLN zł, RON lei, RUB ₽ руб р., SAR, SEK kr, SGD $ S$, THB ฿,
    TRY ₺ TL, TWD $ 元 NT$, UAH ₴ грн, USD $ US$, VND ₫ đ, ZAR"""
_SIGNS = {line.split()[0]: line.split() for line in _CURRENCIES.split(",")}
_ONLY_BEFORE = names("RM Rp Rs")  # after a number these are other things
_ONLY_AFTER = names("Ft TL kn Kn lei đ р. 元 円 원 Euro euro euros")

_NUMBER = r"""
    (?: [0-9]{1,3} (?: (?:,[0-9]{2}){1,3},[0-9]{3}  # lakhs and crores
                     | (?:[.,'’\s][0-9]{3}){1,4} )
      | [0-9]{1,12} )
    (?: [.,][0-9]{1,4} )? (?![0-9]) (?: [.,:][-–—]{1,2} )?"""
_GROUP_SIZE = 3


class Price(NamedTuple):
    """A price, which is `text[start:end]`."""

    start: int
    end: int
    amount: str  # such as "1299.00"
    currency: str  # the ISO code where that is certain, else the sign as shown


def find_prices(text: str) -> list[Price]:
    """Return the numbers in a text that have a currency before or after them."""
    prices = []
    for match in _price_pattern().finditer(text):
        sign = match["before"] or match["after"]
        codes = [code for code, signs in _SIGNS.items() if sign in signs]
        currency = match["code"] or (codes[0] if len(codes) == 1 else sign)
        prices.append(Price(match.start(), match.end(), read_amount(match["number"]), currency))
    return prices


def settle_currency(shown: str, declared: str | None) -> str:
    return declared if declared and shown in _SIGNS.get(declared, ()) else shown


def read_amount(number: str) -> str:
    *groups, last = re.findall("[0-9]+", number)
    marks = re.findall("[^0-9](?=[0-9])", number)
    if not marks or marks[-1] not in ".,":
        has_decimals = False
    elif len(last) != _GROUP_SIZE or len(set(marks)) > 1:
        has_decimals = True
    else:
        has_decimals = len(groups[0]) > _GROUP_SIZE or not int(groups[0])
    if has_decimals:
        return decimal("".join(groups), last)
    return decimal("".join([*groups, last]), "")


def decimal(whole: str, fraction: str) -> str:
    return f"{whole.lstrip('0') or 0}.{fraction.rstrip('0'):0<2}"


@cache
def _price_pattern() -> re.Pattern[str]:
    signs = {sign for signs in _SIGNS.values() for sign in signs}
    codes = "|".join(_SIGNS)
    pattern = rf"""(?x)
        (?: (?<![A-Za-z]) (?P<before>{_any_of(signs - _ONLY_AFTER)}) (?:(?<=[a-z])\.)? \s?
          | (?<![0-9A-Za-z.,]) )
        (?P<number>{_NUMBER})
        (?(before) (?: \s? (?P<code>{codes}) \b (?!\s?[$0-9]) )?  # as in $5 CAD
          | \s? (?P<after>{_any_of(signs - _ONLY_BEFORE)})
            (?! (?<=[A-Za-zа-яđčł])[^\W\d] | (?<=[$£¥₹])[0-9] )  # not "5 krill", nor "2 $10"
        )"""
    return re.compile(pattern)


def _any_of(signs: set[str]) -> str:
    longest_first = sorted(signs, key=lambda sign: (-len(sign), sign))
    return "|".join(map(re.escape, longest_first))
