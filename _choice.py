# Pagemark. MIT licence: see pagemark.py.
"""From scores to a selection that reads well: no holes, no repeats, nothing left dangling."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress
from typing import TYPE_CHECKING

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._features import CHROME, CURRENCIES, Evidence, box_clues, inline_clues
    from ._outline import Box
    from ._tree import HEADINGS, names
else:
    from _features import CHROME, CURRENCIES, Evidence, box_clues, inline_clues
    from _outline import Box
    from _tree import HEADINGS, names

_LISTS = names("dl ol table ul")
_QUESTIONS = names("dt summary")
_CAPTIONS = names("<figcaption caption")
_COMMENTS = names("comment comments commentlist commentaires comentarios commenti kommentare")
_COMMENT_FORMS = names("<button <form respond")
_AUTHORS = names("author creator hnuser member nickname poster user username usertag")
_PROFILE = re.compile(r"/(?:u|users?|members?|profiles?|people)[/.?]|itemprop=.?author")
_PRICE = re.compile(rf"[{CURRENCIES}] ?\d|\d ?(?:[{CURRENCIES}]|kr|zł|円|元)|(?:USD|EUR|GBP|CHF) ?\d")
# Scores above which a rule may keep a run: anything not plainly junk, and what is only doubtful.
_POSSIBLE, _PLAUSIBLE = 0.04, 0.15
_LIST_PARTS = {
    **dict.fromkeys(("dd", "dt", "li", "pre", "td", "th"), _POSSIBLE),
    **dict.fromkeys(("p", *_LISTS), _PLAUSIBLE),
}
# Sizes: a name or a price, a text that repeats only by copying, and one that may be a stock phrase.
_LABEL, _PASSAGE, _PHRASE = 80, 120, 25
_NEAR, _AROUND = 3, 25  # distances in runs


class Choice:
    """Which runs to keep. `reasons` explains each one for which a rule overruled the score."""

    def __init__(self, evidence: Evidence, scores: Sequence[float], threshold: float) -> None:
        self.evidence, self.scores, self.runs = evidence, scores, evidence.runs
        self.boxes = evidence.outline.boxes
        self.tags = [run.tag for run in self.runs]
        self.keep = [score >= threshold for score in scores]
        self.comments = [False] * len(scores)
        self.reasons: dict[int, str] = {}

    def tidy(self, page_type: str) -> None:
        """Apply the rules, in order."""
        self._sort_out_comments(page_type)
        self._drop_repeats(page_type not in ("article", "documentation"))
        self._fill_holes()
        self._complete_lists()
        if page_type in ("listing", "collection"):
            self._keep_record_links()
        elif page_type == "product":
            self._keep_price()
        self._match_headings()
        if page_type == "discussion":
            self._keep_authors()

    def drop_title(self, title: str) -> None:
        """Drop the title where it stands at the top of the content."""
        words = _words(title)
        for number in (self.evidence.title, *self._kept()[:_NEAR]):
            if self.runs[number].size < 4 * len(title) and _words(self.runs[number].text) == words:
                self._decide(number, False, "it is the title")

    def _decide(self, number: int, keep: bool, reason: str) -> None:
        if self.keep[number] != keep:
            self.keep[number] = keep
            self.reasons[number] = reason

    def _kept(self, box: Box | None = None) -> list[int]:
        first, end = (box.first, box.end) if box else (0, len(self.keep))
        return list(compress(range(first, end), self.keep[first:end]))

    def _group(self, number: int) -> Box:
        return self.evidence.groups[self.evidence.group_of[number]]

    def _groups_above(self, number: int) -> Iterator[Box]:
        group = self.evidence.group_of[number]
        while group:
            yield self.evidence.groups[group]
            group = self.evidence.relatives[group].parent
        yield self.evidence.groups[0]

    def _sort_out_comments(self, page_type: str) -> None:
        """Readers' comments are the content of a discussion, and not of an article."""
        evidence = self.evidence
        outside = evidence.paths[evidence.title].clues
        is_other = (_COMMENTS - outside).isdisjoint
        found = [n for n, path in enumerate(evidence.paths) if not is_other(path.clues)]
        kept, styles = self._kept(), Counter(evidence.paths[number].style for number in found)
        for number in found:
            run = self.runs[number]
            if _COMMENT_FORMS & evidence.paths[number].clues - outside:
                continue
            is_text = run.linked < 0.5 and (run.size > _PHRASE or self.tags[number] == "p")
            if page_type == "discussion":
                if is_text and self.tags[number] == "p" and styles[evidence.paths[number].style] > 1:
                    self._decide(number, True, "it is part of a post")
            elif kept[0] < found[0] or not self.keep[number]:
                self.comments[number] = number > kept[0] and (is_text or self._names_author(number))
                if page_type == "article":
                    self._decide(number, False, "it is a reader's comment")

    def _drop_repeats(self, has_carousels: bool) -> None:
        """Drop copies made for another screen size or a teaser. Prose may repeat on purpose."""
        evidence = self.evidence
        earlier: dict[int, int] = {}
        for number in self._kept():
            first = earlier.setdefault(evidence.first_copies[number], number)
            if first == number:
                continue
            size = self.runs[number].size if self.tags[number] != "pre" else 0
            apart = evidence.group_of[first] != evidence.group_of[number]
            if evidence.paths[first].style != evidence.paths[number].style:
                is_copy = number - first <= _NEAR or size > _PHRASE or self._twins(first, number)
            else:
                is_copy = has_carousels and apart and (size > _PASSAGE or self._twins(first, number))
            if is_copy:
                self._decide(number, False, f"it repeats block {first}")

    def _twins(self, first: int, number: int) -> bool:
        """Tell whether two runs are in groups that have all the same text."""
        copy, original = self._group(number), self._group(first)
        copies, size_before = self.evidence.first_copies, self.evidence.outline.size_before
        return (
            copy is not original
            and copy.end - copy.first == original.end - original.first < _AROUND
            and size_before[copy.end] - size_before[copy.first] > _LABEL
            and copies[copy.first : copy.end] == copies[original.first : original.end]
        )

    def _fill_holes(self) -> None:
        """Keep the code, lists, tables, captions and short paragraphs that lie in the content."""
        kept = self._kept()
        for before, after in zip([kept[0] - _NEAR, *kept], [*kept, kept[-1] + _NEAR]):
            for number in range(max(before + 1, 0), min(after, len(self.keep))):
                if number - before <= _NEAR and number not in self.reasons:
                    if reason := self._hole(number, after):
                        self._decide(number, True, reason)
                        before = number
                elif self.tags[number] == "pre" and kept[0] < number < kept[-1]:
                    if number not in self.reasons and self.scores[number] > _POSSIBLE:
                        self._decide(number, True, "it is code inside the content")

    def _hole(self, number: int, after: int) -> str:
        run, tag, score = self.runs[number], self.tags[number], self.scores[number]
        paths = self.evidence.paths
        if not CHROME.isdisjoint(paths[number].clues) and score < _PLAUSIBLE:
            return ""
        if tag == "pre":
            return "it is code inside the content"
        if after - number <= _NEAR and not _CAPTIONS.isdisjoint(paths[number].clues):
            if self.boxes[run.box].images or self.boxes[self.boxes[run.box].parent].images:
                return "it is the caption of an image in the content"
        if not number or not self.keep[number - 1] or score < _POSSIBLE:
            return ""
        introduced = self.runs[number - 1].text[-1] in ":："
        enclosed = after == number + 1 < len(paths) and self._group(number) is self._group(after)
        if tag in _LISTS and (introduced or (run.linked < 0.5 and enclosed)):
            return "it is a list or table inside the content"
        if tag == "p" and enclosed and score > _PLAUSIBLE and run.linked < 0.5:
            if paths[number - 1].style == paths[number].style == paths[after].style:
                return "it lies between kept paragraphs like it"
        return ""

    def _complete_lists(self) -> None:
        """A list or a table that is mostly kept is kept whole."""
        evidence = self.evidence
        size_before = evidence.outline.size_before
        kept_before = [0, *accumulate(map(int.__mul__, evidence.sizes, self.keep))]
        done = 0
        for box in evidence.outline.boxes:
            first, end = box.first, box.end
            if box.node.tag in _LISTS and first >= done and not first <= evidence.title < end:
                if 2 * (kept_before[end] - kept_before[first]) > size_before[end] - size_before[first]:
                    done = end
                    for number in range(first, end):
                        least = _LIST_PARTS.get(self.tags[number], 1)
                        if self.scores[number] > least and number not in self.reasons:
                            self._decide(number, True, "it is part of a kept list or table")

    def _keep_record_links(self) -> None:
        """Give each record the link that leads to it."""
        relatives, groups = self.evidence.relatives, self.evidence.groups
        records = set()
        for group in {self.evidence.group_of[number] for number in self._kept()}:
            while group and relatives[group].parent != relatives[group].records:
                group = relatives[group].parent
            records.add(group if self.evidence.places[group][1] >= _NEAR else 0)
        for box in (groups[group] for group in sorted(records) if group):
            linked = [n for n in range(box.first, box.end) if self._is_link(n)]
            if linked and box.end - box.first < _AROUND and not any(self.keep[n] for n in linked):
                number = max(linked, key=lambda n: (self.tags[n] in HEADINGS, self.scores[n]))
                self._decide(number, True, "it is the link of a kept record")

    def _is_link(self, number: int) -> bool:
        return self.runs[number].linked > 0.3 or "<a" in self.evidence.paths[number].clues

    def _keep_authors(self) -> None:
        """Keep the first name in each post."""
        kept_before = [0, *accumulate(self.keep)]
        named = set()
        for number in filter(self._names_author, range(len(self.keep))):
            for post in self._groups_above(number):
                if kept_before[post.end] - kept_before[post.first] > self.keep[number]:
                    break
            # Where posts have no box of their own, the name stands just before the text.
            if kept_before[post.end] - kept_before[post.first] > 0.9 * kept_before[-1]:
                first = next((n for n in range(number + 1, post.end)[:_AROUND] if self.keep[n]), None)
            else:
                first = -1 - post.first
            if first is not None and first not in named:
                named.add(first)
                self._decide(number, True, "it names the author of a post")

    def _names_author(self, number: int) -> bool:
        run = self.runs[number]
        if not 1 < run.size <= _LABEL or not CHROME.isdisjoint(self.evidence.paths[number].clues):
            return False
        box = self.boxes[run.box].node
        if any(_PROFILE.search(node.source) for node in (box, *run.inlines[:_NEAR])):
            return True
        return not _AUTHORS.isdisjoint([*box_clues(box), *inline_clues(run)])

    def _keep_price(self) -> None:
        title = self.evidence.title
        for number in range(title, len(self.runs))[:_AROUND]:
            run = self.runs[number]
            if run.size <= _LABEL and run.linked < 0.5 and _PRICE.search(run.text):
                self._decide(number, True, "it is the first price after the title")
                return

    def _match_headings(self) -> None:
        """A heading shares the fate of its section. Later ones go first, as they may be in it."""
        tags, keep = self.tags, self.keep
        ends = dict.fromkeys(sorted(HEADINGS), len(tags))  # where a section of each rank would end
        for number in reversed(range(len(tags))):
            tag, end = tags[number], len(tags)
            if tag in HEADINGS:
                end = ends[tag]
                ends.update((rank, number) for rank in ends if rank >= tag)
            elif tag not in _QUESTIONS:
                continue
            if not keep[number]:
                opens = number + 1 < min(end, self._group(number).end) and keep[number + 1]
                if opens and self.scores[number] > _POSSIBLE:
                    self._decide(number, True, "it is the heading of kept content")
            elif tag in HEADINGS and not any(keep[number + 1 : end]):
                self._settle_lone_heading(number, range(number + 1, end)[:_NEAR])

    def _settle_lone_heading(self, number: int, section: range) -> None:
        best = max(section, key=self.scores.__getitem__, default=0)
        if section and self.scores[best] > _PLAUSIBLE and best not in self.reasons:
            self._decide(best, True, "its heading is kept")
            return
        if self.runs[number].size > _PASSAGE:
            return  # a paragraph in a heading's style
        # A link, or one of a row of headings with nothing between them, is an item of a list.
        in_row = not section and self.tags[number] in self.tags[number + 1 : number + 2]
        if not self._is_link(number) and not (in_row and self.keep[number + 1]):
            self._decide(number, False, "nothing under this heading is kept")


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold()) or [text]
