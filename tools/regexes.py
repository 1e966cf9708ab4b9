"""Look for backtracking in the product's regular expressions. Needs Python 3.11 or later.

Each unbounded repeat is fed a long run of what it accepts, and then something that fails. A pattern
is reported if four times the text takes more than nine times as long, which also makes the exit
status 1. Patterns that are put together while the product runs are listed, to be read by eye.
"""

from __future__ import annotations

import argparse
import ast
import importlib
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("*.py", "_pagemark/**/[a-z]*.py", "_cli/[a-z]*.py")
METHODS = ("match", "fullmatch", "search", "sub", "findall", "finditer", "split")
CHARACTERS = "a1 A-_.\n/<\"',:é&"
SINGLE = ("LITERAL", "NOT_LITERAL", "IN", "ANY")
REPEATS = ("MAX_REPEAT", "MIN_REPEAT")
LENGTH = 3000
MAX_GROWTH = 9
NOISE_SECONDS = 0.001
MAX_SECONDS = 2


def uses(path: Path) -> Iterator[tuple[int, re.Pattern[Any] | None, str]]:
    """Yield the line, the pattern if it is a constant, and the method of each use in a file."""
    names = vars(importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts)))
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        owner, _, method = ("re.sub" if called == "sub" else called).rpartition(".")
        if not owner or method not in METHODS:
            continue
        given = map(ast.unparse, [*node.args, *(keyword.value for keyword in node.keywords)])
        flags = [text for text in given if re.fullmatch(r"(re\.[A-Z]+( \| )?)+", text)]
        try:
            if owner == "re":
                owner = f"re.compile({', '.join([ast.unparse(node.args[0]), *flags])})"
            pattern = eval(owner, dict(names))
        except NameError:
            if owner.startswith("re.") or method != "split":
                yield node.lineno, None, method
        else:
            if isinstance(pattern, re.Pattern):
                yield node.lineno, pattern, method


def accepted(item: Any) -> str:
    """Return some of the characters that one character's worth of a parsed pattern accepts."""
    operation, value = item
    if operation.name == "LITERAL":
        return chr(value)
    members = value if operation.name == "IN" else ()
    named = [one if kind.name == "LITERAL" else one[0] for kind, one in members if is_named(kind)]
    pattern = re._compiler.compile(re._parser.SubPattern(re._parser.State(), [item]))
    return "".join(filter(pattern.match, [*CHARACTERS, *map(chr, named)])) or "a"


def is_named(kind: Any) -> bool:
    return kind.name in ("LITERAL", "RANGE")


def shortest(items: Any) -> str:
    """Return a short text that a parsed pattern accepts, if its assertions are ignored."""
    text = ""
    for operation, value in items:
        if operation.name in SINGLE:
            text += accepted((operation, value))[0]
        elif operation.name in ("BRANCH", "SUBPATTERN"):
            text += shortest(value[1][0] if operation.name == "BRANCH" else value[-1])
        elif operation.name in REPEATS:
            text += shortest(value[-1]) * value[0]
    return text


def pumps(items: Any, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Yield texts that lead up to a repeat, each with a unit that the repeat accepts."""
    for operation, value in items:
        if operation.name in REPEATS and value[1] > LENGTH:
            body = value[-1]
            is_single = len(body) == 1 and body[0][0].name in SINGLE
            for unit in accepted(body[0])[:6] if is_single else [shortest(body) or "a"]:
                yield from ((prefix, unit), ("", prefix + unit))
        if operation.name == "BRANCH":
            for branch in value[1]:
                yield from pumps(branch, prefix)
        elif operation.name in (*REPEATS, "SUBPATTERN", "ASSERT", "ASSERT_NOT"):
            yield from pumps(value[-1], prefix)
        prefix += shortest([(operation, value)])


def seconds(call: Callable[[Any], object], text: str | bytes) -> float:
    start = time.process_time()
    signal.alarm(MAX_SECONDS)
    try:
        call(text)
    except KeyboardInterrupt:
        return float("inf")
    finally:
        signal.alarm(0)
    return time.process_time() - start


def slow_input(pattern: re.Pattern[Any], method: str) -> str | None:
    """Describe an input on which a pattern takes more than linear time, if one is found."""
    call = getattr(pattern, method) if method.endswith("match") else pattern.findall
    for prefix, unit in dict.fromkeys(pumps(re._parser.parse(pattern.pattern, pattern.flags))):
        texts = [prefix + unit * (size // len(unit)) + "\3" for size in (LENGTH, 4 * LENGTH)]
        short, long = texts if isinstance(pattern.pattern, str) else map(str.encode, texts)
        first = seconds(call, short)
        if first > NOISE_SECONDS and seconds(call, long) >= MAX_GROWTH * first:
            return f"{prefix!r} + {unit!r} * n"
    return None


def main() -> int:
    argparse.ArgumentParser(prog="python3 -m tools.regexes", description=__doc__).parse_args()
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    checked = faults = 0
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern)):
        for line, pattern, method in uses(path):
            place = f"{path.relative_to(ROOT)}:{line}"
            checked += bool(pattern)
            if not pattern:
                print(f"read  {place}")
            elif found := slow_input(pattern, method):
                faults += 1
                print(f"FAULT {place} {method} on {found}")
    print(f"{checked} uses checked, {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
