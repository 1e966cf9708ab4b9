"""Pages that stand in for the real one: impostors, which are refused, and empty shells."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from html import escape
from itertools import islice
from typing import Any

from ..dom import Node, names, unescape
from ..errors import NoContentError
from ..options import URLPolicy
from ..strings import sub
from ..urls import absolute, permitted
from .markup import (
    MAX_ITEMS,
    MAX_LABEL,
    MAX_LENGTH,
    MAX_STEPS,
    MAX_TRIES,
    MAX_VALUES,
    Thing,
    count_values,
    first,
    heading_text,
    likeness,
    listed,
    objects,
    script_text,
    text_of,
    types_of,
    words,
)
from .reader import Metadata
from .title import title_parts, window_title

# Impostors: challenges, not-found pages, consent walls and redirect stubs
# Each is known by two signs that agree: what it says, and how little else it has to say. An
# article about such a page uses the same words, but it is longer, and its title says more.

# In characters of content.
_STUB_SIZE = 300  # so little that one sign is enough
_NOTICE_SIZE = 1500
_WALL_SIZE = 4000  # a wall lists purposes and partners

_CHALLENGE_TITLE = r"""(?ix) just[ ]a[ ]moment | one[ ]more[ ]step | attention[ ]required
    | access[ ].{0,30}denied | (?:robot|bot|security|human)[ ](?:check\w*|verification) | captcha
    | .{0,25}you(?:[ ]are|.re)?[ ](?:not[ ])?(?:a[ ])?(?:human|robot|bot) | (?:403[ ])?forbidden
    | checking[ ]your[ ]browser.* | pardon[ ]our[ ]interruption | .{0,20}been[ ]blocked
    | (?:nur[ ])?einen[ ]moment | un[ ]instant | u[nm][ ]momento"""
_CHALLENGE_TEXT = r"""(?ix) (?:verif|confirm|prov|check|sure)\w{0,4}[ ](?:that[ ])?you
        (?:[ ]are|.re)[ ](?:not[ ]a[ ](?:ro)?bot|(?:a[ ])?(?:human|person))
    | (?:check|verify)ing[ ]your[ ]browser | security[ ]of[ ]your[ ]connection
    | unusual[ ]traffic | enable[ ](?:javascript[ ]and[ ]cookies|js[ ]and[ ]disable)
    | complete[ ]the[ ](?:security[ ]check|captcha) | (?:ray|incident)[ ]id:
    | you[ ]don.t[ ]have[ ]permission[ ]to[ ]access | ein[ ]mensch[ ]sind | êtes[ ]humain"""
_GUARD_SCRIPT = "(?i)_cf_chl_opt|anubis|captcha-delivery|px-captcha|_incapsula_resource"

_NOT_FOUND_TITLE = r"""(?ix) (?:(?:oops|sorry|error|fehler|erreur|404)\W+){0,3} (?: 404(?:[ ]error)?
    | (?:the[ ]|this[ ])?(?:page[ ]|file[ ])?
        (?:not[ ]found|(?:can|could).{0,4}t[ ]be[ ]found|does.{0,4}t[ ]exist)
    | nothing[ ]found | (?:seite[ ])?nicht[ ]gefunden | page[ ](?:introuvable|non[ ]trouvée)
    | p[aá]gina[ ]n\w\w?[ ]encontrada )
    (?:\W+404)?"""
_NOT_FOUND_TEXT = r"""(?ix)
    page[ ](?:that[ ])?you.{0,6}(?:looking[ ]for|requested).{0,60}(?:\bnot\b|n['’]t|longer|moved)
    | (?:can|could).{0,4}t[ ]find[ ](?:th\w+[ ]page|what[ ]you) | nothing[ ]was[ ]found
    | (?:this|requested)[ ](?:page|url)[ ].{0,60}not[ ](?:found|be[ ]found|exist)
    | seite[ ].{0,50}nicht[ ]gefunden | p[aá]g\w+[ ].{0,50}n(?:['’]|o[ ]|ão[ ])existe"""

_CONSENT_TITLE = r"""(?ix) (?:before[ ]you[ ]continue | bevor[ ]sie | avant[ ]de[ ]continuer).{0,40}
    | (?:we[ ].{0,15})?your[ ]privacy(?:[ ]\w+)? | cookie[ ](?:consent|wall)"""
_CONSENT_OPENING = r"(?i)\b(?:we|wir|nous|wij|site uses|u[st]\w+mos)\b[^.]{0,80}cookies"
_CONSENT_TOPIC = "(?i)cookie|consent|privacy|accept|dat[aeo]|partner|advertis|zustimm|choices"
_CONSENT_BUTTON = r"(?i)(?:\w{1,5}.)?(?:acc?e[pti]t|agree|allow all|akzeptier|zustimm|akkoord)"

_REDIRECT_TITLE = "(?i)redirect(?:ing)?|(?:30[12] )?moved permanently"
_REDIRECT_TEXT = r"""(?ix) \bredirecting(?:$|[ ]to\b|[ ]you|…|\.\.) | (?:be|being|not)[ ]redirected
    | (?:document|page|object)[ ](?:has[ ])?moved | weitergeleitet"""
_REFRESH = r"""(?i)\s*([0-9]{1,6})[0-9.]*\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)"""
_MAX_DELAY = 15  # seconds; after a longer one the page was meant to be read
_SCRIPT_REDIRECT = r"""location(?:(?:\.href)? ?=|\.replace\() ?["']([^"'\s]+)["'](?! ?\+)"""

_MESSAGES = {
    "challenge": "the site sent a check against bots instead of the page",
    "not_found": "the page says that it was not found",
    "consent_wall": "the site asks for consent before it shows the page",
    "redirect": "the page only redirects to another",
}


def check_page(metadata: Metadata, text: str, policy: URLPolicy) -> None:
    """Raise `NoContentError` if the page stands in for another. `text` is its content's."""
    is_signed = metadata.author and metadata.published_time
    if len(text) > (_STUB_SIZE if is_signed else _WALL_SIZE):
        return
    notice = _Notice(metadata, text)
    tests = {
        "challenge": notice.is_challenge,
        "not_found": notice.is_not_found,
        "consent_wall": notice.is_wall,
    }
    for reason, test in tests.items():
        if test():
            raise NoContentError(_MESSAGES[reason], reason)
    if notice.is_stub and (reference := notice.redirection()) is not None:
        target = reference and permitted(reference, metadata.base, policy)[0]
        message = _MESSAGES["redirect"] + (f": {target}" if target else "")
        raise NoContentError(message, "redirect", target or None)


class _Notice:
    def __init__(self, metadata: Metadata, text: str) -> None:
        self.metadata = metadata
        self.declared = declared = metadata.declared
        self.paragraphs = [line for line in text.splitlines() if len(line) > MAX_LABEL]
        self.is_stub = len(text) < _STUB_SIZE
        # With so little content, the notice may be in what was left out.
        whole = declared.tree.root.text(MAX_LENGTH) if self.is_stub else text
        self.text = whole if len(whole) < _STUB_SIZE else text
        headings = declared.tagged["h1"][:2] or declared.tagged["h2"][:1]
        titles = [window_title(declared)[:MAX_LENGTH], *map(heading_text, headings)]
        titles += [part for title in titles for part in title_parts(title)]
        self.titles = [title.strip(" .…!?") for title in titles]

    def is_titled(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, title) for title in self.titles)

    def says(self, pattern: str) -> bool:
        return any(re.search(pattern, text) for text in (self.text[:MAX_LENGTH], *self.titles))

    def is_challenge(self) -> bool:
        if len(self.text) > _NOTICE_SIZE:
            return False
        signs = self.is_titled(_CHALLENGE_TITLE) + bool(re.search(_CHALLENGE_TEXT, self.text))
        if self.text and not signs:
            return False  # ordinary pages load the guards' scripts too
        scripts = self.declared.tagged["script"]
        codes = (script.source + script_text(script) for script in scripts)
        is_guard = len(scripts) <= MAX_TRIES and any(re.search(_GUARD_SCRIPT, it) for it in codes)
        return signs + self.is_stub + is_guard > 1

    def is_not_found(self) -> bool:
        return self.is_titled(_NOT_FOUND_TITLE) + self.says(_NOT_FOUND_TEXT) + self.is_stub > 1

    def is_wall(self) -> bool:
        """A short page may keep its cookie banner too, but a wall speaks of nothing else."""
        if not self.says("(?i)cookie|tracking"):
            return False
        paragraphs = self.paragraphs or [self.text]
        is_brief = len(self.text) <= _NOTICE_SIZE and re.search(_CONSENT_OPENING, paragraphs[0])
        is_on_topic = is_brief and all(re.search(_CONSENT_TOPIC, text) for text in paragraphs)
        if not is_on_topic and not self.is_titled(_CONSENT_TITLE):
            return False
        controls = self.declared.tree.find("button", "input", "a")[:MAX_STEPS]
        labels = (control.get("value") or control.text(MAX_ITEMS) for control in controls)
        return any(re.match(_CONSENT_BUTTON, label) for label in labels)

    def redirection(self) -> str | None:
        """Return where a stub leads, which is empty if it does not say. None for other pages."""
        tagged = self.declared.tagged
        says_so = self.says(_REDIRECT_TEXT)
        refresh = re.match(_REFRESH, self.declared.meta.get("refresh", ""))
        if refresh and absolute(refresh[2], self.metadata.base) != (self.metadata.url or ""):
            # Within `noscript`, it only leads readers without scripts to an apology.
            fallbacks = (
                inner for it in self.declared.tree.find("noscript") for inner in it.children
            )
            is_fallback = any(isinstance(it, Node) and it.get("http-equiv") for it in fallbacks)
            if says_so or (int(refresh[1]) <= _MAX_DELAY and not is_fallback):
                return refresh[2]
        if self.text and not says_so:
            return None
        codes = (code for code in map(script_text, tagged["script"]) if len(code) < MAX_LENGTH)
        target = first(found for code in codes for found in re.findall(_SCRIPT_REDIRECT, code))
        links = {anchor.get("href") for anchor in tagged["a"][:MAX_ITEMS]}
        if says_so and len(links) == 1:
            return target or links.pop()
        return target or ("" if not links and self.is_titled(_REDIRECT_TITLE) else None)


# Empty shells

_DESCRIBED_TYPES = names("product productgroup jobposting recipe howto event")
_REPLY_KEYS = ("acceptedAnswer", "suggestedAnswer", "comment")
_MARKUP = r"</(?:p|div|li|h[1-6]|a|b|i|em|strong|span)>|<(?:br|p)\b"
_ASSIGNMENT = r"\s*window\.__(?:NUXT|INITIAL_STATE|PRELOADED_STATE)__\s*=\s*"
_BODY_KEY = "(?i)(?:article|post|story|main)?_?(?:body|content|html|richtext)_?(?:html|text)?"
# Branches that hold the site's own words, or other pages'.
_FOREIGN_KEY = "(?i)i18n|messages|transl|footer|nav|cookie|legal|related|comment|author|shipping"
_LONG_PROPERTY = r"""\b(\w{4,20})"?:(?="[^"]{20})"""
_NO_PROSE = r"(?:<\w+>)*\s*(?:[{[]|<s(?:cript|tyle|vg))"
_BLOCK_KEYS = ("text", "value", "html", "rendered", "content", "children", "blocks", "json")
_MIN_LIKENESS = 0.6
_STATE_LEAD = 1.5  # how much longer than JSON-LD's body the state's must be to be preferred


def declared_body(metadata: Metadata) -> str | None:
    """Return HTML that can stand in for a page whose scripts have not run.

    This reads all of the page's state, which is often large, so ask only about an empty shell.
    """
    json_ld = metadata.declared.json_ld
    questions = "".join(map(_body, json_ld.of_type({"question"})[:MAX_ITEMS]))
    body = max([questions, *map(_body, json_ld.subjects)], key=len)
    wording = set(words(metadata.title or ""))
    states = map(_read_state, metadata.declared.tagged["script"])
    _, _, best = max((it for state in states for it in _bodies(state, wording)), default=(0, 0, ""))
    return best if len(best) > _STATE_LEAD * len(body) else body or None


def _body(thing: Thing) -> str:
    kinds = types_of(thing)
    text = thing.get("articleBody") or thing.get("text")
    parts = [_as_html(text or (kinds & _DESCRIBED_TYPES and thing.get("description")))]
    if "question" in kinds:
        parts.insert(0, f"<h2>{escape(text_of(thing))}</h2>")
    if kinds & {"question", "discussionforumposting"}:
        for reply in (reply for key in _REPLY_KEYS for reply in objects(thing.get(key))):
            author = escape(text_of(reply.get("author")))
            parts.append(f"<p><b>{author}</b></p>{_as_html(reply.get('text'))}")
    steps = listed(thing.get("recipeInstructions") or thing.get("step"))
    # Steps may be grouped in sections.
    groups = ((isinstance(step, dict) and step.get("itemListElement")) or step for step in steps)
    steps = [step for group in groups for step in listed(group)]
    for tag, items in (("ul", listed(thing.get("recipeIngredient"))), ("ol", steps)):
        if any(items):
            parts += [f"<{tag}>", *(f"<li>{_as_html(item)}" for item in items), f"</{tag}>"]
    return "".join(parts)


def _as_html(value: Any) -> str:
    text = _flat_text(value, MAX_LABEL).strip()
    if re.search(_MARKUP, text):
        return f"<div>{text}</div>"
    return text and sub("^|[\r\n]+", "<p>", escape(unescape(text), quote=False)) + "</p>"


def _flat_text(value: Any, depth: int) -> str:
    """Rich text editors store a tree of blocks, whose leaves are the texts."""
    if isinstance(value, list) and depth:
        return "".join(_flat_text(item, depth - 1) for item in value)
    if isinstance(value, dict) and depth:
        inner = next(filter(None, map(value.get, _BLOCK_KEYS)), None)
        is_inline = isinstance(inner, str) or re.search("link", str(value.get("nodeType")))
        return _flat_text(inner, depth - 1) + ("" if is_inline else "\n")
    return value if isinstance(value, str) else ""


def _bodies(state: Any, wording: set[str]) -> Iterator[tuple[bool, int, str]]:
    """Yield whether each body is filed under the page's title, its size, and its HTML."""
    pending = [(state, False)]  # and whether it is one of several, as the items of a listing are
    while pending:
        value, is_listed = pending.pop()
        if isinstance(value, list):
            is_listed = is_listed or sum("title" in item for item in objects(value)) > 1
            pending += [(item, is_listed) for item in value]
        elif isinstance(value, dict):
            title = _flat_text(value.get("title") or value.get("headline"), 1)
            is_own = likeness(set(words(title)), wording) >= _MIN_LIKENESS
            for key, inner in value.items():
                is_body = re.fullmatch(_BODY_KEY, key) and (is_own or not is_listed)
                html = _as_html(inner) if is_body else ""
                if len(html) > (0 if is_own else MAX_LENGTH) and not re.match(_NO_PROSE, html):
                    yield is_own, len(html), html
                elif not re.search(_FOREIGN_KEY, key):
                    pending.append((inner, is_listed and not is_own))


def _read_state(script: Node) -> Any:
    from json import JSONDecoder

    text = script_text(script).lstrip()
    assignment = re.match(_ASSIGNMENT, text)
    if not assignment and not re.search("__(?:NEXT|NUXT)_DATA__", script.source):
        return None
    decode = JSONDecoder(strict=False, parse_int=float).raw_decode
    with suppress(ValueError, RecursionError):
        if count_values(text) <= MAX_VALUES:
            state, _ = decode(text, assignment.end() if assignment else 0)
            return _unflattened(state) if isinstance(state, list) else state
    # Nuxt 2 builds its state with code, of which only the strings can be read.
    found = []
    matches = (it for it in re.finditer(_LONG_PROPERTY, text) if re.fullmatch(_BODY_KEY, it[1]))
    with suppress(ValueError):
        for match in islice(matches, MAX_ITEMS):
            found.append({match[1]: decode(text, match.end())[0]})
    return found


def _unflattened(values: list[Any]) -> list[Thing]:
    """Nuxt 3 writes one list of all values, in which objects hold their values' places."""
    # Each string is given out once, so that the work stays linear however often it is named.
    unused = {float(place): value for place, value in enumerate(values) if isinstance(value, str)}
    return [
        {key: unused.pop(place, None) for key, place in thing.items() if isinstance(place, float)}
        for thing in objects(values)
    ]
