"""robots.txt, as RFC 9309 defines it. `urllib.robotparser` lacks wildcards and longest match."""

from __future__ import annotations

import re
from typing import NamedTuple

from . import urls

_MAX_CHARACTERS = 512 * 1024  # the RFC lets a reader stop here
_PRODUCT = re.compile(r"[\w*-]*")
# Within a longer name, a robot's own stands after "compatible;" or before a version.
_INNER_PRODUCT = re.compile(r"compatible;\s*([\w-]+)|(?<=[\s(;])([\w-]+)/\d")
_BROWSER_WORDS = frozenset("applewebkit chrome firefox gecko mobile mozilla safari version".split())
_SECONDS = re.compile(r"[0-9]{0,9}\.?[0-9]{1,9}")
_RULE_FIELDS = ("allow", "disallow", "crawl-delay")


class Robots(NamedTuple):
    """What a site asks of one user agent."""

    rules: tuple[tuple[str, bool], ...] = ()  # pattern and verdict, strongest first
    delay: float = 0.0
    sitemaps: tuple[str, ...] = ()
    url: str = ""  # where the file was found, after redirects

    def allows(self, url: str) -> bool:
        # A pattern can name these two characters only by their escapes.
        target = urls.target(url).replace("*", "%2A").replace("$", "%24")
        return next((allow for pattern, allow in self.rules if _matches(pattern, target)), True)


def parse_robots(text: str, user_agent: str) -> Robots:
    names = [*_products(user_agent), "*"]
    groups: dict[str, list[tuple[str, str]]] = {}
    sitemaps = []
    agents: set[str] = set()
    in_rules = False
    for line in text[:_MAX_CHARACTERS].splitlines():
        field, _, value = (part.strip() for part in line.partition("#")[0].partition(":"))
        field = field.lower()
        if field == "sitemap" and value:
            sitemaps.append(value)
        elif field == "user-agent":
            if in_rules:
                agents, in_rules = set(), False
            if (agent := _product(value)) in names:
                agents.add(agent)
                groups.setdefault(agent, [])
        elif field in _RULE_FIELDS:
            in_rules = True
            for agent in agents:
                groups[agent].append((field, value))
    ours = next((groups[name] for name in names if name in groups), [])
    rules = [(_pattern(v), f == "allow") for f, v in ours if v and f != "crawl-delay"]
    rules.sort(key=lambda rule: (len(rule[0]), rule[1]), reverse=True)
    delays = [float(v) for f, v in ours if f == "crawl-delay" and _SECONDS.fullmatch(v)]
    return Robots(tuple(rules), max(delays, default=0.0), tuple(sitemaps))


def _pattern(path: str) -> str:
    """Spell a rule's path as URLs are spelled. Only a final "$" is the sign for the end."""
    pattern = urls.escape(path)
    return pattern[:-1].replace("$", "%24") + pattern[-1]


def _products(user_agent: str) -> list[str]:
    """Return the names under which a site may address us, the likeliest first."""
    inner = ["".join(groups).lower() for groups in _INNER_PRODUCT.findall(user_agent)]
    first = _product(user_agent)
    if first not in _BROWSER_WORDS:
        return [first]
    return [name for name in inner if name not in _BROWSER_WORDS] or [first]


def _product(user_agent: str) -> str:
    match = _PRODUCT.match(user_agent)
    return match[0].lower() if match else ""


def _matches(pattern: str, target: str) -> bool:
    """Match from the left, taking the first place for each piece, so that nothing backtracks."""
    if pattern.endswith("$"):
        pattern, target = pattern[:-1] + "\n", target + "\n"
    first, *pieces = pattern.split("*")
    if not target.startswith(first):
        return False
    position = len(first)
    for piece in pieces:
        position = target.find(piece, position)
        if position < 0:
            return False
        position += len(piece)
    return True
