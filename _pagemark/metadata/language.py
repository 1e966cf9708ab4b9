"""The page's language, as it is declared and as its text shows it."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter

from ..dom import Node, names
from .declared import Declared
from .markup import MAX_LABEL, WORD, first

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
    "bg": "и на да се за от че са това",
    "ca": "els les amb per que és més als dels",
    "fi": "ja on ei että oli ovat myös kun mutta",
    "hr": "je se da za su od koji će što nije i na",
    "hu": "az és hogy nem egy meg volt csak már",
    "lt": "ir kad yra į su iš tai buvo kaip",
    "ro": "și în cu să din pentru care este mai",
    "sk": "sa je že v na pre sú aj ako z do",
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
    """Return the language of a text, or None if that is not plain."""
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
