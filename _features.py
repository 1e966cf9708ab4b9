# Pagemark. MIT licence: see pagemark.py.
"""The evidence for the second look: each run beside its neighbours, its look-alikes and the page."""

from __future__ import annotations

from collections import Counter
from itertools import accumulate
from operator import mul
from typing import TYPE_CHECKING, NamedTuple

from _clues import Guesses
from _outline import Outline
from _tree import HEADINGS

_KINDS = {"p":1,"pre":2,"table":3,"td":3,"dl":4,"ol":4,"ul":5,"li":6,"h1":7,"h2":8,"h3":9,"h4":10,"h5":10,"h6":10,"figcaption":11,"button":12}
_ENDINGS = {**dict.fromkeys(".。।", 3), **dict.fromkeys("!?！？\"”)", 2), ":": 1, "…": -1}

PAGE = "top confidence prices size title_quality body_fit mass share".split()
STYLE = "s_mean s_mass s_count s_share s_avg s_link".split()
GROUP = """g1_mean g1_mass g1_link g1_n g1_avg g2_mean g2_mass g2_link g2_n g2_avg g3_mean g3_mass g3_link g3_n g3_avg
 a15_mean a15_mass a15_link a15_n a15_avg a40_mean a40_mass a40_link a40_n a40_avg
 br_mean br_mass br_link br_n br_avg lca_mean lca_mass lca_link lca_n lca_avg list_mean list_mass list_link list_n list_avg
 g1_words br_first lca_size records depth g1_images g1_first g2_first lca_up""".split()
RUN = """z zrel words size link kind ending tdist neg_between pos_between before outside again dups prev next prev4 next4 hdist hwords
 pathmax pathmean chrome landmark items comment review related product""".split()


