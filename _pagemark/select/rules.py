"""The choice of runs as it is being made, and the rules that make the result read well."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, compress, islice

from ..dom import HEADINGS, Node, element, names
from ..strings import LONG
from .outline import Box, Pruner, Run, as_line
from .scoring import Scored

_MAX_SECTION = 120  # runs


class Choice:
    """It starts with the runs whose score reaches the threshold. Units and rules then overrule."""

    def __init__(self, scored: Scored, threshold: float) -> None:
        self.scored, self.threshold = scored, threshold
        self.evidence, self.scores = scored.evidence, scored.scores
        self.runs, self.paths = self.evidence.runs, self.evidence.paths
        self.keep = [score >= threshold for score in self.scores]
        self.reasons: dict[int, str] = {}  # for the runs whose score did not decide
        self.in_units: set[int] = set()  # the runs that their post or record writes, or leaves out
        self._rewritten: dict[Box, Node] = {}
        self._edits: list[Callable[[Node], Node]] = []
        self._opening: list[Node] = []
        self._inserts: dict[int, list[Node]] = {}

    def add(self, number: int, reason: str) -> None:
        """Keep a run, unless an earlier rule has dropped it."""
        if not self.keep[number] and number not in self.reasons:
            self.keep[number], self.reasons[number] = True, reason

    def drop(self, number: int, reason: str) -> None:
        """Drop a run for good, unless its unit has settled it."""
        if number not in self.in_units and (self.keep[number] or number not in self.reasons):
            self.keep[number], self.reasons[number] = False, reason

    def settle(self, number: int, is_written: bool, reason: str) -> None:
        """Leave a run to its unit."""
        self.keep[number], self.reasons[number] = is_written, reason
        self.in_units.add(number)

    def insert(self, number: int, nodes: Sequence[Node]) -> None:
        """Write some nodes in the place of a run that is settled."""
        self._inserts.setdefault(number, []).extend(nodes)

    def rewrite(self, box: Box, node: Node) -> None:
        """Write a node in the place of a box whose runs are all kept. No rule drops them then."""
        self._rewritten[box] = node
        self.in_units.update(range(box.first, box.end))

    def open_with(self, nodes: Sequence[Node]) -> None:
        self._opening += nodes

    def finish_with(self, edit: Callable[[Node], Node]) -> None:
        """Have the finished tree edited, for the sake of what has no run, such as images."""
        self._edits.append(edit)

    def box_of(self, run: Run) -> Box:
        return self.evidence.outline.boxes[run.box]

    def opens_group(self, run: Run) -> bool:
        """Tell whether a run is the first of a group, and of another kind than the next."""
        group = self.evidence.group_span(run.first)
        is_first = group.start == run.first and len(group) > 1
        return is_first and self.paths[run.first].style != self.paths[run.end].style

    def kept(self) -> list[int]:
        """Return the kept runs that are in no unit."""
        numbers = compress(range(len(self.keep)), self.keep)
        return [number for number in numbers if number not in self.in_units]

    def kept_runs(self) -> list[Run]:
        return [self.runs[number] for number in self.kept()]

    def kept_size(self) -> int:
        return sum(compress(self.evidence.sizes, self.keep))

    def marked(self, clues: frozenset[str]) -> list[int]:
        """Return the runs under any of these names, unless the title is under it too."""
        is_other = (clues - self.paths[self.evidence.title].clues).isdisjoint
        return [number for number, path in enumerate(self.paths) if not is_other(path.clues)]

    def section(self, label: int) -> range:
        """Return a label and what follows it in its group, up to a heading of its rank."""
        end = min(self.evidence.group_span(label).stop, label + _MAX_SECTION)
        rank = self.runs[label].tag if self.runs[label].tag in HEADINGS else "h6"
        rivals = (run for run in self.runs[label + 1 : end] if run.tag in HEADINGS)
        return range(label, next((run.first for run in rivals if run.tag <= rank), end))

    def tree(self, titles: Sequence[int] = ()) -> Node:
        """Return the tree of what is chosen. Dropped titles still keep the images beside them."""
        keep = self.keep[:]
        for number in self.in_units:
            keep[number] = False
        for box in self._rewritten:
            keep[box.first : box.end] = self.keep[box.first : box.end]
        near = keep[:]
        for number in titles:
            near[number] = True
        page = Pruner(self.evidence.outline, keep, near, self._inserts, self._rewritten).page()
        if self._opening:
            page = element("div", "", [*self._opening, page])
        for edit in self._edits:
            page = edit(page)
        return page


# Rules that drop runs. Each needs two signs that agree.

ADS = names("ad ads advert advertisement anzeige promo publicidad publicité sponsored werbung")
COMMENTS = names("comment comments commentlist commentaires comentarios commenti kommentare")
PANELS = names("accordion faq tablist")
ENTRY_TAGS = HEADINGS | names("dd dl dt pre")

# Sizes: a stock phrase, a name or a price, and a text that repeats only by copying.
PHRASE, LABEL, PASSAGE = 25, 80, 120
NEARBY = 3  # runs
_LIKELY, _SURE = 0.7, 0.9  # scores
_BARE = 0.8  # the share of a table of contents that is links
_MAX_ELEMENTS = 60  # of a run, that are read
_MAX_CARD = 500
_MAX_QUOTES = 30  # that are sought in the text

_TOGGLE = r"(?i)(?:expand|collapse|toggle|(?:show|read|see) (?:more|less|all))\b"
_STRAY = r"[^\w$€£¥₹%]{0,3}(?:\d[\d.,]{0,5}[^\w$€£¥₹%]{0,3})?"
_SCENE_BREAK = r"([^\w\s?!★$])(?: ?\1){2,80}"
_CLOSING_HEADING = (
    r"(?i)(?:\d+ )?(?:comments?|leave a (?:reply|comment)|(?:leser)?(?:kommentare?|stimmen)"
    r"|commentaires?|comentarios?|you (?:may|might) (?:also )?like|read (?:more|next|also)"
    r"|(?:related|recommended|recent|popular|latest|similar|more) (?:articles|posts|stories|news)"
    r"|share this\b.*|(?:ähnliche|weitere) (?:artikel|beiträge)|mehr zum thema|(?:à )?lire aussi"
    r"|lesen sie auch\b.*|auch interessant|zum weiterlesen|czytaj (?:też|także)|leggi anche"
    r"|читайте также|相关(?:文章|阅读|推荐)|関連記事)[\W\d]*"
)
_STOCK_PHRASE = (
    r"(?i)(?:contents|(?:last updated|updated|published|posted|aktualisiert|mis à jour)\b.*\d"
    r"|\d+ ?min(?:ute)?s? read|share(?: this)?|tweet|print|tags"
    r"|edit this page.*|retrieved from .*|back to top|recently viewed)\W*"
)
_INTERFACE = r"""(?ix)
      \b(?:sign(?:ing)?[ ]up|subscribe|join)\b.{0,60}\b(?:newsletter|updates|mailing[ ]list)
    | your[ ]inbox | enter[ ]your[ ]e-?mail | was[ ]this[ ].{0,20}helpful
    | something[ ]went[ ]wrong | there[ ]was[ ]a[ ]problem | try[ ](?:that[ ])?again
    | (?:enabl|requir)\w{1,3}[ ](?:cookies|javascript) | (?:cookies|javascript)[ ]\w+[ ]disabled
    | ^(?:loading|checking)\b.{0,30}(?:\.\.|…) | ^(?:loading|sold[ ]out|\d+[ ]min[ ]read)$
    | ^(?:keep|continue)[ ]shopping | ^(?:table[ ]of[ ]contents|on[ ]this[ ]page)\W*$
    | ^(?:also[ ]read|related)[ ]?:
    | ^\{"\w+": | \$\{\w+\} | \{\{[^{]+\}\}"""


def elements_of(choice: Choice, run: Run) -> list[Node]:
    tops = (node for node in choice.evidence.outline.nodes(run) if isinstance(node, Node))
    return list(islice((inner for top in tops for inner in top.walk()), _MAX_ELEMENTS))


def drop_comments(choice: Choice) -> None:
    found, kept = choice.marked(COMMENTS), choice.kept()
    if found and kept and kept[0] < found[0]:
        for number in found:
            choice.drop(number, "it is a reader's comment")


def drop_advertisements(choice: Choice) -> None:
    # A heading's own words may be in its id.
    found = [
        run
        for run in map(choice.runs.__getitem__, choice.marked(ADS))
        if run.tag not in HEADINGS or len(choice.evidence.group_span(run.first)) <= NEARBY
    ]
    sizes = [run.size for run in found if choice.keep[run.first]]
    is_much = 3 * sum(sizes) > choice.kept_size() or sum(size > PASSAGE for size in sizes) > 1
    if is_much or any(run.tag == "pre" for run in found):
        found = []  # this is no advertisement: its box only has room for one
    for run in choice.runs:
        is_plain = run.tag in ("p", "div") or not choice.keep[run.first]
        if run.size < PHRASE and is_plain and run.text.lower() in ADS:
            found.append(run)
    for run in found:
        choice.drop(run.first, "it is marked as an advertisement")


def drop_closing_sections(choice: Choice) -> None:
    """Drop what a heading such as "Related posts" opens, in the second half of the text."""
    size_left = choice.kept_size() / 2
    for run in choice.runs:
        is_label = run.tag in HEADINGS or (run.tag == "p" and run.size < LABEL)
        if size_left < 0 and is_label and re.fullmatch(_CLOSING_HEADING, run.text):
            section = choice.section(run.first) if run.tag in HEADINGS else [run.first]
            # The heading may only have interrupted the text.
            sure = [number for number in section if choice.scores[number] > _SURE]
            goes_on = len(sure) > (NEARBY if choice.keep[run.first] else 0)
            for number in section[:1] if goes_on else section:
                choice.drop(number, "it is under a heading that ends the text")
        size_left -= run.size * choice.keep[run.first]


def drop_teasers(choice: Choice) -> None:
    """Drop the cards, each with a picture and a linked headline, that follow the text's own box."""
    evidence = choice.evidence
    prose = [run.first for run in choice.kept_runs() if run.size > PASSAGE and run.tag == "p"]
    end = evidence.group_span(prose[0]).stop if prose else len(choice.runs)
    for template in evidence.templates.all:
        if template.boxes[0].first >= end and prose[-1] < template.boxes[-1].end:
            drop_cards(choice, template.boxes, _is_headline, "it is a teaser")


def _is_headline(run: Run) -> bool:
    return run.tag in HEADINGS and run.is_link and run.size > PHRASE


def drop_cards(
    choice: Choice, boxes: list[Box], is_sign: Callable[[Run], object], reason: str
) -> None:
    """Drop like boxes if most are small, and have a picture and a run that is such a sign."""
    evidence = choice.evidence
    units = [range(box.first, box.end) for box in boxes]
    cards = sum(
        any(map(is_sign, choice.runs[box.first : box.end]))
        for box, unit in zip(boxes, units)
        if box.images and evidence.size.over([unit]) < _MAX_CARD and evidence.title not in unit
    )
    if 2 * cards > len(units):
        for number in chain(*units):
            choice.drop(number, reason)


def drop_contents(choice: Choice) -> None:
    """A table of contents is links within the page, which repeat its headings."""
    lists = [run for run in choice.kept_runs() if run.links >= NEARBY and run.is_link]
    headings = {_letters(run.text) for run in choice.runs if lists and run.tag in HEADINGS}
    for run in lists:
        links = [node for node in elements_of(choice, run) if node.tag == "a"]
        local = [link for link in links if "#" in link.get("href")]
        # An entry that says more than its link, as a parameter's type, is part of the text.
        is_bare = run.linked > _BARE
        if is_bare and 2 * sum(_letters(link.text()) in headings for link in local) > len(links):
            choice.drop(run.first, "it is a table of contents")


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text[:PASSAGE].lower()))


