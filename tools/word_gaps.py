"""Count the words that conversion splits or glues, against the corpora's references.

A word is split if two neighbours in our text are one word in the reference, and glued if one of
our words is two neighbours there. Each counts once for a page.
"""

from __future__ import annotations

import argparse
from typing import NamedTuple

import pagemark
from tools import corpus

# Those whose references are whole texts that we did not make from HTML ourselves.
CORPORA = ("wcxb", "scrapinghub", "fundus", "magic-html")


class Faults(NamedTuple):
    split: set[str]
    glued: set[str]


def faults(text: str, reference: str) -> Faults:
    return Faults(_only_parted_in(text, reference), _only_parted_in(reference, text))


def _only_parted_in(one: str, other: str) -> set[str]:
    """Return the neighbours on a line of one text that the other has only as a single word."""
    own_words, other_words = set(one.split()), other.split()
    joined = set(other_words) - own_words
    parted = set(zip(other_words, other_words[1:]))
    lines = (line.split() for line in one.splitlines())
    pairs = {pair for words in lines for pair in zip(words, words[1:])}
    return {
        " ".join(pair) for pair in pairs - parted if _are_words(*pair) and "".join(pair) in joined
    }


def _are_words(first: str, second: str) -> bool:
    """References put stray spaces before commas and full stops, which part no words."""
    return any(map(str.isalnum, first)) and any(map(str.isalnum, second))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", action="store_true", help="show each page's words")
    parser.add_argument("--every", type=int, default=1, help="take every n-th page")
    arguments = parser.parse_args()
    found = []
    for page in corpus.load(*CORPORA)[:: arguments.every]:
        text = pagemark.convert(page.html(), max_depth=0, max_input_bytes=0).text
        found.append(own := faults(text, page.text))
        if arguments.list and any(own):
            print(page.corpus, page.name, "split:", sorted(own.split), "glued:", sorted(own.glued))
    for name, sets in zip(Faults._fields, zip(*found)):
        print(f"{name}: {sum(map(len, sets))} on {sum(map(bool, sets))} of {len(found)} pages")


if __name__ == "__main__":
    main()
