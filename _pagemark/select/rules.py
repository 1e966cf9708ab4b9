"""From scores to a selection that reads well: no holes, no repeats, nothing left dangling."""

from __future__ import annotations

import re
from itertools import accumulate, compress, islice
from operator import mul

from ..dom.nodes import HEADINGS, Node, names
from .features import CURRENCIES, Evidence, box_clues

# Scores above which a rule may keep a run: anything not plainly junk, and what is only doubtful.
_POSSIBLE, _PLAUSIBLE = 0.04, 0.15
# Sizes: a stock phrase, a name or a price, and a text that repeats only by copying.
_PHRASE, _LABEL, _PASSAGE = 25, 80, 120
_SMALL_PAGE, _TELLING = 2500, -4  # a page's size, and the weight of a clue that speaks against
_MAYBE = 0.15  # the probability from which a page may be of a type
_NEAR, _AROUND = 3, 25  # distances in runs
_HEADS = HEADINGS | {"dt", "summary"}
_ASKS = _HEADS | {"button"}
_LISTS = names("dl ol table ul")
_LIST_PARTS = _LISTS | names("dd dt li p pre td th")
_CHROME = names("<aside <footer <nav")
_FRAME = _CHROME | names("<button <form <header")
_INSERTS = names("<blockquote accordion admonition callout faq note notice tablist tip warning")
_ADS = names("ad ads advert advertisement anzeige promo publicidad publicité sponsored werbung")
_CAPTIONS = names("<figcaption caption")
_COMMENTS = names("comment comments commentlist commentaires comentarios commenti kommentare")
_AUTHORS = names("author creator fn nickname poster username")
_PROFILE = r"/(?:u|users?|members?|profiles?|people)[/.?]|itemprop=.?author"
_PRICE = rf"(?:[{CURRENCIES}]|USD|EUR|GBP|CHF) ?\d|\d ?(?:[{CURRENCIES}円元]|kr|zł|EUR)"