def drop_entry_links(choice: Choice) -> None:
    """A short link that many entries of a manual have, such as "1.2 · Source", is a control."""
    links = [run for run in choice.runs if run.links and run.size < PHRASE]
    copies = Counter(_letters(run.text) for run in links)
    for run in links:
        is_text = run.tag in ENTRY_TAGS or run.tag in ("p", "td")
        if copies[_letters(run.text)] >= NEARBY and not is_text:
            choice.drop(run.first, "it is a link that every entry has")


def drop_copies(choice: Choice) -> None:
    """Drop copies made for another screen or a carousel. Prose may repeat on purpose."""
    evidence, page_type = choice.evidence, choice.scored.page_type
    earlier: dict[int, int] = {}
    for run in choice.kept_runs():
        number = run.first
        first = earlier.setdefault(evidence.first_copies[number], number)
        is_restyled = choice.paths[first].style != choice.paths[number].style
        is_echo = is_restyled and number - first <= NEARBY
        if page_type == "documentation":
            is_copy = is_echo and run.tag not in ENTRY_TAGS
        elif is_restyled:
            is_copy = is_echo or run.size > PHRASE
        else:
            is_apart = evidence.group_of[first] != evidence.group_of[number]
            is_copy = page_type != "article" and is_apart and run.size > LABEL
        if is_copy and run.tag in HEADINGS and choice.runs[first].tag not in HEADINGS:
            choice.drop(first, f"block {number} repeats it as a heading")
        elif is_copy and run.tag != "pre":
            choice.drop(number, f"it repeats block {first}")


