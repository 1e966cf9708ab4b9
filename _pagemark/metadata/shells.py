"""The body that an empty shell declares in its JSON-LD or its scripts' state, as HTML."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from html import escape
from itertools import islice
from typing import Any, NamedTuple

from ..dom import Node, names, unescape
from ..strings import sub
from .declared import (
    MAX_VALUES,
    JsonLd,
    Thing,
    count_values,
    listed,
    script_text,
    text_of,
    types_of,
)
from .markup import MAX_ITEMS, likeness, words
from .reader import Metadata

_DESCRIBED_TYPES = names("product productgroup jobposting recipe howto event")
_REPLY_KEYS = ("acceptedAnswer", "suggestedAnswer", "comment")
_THREAD_TYPES = names("question discussionforumposting")
_STATE_LEAD = 1.5  # how much longer than JSON-LD's body the state's must be to be preferred


def declared_body(metadata: Metadata) -> str | None:
    """Return HTML that can stand in for a page whose scripts have not run.

    This reads all of the page's state, which is often large, so ask only about an empty shell.
    """
    json_ld = metadata.declared.json_ld
    questions = json_ld.of_type({"question"})
    bodies = ["".join(_body(thing, json_ld) for thing in questions[:MAX_ITEMS])]
    bodies += [_body(thing, json_ld) for thing in json_ld.subjects if thing not in questions]
    body = max(bodies, key=text_size)
    state = state_body(metadata.declared.tagged["script"], metadata.title)
    if text_size(state) > _STATE_LEAD * text_size(body):
        return state
    return body or None


def _body(thing: Thing, json_ld: JsonLd) -> str:
    kinds = types_of(thing)
    text = _html(thing.get("articleBody") or thing.get("text"))
    if kinds & _DESCRIBED_TYPES:
        text = text or _html(thing.get("description"))
    parts = [text]
    if "question" in kinds and text_of(thing):
        parts.insert(0, f"<h2>{escape(text_of(thing))}</h2>")
    if kinds & _THREAD_TYPES:
        replies = (reply for key in _REPLY_KEYS for reply in json_ld.objects(thing.get(key)))
        parts += dict.fromkeys(_reply(reply, json_ld) for reply in replies)
    parts.append(_list("ul", [*map(text_of, listed(thing.get("recipeIngredient")))]))
    parts.append(_steps(thing.get("recipeInstructions") or thing.get("step")))
    return "".join(parts)


def _reply(reply: Thing, json_ld: JsonLd) -> str:
    text = _html(reply.get("text"))
    author = escape(", ".join(json_ld.texts(reply.get("author"))))
    return f"<p><b>{author}</b></p>{text}" if author and text else text


def _steps(value: Any) -> str:
    """Write instructions: one text, or steps, which may be grouped in named sections."""
    if isinstance(value, str):
        return _html(value)
    parts = []
    loose: list[str] = []
    for step in listed(value):
        if isinstance(step, dict) and "howtosection" in types_of(step):
            inner = [*map(_step_text, listed(step.get("itemListElement")))]
            parts += [_list("ol", loose), f"<h2>{escape(text_of(step))}</h2>", _list("ol", inner)]
            loose = []
        else:
            loose.append(_step_text(step))
    return "".join([*parts, _list("ol", loose)])


def _step_text(step: Any) -> str:
    return text_of(step.get("text") or step if isinstance(step, dict) else step)


def _list(tag: str, texts: list[str]) -> str:
    items = "".join(f"<li>{as_html(text)}</li>" for text in texts if text)
    return items and f"<{tag}>{items}</{tag}>"


def _html(value: Any) -> str:
    return as_html(value) if isinstance(value, str) else ""


# The state that Next.js, Nuxt and the like embed in scripts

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


# Plain text, markup and trees of blocks

_MARKUP = r"</(?:p|div|li|h[1-6]|a|b|i|em|strong|span)>|<(?:br|p)\b"
_TYPE_KEYS = ("nodeType", "style", "tag", "type", "_type")
_TEXT_KEYS = ("text", "value", "html")
_CHILD_KEYS = ("content", "children", "blocks", "json", "root", "data", "rendered", "html", "body")
# The editors' names for blocks, and the elements that these are.
_BLOCK_TAGS = {
    "h2": r"h[12]|head(?:ing|er)(?:-?(?:[12]|one|two))?",
    "h3": r"h[3-6]|head(?:ing|er)-?\w+",
    "ul": r"ul|(?:unordered|bullet\w*)[-_]?list|list",
    "ol": r"ol|(?:ordered|numbered)[-_]?list",
    "li": r"li|list[-_]?item",
    "blockquote": r"(?:block-?)?quote",
    "p": r"p|paragraph|normal|unstyled|block",
}
_MAX_DEPTH = 20


def as_html(text: str) -> str:
    """Return HTML as it is, and plain text with each line as a paragraph."""
    text = text.strip()
    if not text:
        return ""
    if re.search(_MARKUP, text):
        return f"<div>{text}</div>"
    return sub("^|[\r\n]+", "<p>", escape(unescape(text), quote=False)) + "</p>"


def text_size(html: str) -> int:
    return len(sub("<[^<>]*>", "", html))


def blocks_as_html(value: Any, depth: int = 0, is_inline: bool = False) -> str:
    """Write the nested blocks that rich text editors store. Only their texts and kinds are read."""
    if isinstance(value, str):
        return escape(value) if is_inline and not re.search(_MARKUP, value) else as_html(value)
    if depth > _MAX_DEPTH:
        return ""
    if isinstance(value, list):
        return "".join(blocks_as_html(item, depth + 1, is_inline) for item in value)
    if not isinstance(value, dict):
        return ""
    tag = _block_tag(value)
    inner = next(filter(None, map(value.get, (*_TEXT_KEYS, *_CHILD_KEYS))), None)
    html = blocks_as_html(inner, depth + 1, is_inline or bool(tag))
    return f"<{tag}>{html}</{tag}>" if tag and html else html


def _block_tag(block: dict[str, Any]) -> str | None:
    kinds = [kind.lower() for kind in map(block.get, _TYPE_KEYS) if isinstance(kind, str)]
    for kind in kinds:
        for tag, pattern in _BLOCK_TAGS.items():
            if re.fullmatch(pattern, kind):
                return tag
    return None
