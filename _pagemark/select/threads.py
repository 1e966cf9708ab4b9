"""From the bodies of a thread to its posts: whose each is, and which are no posts after all."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from . import stamps
from .evidence import Evidence
from .fields import Field, read_fields
from .frames import Body, frames, own_boxes, with_missed_bodies
from .outline import Box
from .replies import depths
from .series import SIGN_OFF, is_headline, prose_size
from .signatures import DASHES, MAX_LINE, Signature, has_date, read_signatures

_ALL_FACTS = 2  # an author and a date
_ROBBED = 0.8  # the share of their facts that the main posts must keep when others are added
_MAX_FRAME_RUN = 600  # a longer run beside a body holds no signature
_MIN_COPY = 20  # the size from which an author does not say the same thing twice


class Framed(NamedTuple):
    """A body with the lines around it."""

    body: Body
    frame: range
    box: Box  # the largest that holds this body and no other
    fields: list[Field]
    signature: Signature


class Post(NamedTuple):
    """A post, as ranges of runs."""

    body: Body
    frame: range
    box: Box
    signature: Signature
    published_time: str | None
    reference: str  # its permalink as the page gives it
    depth: int

    @property
    def runs(self) -> range:
        """The runs that its author wrote."""
        return range(0) if self.body.pictures else self.body.runs


def read_posts(evidence: Evidence, bodies: Sequence[Body]) -> list[Post]:
    if not bodies:
        return []
    framed = _without_robbers(evidence, read_frames(evidence, with_missed_bodies(evidence, bodies)))
    real = _real_bodies(evidence, framed)
    if real != [each.body for each in framed]:
        framed = read_frames(evidence, real)
    levels = depths(evidence.outline, real, [each.box for each in framed])
    return [_post(evidence, each, depth) for each, depth in zip(framed, levels)]


def _post(evidence: Evidence, framed: Framed, depth: int) -> Post:
    body, frame, box, fields, signature = framed
    elements = stamps.elements_around(box, body.pictures or body.box.node)
    published_time = stamps.timestamp(evidence, signature, elements)
    reference = stamps.permalink(signature, fields, box)
    return Post(body, frame, box, signature, published_time, reference, depth)


def read_frames(evidence: Evidence, bodies: Sequence[Body]) -> list[Framed]:
    """Give each body its share of the lines between the bodies, and read who signed it."""
    spans = frames(evidence.outline, [body.runs for body in bodies])
    fields = [_fields_around(evidence, body, frame) for body, frame in zip(bodies, spans)]
    signatures: dict[int, Signature] = {}
    for group in _signed_alike(bodies):
        signatures.update(zip(group, read_signatures(evidence, [fields[n] for n in group])))
    found = []
    for number, (body, box) in enumerate(zip(bodies, own_boxes(evidence, bodies))):
        signature = signatures[number]
        if not signature.author:
            elements = stamps.elements_around(box, body.pictures or body.box.node)
            signature = signature._replace(author=stamps.declared_author(elements))
        found.append(Framed(body, spans[number], box, fields[number], signature))
    return found


def _signed_alike(bodies: Sequence[Body]) -> list[list[int]]:
    """Group the posts whose slots can be compared. A lone opening post joins the replies."""
    groups = defaultdict(list)
    counts = Counter(body.kind for body in bodies)
    commonest = max(counts, key=counts.__getitem__)
    for number, body in enumerate(bodies):
        groups[body.kind if counts[body.kind] > 1 else commonest].append(number)
    return list(groups.values())


def _fields_around(evidence: Evidence, body: Body, frame: range) -> list[Field]:
    """Return the fields that may sign a post: those beside its body, or else at its end."""
    outline, runs = evidence.outline, evidence.runs
    beside = runs[frame.start : body.runs.start] + runs[body.runs.stop : frame.stop]
    if body.pictures:
        beside = runs[frame.start : frame.stop]
    fields = [
        field
        for run in beside
        if len(run.text) < _MAX_FRAME_RUN and not _is_title(evidence, run.text)
        for field in read_fields(outline, run)
    ]
    last = runs[body.runs.stop - 1]
    if last.links and not _is_dated(fields):
        fields += _closing_line(read_fields(outline, last))
    return fields


def _is_title(evidence: Evidence, text: str) -> bool:
    return bool(evidence.title_match) and text == evidence.runs[evidence.title].text


def _is_dated(fields: Sequence[Field]) -> bool:
    return any(has_date(field.text[:MAX_LINE]) for field in fields)


def _closing_line(fields: list[Field]) -> list[Field]:
    """Return the name and date with which a short comment ends, as in "Thanks. – Ann, May 3"."""
    for number in range(len(fields) - 1, 0, -1):
        if fields[number].text in DASHES:
            return fields[number:] if _is_dated(fields[number:]) else []
    return []


def _without_robbers(evidence: Evidence, framed: list[Framed]) -> list[Framed]:
    """Drop the lesser series if they are signed only with lines of the main posts."""
    main = [each for each in framed if each.body.kind == 0]
    facts = sum(_facts(each.signature) for each in main)
    if len(framed) - len(main) < 2 or facts >= _ROBBED * _ALL_FACTS * len(main):
        return framed
    alone = read_frames(evidence, [each.body for each in main])
    return alone if facts < _ROBBED * sum(_facts(each.signature) for each in alone) else framed


def is_teaser(evidence: Evidence, post: Framed | Post) -> bool:
    above = evidence.runs[max(post.frame.start, post.box.first) : post.body.runs.start + 1]
    return any(is_headline(evidence, run) for run in above)


def _real_bodies(evidence: Evidence, framed: Sequence[Framed]) -> list[Body]:
    """Where most bodies are signed, an unsigned one is a part of a post, or none of it."""
    kinds: dict[int, list[Signature]] = defaultdict(list)
    for each in framed:
        kinds[each.body.kind].append(each.signature)
    habits = {kind: _habit(signatures) for kind, signatures in kinds.items()}
    if not any(habits.values()):
        return [each.body for each in framed]
    usual = habits[0] if len(kinds.get(0, ())) > 1 else 1
    real: list[Body] = []
    said: set[tuple[str | None, str]] = set()
    for each in framed:
        body, signature = each.body, each.signature
        is_signed = signature.is_usual or _facts(signature) >= max(habits[body.kind], 1)
        is_post = is_signed and habits[body.kind] >= usual
        is_post &= body.kind == 0 or not is_teaser(evidence, each)
        is_post |= each is framed[0] and _may_open(evidence, each, framed)
        if is_post and not _is_copy(evidence, each, said):
            real.append(body)
        elif not is_signed and real and _continues(real[-1], body):
            real[-1] = real[-1]._replace(runs=range(real[-1].runs.start, body.runs.stop))
    return real or [each.body for each in framed]


def _facts(signature: Signature) -> int:
    return bool(signature.author) + bool(signature.date)


def _habit(signatures: Sequence[Signature]) -> int:
    """Return how many facts most of these signatures give."""
    return sorted(map(_facts, signatures))[len(signatures) // 2]


def _may_open(evidence: Evidence, first: Framed, framed: Sequence[Framed]) -> bool:
    """An opening post may be signed in a way of its own, or only by the page's byline."""
    runs = first.body.runs
    if evidence.lead in runs or _facts(first.signature) == _ALL_FACTS:
        return True
    if not any(map(prose_size, evidence.runs[runs.start : runs.stop])):
        return False
    is_opened_later = any(evidence.lead in each.body.runs for each in framed)
    return bool(first.signature.author) or (runs.start > evidence.title and not is_opened_later)


def _is_copy(evidence: Evidence, post: Framed, said: set[tuple[str | None, str]]) -> bool:
    """Tell a second showing of a post, such as a preview above a reply, and note a first one."""
    runs = post.body.runs
    text = " ".join([run.text for run in evidence.runs[runs.start : runs.stop]])
    is_known = (post.signature.author, text) in said
    said.add((post.signature.author, text))
    is_odd = post.body.kind != 0 or not post.signature.date
    return is_known and is_odd and len(text) >= _MIN_COPY


def _continues(previous: Body, body: Body) -> bool:
    """Tell whether a body is the rest of the previous one, in a box of its own."""
    is_next = previous.runs.stop == body.runs.start and previous.box.parent == body.box.parent
    return is_next and not previous.pictures and not re.search(SIGN_OFF, body.box.node.get("class"))