def drop_pull_quotes(choice: Choice) -> None:
    """A pull quote, or a summary, is styled apart from the paragraphs and repeats some of one."""
    kept = choice.kept_runs()
    if not kept:
        return
    usual = choice.paths[max(kept, key=lambda run: run.size).first].style
    prose = "\n".join([run.text for run in kept if choice.paths[run.first].style == usual])
    apart = [run for run in kept if choice.paths[run.first].style != usual]
    quotes = [run for run in apart if run.size > 2 * PHRASE and run.tag not in {*ENTRY_TAGS, "li"}]
    for run in quotes[:_MAX_QUOTES]:
        if run.text.strip("\"'“”„«»‘’ .,…")[1:] in prose:  # its first letter may be a capital
            choice.drop(run.first, "it quotes the text itself")


def drop_controls(choice: Choice) -> None:
    for run in choice.kept_runs():
        if run.size < PHRASE and run.text[-1] not in "?？":
            is_button = run.tag == "button" and not _is_panel_label(choice, run)
            if is_button or (run.tag == "summary" and re.match(_TOGGLE, run.text)):
                choice.drop(run.first, "it is a control")


def drop_interface(choice: Choice) -> None:
    """Drop a doubtful line that speaks to the site's user, or that a script should have filled."""
    for run in choice.kept_runs():
        is_line = run.tag not in ("pre", "table") and (run.size < 2 * LABEL or run.text[0] == "{")
        if is_line and choice.scores[run.first] < _SURE and _is_interface(choice, run):
            choice.drop(run.first, "it is text of the interface")


