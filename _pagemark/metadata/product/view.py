"""A product page as a reader sees it: its texts in order, and the boxes that each lies in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...dom import BLOCKS, EMBEDS, Node, names
from ..text import MAX_LENGTH, is_marked, likeness, trim, words

_UNREAD_TAGS = EMBEDS | {"svg"}
_BREAKING_TAGS = BLOCKS | {"br"}
# These two read the start tag itself: splitting every link's attributes took a fifth of the time.
_LEADS_AWAY = re.compile(r"""href=["']?(?![#"']|javascript:|[^?\s]{0,300}\.(?:jpe?g|png|webp))""")
_BUTTON_TYPE = re.compile(r"""type=["']?(?:submit|button)""")
_MARGIN_TAGS = names("nav footer dialog")
# The names of boxes that hold other products, or the site's own business.
_ELSEWHERE = r"""(?x) related | recommend | similar | up-?sell | cross-?sell | carousel | recently
    | also-?(?:bought|like|view) | sponsor | accessor | bought-?together | suggest | complementary
    | mini-?cart | cart-?drawer | navigation | mega-?menu | announcement | (?:site|page)-footer"""
_ELSEWHERE_HEADING = r"""(?ix) ^(?:related|similar|recommended|recently[ ]viewed|frequently[ ]bought
    | you[ ](?:may|might)[ ]also | customers[ ](?:also|who) | more[ ]from | pairs?[ ]well
    | ähnliche | kunden[ ]kauften | produits[ ]similaires | vous[ ]aimerez
    | productos[ ]relacionados | prodotti[ ]correlati | похожие)"""
_BUY = r"""(?ix) add[ ]to[ ](?:shopping[ ])?(?:cart|bag|basket|trolley) | buy[ ](?:it[ ])?now$
    | in[ ]den[ ](?:warenkorb|einkaufswagen) | ajouter[ ]au[ ]panier | comprar | do[ ]koszyka
    | (?:añadir|agregar)[ ]a | aggiungi[ ]al[ ]carrello | in[ ]winkelwagen | в[ ]корзину | купить
    | (?:přidat[ ])?do[ ]košík[ua] | sepete[ ]ekle | lägg[ ]i[ ]varukorg | カートに | 加入购物车"""
_TEXTS_BEFORE = 60  # the title, among which the product's offer stands
_TEXTS_AFTER = 300
_MIN_TITLE_LIKENESS = 0.7
_MAX_CARD_TEXTS = 16  # a box with a linked picture and no more texts is another product's card


class Box:
    """An element, which holds `texts[start:end]`."""

    __slots__ = ("end", "has_linked_image", "is_link", "node", "parent", "start")

    def __init__(self, node: Node, parent: Box | None, start: int) -> None:
        self.node = node
        self.parent = parent
        self.start = start
        self.end = start
        self.is_link: bool = parent is not None and parent.is_link
        if node.tag == "a" and _LEADS_AWAY.search(node.source):
            self.is_link = True
        self.has_linked_image = False

    def outwards(self) -> Iterator[Box]:
        """Yield this box and each one around it."""
        box: Box | None = self
        while box:
            yield box
            box = box.parent


class Text(NamedTuple):
    text: str
    box: Box
    line: int  # texts that flow together have the same number


class View:
    """The visible texts, and the places among them of the product's name and its buy button."""

    def __init__(self, root: Node, headline: Node | None, name: str | None) -> None:
        self.texts = _read_texts(root)
        self.title = self._find_title(headline, name or "")
        end = min(len(self.texts), self.title + _TEXTS_AFTER)
        self.near = range(max(0, self.title - _TEXTS_BEFORE), end)
        self._elsewhere: dict[Box, bool] = {}
        is_buy = re.compile(_BUY).match
        buttons = (place for place in self.near if is_buy(self.texts[place].text))
        buttons = (place for place in buttons if not self.is_elsewhere(place))
        self.button = min(buttons, key=lambda place: abs(place - self.title), default=None)

    def is_elsewhere(self, place: int) -> bool:
        """Tell whether a text is about another product, or belongs to the site's frame."""
        for box in self.texts[place].box.outwards():
            if box.start <= self.title < box.end:
                break  # whatever its name, this box is the product's
            if box not in self._elsewhere:
                self._elsewhere[box] = self._is_foreign(box)
            if self._elsewhere[box]:
                return True
        return False

    def _is_foreign(self, box: Box) -> bool:
        if box.node.tag in _MARGIN_TAGS or is_marked(box.node, _ELSEWHERE):
            return True
        if box.has_linked_image and box.end - box.start <= _MAX_CARD_TEXTS:
            return True
        return bool(re.match(_ELSEWHERE_HEADING, self.texts[box.start].text))

    def _find_title(self, headline: Node | None, name: str) -> int:
        """Return the headline's place, or that of the text that is most like the name."""
        wording = set(words(name))
        if headline and wording.intersection(words(headline.text(MAX_LENGTH))):
            for place, (_, box, _) in enumerate(self.texts):
                if box.start == place and _starts_heading(box, place, headline):
                    return place
        best, best_likeness = 0, _MIN_TITLE_LIKENESS
        for place, (text, box, _) in enumerate(self.texts):
            if not box.is_link and (share := likeness(wording, set(words(text)))) > best_likeness:
                best, best_likeness = place, share
        return best


def _starts_heading(inner: Box, place: int, headline: Node) -> bool:
    """A narrowed page is a copy, so the headline is known by its looks."""
    for box in inner.outwards():
        if box.start != place:
            break
        node = box.node
        if (node.tag, node.source) == (headline.tag, headline.source):
            return node.text(MAX_LENGTH) == headline.text(MAX_LENGTH)
    return False


def _read_texts(root: Node) -> list[Text]:
    texts: list[Text] = []
    line = 0
    levels = [(Box(root, None, 0), iter(root.children))]
    while levels:
        box, children = levels[-1]
        for node in children:
            if isinstance(node, str):
                if not node.isspace() and (text := trim(node[:MAX_LENGTH])):
                    texts.append(Text(text, box, line))
            elif not node.hidden and node.tag not in _UNREAD_TAGS:
                line += node.tag in _BREAKING_TAGS
                if inner := node.children or _button_label(node):
                    levels.append((Box(node, box, len(texts)), iter(inner)))
                    break
                box.has_linked_image |= box.is_link and node.tag == "img"
        else:
            levels.pop()
            box.end = len(texts)
            line += box.node.tag in BLOCKS
            if box.has_linked_image and box.parent:
                box.parent.has_linked_image = True
    return texts


def _button_label(node: Node) -> list[Node | str]:
    if node.tag == "input" and _BUTTON_TYPE.search(node.source):
        return [node.get("value")]
    return []
