"""Report how many of html5lib's document tests give the same visible text in the same order.

Usage: python -m tools.html5lib_score [--failures]
"""

from __future__ import annotations

import argparse
import re
import sys
from collections.abc import Iterator

from pagemark import Node, parse
from tools import corpus

# Left out of both trees. Neither side looks at attributes: this measures the builder alone.
UNSEEN = {"iframe", "noembed", "noframes", "script", "style", "template", "title"}
_LINE = re.compile(r"^\| ( *)(.*?)(?=\n\| |\Z)", re.M | re.S)


def document_tests() -> Iterator[tuple[str, str]]:
    """Yield each test's markup and expected text; fragments and scripted tests are left out."""
    for path in sorted(corpus.folder().glob("html5lib/tree-construction/*.dat")):
        for test in ("\n" + path.read_bytes().decode()).split("\n#data\n")[1:]:
            if "\n#document-fragment" not in test and "\n#script-on" not in test:
                markup = ("\n" + test).partition("\n#errors")[0][1:]
                yield markup, expected_text(test.partition("\n#document\n")[2].rstrip("\n"))


def expected_text(dump: str) -> str:
    parts = []
    unseen_at = sys.maxsize
    for indent, line in _LINE.findall(dump):
        if len(indent) <= unseen_at:
            unseen_at = len(indent) if line.strip("<>").split(" ")[-1] in UNSEEN else sys.maxsize
            if line.startswith('"'):
                parts.append(line[1:-1])
    return "".join("".join(parts).split())


def built_text(node: Node | str) -> str:
    if isinstance(node, str):
        return "".join(node.split())
    return "" if node.tag in UNSEEN else "".join(map(built_text, node.children))


def failures() -> tuple[list[tuple[str, str, str]], int]:
    """Return the markup, expected text and our text of each failure, and the number of tests."""
    results = [
        (markup, expected, built_text(parse(markup).root)) for markup, expected in document_tests()
    ]
    return [result for result in results if result[1] != result[2]], len(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--failures", action="store_true", help="list them")
    arguments = parser.parse_args()
    failed, total = failures()
    if arguments.failures:
        for failure in failed:
            print(*map(ascii, failure))
    print(f"{total - len(failed)} of {total} tests: {1 - len(failed) / total:.1%}")


if __name__ == "__main__":
    main()
