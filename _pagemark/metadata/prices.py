"""Finding prices in a text, in the world's usual currencies and ways of writing numbers."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from ..dom import names

# Codes that are also common words, such as ALL and TOP, are left out.
CURRENCY_CODES = names("""
    AED ARS AUD BDT BGN BHD BRL BYN CAD CHF CLP CNY COP CZK DKK EGP EUR GBP GEL GHS HKD HRK HUF IDR
    ILS INR ISK JOD JPY KES KRW KWD KZT LKR MAD MXN MYR NGN NOK NPR NZD OMR PEN PHP PKR PLN QAR RON
    RSD RUB SAR SEK SGD THB TND TRY TWD TZS UAH USD UYU VND XAF XOF ZAR""")
# The signs that only one currency has.
_SIGNS = {
    "AED": "د.إ Dhs",
    "AUD": "A$ AU$",
    "BDT": "৳",
    "BGN": "лв",
    "BYN": "б.р.",
    "BRL": "R$",
    "CAD": "CA$ CAD$ CDN$ C$",
    "CNY": "RMB",
    "CZK": "Kč",
    "EUR": "€ Euro euro euros Euros EURO Eur eur",
    "GBP": "£ ￡",
    "GEL": "₾",
    "HKD": "HK$",
    "HRK": "kn Kn",
    "HUF": "Ft",
    "IDR": "Rp",
    "ILS": "₪",
    "INR": "₹",
    "JPY": "円 JP¥",
    "KES": "KSh Ksh",
    "KRW": "₩ ￦ 원",
    "KZT": "₸",
    "MXN": "MX$",
    "MYR": "RM",
    "NGN": "₦",
    "NZD": "NZ$",
    "PEN": "S/ S/.",
    "PHP": "₱",
    "PLN": "zł",
    "RON": "lei Lei",
    "RSD": "дин din",
    "RUB": "₽",
    "SAR": "ر.س",
    "SGD": "S$ SG$",
    "THB": "฿ บาท",
    "TRY": "₺ TL",
    "TWD": "NT$",
    "UAH": "₴ грн",
    "USD": "US$ USD$ U$S",
    "VND": "₫ đ VNĐ",
}
# The signs that several currencies have.
_SHARED_SIGNS = {
    "$ ＄": "ARS AUD BRL CAD CLP COP HKD MXN NZD SGD TWD USD UYU",
    "¥ ￥": "CNY JPY",
    "元": "CNY HKD TWD",
    "kr Kr": "DKK ISK NOK SEK",
    "Rs ₨": "INR LKR NPR PKR",
    "руб р.": "BYN RUB",
    "Fr.": "CHF XAF XOF",
    "ریال ريال": "IRR OMR QAR SAR",
    "تومان": "IRR",
}
_THREE_DECIMALS = names("BHD JOD KWD OMR TND")  # here 1.250 is not a thousand
_ONLY_BEFORE = names("RM Rp Rs Fr. S/ S/.")  # after a number these are other things
_ONLY_AFTER = names("Ft TL din kn Kn lei Lei đ р. 元 円 원 Euro euro euros Euros EURO")
_CODE_OF = {sign: code for code, signs in _SIGNS.items() for sign in signs.split()}
_CODES_OF = {sign: codes for signs, codes in _SHARED_SIGNS.items() for sign in signs.split()}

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
        currency = match["code"] or _CODE_OF.get(sign, sign)
        amount = read_amount(match["number"], currency)
        prices.append(Price(match.start(), match.end(), amount, currency))
    return prices


def settle_currency(shown: str, declared: str | None) -> str:
    """Return the declared code if the sign that is shown can stand for it, and else the sign."""
    if declared and declared in _CODES_OF.get(shown, "").split():
        return declared
    return shown


def read_amount(number: str, currency: str | None = None) -> str:
    """Turn `1.299,-`, `1 299` or `1,299.00` into `1299.00`."""
    *groups, last = re.findall("[0-9]+", number)
    marks = re.findall("[^0-9](?=[0-9])", number)
    if not marks or marks[-1] not in ".,":
        has_decimals = False
    elif len(last) != _GROUP_SIZE or len(set(marks)) > 1:
        has_decimals = True
    else:
        is_first_group = len(groups[0]) <= _GROUP_SIZE and int(groups[0]) > 0
        has_decimals = not is_first_group or (currency in _THREE_DECIMALS and marks == ["."])
    if has_decimals:
        return decimal("".join(groups), last)
    return decimal("".join([*groups, last]), "")


def decimal(whole: str, fraction: str) -> str:
    """Write an amount with two decimals, or with more if they are not zero."""
    return f"{whole.lstrip('0') or 0}.{fraction.rstrip('0'):0<2}"


@cache
def _price_pattern() -> re.Pattern[str]:
    signs = {*CURRENCY_CODES, *_CODE_OF, *_CODES_OF}
    codes = "|".join(sorted(CURRENCY_CODES))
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
