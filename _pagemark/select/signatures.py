"""Who wrote each post of a thread, and when.

A field shows some signs of being a name or a date. Its slot, the fields at the same place in the
other posts, settles the matter: an author's slot is filled in every post, and not always alike.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import fsum
from typing import NamedTuple

from ..dom import HEADINGS, names
from .evidence import Evidence
from .fields import Field

MAX_LINE = 120  # the length of a line that may give a name or a date
_MAX_NAME = 40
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
  | \b(?:vor|il[ ]y[ ]a|hace|há)[ ](?:\d+|ein\w*|une?|una)[ ]\w+ | \d+[ ]\w+[ ](?:fa|назад|temu)\b
  | \d+[ ]?\w{{1,3}}前 | [今昨前]天
  | \b(?:today|yesterday|heute|gestern|hier|aujourd'hui|\w{{3,6}}day)(?=\W+(?:\w+[ ])?\d\d?:\d\d|$)
  | {_CLOCK}"""
PROFILE = (
    r"/(?:u|users?|members?|memberlist|mitglieder|membres?|profil\w*|people|authors?|perfil|space)"
    r"[/.?~-]|/@|[?&;](?:u|uid|user|userid|showuser|username)=|action=profile|viewprofile"
)
NAME_MARKUP = r"auth?or(?!it)|user-?_?(?:name|link)|poster|nick|creator|hnuser|\bfn\b|bigusername"
_WEAK_NAME_MARKUP = r"name|user|member|profile|byline"
_NOT_NAME_MARKUP = (
    r"(?<![a-z])(?:user-?)?(?:title|rank|badge|role|count|reputation|level|status|location|flair"
    r"|banner|mention|subject|reactions?|likes?|online|avatar|button|btn)(?![a-z=])"
)
_DATE_MARKUP = r"date|time|posted|created|\bage\b|permalink|postedon"
# Dates of an account or an edit, and the names of editors and of those who are answered.
_OTHER_EVENT = (
    r"(?i)join|regist|since|seit|member|inscri|mitglied|dabei|birth|seen|last|zuletzt|edit|modif"
    r"|bearbeit|updated|reply(?:ing)? to|注册|最后|编辑"
)
_BY = r"(?i)(?:^|\s)(?:by|von|par|por|di|from|作者|автор)\W{0,2}$"
_NAME_IN_LINE = (
    r"(?i)^(?:(?:\w+ )?(?:by|von|par|por):? )?(.+?)(?: (?:says|said|wrote|schrieb|on|am|le))?\W*$"
)
_PROMINENT = HEADINGS | names("b cite strong")
_TIMES = names("abbr relative-time time time-ago")

_MIN_NAME_SCORE = 3.0
_MIN_DATE_SCORE = 1.0


class Signature(NamedTuple):
    """A post's author and date as shown, and the fields that show them."""

    author: str | None
    date: str | None
    author_field: Field | None
    date_field: Field | None


class _Candidate(NamedTuple):
    field: Field
    value: str
    signs: float
    slot: tuple[str, int]


# Returns a field's value and how many signs speak for it, given the text before it.
_Judge = Callable[[Evidence, Field, str], "tuple[str, float]"]


def read_signatures(evidence: Evidence, posts: Sequence[Sequence[Field]]) -> list[Signature]:
    """Return the signature of each post, given the fields around its body."""
    authors = _elect(evidence, posts, _as_name, _MIN_NAME_SCORE)
    dates = _elect(evidence, posts, _as_date, _MIN_DATE_SCORE)
    return [
        Signature(
            author.value if author else None,
            date.value if date else None,
            author.field if author else None,
            date.field if date else None,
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
    return signs / 2 + 2 * len(members) / posts - 2 * is_constant


def _candidates(evidence: Evidence, fields: Sequence[Field], judge: _Judge) -> list[_Candidate]:
    found = []
    seen: Counter[str] = Counter()
    before = ""
    for field in fields:
        value, signs = judge(evidence, field, before) if len(field.text) <= MAX_LINE else ("", 0)
        if value:
            # Nested replies differ in their whole paths, but not in these last steps.
            box = evidence.outline.boxes[field.run.box]
            looks = evidence.box_paths[box.parent].look, evidence.box_paths[field.run.box].look
            place = " ".join((*looks, field.place.partition(".")[0]))
            found.append(_Candidate(field, value, signs, (place, seen[place])))
            seen[place] += 1
        before = field.text
    return found


def _markup_around(evidence: Evidence, field: Field) -> tuple[str, str]:
    """Return the attributes of a field's elements and box, and those of the box above."""
    box = evidence.outline.boxes[field.run.box]
    own, above = field.markup(), evidence.outline.boxes[box.parent].node.source[:MAX_LINE].lower()
    of_box = box.node.source[:MAX_LINE].lower()
    if len(field.text) == len(field.run.text):
        return f"{own} {of_box}", above
    return own, of_box


def _as_name(evidence: Evidence, field: Field, before: str) -> tuple[str, float]:
    name = field.text
    is_labelled = bool(re.search(_BY, before))
    if not field.link and " " in name:
        date = re.search(DATE, name)
        line = re.search(_NAME_IN_LINE, name[: date.start()] if date else name)
        is_labelled |= bool(line and line.start(1))
        name = line[1] if line else ""
    elif re.search(DATE, name):
        return "", 0
    is_short = 1 < len(name) <= _MAX_NAME and name.count(" ") < _MAX_NAME_WORDS
    if not is_short or ": " in name or name[0] == "#" or not re.search(r"[^\W\d]", name):
        return "", 0
    own, above = _markup_around(evidence, field)
    reference = field.link.get("href") if field.link else ""
    own = own.replace(reference.lower(), "") if reference else own
    signs = 3.0 * bool(re.search(PROFILE, reference.lower()))
    signs += 2 if re.search(NAME_MARKUP, own) else bool(re.search(_WEAK_NAME_MARKUP, own))
    signs += bool(re.search(f"{NAME_MARKUP}|{_WEAK_NAME_MARKUP}", above))
    signs += 2 * is_labelled + field.has_tag(_PROMINENT) + 0.5 * bool(field.link)
    signs += name.lower().replace(" ", "-") in reference.lower().replace("_", "-")
    signs -= 2.5 * bool(re.search(_NOT_NAME_MARKUP, own))
    signs -= 2 * bool(re.search(_OTHER_EVENT, before[-_MAX_NAME:]) and len(before) < _MAX_NAME)
    signs -= 2 * (name.endswith(":") or name.startswith("Re:")) + 0.5 * max(name.count(" ") - 1, 0)
    return name, signs


def _as_date(evidence: Evidence, field: Field, before: str) -> tuple[str, float]:
    text, is_time = field.text, field.has_tag(_TIMES)
    parts = list(re.finditer(DATE, text))
    own, above = _markup_around(evidence, field)
    is_named = bool(re.search(_DATE_MARKUP, own))
    if parts:
        start, end = parts[0].start(), parts[-1].end()
    elif (is_time or is_named) and len(text) < _MAX_NAME and re.search(r"\d ?[^\W\d]", text):
        start, end = 0, len(text)
    else:
        return "", 0
    label = text[:start] or (before if len(before) < _MAX_NAME and not is_time else "")
    signs = 1.0 * is_time + is_named + bool(re.search(_CLOCK, text)) + 0.5 * bool(field.link)
    signs -= len(text) - (end - start) > _MAX_NAME / 2
    if re.search(_OTHER_EVENT, label) or re.search(
        r"join|regist|edit(?!able)|since", f"{own} {above}"
    ):
        signs -= 5
    return text[start:end], signs
