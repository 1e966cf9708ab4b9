"""The page's language, as it is declared and as its text shows it."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter

from ..dom import Node
from .declared import Declared
from .text import WORD, first

_KEYS = ("content-language", "inLanguage", "og:locale")
_MAX_TAG_LENGTH = 40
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
    "cs": "se je že v na pro jsou a",
    "tr": "ve bir bu için ile çok daha",
    "id": "yang dan untuk dengan ini dari",
    "vi": "và của là các có trong",
    "ru": "и что не на это как с",
    "uk": "і що не на це як та",
    "ar": "في من على إلى أن عن",
    "fa": "در به از که این را",
}
# A common word scores 1, and a little more if it is repeated.
_MAX_REPEATS = 4
_REPEAT_EXPONENT = 0.25
_MIN_SCORE = 2.9
_LENGTH_PER_POINT = 2000  # a longer text has more such words by chance
_MIN_LEAD = 0.9


def declared_language(root: Node, declared: Declared) -> str | None:
    texts = [root.get("lang"), root.get("xml:lang"), *declared.values(*_KEYS)]
    return first(map(_language_tag, texts))


def detect_language(text: str) -> str | None:
    """Return the language of a text, or None if that is not plain."""
    sample = text[:_SAMPLE_LENGTH].lower()
    return _language_by_script(sample) or _language_by_words(sample)


def _language_tag(text: str) -> str | None:
    """Turn `pt_br` into `pt-BR`, and `zh-hans` into `zh-Hans`."""
    text = text[:_MAX_TAG_LENGTH].strip().lower().replace("_", "-")
    tag = re.match(r"([a-z]{2,3}(?:-[a-z\d]{2,8})*)(?:$|[ ,])", text)
    if not tag:
        return None
    language, *subtags = tag[1].split("-")
    subtags = [subtag.upper() if len(subtag) == 2 else subtag.title() for subtag in subtags]
    return "-".join([language, *subtags])


def _language_by_script(sample: str) -> str | None:
    letters = [letter for letter in sample[::_LETTER_STEP] if letter.isalpha()]
    counts = Counter(_SCRIPTS.get(unicodedata.name(letter, "")[:3]) for letter in letters)
    if counts.pop(None, 0) >= len(letters) * _MAX_OTHER_LETTERS:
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