class Choice:
    """Which runs to keep. `reasons` explains each one for which a rule overruled the score."""

    def __init__(self, evidence: Evidence, scores: list[float], threshold: float) -> None:
        self.evidence, self.scores, self.threshold = evidence, scores, threshold
        self.runs, self.paths, self.group_of = evidence.runs, evidence.paths, evidence.group_of
        self.tags, self.boxes = [run.tag for run in self.runs], evidence.outline.boxes
        self.keep = [score >= threshold for score in scores]
        self._comments: dict[int, bool] = {}  # the runs among comments, and whether each is text
        self.reasons: dict[int, str] = {}

    def tidy(self, page_type: str, types: dict[str, float]) -> None:
        """Apply the rules, in order. A run that one rule drops is not kept by another."""
        self._sort_out_comments(page_type, types["discussion"] > _MAYBE)
        is_prose = page_type in ("article", "documentation")
        is_small = self.evidence.size < _SMALL_PAGE
        if is_prose or is_small:
            self._drop_ads()
        if is_small:
            self._trust_plain_markup()
        self._drop_repeats(is_prose)
        self._fill_holes(is_prose)
        if page_type == "discussion":
            self._keep_authors()
        elif page_type not in ("listing", "collection"):
            self._complete_lists()
            self._keep_opening(page_type)
        if types["listing"] + types["collection"] > _MAYBE:
            self._keep_record_links()
        self._drop_controls()
        self._match_headings()
        if not any(self.keep):
            self.keep[self.scores.index(max(self.scores))] = True

    def drop_title(self, title: str) -> None:
        words, kept = re.findall(r"\w+", title.casefold()), self._kept()
        headlines = (number for number in kept if self.tags[number] == "h1")
        for number in (self.evidence.title, *kept[:_NEAR], *headlines):
            text = self.runs[number].text
            if len(text) <= 2 * len(title) and re.findall(r"\w+", text.casefold()) == words:
                self.keep[number], self.reasons[number] = False, "it is the title"

    def comments(self) -> list[bool]:
        """Tell which runs are readers' comments that were left out, or their authors."""
        return [
            not kept and n in self._comments and (self._comments[n] or self._names_author(n))
            for n, kept in enumerate(self.keep)
        ]

    def _decide(self, number: int, keep: bool, reason: str) -> None:
        if self.keep[number] != keep and not (keep and number in self.reasons):
            self.keep[number], self.reasons[number] = keep, reason

    def _kept(self) -> list[int]:
        return list(compress(range(len(self.keep)), self.keep))

    def _span(self, group: int) -> range:
        box = self.evidence.groups[group]
        return range(box.first, box.end)

    def _is_link(self, number: int) -> bool:
        return self.runs[number].linked > 0.5 or "<a" in self.paths[number].clues

    def _marked(self, clues: frozenset[str]) -> list[int]:
        """Return the runs under any of these names, unless the title is under it too."""
        is_other = (clues - self.paths[self.evidence.title].clues).isdisjoint
        return [number for number, path in enumerate(self.paths) if not is_other(path.clues)]

    def _drop_ads(self) -> None:
        found, sizes = self._marked(_ADS), self.evidence.sizes
        if 3 * sum(sizes[n] for n in found if self.keep[n]) > sum(compress(sizes, self.keep)):
            found = []  # so much of the content is no advertisement, whatever its name
        short = (n for n, tag in enumerate(self.tags) if sizes[n] < _PHRASE and tag in ("p", "div"))
        for number in (*found, *(n for n in short if self.runs[n].text.lower() in _ADS)):
            self.keep[number], self.reasons[number] = False, "it is marked as an advertisement"

    def _sort_out_comments(self, page_type: str, may_be_discussion: bool) -> None:
        """Readers' comments are the content of a discussion, and not of an article."""
        found, first = self._marked(_COMMENTS), self.keep.index(True)
        missed = not any(self.keep[number] for number in found[len(found) // 2 :])
        for number in found:
            run, clues = self.runs[number], self.paths[number].clues
            is_text = run.linked < 0.5 and (run.size > _PHRASE or run.tag in _LIST_PARTS)
            is_text &= "respond" not in clues and run.tag not in ("form", "button", *HEADINGS)
            if page_type == "discussion":
                if missed and is_text and run.tag == "p":
                    self._decide(number, True, "it is part of a post")
            elif first < (found[0] if self.keep[number] else number):
                self._comments[number] = is_text
                if page_type == "article" and not may_be_discussion:
                    self._decide(number, False, "it is a reader's comment")

    def _trust_plain_markup(self) -> None:
        """A small page gives little evidence, so keep what its main part does not mark as junk."""
        title, weights = self.evidence.title, self.evidence.lexicon[0]
        box = self.runs[title].box
        while box and self.boxes[box].node.tag not in ("article", "main"):
            box = self.boxes[box].parent
        is_fragment = not box and all(node.tag != "title" for node in self.boxes[0].node.walk())
        for number in range(title if box else 0, self.boxes[box].end if box or is_fragment else 0):
            clues = self.paths[number].clues
            named = (weights[clue] for clue in clues - self.paths[title].clues if clue[0] != "<")
            if _FRAME.isdisjoint(clues) and min(named, default=0) >= _TELLING:
                self._decide(number, True, "nothing on this small page marks it as junk")

    def _drop_repeats(self, is_prose: bool) -> None:
        """Drop copies made for another screen or a carousel. Prose may repeat on purpose."""
        earlier: dict[int, int] = {}
        for number in self._kept():
            first = earlier.setdefault(self.evidence.first_copies[number], number)
            size = self.runs[number].size if self.tags[number] != "pre" else 0
            if self.paths[first].style != self.paths[number].style:
                is_copy = number - first <= _NEAR or size > _PHRASE or self._twins(first, number)
            elif is_prose or self.group_of[first] == self.group_of[number]:
                continue
            else:
                is_copy = size > _PASSAGE or self._twins(first, number)
            if is_copy:
                self._decide(number, False, f"it repeats block {first}")

    def _twins(self, first: int, second: int) -> bool:
        """Tell whether two runs' groups have all the same text."""
        one, other = self._span(self.group_of[first]), self._span(self.group_of[second])
        copies, size_before = self.evidence.first_copies, self.evidence.outline.size_before
        is_fit = one != other and len(one) == len(other) < _AROUND
        is_fit &= size_before[one.stop] - size_before[one.start] > _LABEL
        return is_fit and all(copies[a] == copies[b] for a, b in zip(one, other))

    def _fill_holes(self, is_prose: bool) -> None:
        """Keep the code, notes, lists, tables and captions that lie in the content."""
        kept, boxes = self._kept() or [0], self.boxes
        asked = [n for n, run in enumerate(self.runs) if run.tag in _ASKS and run.text[-1] in "?？"]
        inserts = {*self._marked(_INSERTS), *asked, *(n + 1 for n in asked)} if is_prose else ()
        for number in range(max(kept[0] - _NEAR, 0), min(kept[-1] + _NEAR, len(self.keep))):
            run, clues, score = self.runs[number], self.paths[number].clues, self.scores[number]
            if number in inserts and kept[0] < number < kept[-1] and run.linked < 0.5:
                self._decide(number, True, "it is a note, quotation or panel inside the content")
            if self.keep[number] or (score < _PLAUSIBLE and not _CHROME.isdisjoint(clues)):
                continue
            if run.tag == "pre" and number > kept[0]:
                self._decide(number, True, "it is code inside the content")
            elif _CAPTIONS & clues and any(self.keep[max(number - 1, 0) : number + _NEAR]):
                if boxes[run.box].images or boxes[boxes[run.box].parent].images:
                    self._decide(number, True, "it is the caption of an image in the content")
            elif run.tag in _LISTS and number and self.keep[number - 1] and score > _POSSIBLE:
                end = min(number + _NEAR, self._span(self.group_of[number]).stop)
                is_data = run.tag == "table" or any(self.keep[number:end])
                if self.runs[number - 1].text[-1] in ":：" or (is_data and run.linked < 0.5):
                    self._decide(number, True, "it is a list or table inside the content")

    def _complete_lists(self) -> None:
        """What is mostly kept is kept whole."""
        size_before, done = self.evidence.outline.size_before, 0
        kept_before = [0, *accumulate(map(mul, self.evidence.sizes, self.keep))]
        for box in self.boxes:
            first, end = box.first, box.end
            if box.node.tag in _LISTS and first >= done and not first <= self.evidence.title < end:
                size = size_before[end] - size_before[first]
                if 2 * (kept_before[end] - kept_before[first]) > size:
                    done = end
                    for number in range(first, end):
                        is_item = self._span(self.group_of[number]) == range(first, end)
                        is_text = self.tags[number] in _LIST_PARTS
                        if is_item or (is_text and self.scores[number] > _POSSIBLE):
                            self._decide(number, True, "it is part of a kept list or table")

    def _keep_opening(self, page_type: str) -> None:
        """After the title, keep an article's summary or a product's price."""
        for number in range(self.evidence.title + 1, len(self.runs))[:_AROUND]:
            run = self.runs[number]
            if page_type != "product":
                if run.size > _PASSAGE and self.scores[number] > _PLAUSIBLE and run.linked < 0.5:
                    self._decide(number, True, "it is the summary under the title")
                return
            if run.size <= _LABEL and run.linked < 0.5 and re.search(_PRICE, run.text):
                return self._decide(number, True, "it is the first price after the title")

    def _keep_record_links(self) -> None:
        relatives, records = self.evidence.relatives, set()
        for group in {self.group_of[number] for number in self._kept()}:
            while group and relatives[group][1] != relatives[group][-1]:
                group = relatives[group][1]
            if self.evidence.places[group][1] >= _NEAR and len(self._span(group)) < _AROUND:
                records.add(group)
        for group in sorted(records):
            links = list(filter(self._is_link, self._span(group)))
            if links and not any(self.keep[n] and self.runs[n].linked for n in self._span(group)):
                number = max(links, key=lambda n: (self.tags[n] in HEADINGS, self.scores[n]))
                self._decide(number, True, "it is the link of a kept record")

    def _keep_authors(self) -> None:
        """Keep the first name in each post."""
        kept_before, named = [0, *accumulate(self.keep)], set()
        for number in filter(self._names_author, range(len(self.keep))):
            group, count = self.group_of[number], 0
            while group and count <= self.keep[number]:
                post, group = self._span(group), self.evidence.relatives[group][1]
                count = kept_before[post.stop] - kept_before[post.start]
            if not self.keep[number] < count < 0.9 * kept_before[-1]:
                # Where posts have no box of their own, the name stands just before the text.
                after = range(number + 1, len(self.keep))[:_NEAR]
                post = next((range(n, n + 1) for n in after if self.keep[n]), range(0))
            if post and post not in named:
                named.add(post)
                self._decide(number, True, "it names the author of a post")

    def _names_author(self, number: int) -> bool:
        run = self.runs[number]
        if not 1 < run.size <= _LABEL or "<nav" in self.paths[number].clues:
            return False
        box = self.boxes[run.box].node
        nodes = [box, *_elements_in(box.children[run.start : run.stop][:_AROUND])]
        if re.search(_PROFILE, "".join([node.source for node in nodes[:4]])):
            return True
        return not all(_AUTHORS.isdisjoint(box_clues(node)) for node in nodes[:3])

    def _drop_controls(self) -> None:
        for number in self._kept():
            run = self.runs[number]
            is_short = run.tag == "button" and run.size < _PHRASE and run.text[-1] not in "?？"
            if is_short and _INSERTS.isdisjoint(self.paths[number].clues):
                self._decide(number, False, "it is a control")

    def _match_headings(self) -> None:
        """A heading shares the fate of its section. Later ones go first, as they may be in it."""
        keep = self.keep
        ends = dict.fromkeys(HEADINGS, len(keep))  # where a section of each rank would end
        for number in reversed(range(len(keep))):
            run = self.runs[number]
            is_label = run.text[-1] in ("?？" if run.tag == "button" else ":：")
            if not (run.tag in _HEADS or (is_label and run.size < _LABEL)):
                continue
            section = range(number + 1, ends.get(run.tag, min(number + 2, len(keep))))
            if run.tag in HEADINGS:
                ends.update((rank, number) for rank in ends if rank >= run.tag)
            if keep[number]:
                if not any(keep[section.start : section.stop]) and not self._heads_picture(number):
                    self._settle_lone_heading(number, section[:_NEAR])
            elif self.scores[number] > _POSSIBLE:
                opens = section and number + 1 in self._span(self.group_of[number])
                is_last = keep[number - 1] and self._heads_picture(number)
                if is_last or (opens and keep[number + 1]):
                    self._decide(number, True, "it is the heading of kept content")

    def _heads_picture(self, number: int) -> bool:
        box = self.boxes[self.runs[number].box]
        after = self.boxes[box.parent].node.children[box.index + 1 : box.index + _NEAR]
        is_beside = self.boxes[self.runs[number - 1].box].parent == box.parent
        return is_beside and any(
            node.tag in ("iframe", "img", "video") for node in _elements_in(after)
        )

    def _settle_lone_heading(self, number: int, section: range) -> None:
        run, best = self.runs[number], max(section, key=self.scores.__getitem__, default=number)
        is_likely = self.scores[best] + self.scores[number] > 2 * self.threshold
        if section and is_likely and not self._is_link(best):
            self._decide(best, True, "its heading is kept")
        # A link, a paragraph in a heading's style, or one of a row of headings is not a heading.
        in_row = self.tags[number + 1 : number + 2] == [run.tag] and self.keep[number + 1]
        is_text = self._is_link(number) or run.size > _PASSAGE or in_row
        if not (is_text or (section and self.keep[best])) and (section or run.tag in HEADINGS):
            self._decide(number, False, "nothing under this heading is kept")


def _elements_in(children: list[Node | str]) -> list[Node]:
    return [node for top in children if isinstance(top, Node) for node in islice(top.walk(), 4)]
