"""Pages that sell a product or a service: what they offer stays, and the selling goes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from ..dom import HEADINGS, Node, copy, element, names
from ..metadata import ShownProduct, find_prices, read_product
from .evidence import Evidence
from .listing import as_shown
from .model import Row
from .outline import Box, Run, as_line
from .rules import LABEL, NEARBY, PASSAGE, PLAUSIBLE, POSSIBLE, Choice, drop_cards, elements_of

# The probabilities from which an offer with a code, a code, and an offer prove a product.
_WITH_BOTH, _WITH_CODE, _WITH_OFFER = 0.04, 0.1, 0.15
_MAX_PHOTOS = 12
_MIN_WALL = 5
_MAX_MARKUP = 500
_PHRASE = 40  # the size of a label or a call

_GALLERY = r"galler|product.{0,12}(?:image|media|photo|img)|zoom|carousel|slide"
_NO_PHOTO = r"\breview|related|recommend|compar|swatch"
_ORNAMENT = r"\.svg|logo|(?<![a-z])icon|badge|loader"
# Such a file is one picture in any folder.
_NUMBERED_FILE = r"(?i)/(?=[\w-]{0,80}\d[\d-]{3}\d)[\w-]{5,99}\.(?:jpg|png|webp)"
_OWN_TARGET = r"(?i)\.(?:jpe?g|png|webp)|^#|^javascript:|^$"
_DESCRIPTION = (
    r"(?i)(?:\w+ )?(?:description|details|features|spec\w+|dimensions|measurements|materials?)\b"
)
_BUSINESS = r"""(?ix)(?:explore[ ])?related|similar|you[ ]m\w+[ ]also|(?:people|customers)[ ]who
    |(?:[0-9]+[ ]|customer[ ]|free[ ])?
    (?:shipping|delivery|returns?|payments?|financing|reviews|seller|versand|livraison)
    \W*(?:$|[0-9]|and|et|info|polic|ship|return)"""
_BUSINESS_NAMES = names("breadcrumb consent cookie related review reviews share shipping")
_SALES_TALK = r"""(?ix)add[ ]to[ ](?:cart|bag|basket|wish)|free[ ](?:\w+[ ])?(?:shipping|delivery
    |returns)|business[ ]days|checkout|interest.free|financing|installments|[0-9][ ]reviews
    |notify[ ]me|pay[ ]over[ ]time|payments[ ]of
    |^[0-9]+[ ]?/[ ]?[0-9]+$|^(?:quantity|select|choose|please)\b"""
_CALL = r"(?i)(?:learn|read|see|view|get|start|try|book|request|sign|join|shop|contact|explore)\b"
_FIGURE = r"[$€£]?[0-9][0-9,.]* ?[%+xkKMB]+|[$€£][0-9,.]+|[0-9][0-9,.]{2,}"

# The product


def sold_product(evidence: Evidence, types: Row) -> ShownProduct | None:
    """An offer by the title shows a product, where rows of other products suggest a shelf."""
    chance = types["product"]
    # A manual has codes as examples, and a shelf has many offers.
    if chance < max(_WITH_BOTH, types["documentation"], _WITH_CODE * types["collection"]):
        return None
    shown = read_product(evidence.outline.boxes[0].node, evidence.metadata, is_product_page=True)
    is_offer = shown and shown.prices and shown.has_buy_button
    if shown and shown.product.sku:
        return shown if is_offer or chance >= _WITH_CODE else None
    return shown if is_offer and chance >= _WITH_OFFER else None


def place_product(choice: Choice, shown: ShownProduct) -> None:
    """Open with the price and the photos, and say them nowhere else."""
    amounts = shown.product.price, shown.product.old_price
    if shown.prices:
        price, *old = map(as_shown, shown.prices)
        choice.open_with([element("p", "", [price, " ", element("s", "", [*old])])])
        for run in _lines(choice):
            if run.size < _PHRASE and any(each.amount in amounts for each in find_prices(run.text)):
                choice.drop(run.first, "it repeats the price")
    gallery = _gallery(choice, shown.product.name or "")
    photos: dict[str, Node] = {}
    for image in [image for image in gallery if "thumb" not in gallery[image]] or gallery:
        file = re.search(_NUMBERED_FILE, image.source[:_MAX_MARKUP])
        photos.setdefault(file[0] if file else image.source, image)
    for photo in list(photos.values())[:_MAX_PHOTOS]:
        choice.open_with([element("p", "", [element("img", photo.source, [])])])
    choice.finish_with(lambda page: _without(page, set(gallery)))


def _lines(choice: Choice) -> list[Run]:
    return [
        run for run in choice.runs if run.size < PASSAGE and choice.scores[run.first] > POSSIBLE
    ]


def _gallery(choice: Choice, name: str) -> dict[Node, str]:
    """Return the photos in the smallest box around the title that has any, and their classes."""
    boxes = choice.evidence.outline.boxes
    box = boxes[choice.runs[choice.evidence.title].box]
    photos: dict[Node, str] = {}
    while box.depth and not photos:
        inner, box = box, boxes[box.parent]
        if box.images == inner.images:
            continue
        pending = [(node, "") for node in reversed(box.node.children) if node is not inner.node]
        while pending:
            node, around = pending.pop()
            if isinstance(node, str) or node.hidden or node.tag in ("footer", "header", "nav"):
                continue
            around = f"{around} {node.get('class').lower()}"[-_MAX_MARKUP:]
            if node.tag == "img":
                is_own = re.search(_GALLERY, around) or (name and name[:_PHRASE] in node.get("alt"))
                if is_own and not re.search(_NO_PHOTO, around) and not _is_ornament(node, name):
                    photos[node] = around
            elif node.tag != "a" or re.search(_OWN_TARGET, node.get("href")):
                pending += [(child, around) for child in reversed(node.children)]
    return photos


def keep_description(choice: Choice) -> None:
    """Keep what the page labels as the description, though it is folded away."""
    for number in chain(*_sections(choice, _DESCRIPTION)):
        if choice.scores[number] > PLAUSIBLE and not choice.runs[number].is_link:
            choice.add(number, "it is labelled as the description")


def drop_business(choice: Choice) -> None:
    evidence = choice.evidence
    found = [*choice.marked(_BUSINESS_NAMES), *chain(*_sections(choice, _BUSINESS))]
    found += [run.first for run in _lines(choice) if re.search(_SALES_TALK, run.text)]
    for number in set(found) - {evidence.lead}:
        choice.drop(number, "it is the shop's business")
    for template in evidence.templates.all:
        drop_cards(
            choice, template.boxes, lambda run: find_prices(run.text), "it offers another product"
        )


def _sections(choice: Choice, label: str) -> Iterator[range]:
    """Yield each such label's runs, up to its group's end or the next label of its kind."""
    evidence, end = choice.evidence, 0
    for run in choice.runs:
        if run.first >= end and run.size < _PHRASE and re.match(label, run.text):
            group = evidence.group_span(run.first)
            is_label = run.tag in ("button", "summary") or len(group) == 2
            if run.tag in HEADINGS or (is_label and group.start == run.first):
                rest = range(run.first + 1, group.stop)
                end = next((n for n in rest if _are_peers(choice, run.first, n)), group.stop)
                if not run.first <= evidence.title < end:
                    yield range(run.first, end)


def _are_peers(choice: Choice, label: int, other: int) -> bool:
    tags = choice.runs[label].tag, choice.runs[other].tag
    is_higher = HEADINGS.issuperset(tags) and tags[1] <= tags[0]
    return is_higher or choice.paths[label].style == choice.paths[other].style


# Products and services


def bold_labels(choice: Choice) -> None:
    """Write the line that opens each card, step, plan or question in bold."""
    evidence = choice.evidence
    slots = [slot for style, slot in evidence.slots.items() if evidence.templates.around[style]]
    for slot in slots:
        labels = [choice.runs[number] for number in slot if _is_label(choice, choice.runs[number])]
        texts = sum(choice.runs[label.end].size for label in labels)
        if len({label.text for label in labels}) > 1 and texts > LABEL * len(slot):
            for label in labels:
                _write(choice, evidence.outline.boxes[label.box], element("b", "", [label.text]))


def _is_label(choice: Choice, run: Run) -> bool:
    group = choice.evidence.group_span(run.first)
    if group.start != run.first or len(group) == 1 or not choice.keep[run.end]:
        return False
    is_plain = run.tag in ("button", "div", "p") and not run.links and run.text[-1] != "."
    is_alone = choice.evidence.outline.boxes[run.box].end == run.end
    return is_plain and is_alone and run.size < PASSAGE and choice.scores[run.first] > POSSIBLE


def join_pairs(choice: Choice) -> None:
    """Write a figure with what it counts, and a label with its value."""
    boxes = [box for box in choice.evidence.groups if box.node.tag == "div"]
    pairs = {box: choice.runs[box.first : box.end] for box in boxes if box.end - box.first == 2}
    facts = Counter(box.parent for box in pairs if _is_fact(*pairs[box]))
    kept, page_type = choice.kept() or [0], choice.scored.page_type
    for box, (first, text) in pairs.items():
        is_count = page_type == "service" and first.text.isdigit() and text.size < LABEL
        if choice.keep[text.first] and (is_count or re.fullmatch(_FIGURE, first.text)):
            if text.size < PASSAGE and not text.links:
                _write(choice, box, f"{first.text} {text.text}")
        elif _is_fact(first, text):
            # Short facts score low, but several in a row are a product's sheet.
            is_sheet = facts[box.parent] > 1 and choice.evidence.title < box.first < kept[-1]
            if is_sheet and page_type == "product":
                choice.add(text.first, "it is one of the product's facts")
            if choice.keep[text.first]:
                value = map(as_line, choice.evidence.outline.nodes(text))
                _write(choice, box, element("b", "", [first.text]), " ", *value)


def _is_fact(label: Run, value: Run) -> bool:
    is_plain = {label.tag, value.tag} <= {"div", "p"} and not label.links
    return is_plain and label.text[-1] in ":：" and label.size < _PHRASE and value.size < LABEL


def _write(choice: Choice, box: Box, *line: Node | str) -> None:
    choice.add(box.first, "it is the label of kept content")
    if choice.keep[box.first] and box.first not in choice.in_units:
        choice.rewrite(box, element("p", "", [*line]))


def drop_prompts(choice: Choice) -> None:
    in_forms = set(choice.marked(names("<form")))
    for number in choice.kept():
        run = choice.runs[number]
        if run.tag in HEADINGS or run.tag == "table" or run.text[-1] == "?":
            continue
        elements, is_button = elements_of(choice, run), run.tag == "button"
        is_field = run.tag == "label" or number in in_forms
        fields = sum(node.tag == "label" for node in elements) or is_field
        if run.size < LABEL * fields or (is_button and find_prices(run.text)):
            choice.drop(number, "it is part of a form")
        elif (
            run.size < _PHRASE
            and (is_button or run.linked == 1)
            and (re.match(_CALL, run.text) or any("btn" in node.source for node in elements))
        ):
            choice.drop(number, "it is a call to action")


def drop_ornaments(choice: Choice) -> None:
    title, is_service = choice.evidence.metadata.title or "", choice.scored.page_type == "service"

    def is_unwanted(node: Node) -> bool:
        return _is_ornament(node, title) or (is_service and _is_wall(node))

    choice.finish_with(lambda page: _without(page, set(filter(is_unwanted, page.walk()))))


def _is_wall(node: Node) -> bool:
    """Tell a row of logos: many pictures, with no text and at most a name each."""
    if len(node.children) < _MIN_WALL:
        return False
    inner = list(islice(node.walk(), _MAX_MARKUP))
    alts = [each.get("alt") for each in inner if each.tag == "img"]
    are_logos = len(alts) >= _MIN_WALL and all(alt.count(" ") < NEARBY for alt in alts)
    return are_logos and len(inner) < _MAX_MARKUP and not node.text()


def _is_ornament(node: Node, title: str) -> bool:
    """It is named as a logo or an icon, unlike the page, and is not described. A tick is data."""
    if node.tag != "img" or len(node.get("alt")) > _PHRASE:
        return node.tag == "video" and "loop" in node.written
    markup = node.source[:_MAX_MARKUP].lower()
    named = re.search(_ORNAMENT, markup)
    return bool(named and named[0] not in title.lower() and "check" not in markup)


def _without(page: Node, nodes: set[Node]) -> Node:
    return copy(page, {page}, nodes) if nodes else page