def _is_interface(choice: Choice, run: Run) -> bool:
    text = run.text[: 2 * LABEL]
    label, _, target = text.partition(":")
    is_aside = run.links and target and re.fullmatch(_CLOSING_HEADING, label)
    if not (is_aside or re.search(_INTERFACE, text)):
        return False
    return not any(node.tag == "code" for node in elements_of(choice, run))


def drop_strays(choice: Choice) -> None:
    """A lone sign says nothing, and nor does a bare number outside a table, a list or a formula."""
    if choice.evidence.size.all < PASSAGE:
        return  # a fragment is what its caller wants
    for run in choice.kept_runs():
        box = choice.box_of(run)
        if run.tag in ("div", "p") and len(box.parts) == 1 and re.fullmatch(_SCENE_BREAK, run.text):
            choice.rewrite(box, element("hr", "", []))
        elif run.size < PHRASE and run.tag in ("div", "p") and re.fullmatch(_STRAY, run.text):
            is_formula = any(node.tag in ("code", "math") for node in elements_of(choice, run))
            if not is_formula and "<td" not in choice.paths[run.first].clues:
                choice.drop(run.first, "it is a stray number or sign")


def trim_edges(choice: Choice) -> None:
    """Drop a stock phrase from the first and last lines, and a lone short link from the end."""
    kept = choice.kept_runs()
    if not kept or choice.kept_size() < NEARBY * PASSAGE:
        return
    for run in kept[: NEARBY + 1] + kept[-NEARBY:]:
        if run.size < LABEL and run.tag in ("div", "p", "header", "footer"):
            before = choice.runs[run.first - 1]
            is_announced = before.tag in HEADINGS or before.text.endswith(":")
            is_way_out = run is kept[-1] and run.linked == 1 and run.size < PHRASE
            is_byline = run.text.removeprefix("By ") == choice.evidence.metadata.author
            if (
                is_byline
                or (is_way_out and not is_announced)
                or re.fullmatch(_STOCK_PHRASE, run.text)
            ):
                choice.drop(run.first, "it is a stock phrase at the edge of the text")


def drop_title(choice: Choice, title: str) -> list[int]:
    """Drop the runs that show the title, and return those of them that were kept."""
    words, kept = re.findall(r"\w+", title.casefold()), choice.kept_runs()
    headline = choice.runs[choice.evidence.title]
    dropped, size_left = [], choice.kept_size()
    for run in (headline, *kept[:NEARBY], *(run for run in kept if run.tag == "h1")):
        own = re.findall(r"\w+", run.text[: len(title) + LABEL].casefold())
        # The headline may also hold a few words of a date, a kicker or a button.
        spare = len(own) - len(words)
        is_title = f" {' '.join(words)} " in f" {' '.join(own)} "
        may_spare = NEARBY + 1 if run is headline and run.tag == "h1" else 0
        if is_title and spare <= may_spare and size_left > run.size:
            if choice.keep[run.first]:
                dropped.append(run.first)
                size_left -= run.size
            choice.drop(run.first, "it is the title")
    return dropped


# Rules that make the kept text whole

# Scores above which a rule may keep a run: anything not plainly junk, and what is only doubtful.
POSSIBLE, PLAUSIBLE = 0.04, 0.15

