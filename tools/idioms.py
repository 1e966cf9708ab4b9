"""Score extraction on defuddle's fixtures: small pages of footnotes, math, code and other idioms.

The measure is the share of pages at word F1 0.95 or more. Our Markdown and the expected Markdown
are both rendered, and their texts compared.
"""

from __future__ import annotations

import argparse
import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt

import pagemark
from tools import corpus

GOAL = 0.95
# The fixtures whose expected text contradicts our contract, by reason.
LEFT_OUT: dict[str, tuple[str, ...]] = {
    "a thread rebuilt for one site, with dates, scores and headings that the page does not show": (
        "comments--mastodon.social-@user-12345678",
        "comments--old.reddit.com-r-test-comments-abc123-test_post",
        "general--github.com-test-owner-test-repo-pull-42",
        "general--news.ycombinator.com-item-id=12345678",
        "issues--272-x-localized-conversation-timeline",
    ),
    "a thread without its replies, or a listing without its dates": (
        "general--github.com-issue-56",
        "listing--news.ycombinator.com-news",
    ),
    "markup that we do not write: [!info], raw <sup>, another translator's TeX": (
        "elements--bootstrap-alerts",
        "issues--144-arxiv-footnote-marks",
        "math--mathjax",
    ),
    "spaces put into Chinese sentences": ("general--obsidian-publish-cjk",),
    "a paragraph of the article is missing": ("footnotes--wikipedia-references",),
}

_READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_METADATA = r"(?s)\A```json.*?\n```\n"
_URL = r'<!--\s*\{\s*"url":\s*"(http[^"]+)"'


class Score(NamedTuple):
    name: str
    f1: float


def scores() -> Iterator[Score]:
    folder = corpus.folder() / "defuddle"
    for path in sorted(folder.glob("fixtures/*.html")):
        source = path.read_text("utf-8")
        expected = (folder / "expected" / f"{path.stem}.md").read_text("utf-8")
        url = re.search(_URL, source)
        try:
            markdown = pagemark.extract(source, url and url[1]).markdown
        except pagemark.NoContentError:
            markdown = ""
        texts = _rendered_text(markdown), _rendered_text(re.sub(_METADATA, "", expected))
        yield Score(path.stem, corpus.harmonic_mean(*corpus.word_scores(*texts)))


def _rendered_text(markdown: str) -> str:
    return html.unescape(re.sub("<[^>]*>", "", _READER.render(markdown)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", action="store_true", help="show the pages below the goal")
    arguments = parser.parse_args()
    reasons = {name: reason for reason, names in LEFT_OUT.items() for name in names}
    everything = list(scores())
    for name, f1 in everything:
        if arguments.list and f1 < GOAL:
            print(f"{f1:.2f} {name}", f"(left out: {reasons[name]})" if name in reasons else "")
    counted = [score for score in everything if score.name not in reasons]
    for label, some in (("all fixtures", everything), ("within our contract", counted)):
        good = sum(score.f1 >= GOAL for score in some)
        print(f"{label}: {good} of {len(some)} ({good / len(some):.1%})")


if __name__ == "__main__":
    main()
