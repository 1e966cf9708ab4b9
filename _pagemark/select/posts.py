"""From the bodies of a thread to its posts: who wrote each and when, and how it is laid out."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import fsum
from typing import NamedTuple

from ..dom import HEADINGS, Node, element, names
from ..metadata import read_date
from .bodies import (
    CLOCK,
    DATE,
    MAX_LINE,
    NAME_MARKUP,
    PHRASE,
    PROFILE,
    SIGN_OFF,
    Body,
    choose,
    has_date,
    is_headline,
    judged,
    prose_size,
)
from .evidence import Evidence, look_of
from .model import Model
from .outline import Box, Outline, Pruner, Run
from .records import Field, read_fields
from .rules import COMMENTS, Choice
from .scoring import score

SEPARATOR = " · "
_MAX_FRAME = 50  # runs on either side of a body that may belong to its post
_MAX_FRAME_RUN = 600  # a longer run beside a body holds no signature
_MAX_ELEMENTS = 200  # of a post, in which attributes or a body are sought
_FIRST_ELEMENTS = 12  # of a post, in which its id and its indentation are sought
_MAX_QUOTE_DEPTH = 6  # replies below this are indented no further
_MAX_CHAIN = 4  # a thread of more posts, each inside the last, has only left a tag open
_LIKELY, _SURE = 0.5, 0.8  # scores at which text stays although no post claims it
_SIGN_OFF_LEVELS = 3
_OPENING = -1  # the kind of an opening post that was found apart

_TIMES = ("datetime", "created-timestamp", "data-time", "data-timestamp", "content", "title")
_POST_ID = r"""\s(?:id|name)=["']?([\w:-]*\d[\w-]*)"""
_INDENT = r"""\b(?:indent=|depth=|depth-)["']?(\d\d?)\b"""
_NEST = r"(?i)^[ou]l\b|child|replies|nested|indent"
_CONTROL = r"(?i)expand|toggle|button|reaction|share|toolbar|codebox|repl[yi]|action"
_FORM = r"(?i)\bform|notes|respond|button"


class ChosenPost(NamedTuple):
    author: str | None
    date: str | None
    published_time: str | None
    reference: str
    depth: int
    whole: Node
    body: Node


class _Fact(NamedTuple):
    field: Field
    value: str
    signs: float
    slot: tuple[str, int]


class _Post(NamedTuple):
    body: Body
    frame: range  # the body and the lines around it
    box: Box  # the largest that holds this body and no other
    fields: list[Field]
    author: _Fact | None
    date: _Fact | None

    @property
    def runs(self) -> range:
        return range(0) if self.body.pictures else self.body.runs

    @property
    def facts(self) -> list[_Fact]:
        return [fact for fact in (self.author, self.date) if fact]


def place_thread(choice: Choice, bodies: Sequence[Body]) -> tuple[ChosenPost, ...]:
    if not bodies:
        return ()
    evidence = choice.evidence
    posts = _read_posts(evidence, bodies)
    if opening := _find_opening(choice, posts[0]):
        posts = _frame(evidence, [opening, *(post.body for post in posts)])
    keep = _written_runs(evidence, posts)
    chosen = _lay_out(evidence, posts, keep)
    for count, (post, each) in enumerate(zip(posts, chosen), 1):
        roles = {fact.field.run.first: "signature" for fact in post.facts}
        roles |= {n: "body" if keep[n] else "control" for n in post.body.runs}
        for number, role in roles.items():
            choice.settle(number, role != "control", f"post {count}: {role}")
        choice.insert(post.body.runs.start, [each.whole])
    _drop_around(choice, posts)
    return chosen


def find_comments(choice: Choice, model: Model) -> tuple[ChosenPost, ...]:
    """Return the posts that follow the content: they are sought as if the page were a thread."""
    evidence = choice.evidence
    start = choice.keep.index(True)
    free = {
        number
        for number, path in enumerate(choice.paths[start:], start)
        if not choice.keep[number] and not re.search(_FORM, path.look)
    }
    marked = free.intersection(choice.marked(COMMENTS))
    scored = score(evidence, {name: name == "discussion" for name in model.types}, model.content)
    scores = [each * (n in free) for n, each in enumerate(scored.scores)]
    for number in marked:
        if choice.runs[number].tag == "p" or prose_size(choice.runs[number]):
            scores[number] = max(scores[number], _SURE)
    ranked = judged(scored._replace(scores=scores), model.posts)
    # Teasers and a note on the author are signed too, so what is called a comment goes first.
    among = marked or free
    ranked = [each for each in ranked if all(map(among.issuperset, each.series))]
    last_hope = [each._replace(chance=1) for each in ranked if marked and each.row["prose_share"]]
    bodies = choose(ranked) or choose(last_hope[:1])
    posts = _read_posts(evidence, bodies, min(among)) if bodies else []
    signed = [post for post in posts if post.author and post.date]
    if marked:
        are_comments = bool(signed) or sum(bool(post.facts) for post in posts) > 1
    else:
        signed = [post for post in signed if not _is_teaser(evidence, post)]
        are_comments = len(signed) > max(len(posts) / 2, 1)
    return _lay_out(evidence, posts, _written_runs(evidence, posts)) if are_comments else ()


# Which bodies are posts


def _read_posts(evidence: Evidence, bodies: Sequence[Body], start: int = 0) -> list[_Post]:
    """Where most bodies are signed, one that is not is a sign-off, a preview or the like."""
    posts = _frame(evidence, _with_pictures(evidence, bodies), start)
    facts = defaultdict(list)
    for post in posts:
        facts[post.body.kind].append(len(post.facts))
    habits = {kind: sorted(counts)[len(counts) // 2] for kind, counts in facts.items()}
    least = habits[0] if len(facts[0]) > 1 else min(habits[0], 1)
    slots = Counter(fact.slot for post in posts for fact in post.facts)
    real: list[Body] = []
    said = set()
    for post in posts:
        runs, kind = post.body.runs, post.body.kind
        size = evidence.size.of(runs.start, runs.stop)
        text = post.author and post.author.value, evidence.first_copies[runs.stop - 1], size
        is_signed = len(post.facts) >= habits[kind] and runs.stop > evidence.title
        is_signed = is_signed or any(slots[fact.slot] > 1 for fact in post.facts)
        is_copy = text in said and (kind or not post.date)
        is_other = kind and real and (habits[kind] < least or _is_teaser(evidence, post))
        # An opening post may be signed in a way of its own, or not at all.
        opens = not real and runs.stop > evidence.title and evidence.lead in runs
        if opens or (is_signed and not is_copy and not is_other):
            real.append(post.body)
            said.add(text)
    return _frame(evidence, real, start) if 0 < len(real) < len(posts) else posts


def _is_teaser(evidence: Evidence, post: _Post) -> bool:
    above = evidence.runs[max(post.frame.start, post.box.first) : post.body.runs.start + 1]
    return any(is_headline(evidence, run) for run in above)


def _with_pictures(evidence: Evidence, bodies: Sequence[Body]) -> list[Body]:
    """Add the posts that look like the others, but have no text where those have their bodies."""
    boxes = _own_boxes(evidence, bodies)
    post_looks = {look_of(box.node) for box in boxes}
    body_looks = {look_of(body.box.node) for body in bodies if not body.kind}
    taken = {number for body in bodies for number in body.runs}
    found = list(bodies)
    for parent in sorted({box.parent for box in boxes}):
        for box in evidence.outline.boxes[parent].parts:
            runs = range(box.first, box.end)
            if isinstance(box, Box) and look_of(box.node) in post_looks and taken.isdisjoint(runs):
                for node in islice(box.node.walk(), _MAX_ELEMENTS):
                    if "." in (look := look_of(node)) and look in body_looks and not node.text(1):
                        found.append(Body(runs, box, pictures=node))
                        taken.update(runs)
                        break
    return sorted(found, key=lambda body: body.runs.start)


def _find_opening(choice: Choice, first: _Post) -> Body | None:
    """Return a story or a submitted link that is signed, but looks nothing like its replies."""
    evidence, end = choice.evidence, first.frame.start
    if evidence.lead in first.runs:
        return None
    runs = [run for run in evidence.runs[evidence.title + 1 : end] if choice.keep[run.first]]
    runs = list(filter(prose_size, runs))
    if not runs:
        above = evidence.runs[max(end - _MAX_FRAME, 0) : end]
        runs = [run for run in above if run.links and _links_title(evidence, run)][-1:]
    if not runs:
        return None
    span = range(runs[0].first, runs[-1].end)
    body = Body(span, evidence.outline.around(span.start, span.stop), _OPENING)
    post = _frame(evidence, [body, first.body])[0]
    return body if post.author and post.author.signs >= _STRONG and post.date else None


def _links_title(evidence: Evidence, run: Run) -> bool:
    title, site = evidence.metadata.title or "", (evidence.metadata.base or "").split("/")[2:3]
    for field in read_fields(evidence.outline, run) if title[:PHRASE] in run.text else ():
        if field.link and title and field.text.startswith(title[:PHRASE]):
            reference = field.link.get("href")
            return reference.startswith("http") and reference.split("/")[2:3] != site
    return False


# Frames: the runs and the box that belong to each post


def _frame(evidence: Evidence, bodies: Sequence[Body], start: int = 0) -> list[_Post]:
    frames = _frames(evidence.outline, [body.runs for body in bodies], start)
    fields = [_fields_around(evidence, body, frame) for body, frame in zip(bodies, frames)]
    kinds = [body.kind for body in bodies]
    authors = _elect(evidence, fields, kinds, _as_name, _MIN_NAME_MERIT)
    dates = _elect(evidence, fields, kinds, _as_date, _MIN_DATE_MERIT)
    return list(map(_Post, bodies, frames, _own_boxes(evidence, bodies), fields, authors, dates))


def _frames(outline: Outline, bodies: Sequence[range], top: int) -> list[range]:
    """The runs between two bodies are divided where the tree parts them most."""
    count = len(outline.runs)

    def depth_before(number: int) -> int:
        return outline.around(number - 1, number + 1).depth if 0 < number < count else -1

    cuts = [
        min(range(one.stop, other.start + 1), key=depth_before)
        for one, other in zip(bodies, bodies[1:])
    ]
    # The first and the last post reach as far as the others do: to the same level of the tree.
    first, end = max(bodies[0].start - 1, 0), bodies[-1].stop
    level = depth_before(cuts[0]) if cuts else 0
    while depth_before(first) > level:
        first -= 1
    if cuts:
        second_header = bodies[1].start - cuts[0]
        first = min(first, max(bodies[0].start - second_header, 0))
    level = depth_before(cuts[-1]) if cuts else max(depth_before(end), depth_before(first)) - 1
    while end < count and depth_before(end) > level:
        end += 1
    return [
        range(max(start, body.start - _MAX_FRAME), min(stop, body.stop + _MAX_FRAME))
        for body, start, stop in zip(bodies, [max(first, top), *cuts], [*cuts, end])
    ]


def _own_boxes(evidence: Evidence, bodies: Sequence[Body]) -> list[Box]:
    ends = [0, *(body.runs.stop for body in bodies)]
    starts = [*(body.runs.start for body in bodies[1:]), len(evidence.runs)]
    boxes = []
    for body, after_last, before_next in zip(bodies, ends, starts):
        first = max(after_last, body.runs.start - _MAX_FRAME)
        own = body.box
        for box in evidence.outline.above(body.box):
            if box.first < first or box.end > before_next:
                break
            own = box
        boxes.append(own)
    return boxes


def _fields_around(evidence: Evidence, body: Body, frame: range) -> list[Field]:
    return [
        field
        for run in evidence.runs[frame.start : frame.stop]
        if (body.pictures or run.first not in body.runs) and len(run.text) < _MAX_FRAME_RUN
        for field in read_fields(evidence.outline, run)
        if field.text != evidence.metadata.title
    ]


# Signatures. A field shows some signs of being a name or a date. Its slot, the fields at the same
# place in the other posts, settles the matter: an author's slot is filled in every post.

_FILLED_SLOT, _CONSTANT_SLOT = 2, -2
_MIN_NAME_MERIT, _MIN_DATE_MERIT = 3, 1
_FAINT, _WEAK, _FAIR, _STRONG, _DECISIVE = 0.5, 1.1, 2, 3, 5  # the weights of signs
_MAX_NAME_WORDS = 5
_MAX_JOINT = len(", um , ")  # between a day and its time
_VAGUE_NAME_MARKUP = r"name|user|member|profile|byline|auth?or"
_NOT_NAME_MARKUP = (
    r"(?<![a-z])(?:user)?(?:title|rank|badge|role|counte?r?|reputation|level|status|location|flair"
    r"|banner|mention|subject|reactions?|likes?|online|avatar|button|btn|group|tag)(?![a-z=])"
)
_BY = r"(?i)(?:^|\s)(?:by|von|par|por|di|from|作者|автор)\W{0,2}$"
_VERBS = (
    "asked|answered|commented|replied|posted|edited|wrote|says|said|sagt|schrieb|by|on|at|am|le"
)
_NAME_IN_LINE = (
    rf"(?i)^(?:(?:\w+ )?(?:by|von|par|por):? )?(.*?)(?:(?:^|\W+)(?:{_VERBS})){{0,2}}\W*$"
)
_NO_NAME = r"#.*|[\W\dT]*|[\d.,]+k? \w+|[A-Z]|.*:(?: .*)?"  # a number, an initial or a label
# Dates of an account or an edit, and the names of editors and of those who are answered.
_OTHER_EVENT = (
    r"(?i)join|regist|since|seit|member|inscri|mitglied|dabei|seen|last|zuletzt|edit|modif"
    r"|bearbeit|updated|reply(?:ing)? to|注册|最后|编辑"
)
_EDITED = r"(?i)(?:last )?edited\b"
_BOARDS_LINE = rf"{_EDITED}.*\d|click to (?:expand|shrink)|(?:\d+ (?:like|share)s? ?)+$"
_OTHER_EVENT_MARKUP = r"(?i)join|regist|since|modified|edited|(?:last|post)-?_?edit|editmark"
_PROMINENT = HEADINGS | names("b cite strong")
_TIME_TAGS = names("abbr relative-time time")

# Given the texts before and after a field, returns its value, if any, and how much speaks for it.
_Judge = Callable[[Evidence, Field, str, str], "tuple[str, float]"]


def _elect(
    evidence: Evidence, posts: Sequence[list[Field]], kinds: list[int], judge: _Judge, least: float
) -> list[_Fact | None]:
    candidates = [list(_candidates(evidence, fields, judge)) for fields in posts]
    slots = defaultdict(list)
    for post in candidates:
        for fact in post:
            slots[fact.slot].append(fact)
    support = {}
    for slot, facts in slots.items():
        is_label = judge is _as_name and len(facts) > 2 and len({f.value for f in facts}) == 1
        support[slot] = fsum([fact.signs for fact in facts]) / len(facts) / 2
        support[slot] += _CONSTANT_SLOT * is_label
    counts = Counter(kinds)
    winners: list[_Fact | None] = []
    for post, kind in zip(candidates, kinds):
        peers = max(counts[kind], 2)  # a lone post's slots prove little
        merits = [
            fact.signs / 2
            + support[fact.slot]
            + _FILLED_SLOT * min(len(slots[fact.slot]) / peers, 1)
            for fact in post
        ]
        winners.append(post[merits.index(max(merits))] if post and max(merits) >= least else None)
    return winners


def _candidates(evidence: Evidence, fields: list[Field], judge: _Judge) -> Iterator[_Fact]:
    seen: Counter[str] = Counter()
    texts = ["", *(field.text if len(field.text) < PHRASE else "" for field in fields), ""]
    for field, before, after in zip(fields, texts, texts[2:]):
        if len(field.text) > MAX_LINE:
            continue
        value, signs = judge(evidence, field, before, after)
        if value:
            # Nested replies differ in their whole paths, but not in these last steps.
            box = field.run.box
            looks = [evidence.box_paths[n].look for n in (evidence.outline.boxes[box].parent, box)]
            place = " ".join(looks)
            if len(field.text) < len(field.run.text):  # else a guest's name is only not linked
                place += field.place.partition(".")[0]
            yield _Fact(field, value, signs, (place, seen[place]))
            seen[place] += 1


def _markup_around(evidence: Evidence, field: Field) -> tuple[str, str]:
    box = evidence.outline.boxes[field.run.box]
    own, of_box = field.markup(), box.node.source[:MAX_LINE].lower()
    if len(field.text) < len(field.run.text) or re.search(NAME_MARKUP, own):
        return own, of_box
    return f"{own} {of_box}", evidence.outline.boxes[box.parent].node.source[:MAX_LINE].lower()


def _as_name(evidence: Evidence, field: Field, before: str, after: str) -> tuple[str, float]:
    name = field.text
    date = re.search(DATE, name) if has_date(name) else None
    if not field.link:
        line = re.search(_NAME_IN_LINE, name[: date.start()] if date else name)
        name = line[1] if line and (" " in name or not line[1]) else name
    is_long = len(name) > PHRASE or name.count(" ") >= _MAX_NAME_WORDS
    if is_long or (date and date[0] in name) or re.fullmatch(_NO_NAME, name):
        return "", 0
    own, above = _markup_around(evidence, field)
    reference = field.link.get("href").lower() if field.link else ""
    own = own.replace(reference, "")
    signs = (
        (_STRONG, re.search(PROFILE, reference)),
        (_FAIR, re.search(_BY, field.text.partition(name)[0] or before)),
        (_WEAK, re.search(NAME_MARKUP, own)),
        (_WEAK, re.search(f"{NAME_MARKUP}|{_VAGUE_NAME_MARKUP}", own)),
        (_WEAK, re.search(_VAGUE_NAME_MARKUP, above)),
        (_FAIR, date or has_date(after)),
        (_WEAK, field.has_tag(_PROMINENT)),
        (_WEAK, name == evidence.metadata.author),
        (_WEAK, name.lower().replace(" ", "-") in reference.replace("_", "-")),
        (_FAINT, field.link),
        (-_FAIR, re.search(_OTHER_EVENT, before)),
        (-_STRONG, re.match(_EDITED, before)),
        (-_STRONG, re.search(_NOT_NAME_MARKUP, own)),
    )
    return name, fsum([weight for weight, is_shown in signs if is_shown])


def _as_date(evidence: Evidence, field: Field, before: str, _: str) -> tuple[str, float]:
    text, is_time = field.text, field.has_tag(_TIME_TAGS)
    parts = list(re.finditer(DATE, text)) if has_date(text) else []
    if not parts and not (is_time and re.search(r"\d", text)):
        return "", 0
    start, end = parts[0].span() if parts else (0, len(text))
    for part in parts[1:]:
        if part.start() - end <= _MAX_JOINT:
            end = part.end()
    own, above = _markup_around(evidence, field)
    signs = (
        (_WEAK, is_time),
        (_WEAK, re.search(r"date|time|posted|created|\bage\b|permalink", own)),
        (_WEAK, re.search(CLOCK, text)),
        (_FAINT, field.link),
        (-_DECISIVE, re.search(_OTHER_EVENT, text[:start] or ("" if is_time else before))),
        (-_DECISIVE, re.search(_OTHER_EVENT_MARKUP, f"{own} {above}")),
    )
    return text[start:end], fsum([weight for weight, is_shown in signs if is_shown])


# What a post's attributes say


def _declared(post: _Post, attributes: Sequence[str]) -> Iterator[str]:
    # The body may quote other posts.
    body = set(islice((post.body.pictures or post.body.box.node).walk(), 1, None))
    for node in islice(post.box.node.walk(), _MAX_ELEMENTS):
        if node not in body and not re.search(_OTHER_EVENT_MARKUP, node.get("class")):
            yield from filter(None, map(node.get, attributes))


def _published_time(evidence: Evidence, post: _Post) -> str | None:
    """Prefer the exact time in an attribute, which may be all there is until a script has run."""
    texts = _declared(post, _TIMES)
    if post.date:
        field = post.date.field
        holders = [*field.elements, evidence.outline.boxes[field.run.box].node]
        texts = iter([*(node.get(name) for name in _TIMES for node in holders), post.date.value])
    times = (read_date(text, evidence.metadata.language) for text in texts if text)
    return next(filter(None, times), None)


def _first_markup(box: Box) -> str:
    return "".join([node.source[:MAX_LINE] for node in islice(box.node.walk(), _FIRST_ELEMENTS)])


def _permalink(post: _Post) -> str:
    name = re.search(_POST_ID, _first_markup(post.box))
    anchor = f"#{name[1]}" if name else ""
    for field in post.fields:
        if field.link and re.match(r"(?!.*/tag).*\d", reference := field.link.get("href")):
            is_named = re.search(r"(?i)^# ?\d+ |permalink", f"{field.text} {field.link.source}")
            is_date = post.date and field is post.date.field
            if is_named or is_date or (anchor and reference.endswith(anchor)):
                return reference
    return anchor


# Depth


def _depths(evidence: Evidence, posts: Sequence[_Post]) -> list[int]:
    indents = [re.search(_INDENT, _first_markup(post.box)) for post in posts]
    declared = [int(indent[1]) for indent in indents if indent]
    if len(declared) >= len(posts) - 1 and len(set(declared)) > 1:  # a flat list, only indented
        least = min(declared)
        return [int(indent[1]) - least if indent else 0 for indent in indents]
    depths = []
    open_posts: list[int] = []  # the previous post, and those that it answers
    for number, post in enumerate(posts):
        while open_posts and not _is_reply(evidence, post.body, open_posts[-1], posts):
            open_posts.pop()
        depths.append(len(open_posts))
        open_posts.append(number)
    return [0] * len(posts) if _MAX_CHAIN < len(posts) == len(open_posts) else depths


def _is_reply(evidence: Evidence, body: Body, number: int, posts: Sequence[_Post]) -> bool:
    earlier = posts[number].body
    shared = evidence.outline.around(earlier.runs.start, body.runs.stop)
    opens_it = not number or posts[number - 1].body.runs.stop <= shared.first
    holds_all = not number and posts[-1].body.runs.stop <= shared.end
    steps, earlier_steps = (
        [look_of(box.node) for box in evidence.outline.above(each.box, shared.depth)]
        for each in (body, earlier)
    )
    if body.kind != earlier.kind and steps[:1] != earlier_steps[:1]:  # a comment on an answer
        return opens_it and not holds_all and steps[-1:] != earlier_steps[-1:]
    # A template that calls itself shows as the same look inside itself.
    look = look_of(shared.node)
    is_recursive = opens_it and look != "div" and look in steps and look not in earlier_steps
    is_nested = not holds_all and any(re.search(_NEST, s) for s in set(steps) - set(earlier_steps))
    return len(steps) > len(earlier_steps) and (is_recursive or is_nested)


# Layout: each post opens with its speaker's line, and then has its whole body


def _written_runs(evidence: Evidence, posts: Sequence[_Post]) -> list[bool]:
    keep = [False] * len(evidence.runs)
    for post in posts:
        own = [n for n in post.runs if not _is_trimming(evidence, evidence.runs[n], post)]
        for number in own or post.runs:
            keep[number] = True
    return keep


def _classes(evidence: Evidence, run: Run, top: int = 0) -> list[str]:
    boxes = evidence.outline.above(evidence.outline.boxes[run.box], top)
    return [name[:MAX_LINE] for box in boxes if (name := box.node.get("class"))]


def _is_trimming(evidence: Evidence, run: Run, post: _Post) -> bool:
    classes = _classes(evidence, run, post.body.box.depth)
    is_subject = run.tag in HEADINGS or (run.size < MAX_LINE and re.match(r"\w\w: ", run.text))
    if is_subject and run.first == post.runs.start and evidence.metadata.title:
        return evidence.metadata.title[: PHRASE // 2] in run.text  # "Re: …"
    if run.size < MAX_LINE and re.match(_BOARDS_LINE, run.text):
        return True
    if run.tag in ("button", "pre") or not classes:
        return run.tag == "button"
    if run.first > post.runs.start and re.search(SIGN_OFF, " ".join(classes)):
        return True
    if re.search("(?i)edit", classes[0]):
        return run.size < MAX_LINE and has_date(run.text)
    is_control = run.size < PHRASE and (run.is_link or evidence.is_repeated[run.first])
    return is_control and bool(re.search(_CONTROL, classes[0]))


def _quoted(evidence: Evidence, posts: Sequence[_Post], keep: list[bool]) -> Iterator[Box]:
    """Find the paragraphs of earlier posts that only a style marks as quotes."""
    for post in posts:
        for run in evidence.runs[post.runs.start : post.runs.stop]:
            first, box = evidence.first_copies[run.first], evidence.outline.boxes[run.box]
            is_copy = first < post.runs.start and keep[first] and run.size > PHRASE
            if is_copy and run.tag == "p" and "<blockquote" not in evidence.paths[run.first].clues:
                yield box


def _lay_out(
    evidence: Evidence, posts: Sequence[_Post], keep: list[bool]
) -> tuple[ChosenPost, ...]:
    quotes = {box: element("blockquote", "", [box.node]) for box in _quoted(evidence, posts, keep)}
    pruner = Pruner(evidence.outline, keep, rewritten=quotes)
    chosen = []
    for post, depth in zip(posts, _depths(evidence, posts)):
        declared = (
            name for name in _declared(post, ("data-author", "author")) if len(name) < PHRASE
        )
        author = post.author.value if post.author else next(declared, None)
        date = post.date.value if post.date else None
        time = _published_time(evidence, post)
        body = _body(post, pruner)
        line: list[Node | str] = [element("b", "", [author])] if author else []
        if shown := date or (time or "").partition("T")[0]:
            line += [SEPARATOR, shown] if line else [shown]
        whole = element("div", "", [element("p" if line else "hr", "", line), body])
        for _ in range(min(depth, _MAX_QUOTE_DEPTH)):
            whole = element("div", "", [element("blockquote", "", [whole])])
        chosen.append(ChosenPost(author, date, time, _permalink(post), depth, whole, body))
    return tuple(chosen)


def _body(post: _Post, pruner: Pruner) -> Node:
    runs, box, _, pictures = post.body
    if pictures:
        return element("div", "", pictures.children)
    body = element("div", "", pruner.excerpt(runs.start, runs.stop))
    inner = body.children[0]
    if box.node.tag == "blockquote" and isinstance(inner, Node) and inner.source == box.node.source:
        body.children = inner.children  # some boards quote every body
    # The excerpt is of the smallest box that holds the runs, but pictures may lie beside that.
    before: list[Node | str] = []
    after: list[Node | str] = []
    while len(box.parts) == 1 and isinstance(part := box.parts[0], Box):
        before += box.node.children[: part.start]
        after[:0] = box.node.children[part.stop :]
        box = part
    return element("div", "", [*before, body, *after])


def _drop_around(choice: Choice, posts: Sequence[_Post]) -> None:
    """Beside the posts, only what may be a post that was missed can stay."""
    evidence, paths, start = choice.evidence, choice.paths, posts[0].body.runs.start
    styles = {paths[number].style for post in posts for number in post.runs}
    slots = Counter(style for post in posts for style in {paths[n].style for n in post.frame})
    thread = range(min(evidence.title, start), posts[-1].frame.stop)
    stays = False
    for run, chance in reversed(list(zip(choice.runs, choice.scores))):
        number, style, is_long = run.first, paths[run.first].style, run.size > MAX_LINE
        is_copy = (
            evidence.first_copies[number] < number if is_long else evidence.is_repeated[number]
        )
        if number in choice.in_units or run.is_link or is_copy:
            stays = False
        elif slots[style] > 1 and style not in styles:  # a rank, a counter or a sign-off
            stays = is_long and chance >= _SURE
        elif run.tag not in HEADINGS:  # a heading goes with the text below it
            is_like_body = style in styles or (number < posts[0].frame.start and run.tag == "p")
            is_comment = run.size > PHRASE and COMMENTS & paths[number].clues
            is_likely = is_like_body or bool(is_comment) or (is_long and chance >= _LIKELY)
            stays = chance >= _SURE or (is_likely and number in thread)
        stays = stays and not re.search(
            SIGN_OFF, " ".join(_classes(evidence, run)[:_SIGN_OFF_LEVELS])
        )
        if not stays and number != evidence.title:
            choice.drop(number, "it is no part of a post")