MARGINS = names("<aside <footer <nav")
FRAME = MARGINS | names("<button <form <header")
FURNITURE = MARGINS | names("""
    <form banner breadcrumb breadcrumbs cookie edit feedback footer menu nav navbar navfooter
    navheader navigation newsletter pager pagination rating related share sidebar social toc""")
INSERTS = PANELS | names("<blockquote admonition callout note notice tip tweet warning")
CAPTIONS = names("<figcaption caption")
_LISTS = names("dl ol table ul")
_HEADS = HEADINGS | names("dt summary")
_ASKING = _HEADS | {"button"}

_NEAR_MISS = 0.55  # a share of the threshold
_MOST = 0.7
_SMALL_PAGE = 2500
_TELLING = -4  # the weight of a clue that speaks against a run
_MAIN_SHARE = 0.85  # of a manual's kept text, which its main box holds
_MAX_PIECES = 5  # of a line
_MAX_RECIPE_PART = 5000
_INGREDIENTS = r"ingr[eé]di[eë]n|zutaten|składniki|suroviny|ингредиент|υλικά|材料|재료"
_STEPS = r"instru[ck]|direction|pr[eé]para|method|zubereitung|bereiding|\bsteps?\b|作り方"
_DECLARED = ("description", "recipeIngredient", "recipeInstructions")
_SIGNATURE = r"[(<=_]|::| for "


def keep_plain_markup(choice: Choice) -> None:
    """A small page gives little evidence, so keep what its main part does not mark as junk."""
    evidence, title = choice.evidence, choice.evidence.title
    if evidence.size.all >= _SMALL_PAGE:
        return
    main = evidence.outline.around(title, title + 1)
    while main.depth and main.node.tag not in ("article", "main"):
        main = evidence.outline.boxes[main.parent]
    if not main.depth and any(node.tag == "title" for node in main.node.walk()):
        return  # a whole page that names no main part, and not a fragment
    for run in choice.runs[title if main.depth else 0 : main.end]:
        own = choice.paths[run.first].clues - choice.paths[title].clues
        weights = [evidence.markup_weights[clue] for clue in own if not clue.startswith("<")]
        if FRAME.isdisjoint({*own, "<" + run.tag}) and min(weights, default=0) >= _TELLING:
            choice.add(run.first, "nothing on this small page marks it as junk")


def keep_manual_whole(choice: Choice) -> None:
    """Keep all in a manual's main box, but for what its markup names as furniture."""
    evidence = choice.evidence
    mass = evidence.mass_of(choice.keep)
    boxes = reversed(evidence.outline.boxes)
    main = next((b for b in boxes if mass.of(b.first, b.end) > _MAIN_SHARE * mass.all), None)
    if main and evidence.title_match and evidence.title < main.first:
        main = evidence.outline.around(evidence.title, main.end)
    kept = [number for number in choice.kept() if main and main.first <= number < main.end]
    if not main or not kept:
        return
    usual = choice.paths[max(kept, key=evidence.sizes.__getitem__)].clues
    styles = {choice.paths[number].style for number in kept}
    for run in choice.runs[max(min(evidence.title, kept[0]), main.first) : main.end]:
        number, path = run.first, choice.paths[run.first]
        is_among = kept[0] < number < kept[-1] and run.tag != "button"
        is_headed = choice.keep[number - 1] and choice.runs[number - 1].tag in ENTRY_TAGS
        goes_on = number > kept[-1] and (path.style in styles or is_headed)
        # A section's id repeats its heading, which may well say "share" or "edit".
        is_prose = run.size > PASSAGE and choice.scores[number] > PLAUSIBLE and not run.is_link
        is_own = FURNITURE.isdisjoint(path.clues - usual) or (is_among and is_prose)
        if (is_among or goes_on or run.tag in ENTRY_TAGS) and is_own:
            choice.add(number, "it is inside the manual's text")


def keep_declared(choice: Choice) -> None:
    """Keep where the page shows what it declares as a product's description, or as a recipe."""
    evidence = choice.evidence
    things = evidence.metadata.declared.json_ld.of_type({"product", "recipe"})[:1]
    declared = " ".join([str(thing.get(key)) for thing in things for key in _DECLARED])[:LONG]
    for run in choice.runs[evidence.title + 1 :] if declared else ():
        if run.size > PHRASE and not run.is_link and run.text[:LABEL] in declared:
            choice.add(run.first, "the page declares it as its content")


def keep_recipe(choice: Choice) -> None:
    """Ingredients are terse, like a menu. They take two signs: their name, and their amounts."""
    ingredients = [
        runs
        for runs in _named_parts(choice, _INGREDIENTS)
        if len(re.findall(r"\d+", " ".join([choice.runs[number].text for number in runs]))) > 1
    ]
    for runs in ingredients and [*ingredients, *_named_parts(choice, _STEPS)]:
        for number in runs:
            if choice.runs[number].tag != "button":
                choice.add(number, "it is part of the recipe")


