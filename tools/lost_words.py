"""Check that each word which another parser sees on a corpus page is in `convert`'s text.

The other parser is lxml's, and it takes for visible all but what HTML itself never shows. A word
that is missing is listed under the rule that dropped it. One that no rule explains is a fault.
"""

from __future__ import annotations

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from unicodedata import category, normalize

import lxml.html

import pagemark
from _markdown import write
from _pagemark.dom import EMBEDS, Node
from _pagemark.options import without_default_limits
from _pagemark.render.walk import render
from tools import corpus

CORPORA = (*corpus.CORPORA, "magic-html", "fundus", "harvest", "recipes", "products", "manuals")
UNEXPLAINED = "unexplained"
_NEVER_SHOWN = {"datalist", "noembed", "noframes", "script", "select", "style", "template"}
_NEVER_SHOWN |= {"textarea", "title", *EMBEDS}
_OPTIONS = without_default_limits(pagemark.Options(max_depth=0, max_input_bytes=0, max_elements=0))
_STAND_IN = (
    r"(?s)<!--\$\?-->(.*?)<!--/\$-->"  # the page's script replaces it, and so does our parser
)
_EXAMPLES = 12


def lost_words(source: str, url: str | None = None) -> dict[str, set[str]]:
    """Return the words that are missing, by the rule that dropped them."""
    tree = pagemark.parse(source, _OPTIONS)
    missing = _not_in(_plain(pagemark.convert(tree, url, _OPTIONS).text), _visible_words(source))
    if not missing:
        return {}
    texts = defaultdict(list)
    for rule, content in render(tree.root, tree, url, _OPTIONS, write, whole_page=True).dropped:
        texts[rule] += _all_text(content)
    texts["hidden"] = list(_hidden_text(tree.root))
    texts["stand-in for a streamed part"] = re.findall(_STAND_IN, source)
    lost = {}
    for rule, parts in texts.items():
        others = _not_in(_plain(" ".join(parts)), missing)
        lost[rule], missing = missing - others, others
    lost[UNEXPLAINED] = missing
    return {rule: words for rule, words in lost.items() if words}


def _not_in(text: str, words: set[str]) -> set[str]:
    """A word may be part of a longer one in the text, where elements touch."""
    return {word for word in words.difference(re.findall(r"\w+", text)) if word not in text}


def _plain(text: str) -> str:
    """Undo raised digits, and leave out the characters that are never drawn."""
    unseen = [ord(char) for char in set(text) if category(char) in ("Cc", "Cf") and char.strip()]
    return normalize("NFKC", text.translate(dict.fromkeys(unseen)))


def _visible_words(source: str) -> set[str]:
    source = source.replace("</br>", "<br>")  # as browsers read it, and lxml does not
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    pending = [lxml.html.document_fromstring(source.encode("utf-8", "replace"), parser)]
    texts = []
    while pending:
        element = pending.pop()
        texts.append(element.tail or "")
        if isinstance(element.tag, str) and element.tag not in _NEVER_SHOWN:
            texts.append(element.text or "")
            pending += element
    return set(re.findall(r"\w+", _plain(" ".join(texts))))


def _all_text(content: Node | str) -> Iterable[str]:
    if isinstance(content, str):
        return [content]
    return [child for node in content.walk() for child in node.children if isinstance(child, str)]


def _hidden_text(root: Node) -> Iterator[str]:
    """Yield the text that the tree marks as unseen. A script's must not excuse a lost word."""
    pending = [(root, False)]
    while pending:
        node, is_hidden = pending.pop()
        is_hidden = is_hidden or node.hidden or node.tag in EMBEDS
        for child in node.children:
            if isinstance(child, str):
                if is_hidden:
                    yield child
            elif child.tag not in ("script", "style"):
                pending.append((child, is_hidden))


def source_of(page: corpus.Page) -> str:
    """Return a page as the one text that both parsers read."""
    source = page.html()
    return source if isinstance(source, str) else source.decode(errors="replace")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take every n-th page")
    arguments = parser.parse_args()
    pages = corpus.load(*CORPORA)[:: arguments.every]
    words: defaultdict[str, Counter[str]] = defaultdict(Counter)
    affected: Counter[str] = Counter()
    for page in pages:
        for rule, lost in lost_words(source_of(page), page.url).items():
            words[rule].update(lost)
            affected[rule] += 1
            if rule == UNEXPLAINED:
                print(page.corpus, page.name, *sorted(lost)[:_EXAMPLES])
    print(f"\n{len(pages)} pages")
    for rule, count in affected.most_common():
        examples = " ".join(word for word, _ in words[rule].most_common(_EXAMPLES))
        print(f"{rule}: {sum(words[rule].values())} words on {count} pages: {examples}")
    sys.exit(UNEXPLAINED in affected)


if __name__ == "__main__":
    main()
