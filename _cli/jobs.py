"""What a batch's parent and its workers tell each other."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple, Union

from .errors import CommandError
from .page import Page


class Step(Enum):
    """What a worker is to do. All but the first are for pages whose links lead to outputs."""

    ALONE = auto()  # convert the page, and leave its links as they are
    ATTEMPT = auto()  # finish it, unless it links to pages that have not been read yet
    SURVEY = auto()  # only read it, ahead of its turn, because another page links to it
    FINISH = auto()  # finish it, now that those pages have been read


class Job(NamedTuple):
    source: str  # a path or a URL
    name: str  # of the output, within the output folder
    page: Page | None = None  # if it was fetched or archived; a file is read by the worker
    url: str | None = None  # where a file came from
    step: Step = Step.ALONE


class Redirect(NamedTuple):
    """A URL or a file that has no page of its own. Links to it lead to its target's output."""

    source: str
    target: str


class Result(NamedTuple):
    content: bytes | None  # None for a page that has been read, but is not finished
    warnings: tuple[str, ...] = ()
    fingerprint: int | None = None  # with --dedupe, if the page has words to compare
    fragments: dict[str, str] | None = None  # the output's, by the page's own
    awaited: frozenset[str] = frozenset()  # the names of the outputs that it waits for


Outcome = Union[Result, CommandError]
