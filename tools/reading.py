"""Draw pages of each type at random, to read their Markdown beside what was left out.

Each page is extracted by the model that never saw its site. Scores hide much that a reader sees,
so grade each page: clean, blemished, or embarrassing (content lost, junk that swamps it, or wrong
structure or facts).
"""

from __future__ import annotations

import argparse
from pathlib import Path
from random import Random

import pagemark
from _pagemark.select.model import Model
from tools import corpus, evaluate

_EXCERPT = 110  # characters shown of each block in the outline of a page


def draw(seed: int, count: int) -> list[corpus.Page]:
    pages, random = corpus.load("wcxb"), Random(seed)
    of_types = ([page for page in pages if page.page_type == name] for name in corpus.PAGE_TYPES)
    return [page for of_type in of_types for page in random.sample(of_type, count)]


def report(page: corpus.Page, doc: pagemark.Document | None) -> str:
    """Return the Markdown, and then the whole page with a plus before each block that was kept."""
    lines = [f"{page.url} ({page.page_type})", ""]
    if not doc or not doc.diagnostics:
        return "\n".join(
            [*lines, "No content. The page shows:", pagemark.convert(page.html()).text]
        )
    lines += [doc.render("markdown"), "", "=" * 30 + " THE PAGE", ""]
    for block in doc.diagnostics.blocks:
        lines.append(f"{'+' if block.selected else '-'} {block.kind} {block.text[:_EXCERPT]}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("folder", type=Path, help="where to write a file for each page")
    parser.add_argument("--count", type=int, default=10, help="pages of each type")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    models = list(map(Model, evaluate.load_parts()))
    for page in draw(arguments.seed, arguments.count):
        with evaluate.using(models[page.fold]):
            text = report(page, evaluate.extract(page, diagnostics=True))
        (arguments.folder / f"{page.page_type}-{page.name}.md").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