def _named_parts(choice: Choice, name: str) -> Iterator[range]:
    evidence, search = choice.evidence, re.compile(name).search  # (?i) would be far slower
    labels = [
        run for run in choice.runs if run.size < 2 * PHRASE and search(run.text[:PHRASE].lower())
    ]
    found = [choice.section(run.first) for run in labels if not run.is_link]
    if found or "recipe" in evidence.metadata.schema_types:
        boxes = evidence.outline.boxes
        named = (box for box in boxes if search(box.node.get("class")[:PASSAGE].lower()))
        found += [range(box.first, box.end) for box in named]
    for runs in found:
        size, linked = evidence.size.over([runs]), evidence.linked.over([runs])
        if 2 * linked < size < _MAX_RECIPE_PART and runs.start > evidence.title:
            yield runs


def keep_lead(choice: Choice) -> None:
    """Keep the summary that stands between the title and the text."""
    title = choice.evidence.title
    end = next((run.first for run in choice.kept_runs() if run.size > PASSAGE), 0)
    for run in choice.runs[title + 1 : end]:
        is_text = (
            run.size > PASSAGE and not run.is_link and run.tag in ("div", "h2", "ol", "p", "ul")
        )
        if is_text and choice.scores[run.first] > PLAUSIBLE:
            choice.add(run.first, "it is the lead")
            if run.tag == "h2" and choice.keep[run.first]:
                box = choice.box_of(run)
                choice.rewrite(box, element("p", "", box.node.children))
            break


def keep_inserts(choice: Choice) -> None:
    """Keep the notes, quotations, embedded posts and panels that lie in a text."""
    kept = choice.kept() or [0]
    for number in choice.marked(INSERTS):
        if kept[0] < number < kept[-1]:
            run = choice.runs[number]
            if not run.is_link or (run.size > LABEL and "tweet" in choice.paths[number].clues):
                choice.add(number, "it is a note, quotation or panel inside the content")


def keep_answers(choice: Choice) -> None:
    """Keep the questions that the page answers itself: a series, or one inside the text."""
    kept, runs = choice.kept() or [0], choice.runs
    answers = [
        answer.first
        for run, answer in zip(runs[kept[0] :], runs[kept[0] + 1 :])
        if run.text[-1] in "?？" and not run.is_link
        if run.tag in _ASKING or run.text.startswith("Q:")
        if answer.tag not in _ASKING and not answer.is_link
    ]
    series = Counter(choice.paths[number].style for number in answers)
    for number in answers:
        is_held = number < kept[-1] and choice.keep[number - 2] and choice.keep[number + 1]
        is_series = series[choice.paths[number].style] >= NEARBY
        if (is_held or is_series) and choice.scores[number] > POSSIBLE:
            choice.add(number - 1, "it is a question that the page answers")
            choice.add(number, "it answers a question")


def keep_code_lists_and_captions(choice: Choice) -> None:
    kept, keep, boxes = choice.kept() or [0], choice.keep, choice.evidence.outline.boxes
    for run in choice.runs[max(kept[0] - NEARBY, 0) : kept[-1] + NEARBY]:
        number = run.first
        clues, score, before = choice.paths[number].clues, choice.scores[number], number - 1
        if keep[number] or (score < PLAUSIBLE and not MARGINS.isdisjoint(clues)):
            continue
        if run.tag == "pre" and number > kept[0]:
            choice.add(number, "it is code inside the content")
        elif CAPTIONS & clues or "<figure" in clues:
            near = choice.runs[max(before, 0) : number + NEARBY]
            has_image = CAPTIONS & clues and boxes[boxes[run.box].parent].images
            has_code = any(other.tag == "pre" for other in near)
            if (has_image or has_code) and any(keep[other.first] for other in near):
                choice.add(number, "it is the caption of a figure in the content")
        elif run.tag in _LISTS and number and keep[before] and score > POSSIBLE:
            is_data = (
                run.tag == "table" or any(keep[number : number + NEARBY])
            ) and not run.is_link
            if is_data or _is_announced(choice, number):
                choice.add(number, "it is a list or table inside the content")


def _is_announced(choice: Choice, number: int) -> bool:
    return number > 0 and choice.keep[number - 1] and choice.runs[number - 1].text[-1] in ":："


