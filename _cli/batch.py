"""Many pages: find them, convert them in workers, drop near duplicates and deliver the rest."""

from __future__ import annotations

import contextlib
import signal
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import chain

from . import kinds
from .arguments import is_url, list_sources
from .console import Report
from .duplicates import Originals
from .errors import CommandError, Skipped
from .folders import walk
from .jobs import Job, Outcome, Redirect, Result, Step
from .outputs import Folder, Stream
from .shelf import Shelf
from .sites import Schedule, Site, Target
from .workers import handling, possible_jobs, run_in_order, usable_cpus


def run_batch(arguments: Namespace) -> bool:
    """Return whether every input was converted or skipped on purpose."""
    report = Report(arguments.quiet, uses_stdout=not arguments.output)
    asked = arguments.jobs
    arguments.jobs = possible_jobs(asked or usable_cpus())
    if asked and arguments.jobs < asked:
        report.note(f"--jobs {asked}", f"lowered to {arguments.jobs}, for the limit on open files")
    if arguments.list:
        from .web import list_urls

        list_urls(arguments, report)
    else:
        with contextlib.ExitStack() as stack:
            # As an exception, a request to stop removes the file in hand and ends the workers.
            stack.enter_context(handling(signal.SIGTERM, lambda number, _: sys.exit(128 + number)))
            if arguments.output:
                scratch = tempfile.TemporaryDirectory(prefix="pagemark-")
                arguments.scratch = stack.enter_context(scratch)
            _Batch(arguments, report).run()
    if report.is_empty:
        raise CommandError("; ".join(["found no pages", *report.omissions()]))
    return not report.failed


class _Batch:
    def __init__(self, arguments: Namespace, report: Report) -> None:
        self._arguments = arguments
        self._report = report
        self._destination = Folder(arguments) if arguments.output else Stream(arguments)
        self._originals = Originals()
        self._site = Site(arguments.scratch)
        self._schedule = Schedule(self._site, arguments.scratch, arguments)

    def run(self) -> None:
        try:
            with contextlib.closing(run_in_order(self._jobs(), self._arguments)) as outcomes:
                for job, outcome in outcomes:
                    self._receive(job, outcome)
        except BaseException:
            self._report.erase()
            raise
        self._report.finish()

    def _jobs(self) -> Iterator[Job | None]:
        local, remote = self._local_jobs(), self._remote_jobs()
        if self._arguments.local_links:
            return self._schedule.arrange(chain(local, remote), self._is_wanted)
        if self._arguments.links_outputs:
            return chain(self._schedule.arrange(local, self._is_wanted), self._alone(remote))
        return self._alone(chain(local, remote))

    def _alone(self, found: Iterable[Job | Redirect | None]) -> Iterator[Job | None]:
        for job in found:
            if job is None or (isinstance(job, Job) and self._is_wanted(job)):
                yield job

    def _local_jobs(self) -> Iterator[Job | Redirect]:
        arguments = self._arguments
        paths = [source for source in arguments.inputs if not is_url(source)]
        archives = set(filter(kinds.is_archive, paths))
        # A stream needs no common tree, and so keeps the order of the command line.
        groups = [[path] for path in paths]
        if arguments.output:
            pages = [path for path in paths if path not in archives]
            groups = [pages, *([path] for path in dict.fromkeys(paths) if path in archives)]
        for group in filter(None, groups):
            if group[0] in archives:
                yield from self._archived_jobs(group[0])
                continue
            for job in walk(group, arguments, self._report):
                if kinds.has_warc_name(job.source):
                    yield from self._archived_jobs(job.source)
                else:
                    yield job

    def _archived_jobs(self, path: str) -> Iterator[Job | Redirect]:
        from .archives import Archives

        captures = Shelf(self._arguments.scratch, "captures") if self._arguments.output else None
        return Archives(self._arguments, self._report, captures).read(path)

    def _remote_jobs(self) -> Iterator[Job | Redirect | None]:
        arguments = self._arguments
        if list_sources(arguments) or any(map(is_url, arguments.inputs)):
            from .web import fetch_jobs

            yield None
            # With --local-links a page that is done is fetched again, for its headings.
            needs_fetch = (lambda _: True) if arguments.local_links else self._is_wanted
            yield from fetch_jobs(arguments, needs_fetch, self._report)

    def _is_wanted(self, job: Job) -> bool:
        # With --dedupe, a page that is done is read again, or its duplicates would now get in.
        if self._arguments.dedupe or not self._destination.has(job.name):
            return True
        self._report.skip_silently()
        return False

    def _receive(self, job: Job, outcome: Outcome) -> None:
        if job.step is Step.SURVEY:
            self._settle(job, outcome)  # its own turn will come, and report any problem
            return
        original = None
        if isinstance(outcome, Result) and job.step is not Step.FINISH:
            original = self._original(job, outcome.fingerprint)
        if job.step is Step.ATTEMPT:
            self._settle(job, outcome, original)
        if isinstance(outcome, CommandError):
            self._report.problem(job.source, outcome)
        elif original:
            self._report.problem(job.source, Skipped(f"a near duplicate of {original.source}"))
        elif self._destination.has(job.name):
            self._report.skip_silently()
        elif outcome.content is None:
            self._schedule.set_aside(job, outcome.awaited)
        else:
            self._deliver(job, outcome.content, outcome.warnings)

    def _original(self, job: Job, fingerprint: int | None) -> Job | None:
        """Return the earlier page that this one repeats, or else remember this one."""
        if fingerprint is None:
            return None
        original = None if self._destination.has(job.name) else self._originals.find(fingerprint)
        if not original:
            self._originals.add(fingerprint, job)
        return original

    def _settle(self, job: Job, outcome: Outcome, original: Job | None = None) -> None:
        """Record where the links to a page lead."""
        if original:
            target = self._site.target(original.name) or Target(original.name, {})
        elif isinstance(outcome, Result):
            target = Target(job.name, outcome.fragments or {})
        elif self._destination.has(job.name):
            target = Target(job.name, {})
        else:
            target = Target(
                None, {}, Redirect(job.source, outcome.target) if outcome.target else None
            )
        self._site.settle(job.name, target)

    def _deliver(self, job: Job, content: bytes, warnings: tuple[str, ...]) -> None:
        try:
            self._destination.put(job, content)
        except CommandError as error:
            self._report.problem(job.source, error)
        else:
            for warning in warnings:
                self._report.note(job.source, f"warning: {warning}")
            self._report.success()
