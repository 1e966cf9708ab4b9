"""Altered copies of corpus pages, for kinds of page that the corpora lack."""

from __future__ import annotations

import re
import zlib
from random import Random

from _pagemark.dom.nodes import Node, Tree
from _pagemark.select.outline import Outline
from tools import labels
from tools.corpus import Page

_NAMING = re.compile(r"""(\s(?:class|id)\s*=\s*)("[^"]*"|'[^']*'|[^\s"']+)""", re.I)
_SMALL_CONTENT, _SMALL_FRAME = (1, 2, 3, 5, 8), (0, 1, 3, 6)


def scrambled(tree: Tree, page: Page) -> Tree:
    """Replace each class name and id with a meaningless one, as CSS build tools do."""

    def rename(name: re.Match[str]) -> str:
        digest = zlib.crc32((page.site + name[0]).encode())
        return f"{digest:010}".translate(str.maketrans("0123456789", "bcfgjkqvxz"))

    for node in tree.elements:
        node.source = _NAMING.sub(lambda m: m[1] + re.sub(r"[^\s\"']+", rename, m[2]), node.source)
    return tree


def nameless(tree: Tree, page: Page) -> Tree:
    """Remove every class name and id."""
    for node in tree.elements:
        node.source = _NAMING.sub("", node.source)
    return tree


def small(tree: Tree, page: Page) -> Tree:
    """Keep the headline, the start of the content, and a little of the header and footer."""
    random = Random(page.name)
    outline, content = _labelled(tree, page)
    frame = [n for n in range(len(outline.runs)) if content and not content[0] <= n <= content[-1]]
    ends = random.choice(_SMALL_FRAME)
    keep = {*content[: random.choice(_SMALL_CONTENT) + 1], *frame[:ends], *frame[::-1][:ends]}
    keep.update(n for n, run in enumerate(outline.runs) if run.tag == "h1")
    root = _pruned(outline, keep)
    titles = tree.find("title")[:1]
    tree = tree._replace(root=root, elements=[*titles, *root.walk()])
    return nameless(tree, page) if random.random() < 0.5 else tree


def short(tree: Tree, page: Page) -> Tree:
    """Keep only the start of the content, with all the comments, teasers and menus."""
    outline, content = _labelled(tree, page)
    cut = content[Random(page.name).choice(_SMALL_CONTENT) + 2 :]
    gone = range(cut[0], cut[-1] + 1) if cut else ()
    return tree._replace(root=_pruned(outline, set(range(len(outline.runs))).difference(gone)))


def _labelled(tree: Tree, page: Page) -> tuple[Outline, list[int]]:
    """Return a page's outline, and the numbers of the runs that are content."""
    outline = Outline(tree.root)
    shares = labels.label_runs(page, [run.text for run in outline.runs])
    return outline, [number for number, share in enumerate(shares) if share and share > 0.5]


def _pruned(outline: Outline, numbers: set[int]) -> Node:
    keep = [number in numbers for number in range(len(outline.runs))]
    return outline.prune(keep, keep)


VARIANTS = {"scrambled": scrambled, "nameless": nameless, "small": small, "short": short}


def chosen_for(page: Page) -> list[str]:
    """Return the variants of a page to train on. The empty name is the page itself."""
    draw = zlib.crc32(page.name.encode()) % 6
    names = ["", *{0: ["scrambled"], 1: ["scrambled"], 2: ["nameless"]}.get(draw, [])]
    if draw == 3 and page.page_type == "article":
        names.append("short")
    return [*names, "small"] if draw == 5 and page.text else names