def keep_lists_whole(choice: Choice) -> None:
    evidence, done = choice.evidence, 0
    kept = evidence.mass_of(choice.keep)
    for box in evidence.outline.boxes:
        runs = range(box.first, box.end)
        is_list = box.node.tag in _LISTS and box.first >= done and evidence.title not in runs
        is_announced = is_list and _is_announced(choice, box.first)
        if is_list and box.node.tag == "table" and box.first > evidence.title:
            after = choice.keep[box.end : box.end + NEARBY]
            is_announced |= choice.keep[box.first - 1] and any(after)
        if is_announced or (is_list and 2 * kept.over([runs]) > evidence.size.over([runs])):
            done = box.end
            for number in runs:
                is_text = choice.runs[number].tag != "div" and choice.scores[number] > POSSIBLE
                if is_text or evidence.group_span(number) == runs:
                    choice.add(number, "it is part of a list or table inside the content")


def even_slots(choice: Choice) -> None:
    """Where a text is made of like parts, such as plans or picks, each keeps its name and facts."""
    evidence = choice.evidence
    kept = evidence.mass_of(choice.keep)
    for style, slot in evidence.slots.items():
        if len(slot) < NEARBY or all(map(choice.keep.__getitem__, slot)):
            continue
        first, template = choice.runs[slot[0]], evidence.templates.around[style]
        if first.tag in HEADINGS:
            parts = list(map(range, slot, slot[1:]))
        elif template and not (first.is_link or first.tag in ("button", "figcaption")):
            parts = template.units
        else:
            continue
        whole = sum(kept.over([part]) > _MOST * evidence.size.over([part]) for part in parts)
        texts = {evidence.first_copies[number] for number in slot}
        if whole > _MOST * len(parts) and 2 * len(texts) > len(slot) >= _MOST * len(parts):
            for number in slot:
                if choice.scores[number] > (PLAUSIBLE if first.is_link else POSSIBLE / 2):
                    choice.add(number, "each part of the content has this slot")


def keep_near_misses(choice: Choice) -> None:
    """Keep text that almost made it: under a kept heading, between kept runs, or after its like."""
    was_kept, least = [*choice.keep, False], _NEAR_MISS * choice.threshold
    for before, run in zip(choice.runs, choice.runs[1:]):
        number = run.first
        if choice.scores[number] > least and not run.is_link and run.tag != "button":
            is_held = was_kept[before.first] and (before.tag in HEADINGS or was_kept[number + 1])
            goes_on = choice.keep[before.first] and choice.scores[number] > _MOST * choice.threshold
            goes_on &= run.size > LABEL and choice.paths[before.first] is choice.paths[number]
            if is_held or goes_on:
                choice.add(number, "it nearly reached the threshold, and lies in the content")


def join_small_units(choice: Choice) -> None:
    """Write on one line what styles set side by side: "2", "tbsp", "oil", or label and value."""
    for template in choice.evidence.templates.all:
        lines = [box for box in template.boxes if template.is_boxed and _is_line(choice, box)]
        for box in lines if 2 * len(lines) > len(template.boxes) else ():
            for run in choice.runs[box.first : box.end]:
                if not run.is_link:
                    choice.add(run.first, "it is part of a kept line")
            if all(choice.keep[box.first : box.end]):
                pieces = [as_line(child) for child in box.node.children]
                choice.rewrite(box, element(box.node.tag, box.node.source, pieces))


def _is_line(choice: Choice, box: Box) -> bool:
    runs = range(box.first, box.end)
    if box.node.tag not in ("div", "li") or not 1 < len(runs) <= _MAX_PIECES:
        return False
    if not any(choice.keep[box.first : box.end]) or not choice.in_units.isdisjoint(runs):
        return False
    is_plain = all(choice.runs[number].tag in ("div", "li", "p") for number in runs)
    return is_plain and choice.evidence.size.over([runs]) <= LABEL


# Headings, and the labels that do their job


def _is_panel_label(choice: Choice, run: Run) -> bool:
    """Tell whether a button names the panel that it opens, as in an accordion."""
    if run.tag != "button" or choice.evidence.is_repeated[run.first] or re.match(_TOGGLE, run.text):
        return False
    opens = "aria-expanded" in choice.box_of(run).node.source or run.text[-1] in "?？"
    return opens or not PANELS.isdisjoint(choice.paths[run.first].clues)


def _is_label(choice: Choice, run: Run) -> bool:
    """Tell whether a run is no heading, and yet only says what follows."""
    if run.tag in _HEADS or _is_panel_label(choice, run):
        return True
    if run.size < LABEL and run.text[-1] in ":：":
        return True
    if run.tag not in ("button", "div") or choice.scores[run.first] > _LIKELY:
        return False
    is_name = run.size < PHRASE and run.text[-1].isalpha() and choice.opens_group(run)
    return is_name or (run.size < LABEL and run.text[-1] in "?？")


