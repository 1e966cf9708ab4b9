"""The page's body within the state that Next.js, Nuxt and the like embed in scripts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from ..dom import Node
from .jsonld import MAX_VALUES, Thing, count_values, script_text, text_of
from .richtext import blocks_as_html, text_size
from .text import likeness, words

_STATE_SCRIPT = "__NEXT_DATA__|__NUXT_DATA__"
_ASSIGNMENT = r"\s*window\.__(?:NUXT|INITIAL_STATE|PRELOADED_STATE|APOLLO_STATE)__\s*=\s*"
_BODY_KEY = r"""(?ix) (?:article|post|story|main|rich|full)?_?
    (?:body|content|html|richtext|(?<=\w)text) _?(?:html|text|raw|blocks)? | description_?html"""
_TITLE_KEYS = ("title", "headline", "name")
# Branches that hold the site's own words, or other pages'.
_FOREIGN_KEY = r"""(?ix) i18n | messages | translation | locale | footer | header | menu | nav
    | cookie | consent | legal | terms | privacy | modal | banner | related | recommend | comment
    | author | shipping | promo | disclaimer"""
# A property whose value is a long string, in a script that is not JSON.
_PROPERTY = r"""\b(\w{4,20})"?:(?="[^"]{20})"""
_MIN_SIZE = 200
_MIN_UNTITLED_SIZE = 400
_MIN_LIKENESS = 0.6
_MAX_CANDIDATES = 200


class _Candidate(NamedTuple):
    """A possible body. The greatest is the best."""

    has_page_title: bool
    size: int
    html: str


def state_body(scripts: Iterable[Node], title: str | None) -> str:
    """Return the longest body that is filed under the page's title, or else stands by itself."""
    wording = set(words(title or ""))
    found = (candidate for state in _states(scripts) for candidate in _candidates(state, wording))
    best = max(islice(found, _MAX_CANDIDATES), default=None)
    return best.html if best else ""


def _candidates(state: Any, wording: set[str]) -> Iterator[_Candidate]:
    pending = [(state, False)]  # and whether it is one of several, as the items of a listing are
    while pending:
        value, is_one_of_many = pending.pop()
        if isinstance(value, list):
            pending += [(item, is_one_of_many or _is_listing(value)) for item in value]
        elif isinstance(value, dict):
            is_own = likeness(set(words(_title(value))), wording) >= _MIN_LIKENESS
            for key, inner in value.items():
                if re.fullmatch(_BODY_KEY, key) and (is_own or not is_one_of_many):
                    html = blocks_as_html(inner)
                    size = text_size(html)
                    if size >= (_MIN_SIZE if is_own else _MIN_UNTITLED_SIZE) and _is_prose(html):
                        yield _Candidate(is_own, size, html)
                        continue
                if isinstance(inner, (dict, list)) and not re.search(_FOREIGN_KEY, key):
                    pending.append((inner, is_one_of_many and not is_own))


def _is_listing(items: list[Any]) -> bool:
    return len(items) > 1 and isinstance(items[0], dict) and bool(_title(items[0]))


def _title(thing: Thing) -> str:
    title = next(filter(None, map(thing.get, _TITLE_KEYS)), None)
    return text_of(title.get("rendered") if isinstance(title, dict) else title)


def _is_prose(html: str) -> bool:
    """Such keys also hold style sheets, scripts and more JSON."""
    return not re.match(r"(?:<\w+>)*\s*(?:[{[]|<s(?:cript|tyle|vg)|\S{200}(?<=[ -~]))", html)


# Decoding


def _states(scripts: Iterable[Node]) -> Iterator[Any]:
    from json import JSONDecoder

    decode = JSONDecoder(strict=False, parse_int=float).raw_decode
    for script in scripts:
        text = script_text(script).lstrip()
        assignment = re.match(_ASSIGNMENT, text)
        if not assignment and not re.search(_STATE_SCRIPT, script.source):
            continue
        try:
            if count_values(text) > MAX_VALUES:
                raise ValueError("too large to hold")
            state, _ = decode(text, assignment.end() if assignment else 0)
        except (ValueError, RecursionError):
            state = list(_long_strings(text))
        yield _unflattened(state) if "NUXT_DATA" in script.source else state


def _long_strings(script: str) -> Iterator[Thing]:
    """Yield the bodies in a script that builds its state with code, as Nuxt 2 does."""
    from json import JSONDecoder

    decode = JSONDecoder(strict=False).raw_decode
    pattern = re.compile(_PROPERTY)
    position = 0
    while match := pattern.search(script, position):
        position = match.end()
        if re.fullmatch(_BODY_KEY, match[1]):
            try:
                value, position = decode(script, position)
            except ValueError:
                return
            yield {match[1]: value}


def _unflattened(values: Any) -> list[Thing]:
    """Nuxt 3 writes one list of all values, in which objects hold their values' places."""
    if not isinstance(values, list):
        return []
    unused = {float(place): value for place, value in enumerate(values) if isinstance(value, str)}
    # Each string is given out once, so that the work stays linear however often it is named.
    return [
        {key: unused.pop(place, None) for key, place in thing.items() if _is_wanted(key, place)}
        for thing in values
        if isinstance(thing, dict)
    ]


def _is_wanted(key: str, place: Any) -> bool:
    return isinstance(place, float) and (key in _TITLE_KEYS or bool(re.fullmatch(_BODY_KEY, key)))