class Evidence:
    def __init__(self, outline: Outline, guesses: Guesses, title: str | None) -> None:
        self.outline, self.guesses = outline, guesses
        runs = self.runs = outline.runs
        self.sizes = sizes = [run.size for run in runs]
        self.size_before = outline.size_before
        self.mass_before = [0.0, *accumulate(map(mul, sizes, guesses.chances))]
        self.links_before = [0.0, *accumulate(run.size * run.linked for run in runs)]
        self.words_before = [0, *accumulate(map(mul, sizes, guesses.text_scores))]
        self.mass = self.mass_before[-1] + 1e-6
        self.top = max(guesses.chances) + 1e-9
        self._find_groups()
        self.body, self.body_fit = self._find_body()
        self.title, self.title_quality = self._find_title(title)
        self._relate_groups()
        self._tally()

    def _find_groups(self):
        boxes = self.outline.boxes
        groups = self.groups = [boxes[0]]
        above = self.above = [0]
        owner = self.owner = [0]
        for box in boxes[1:]:
            number = owner[box.parent]
            group = groups[number]
            if 1 < box.end - box.first < group.end - group.first:
                above.append(number)
                number = len(groups)
                groups.append(box)
            owner.append(number)

    def _find_body(self):
        mass, size = self.mass_before, self.size_before
        fits = [2 * (mass[g.end] - mass[g.first]) / (size[g.end] - size[g.first] + self.mass) for g in self.groups]
        best = max(fits)
        return self.groups[fits.index(best)], best

    def _find_title(self, title):
        title = (title or "").lower()
        best, place = (0, 0.0), self.body.first
        for number, run in enumerate(self.runs):
            tag = run.box.node.tag
            length = len(run.text)
            if tag == "h1" or length == len(title) or (tag in HEADINGS and len(title) < 2 * length < 4 * len(title)):
                text = run.text.lower()
                same = bool(title) and (text in title or title in text) and 3 * length > len(title)
                quality = 2 * same + (tag == "h1") + (same and tag in HEADINGS)
                rank = (quality, self.guesses.chances[number])
                if quality and rank > best:
                    best, place = rank, number
        return place, best[0]

    def _relate_groups(self):
        groups, above, size = self.groups, self.above, self.size_before
        boxes = self.outline.boxes
        looks = [(above[n], self.guesses.paths[g.first].style) for n, g in enumerate(groups)]
        alike = Counter(looks)
        rel = self.rel = [(0, 0, 0, 0, 0, 0, 0)]
        total = size[-1]
        for number in range(1, len(groups)):
            g = groups[number]
            a15, a40, branch, lca, lst, records, depth = rel[above[number]]
            share = (size[g.end] - size[g.first]) / total
            if share >= 0.15:
                a15 = number
                if share >= 0.4:
                    a40 = number
            if g.first <= self.title < g.end:
                lca = branch = number
            elif lca == above[number]:
                branch = number
            if alike[looks[number]] > max(records, 1):
                lst, records = above[number], alike[looks[number]]
            rel.append((a15, a40, branch, lca, lst, records, depth + 1))
        self.title_depth = rel[self.owner[self.runs[self.title].box.number]][6]

    def _tally(self):
        styles = self.styles = {}
        for run, path, chance in zip(self.runs, self.guesses.paths, self.guesses.chances):
            t = styles.setdefault(path.style, [0, 0, 0.0, 0.0])
            t[0] += 1; t[1] += run.size; t[2] += run.size * chance; t[3] += run.size * run.linked
        texts = [run.text for run in self.runs]
        self.copies = Counter(texts)
        self.first_copy = dict(zip(texts[::-1], range(len(texts) - 1, -1, -1)))
        self.heading = list(accumulate((n if run.box.node.tag in HEADINGS else -1 for n, run in enumerate(self.runs)), max))
        scores = [path.score for path in self.guesses.paths]
        self.path_max = max(scores)
        self.path_mean = sum(map(mul, scores, self.sizes)) / self.size_before[-1]
        self.all_text = "".join(texts)

    def page(self):
        z = self.guesses.chances
        *_, squares = accumulate(map(mul, map(mul, z, z), self.sizes))
        return (self.top, squares / self.mass, sum(map(self.all_text.count, "$€£¥₹")), self.size_before[-1], self.title_quality, self.body_fit, self.mass, self.mass / self.size_before[-1])

    def style(self, style):
        count, size, mass, links = self.styles[style]
        return mass / size, mass / self.mass, count, size / self.size_before[-1], size / count, links / size

    def _stretch(self, number):
        g = self.groups[number]
        first, end = g.first, g.end
        size = self.size_before[end] - self.size_before[first]
        mass = self.mass_before[end] - self.mass_before[first]
        return mass / size, mass / self.mass, (self.links_before[end] - self.links_before[first]) / size, end - first, size / (end - first)

    def group(self, number):
        a15, a40, branch, lca, lst, records, depth = self.rel[number]
        g = self.groups[number]; up = self.above[number]; st = self._stretch
        size = self.size_before; words = self.guesses.text_scores; l = self.groups[lca]
        return (*st(number), *st(up), *st(self.above[up]), *st(a15), *st(a40), *st(branch), *st(lca), *st(lst),
            (self.words_before[g.end] - self.words_before[g.first]) / (size[g.end] - size[g.first]),
            words[self.groups[branch].first], (size[l.end] - size[l.first]) / size[-1], records, depth - self.title_depth,
            g.images / (g.end - g.first), words[g.first], words[self.groups[up].first], self.title_depth - self.rel[lca][6])

    def run(self, n):
        run = self.runs[n]; paths, words, z = self.guesses; path = paths[n]; clues = path.clues
        size, mass, total, t = self.size_before, self.mass_before, self.mass, self.title
        count = len(z); a = max(n - 4, 0); b = min(n + 5, count); h = self.heading[n]
        between = mass[n] - mass[t]
        body = self.body
        return (z[n], z[n] / self.top, words[n], run.size, run.linked, _KINDS.get(run.box.node.tag, 0), _ENDINGS.get(run.text[-1], 0), n - t,
            (size[n] - size[t] - between) / total, between / total, mass[n] / total,
            n - body.first if n < body.first else max(0, n + 1 - body.end), n - self.first_copy[run.text], self.copies[run.text],
            z[n - 1] if n else 0, z[n + 1] if n + 1 < count else 0,
            (mass[n] - mass[a]) / (size[n] - size[a] + 1), (mass[b] - mass[n + 1]) / (size[b] - size[n + 1] + 1),
            n - h if h >= 0 else 999, words[h] if h >= 0 else 0, path.score - self.path_max, path.score - self.path_mean,
            not clues.isdisjoint(("<nav", "<footer", "<aside")), ("<main" in clues) + 2 * ("<article" in clues), run.items,
            not clues.isdisjoint(("comment", "comments")), not clues.isdisjoint(("review", "reviews")), not clues.isdisjoint(("related", "recommended", "recommendations", "similar", "upsell")),not clues.isdisjoint(("product", "products")))