def match_headings(choice: Choice) -> None:
    """Keep a heading with its section, and else drop it. Subheadings are settled first."""
    keep = choice.keep
    ends = dict.fromkeys(HEADINGS, len(keep))  # where a section of each rank would end
    for run in reversed(choice.runs):
        number = run.first
        if run.tag in HEADINGS:
            section = range(number + 1, ends[run.tag])
            ends.update((rank, number) for rank in ends if rank >= run.tag)
        elif any(keep[number : number + 2]) and _is_label(choice, run):
            section = _labelled_runs(choice, run)
        else:
            continue
        if number in choice.in_units:
            continue
        if not keep[number]:
            _restore_heading(choice, run, section)
        elif not any(keep[section.start : section.stop]) and not _heads_picture(choice, run):
            _settle_lone_heading(choice, run, section[:NEARBY])
        if keep[number] and run.size < PASSAGE and _is_panel_label(choice, run):
            box = choice.box_of(run)
            choice.rewrite(box, element("summary", "", box.node.children))


def _labelled_runs(choice: Choice, label: Run) -> range:
    if choice.opens_group(label):
        return choice.evidence.group_span(label.first)[1:]
    for run in choice.runs[label.end : label.end + NEARBY]:
        if label.tag == "button" and run.tag in _ASKING:
            break
        if run.tag != "button":
            return range(label.end, run.end)
    return range(0)


def _restore_heading(choice: Choice, run: Run, section: range) -> None:
    number, after = run.first, run.end
    opens_text = after in section and after in choice.evidence.group_span(number)
    opens_text = opens_text and (choice.keep[after] or after in choice.in_units)
    if run.tag in _HEADS or run.text[-1] in ":：":
        is_fit = choice.scores[number] > POSSIBLE
    else:
        is_fit = _is_panel_label(choice, run) and choice.opens_group(run)
    if is_fit and (opens_text or (choice.keep[number - 1] and _heads_picture(choice, run))):
        choice.add(number, "it is the heading of kept content")


def _heads_picture(choice: Choice, run: Run) -> bool:
    box = choice.box_of(run)
    after = choice.evidence.outline.boxes[box.parent].node.children[box.stop : box.stop + NEARBY]
    nodes = (node for top in after if isinstance(top, Node) for node in islice(top.walk(), NEARBY))
    is_among_text = choice.box_of(choice.runs[run.first - 1]).parent == box.parent
    is_among_text &= run.tag in HEADINGS or run.tag == "p"
    return is_among_text and any(node.tag in ("iframe", "img", "video") for node in nodes)


def _settle_lone_heading(choice: Choice, run: Run, section: range) -> None:
    """Find a kept heading some text, or else write it as a line of text, or else drop it."""
    number, scores = run.first, choice.scores
    runs = choice.runs[section.start : section.stop]
    texts = [each.first for each in runs if not (each.is_link or each.tag in _ASKING)]
    for best in sorted(texts, key=scores.__getitem__)[-1:]:
        if scores[best] > max(POSSIBLE, 2 * choice.threshold - scores[number]):
            choice.add(best, "its heading is kept")
        if choice.keep[best]:
            return
    is_entry = run.tag == "dt" or bool(re.search(_SIGNATURE, run.text))
    is_entry &= choice.scored.page_type == "documentation"
    is_sure = run.tag == "p" or (scores[number] > _SURE and run.text[-1] not in "?？")
    is_sentence = run.size > (2 * PHRASE if is_sure else PASSAGE)
    is_text, box = run.is_link or is_sentence or is_entry, choice.box_of(run)
    if not (is_text or _is_stacked(choice, run)):
        choice.drop(number, "nothing under this heading is kept")
    elif run.tag in HEADINGS and len(box.parts) == 1 and number != choice.evidence.title:
        line = element("span" if is_text else "b", "", box.node.children)
        choice.rewrite(box, element("p", box.node.source, [line]))


def _is_stacked(choice: Choice, run: Run) -> bool:
    """Tell whether it is one of several headings in a row: a list of points, or a title's parts."""
    slot = choice.evidence.slots[choice.paths[run.first].style]
    if run.tag not in HEADINGS or (run.text[-1] in "?？" and len(slot) > NEARBY):
        return False  # one of many questions, whose answer the page lacks
    beside = [each for each in choice.runs[max(run.first - 1, 0) : run.end + 1] if each is not run]
    others = [each for each in beside if each.tag in HEADINGS and choice.keep[each.first]]
    is_in_row = any(each.tag == run.tag for each in others)
    return is_in_row or (
        bool(others) and others[-1].first > run.first and choice.scores[run.first] > _LIKELY
    )
