"""Altered copies of corpus pages, for kinds of page that the corpora lack."""

from __future__ import annotations

import re
import zlib
from random import Random

import pagemark
from _pagemark.dom import HEADINGS, Node, Tree, element, names
from _pagemark.select.outline import Outline, Pruner
from tools import labels
from tools.corpus import Page

_NAMING = re.compile(r"""(\s(?:class|id)\s*=\s*)("[^"]*"|'[^']*'|[^\s"']+)""", re.I)
_LAYOUT = names("article aside div figure footer header main nav section")
_PARAGRAPH = 100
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
    """Cut the content after its second paragraph, and keep all the comments, teasers and menus."""
    outline, content = _labelled(tree, page)
    cut = content[len(_opening(outline, content)) :]
    gone = range(cut[0], cut[-1] + 1) if cut else ()
    return tree._replace(root=_pruned(outline, set(range(len(outline.runs))).difference(gone)))


def shortened_text(page: Page) -> str:
    """Return the reference text for what `short` leaves of a page."""
    outline, content = _labelled(pagemark.parse(page.html()), page)
    return "\n".join(outline.runs[number].text for number in _opening(outline, content))


def _opening(outline: Outline, content: list[int]) -> list[int]:
    paragraphs = [at for at, number in enumerate(content) if outline.runs[number].size > _PARAGRAPH]
    return content[: paragraphs[1] + 1] if paragraphs[1:] else content


def tabled(tree: Tree, page: Page) -> Tree:
    """Lay a shortened page out as in the 1990s: in tables, with no names and no meaningful tags."""
    tree = short(nameless(tree, page), page)
    for node in list(tree.root.walk()):
        boxes = [child for child in node.children if getattr(child, "tag", "") in _LAYOUT]
        if node.tag in HEADINGS:
            node.tag, node.children = "p", [element("b", "", node.children)]
        elif node.tag in _LAYOUT and len(boxes) > 1:
            rows = [child for child in node.children if isinstance(child, Node) or child.strip()]
            cells = [element("tr", "", [element("td", "", [child])]) for child in rows]
            node.tag, node.children = "table", [element("tbody", "", [*cells])]
        elif node.tag in _LAYOUT:
            node.tag = "div"
    return tree


def _labelled(tree: Tree, page: Page) -> tuple[Outline, list[int]]:
    """Return a page's outline, and the numbers of the runs that are content."""
    outline = Outline(tree.root)
    shares = labels.label_runs(page, [run.text for run in outline.runs])
    return outline, [number for number, share in enumerate(shares) if share and share > 0.5]


def _pruned(outline: Outline, numbers: set[int]) -> Node:
    keep = [number in numbers for number in range(len(outline.runs))]
    return Pruner(outline, keep).page()


VARIANTS = {
    "scrambled": scrambled,
    "nameless": nameless,
    "small": small,
    "short": short,
    "tabled": tabled,
}
SHORTENING = ("short", "tabled")
MEASURED = ("scrambled", "nameless", *SHORTENING)


def chosen_for(page: Page) -> list[str]:
    """Return the variants of a page to train on. The empty name is the page itself."""
    draw = zlib.crc32(page.name.encode()) % 6
    names = ["", *{0: ["scrambled"], 1: ["scrambled"], 2: ["nameless"]}.get(draw, [])]
    if page.corpus in ("manuals", "products", "recipes"):
        return [""]
    if draw in (2, 3, 4) and page.page_type == "article":
        names.append("tabled" if draw == 4 else "short")
    return [*names, "small"] if draw == 5 and page.text else names
