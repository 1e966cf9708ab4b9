"""Many pages: find them, convert them in workers, drop near duplicates and deliver the rest."""

from __future__ import annotations

import contextlib
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator

import pagemark

from .arguments import is_url, list_sources
from .console import Report
from .errors import CommandError, OutputClosed, Skipped
from .folders import walk
from .outputs import Folder, Stream
from .page import Result
from .workers import Job, handling, run_in_order, usable_cpus

# Two fingerprints that differ in at most 7 bits have a quarter that differs in at most one. So
# 17 look-ups for each quarter find every such pair, and meet one stranger in a thousand.
MAX_DIFFERING_BITS = 7
_QUARTER_BITS = 16
_FLIPS = (0, *(1 << bit for bit in range(_QUARTER_BITS)))
_MIN_SIMILARITY = 1 - MAX_DIFFERING_BITS / 64


def run_batch(arguments: Namespace) -> bool:
    """Return whether every input was converted or skipped on purpose."""
    arguments.jobs = arguments.jobs or usable_cpus()
    report = Report(arguments.quiet, uses_stdout=not arguments.output)
    if arguments.list:
        from .web import list_urls

        list_urls(arguments, report)
    else:
        # As an exception, a request to stop removes the file in hand and ends the workers.
        with handling(signal.SIGTERM, lambda number, _: sys.exit(128 + number)):
            _Batch(arguments, report).run()
    if not (report.done or report.skipped or report.failed):
        hint = " named *.html, *.htm or *.xhtml" if arguments.inputs else ""
        raise CommandError(f"found no pages{hint}")
    return not report.failed


class _Batch:
    def __init__(self, arguments: Namespace, report: Report) -> None:
        self._arguments = arguments
        self._report = report
        self._destination = Folder(arguments) if arguments.output else Stream(arguments)
        self._originals = Originals()

    def run(self) -> None:
        report = self._report
        try:
            with contextlib.closing(run_in_order(self._jobs(), self._arguments)) as outcomes:
                for job, result in outcomes:
                    if isinstance(result, CommandError):
                        report.problem(job.source, result)
                    else:
                        self._deliver(job, result)
        except BaseException:
            report.erase()
            raise
        report.finish()

    def _jobs(self) -> Iterator[Job | None]:
        arguments = self._arguments
        suffix = pagemark.FORMATS[arguments.format]
        paths = [source for source in arguments.inputs if not is_url(source)]
        if paths:
            # A stream needs no common tree, and so keeps the order of the command line.
            for group in [paths] if arguments.output else [[path] for path in paths]:
                for path, name in walk(group, suffix, self._report):
                    if self._is_wanted(name):
                        yield Job(path, name)
        if list_sources(arguments) or len(paths) < len(arguments.inputs):
            from .web import fetch_jobs

            yield None
            yield from fetch_jobs(arguments, suffix, self._is_wanted, self._report)

    def _is_wanted(self, name: str) -> bool:
        # With --dedupe, a page that is done is read again, or its duplicates would now get in.
        if self._arguments.dedupe or not self._destination.has(name):
            return True
        self._report.skip_silently()
        return False

    def _deliver(self, job: Job, result: Result) -> None:
        fingerprint = result.fingerprint
        try:
            if self._destination.has(job.name):
                self._report.skip_silently()
            elif fingerprint is not None and (original := self._originals.find(fingerprint)):
                raise Skipped(f"a near duplicate of {original}")
            else:
                self._destination.put(job, result.content)
                for warning in result.warnings:
                    self._report.note(job.source, f"warning: {warning}")
                self._report.success()
        except OutputClosed:
            raise
        except CommandError as error:
            self._report.problem(job.source, error)
        else:
            if fingerprint is not None:
                self._originals.add(fingerprint, job.source)


class Originals:
    """The pages that were kept."""

    def __init__(self) -> None:
        self._sources: dict[int, str] = {}
        self._by_quarter: dict[int, list[int]] = {}

    def find(self, fingerprint: int) -> str | None:
        """Name the most similar page, if one is a near duplicate."""
        scores = {
            other: pagemark.similarity(fingerprint, other)
            for key in _quarters(fingerprint)
            for flip in _FLIPS
            for other in self._by_quarter.get(key ^ flip, ())
        }
        best = max(scores, key=scores.__getitem__, default=None)
        return self._sources[best] if best is not None and scores[best] >= _MIN_SIMILARITY else None

    def add(self, fingerprint: int, source: str) -> None:
        self._sources[fingerprint] = source
        for key in _quarters(fingerprint):
            self._by_quarter.setdefault(key, []).append(fingerprint)


def _quarters(fingerprint: int) -> Iterator[int]:
    """Give each quarter's bits, with its place in front of them."""
    for place in range(4):
        bits = (fingerprint >> place * _QUARTER_BITS) % (1 << _QUARTER_BITS)
        yield place << _QUARTER_BITS | bits
