"""Who wrote each post of a thread, and when.

A field shows some signs of being a name or a date. Its slot, the fields at the same place in the
other posts, settles the matter: an author's slot is filled in every post, and not always alike.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from ..dom import HEADINGS, names
from .evidence import Evidence
from .fields import Field

MAX_LINE = 120  # the length of a line that may give a name or a date
DASHES = ("–", "—", "-")  # one of which may lead from a comment to its author's name
MAX_NAME = 40
_MAX_JOINT = 7  # characters between a day and its time, as in ", at "
_MAX_NAME_WORDS = 5

_MONTH = (
    r"\b(?:jan|jän|ene|gen|f[eé][bv]|m[aä]r|a[bpv]r|ma[iygj]|mei|j[ué]|giu|lug|a[ou][gûu]|ago|se[pt]"
    r"|o[ckut]t|nov|d[eéi][cz]|янв|фев|мар|апр|ма[йя]|ию[нл]|авг|сен|окт|ноя|дек)[^\W\d]{0,6}\b\.?"
)
_DAY = r"\b\d\d?(?:st|nd|rd|th|er|\.)?"
_CLOCK = r"\b\d\d?[:h]\d\d(?::\d\d)?(?:[ ]?(?:[ap]\.?m\b\.?|uhr))?"
DATE = rf"""(?ix)
    \b\d{{1,4}}([./-])\d\d?\1\d{{1,4}}\b | \b\d\d-\d\d(?=[ ]\d\d:)
  | {_DAY}[ -](?:de[ ]|of[ ])?{_MONTH}(?:,?[ -](?:de[ ])?'?\d{{2,4}}\b(?!:))?
  | {_MONTH}[ -](?:{_DAY}(?:,?[ -]'?\d{{2,4}}\b(?!:))?\b | '?\d{{2,4}}\b)
  | (?:\d{{2,4}}[ ]?[年년][ ]?)?\d\d?[ ]?[月월][ ]?\d\d?[ ]?[日일]?
  | \b(?:\d+[ ]?|an?[ ]|one[ ])[a-z]{{1,7}}\.?[ ]ago\b
  | \b(?:vor|il[ ]y[ ]a|hace|há)[ ](?:\d+|ein\w*|une?|una)[ ]\w+
  | (?:\d+[ ]\w+[ ]){{1,2}}(?:fa|her|geleden|atrás|назад|temu)\b
  | \d+[ ]?\w{{1,3}}前 | [今昨前]天
  | \b(?:today|yesterday|heute|gestern|hier|aujourd'hui|\w{{3,6}}day)(?=\W+(?:\w+[ ])?\d\d?:\d\d|$)
  | {_CLOCK}"""
PROFILE = (
    r"/(?:u|users?|members?|memberlist|mitglieder|membres?|profil\w*|people|authors?|perfil|space)"
    r"[/.?~_-]|-profile/|/@|[?&;](?:u|uid|user|userid|showuser|username)=|action=profile|viewprofile"
)
NAME_MARKUP = r"auth?or(?!it)|user-?_?(?:name|link)|poster|nick|creator|hnuser|\bfn\b|bigusername"
_WEAK_NAME_MARKUP = r"name|user|member|profile|byline"
_NOT_NAME_MARKUP = (
    r"(?<![a-z])(?:user-?)?(?:title|rank|badge|role|count|reputation|level|status|location|flair"
    r"|banner|mention|subject|reactions?|likes?|online|avatar|button|btn|counter|group|usergroup|tag)(?![a-z=])"
)
_DATE_MARKUP = r"date|time|posted|created|\bage\b|permalink|postedon"
# Dates of an account or an edit, and the names of editors and of those who are answered.
_OTHER_EVENT = (
    r"(?i)join|regist|since|seit|member|inscri|mitglied|dabei|birth|seen|last|zuletzt|edit|modif"
    r"|bearbeit|updated|reply(?:ing)? to|注册|最后|编辑"
)
OTHER_EVENT_MARKUP = r"(?i)join|regist|since|modified|edited|(?:last|post)-?_?edit|editmark"
_BY = r"(?i)(?:^|\s)(?:by|von|par|por|di|from|作者|автор)\W{0,2}$"
_NAME_IN_LINE = (
    r"(?i)^(?:(?:\w+ )?(?:by|von|par|por):? )?(.+?)(?: (?:says|said|wrote|schrieb|on|am|le))?\W*$"
)
_NO_NAME = (  # a post's number, a count, or a word that only joins a name to a date
    r"(?i)#.*|[\W\d]*|[\d.,]+k? \w+|\W*(?:(?:posted|asked|answered|commented|replied|wrote|said"
    r"|says|edited|published|by|on|at|am|le)\b\W*)+"
)
_AGE = r"\d ?[^\W\d]"  # as in "5m"
_PROMINENT = HEADINGS | names("b cite strong")
_TIMES = names("abbr relative-time time time-ago")

# How much each sign speaks for a name.
_NAME_SIGNS = {
    "links to a profile": 3,
    "is marked as a name": 2,
    "follows 'by'": 2,
    "is the page's author": 1.5,
    "stands beside a date": 1.25,
    "is vaguely marked": 1,
    "is in a marked box": 1,
    "is prominent": 1,
    "is spelt out in its link": 1,
    "is a link": 0.5,
    "has several words": -0.75,
    "follows another event": -2,
    "is a label or a subject": -2,
    "is marked as something else": -2.5,
}
_DATE_SIGNS = {
    "is a time element": 1,
    "is marked as a date": 1,
    "has a time of day": 1,
    "is a link": 0.5,
    "is in a sentence": -1,
    "dates another event": -5,
}
_FILLED_SLOT = 2  # for a slot that every post fills
_CONSTANT_SLOT = -2  # and for one that always says the same
_MIN_NAME_MERIT = 3.0
_MIN_DATE_MERIT = 1.0


class Signature(NamedTuple):
    """A post's author and date as shown, and the fields that show them."""

    author: str | None
    date: str | None
    author_field: Field | None
    date_field: Field | None
    is_usual: bool  # whether other posts show theirs at the same place


class _Candidate(NamedTuple):
    field: Field
    value: str
    signs: float
    slot: tuple[str, int]


class _Neighbours(NamedTuple):
    """The texts of the fields on either side of one."""

    before: str
    after: str


# Returns a field's value, if it has one, and how much speaks for it.
_Judge = Callable[[Evidence, Field, _Neighbours], "tuple[str, float]"]


def has_date(text: str) -> bool:
    # The first pattern is far quicker, and rules out most texts.
    return bool(re.search(r"\d|day|天|an? |ein|une? ", text) and re.search(DATE, text))


def read_signatures(evidence: Evidence, posts: Sequence[Sequence[Field]]) -> list[Signature]:
    """Return the signature of each post, given the fields around its body."""
    authors = _elect(evidence, posts, _as_name, _MIN_NAME_MERIT)
    dates = _elect(evidence, posts, _as_date, _MIN_DATE_MERIT)
    uses = Counter(winner.slot for winner in (*authors, *dates) if winner)
    return [
        Signature(
            author.value if author else None,
            date.value if date else None,
            author.field if author else None,
            date.field if date else None,
            is_usual=any(uses[winner.slot] > 1 for winner in (author, date) if winner),
        )
        for author, date in zip(authors, dates)
    ]


def _elect(
    evidence: Evidence, posts: Sequence[Sequence[Field]], judge: _Judge, least: float
) -> list[_Candidate | None]:
    """Choose in each post the field that, with its slot, has most speaking for it."""
    candidates = [_candidates(evidence, fields, judge) for fields in posts]
    slots = defaultdict(list)
    for post in candidates:
        for candidate in post:
            slots[candidate.slot].append(candidate)
    support = {slot: _support(members, len(posts)) for slot, members in slots.items()}

    def merit(candidate: _Candidate) -> float:
        return candidate.signs / 2 + support[candidate.slot]

    winners = [max(post, key=merit, default=None) for post in candidates]
    return [winner if winner and merit(winner) >= least else None for winner in winners]


def _support(members: list[_Candidate], posts: int) -> float:
    signs = fsum(member.signs for member in members) / len(members)
    is_constant = len(members) > 1 and len({member.value for member in members}) == 1
    return signs / 2 + _FILLED_SLOT * len(members) / posts + _CONSTANT_SLOT * is_constant


def _candidates(evidence: Evidence, fields: Sequence[Field], judge: _Judge) -> list[_Candidate]:
    found = []
    seen: Counter[str] = Counter()
    texts = ["", *(field.text for field in fields), ""]
    for field, before, after in zip(fields, texts, texts[2:]):
        if len(field.text) > MAX_LINE:
            continue
        value, signs = judge(evidence, field, _Neighbours(before, after))
        if value:
            # Nested replies differ in their whole paths, but not in these last steps.
            box = evidence.outline.boxes[field.run.box]
            looks = evidence.box_paths[box.parent].look, evidence.box_paths[field.run.box].look
            place = " ".join((*looks, field.place.partition(".")[0]))
            found.append(_Candidate(field, value, signs, (place, seen[place])))
            seen[place] += 1
    return found


def _markup_around(evidence: Evidence, field: Field) -> tuple[str, str]:
    """Return the attributes of what holds only this field, and of the next box around that."""
    box = evidence.outline.boxes[field.run.box]
    own, of_box = field.markup(), box.node.source[:MAX_LINE].lower()
    if len(field.text) < len(field.run.text) or re.search(NAME_MARKUP, own):
        return own, of_box
    return f"{own} {of_box}", evidence.outline.boxes[box.parent].node.source[:MAX_LINE].lower()


def _weigh(signs: Mapping[str, object], weights: Mapping[str, float]) -> float:
    return fsum([weights[name] for name, is_shown in signs.items() if is_shown])


def _name_in(field: Field) -> str:
    """Return what could be a name: a whole link, or the start of "Ann wrote on 3 May"."""
    name = field.text
    date = re.search(DATE, name) if has_date(name) else None
    if not field.link and " " in name:
        line = re.search(_NAME_IN_LINE, name[: date.start()] if date else name)
        name = line[1] if line else ""
    elif date:
        return ""
    is_short = 0 < len(name) <= MAX_NAME and name.count(" ") < _MAX_NAME_WORDS
    is_initial = len(name) == 1 and name.isascii()  # shown in place of an avatar
    if not is_short or is_initial or ": " in name or re.fullmatch(_NO_NAME, name):
        return ""
    return name


def _as_name(evidence: Evidence, field: Field, neighbours: _Neighbours) -> tuple[str, float]:
    name, before = _name_in(field), neighbours.before
    if not name:
        return "", 0
    own, above = _markup_around(evidence, field)
    reference = field.link.get("href").lower() if field.link else ""
    own = own.replace(reference, "")
    is_marked = re.search(NAME_MARKUP, own)
    signs = {
        "links to a profile": re.search(PROFILE, reference),
        "is marked as a name": is_marked,
        "follows 'by'": re.search(_BY, field.text.partition(name)[0] or before[-MAX_NAME:]),
        "is the page's author": name == evidence.metadata.author,
        "stands beside a date": has_date(neighbours.after[:MAX_NAME]) or has_date(field.text),
        "is vaguely marked": not is_marked and re.search(_WEAK_NAME_MARKUP, own),
        "is in a marked box": re.search(f"{NAME_MARKUP}|{_WEAK_NAME_MARKUP}", above),
        "is prominent": field.has_tag(_PROMINENT),
        "is spelt out in its link": name.lower().replace(" ", "-") in reference.replace("_", "-"),
        "is a link": field.link,
        "has several words": name.count(" ") > 1,
        "follows another event": len(before) < MAX_NAME and re.search(_OTHER_EVENT, before),
        "is a label or a subject": name.endswith(":") or name.startswith("Re:"),
        "is marked as something else": re.search(_NOT_NAME_MARKUP, own),
    }
    return name, _weigh(signs, _NAME_SIGNS)


def _first_date(parts: Sequence[re.Match[str]]) -> tuple[int, int]:
    """Return where the first date starts, and where it ends together with its time."""
    start, end = parts[0].span()
    for part in parts[1:]:
        if part.start() - end <= _MAX_JOINT:
            end = part.end()
    return start, end


def _as_date(evidence: Evidence, field: Field, neighbours: _Neighbours) -> tuple[str, float]:
    text, is_time = field.text, field.has_tag(_TIMES)
    parts = list(re.finditer(DATE, text)) if has_date(text) else []
    if not parts and not (len(text) < MAX_NAME and re.search(_AGE, text)):
        return "", 0
    own, above = _markup_around(evidence, field)
    is_marked = re.search(_DATE_MARKUP, own)
    if not (parts or is_time or is_marked):
        return "", 0
    start, end = _first_date(parts) if parts else (0, len(text))
    label = text[:start]
    if not label and not is_time and len(neighbours.before) < MAX_NAME:
        label = neighbours.before
    signs = {
        "is a time element": is_time,
        "is marked as a date": is_marked,
        "has a time of day": re.search(_CLOCK, text),
        "is a link": field.link,
        "is in a sentence": len(text) - (end - start) > MAX_NAME / 2,
        "dates another event": re.search(_OTHER_EVENT, label)
        or re.search(OTHER_EVENT_MARKUP, f"{own} {above}"),
    }
    return text[start:end], _weigh(signs, _DATE_SIGNS)
