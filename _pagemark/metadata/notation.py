"""What a text's notation tells: dates, prices and its language."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from datetime import date, datetime, timezone
from functools import cache
from itertools import islice
from typing import NamedTuple

from ..dom import Node, names
from .markup import MAX_LABEL, MAX_LENGTH, MAX_TRIES, WORD, Declared, first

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
stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia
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
    (?: [.,][0-9]{1,4} )? (?![0-9]) (?![.,0-9]*[kKM]\b)  # $60K is no price to pay
    (?: [.,:][-–—]{1,2} )?"""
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
    whole = "".join(groups if has_decimals else [*groups, last]).lstrip("0")
    fraction = last.rstrip("0") if has_decimals else ""
    return f"{whole or 0}.{fraction:0<2}"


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


# Languages

_KEYS = ("content-language", "inLanguage", "og:locale")
_SAMPLE_LENGTH = 4000
_LETTER_STEP = 3  # every third letter is enough to tell the script

# Languages that have a script to themselves, by how a letter's Unicode name starts.
_SCRIPTS = {
    "HIR": "ja",
    "KAT": "ja",
    "CJK": "zh",
    "HAN": "ko",
    "THA": "th",
    "GRE": "el",
    "HEB": "he",
    "DEV": "hi",
}
_MAX_OTHER_LETTERS = 0.6
_IDEOGRAPHS_PER_KANA = 5  # Japanese has fewer

_COMMON_WORDS = {
    "en": "the and of to is that with for you this",
    "de": "der die und das ist nicht mit von den auf",
    "fr": "le les et des est une dans pour du que",
    "es": "el los las y del que una por con para",
    "pt": "o os não uma do da que em com para",
    "it": "il che di è per della non una con del",
    "nl": "het een van en dat niet voor zijn op is",
    "sv": "och att är som för på inte det av",
    "da": "og er som på ikke det af efter",
    "no": "og er som på ikke det av etter å",
    "pl": "się nie w z na jest że do i",
    "cs": "se je že v na pro jsou a z do",
    "tr": "ve bir bu için ile çok daha",
    "id": "yang dan untuk dengan ini dari",
    "vi": "và của là các có trong",
    "ru": "и что не на это как с",
    "uk": "і що не на це як та",
    "ar": "في من على إلى أن عن",
    "fa": "در به از که این را",
}
_WORD_SETS = {language: names(text) for language, text in _COMMON_WORDS.items()}
# A common word scores 1, and a little more if it is repeated.
_MAX_REPEATS = 4
_REPEAT_EXPONENT = 0.25
_MIN_SCORE = 2.9
_LENGTH_PER_POINT = 2000  # a longer text has more such words by chance
_MIN_LEAD = 0.9

# What it takes for the text to overrule the declaration.
_MIN_LETTERS = 40
_MIN_COMMON_WORDS = 5
_MIN_DISTINCT_WORDS = 3
_MIN_COMMON_SHARE = 0.06  # of all words
_MIN_RATIO = 4  # of its common words to those that only the declared language has
_MAX_OWN_SCRIPT = 0.02  # the share of letters in the declared language's script
_GLANCE_LENGTH = 600
_GLANCE_WORDS = 5  # so many of a language's common words in the first lines confirm it


def declared_language(root: Node, declared: Declared) -> str | None:
    texts = [root.get("lang"), root.get("xml:lang"), *declared.values(*_KEYS)]
    return first(map(_language_tag, texts))


def content_language(declared: str | None, text: str) -> str | None:
    """Return the declared language, unless there is none or the text plainly contradicts it."""
    if not declared:
        return detect_language(text)
    language = declared.partition("-")[0]
    glance = text[:_GLANCE_LENGTH].lower().split()
    if len(_WORD_SETS.get(language, frozenset()).intersection(glance)) >= _GLANCE_WORDS:
        return declared
    found = detect_language(text)
    if found and found != language and _overrules(found, language, _sample(text)):
        return found
    return declared


def detect_language(text: str) -> str | None:
    sample = _sample(text)
    return _language_by_script(sample) or _language_by_words(sample)


def _sample(text: str) -> str:
    half = _SAMPLE_LENGTH // 2
    middle = max(half, len(text) // 2)
    return (text[:half] + text[middle : middle + half]).lower()


def _overrules(found: str, declared: str, sample: str) -> bool:
    scripts = _count_scripts(sample)
    letters = sum(scripts.values())
    if scripts[declared] > _MAX_OWN_SCRIPT * letters and (declared, found) != ("zh", "ja"):
        return False
    if declared not in _WORD_SETS and declared not in _SCRIPTS.values() and found != "en":
        return False  # what was found may be a relative of a language that is not known here
    if found not in _WORD_SETS:
        return letters * _LETTER_STEP >= _MIN_LETTERS
    words = WORD.findall(sample)
    theirs, own = _WORD_SETS[found], _WORD_SETS.get(declared, frozenset())
    for_found = sum(map((theirs - own).__contains__, words))
    for_declared = sum(map((own - theirs).__contains__, words))
    if len((theirs - own).intersection(words)) < _MIN_DISTINCT_WORDS:
        return False
    enough = max(_MIN_COMMON_WORDS, _MIN_COMMON_SHARE * len(words), _MIN_RATIO * for_declared)
    return for_found >= enough


def _language_tag(text: str) -> str | None:
    text = text[:MAX_LABEL].strip().lower().replace("_", "-")
    tag = re.match(r"([a-z]{2,3}(?:-[a-z\d]{2,8})*)(?:$|[ ,])", text)
    if not tag:
        return None
    language, *subtags = tag[1].split("-")
    subtags = [subtag.upper() if len(subtag) == 2 else subtag.title() for subtag in subtags]
    return "-".join([language, *subtags])


def _count_scripts(sample: str) -> Counter[str | None]:
    counts: Counter[str | None] = Counter()
    for letter, count in Counter(sample[::_LETTER_STEP]).items():
        if letter.isalpha():
            counts[_SCRIPTS.get(unicodedata.name(letter, "")[:3])] += count
    return counts


def _language_by_script(sample: str) -> str | None:
    counts = _count_scripts(sample)
    letters = sum(counts.values())
    if counts.pop(None, 0) >= letters * _MAX_OTHER_LETTERS:
        return None
    if counts["ja"] * _IDEOGRAPHS_PER_KANA > counts["zh"]:
        return "ja"
    return max(counts, key=counts.__getitem__)


def _language_by_words(sample: str) -> str | None:
    counts = Counter(WORD.findall(sample))
    scores = {
        language: sum(min(counts[word], _MAX_REPEATS) ** _REPEAT_EXPONENT for word in text.split())
        for language, text in _COMMON_WORDS.items()
    }
    *_, second, best = sorted(scores, key=scores.__getitem__)
    is_enough = scores[best] >= _MIN_SCORE + len(sample) / _LENGTH_PER_POINT
    return best if is_enough and scores[best] > scores[second] + _MIN_LEAD else None
