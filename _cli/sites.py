"""Pages that link to each other, converted so that those links lead to their outputs.

A link's new fragment depends on its target's headings, and a target may give no output at all.
So a page that links to unread pages is set aside as a draft, those pages are surveyed, and then
it is finished. Each page is still converted once, and outputs appear as the batch goes.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import pickle
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import pagemark

from . import places
from .jobs import Job, Redirect, Step
from .shelf import Shelf

# Drafts are finished in groups of this many. Workers wait for each other between the steps.
_DRAFTS_AT_ONCE = 200
MAX_REDIRECTS = 10


class Target(NamedTuple):
    """Where links to a page lead."""

    name: str | None  # of an output; None if the page gave none
    fragments: dict[str, str]
    moved: Redirect | None = None  # if the page only sends its reader on


class Site:
    """What is known of the pages. Only the parent adds to it, and the workers read it."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._names = Shelf(folder, "names")  # by the keys of `places`
        self._redirects = Shelf(folder, "redirects")  # from URL to URL
        self._targets = Shelf(folder, "targets")  # by name

    def add(self, job: Job, by_url: bool) -> None:
        """File a page under its path and, if asked, under its URLs."""
        keys = [] if job.page else [places.file_key(job.source)]
        if by_url:
            addresses = (job.source, job.page.url) if job.page else (job.url,)
            keys += [key for url in addresses if url for key in places.url_keys(url)]
        for key in dict.fromkeys(keys):
            if not self._names.get(key):
                self._names.put(key, job.name)

    def add_redirect(self, redirect: Redirect) -> None:
        self._redirects.put(redirect.source, redirect.target)

    def name_of_file(self, path: str) -> str | None:
        name: str | None = self._names.get(places.file_key(path))
        return name

    def name_of_url(self, url: str) -> str | None:
        for _ in range(MAX_REDIRECTS):
            keys = places.url_keys(url)
            if not keys:
                break
            exact, loose = keys
            name: str | None = self._names.get(exact)
            url = self._redirects.get(exact)
            if name or not url:
                return name or self._names.get(loose)
        return None

    def target(self, name: str) -> Target | None:
        """Return None for a page that has not been read yet."""
        target: Target | None = self._targets.get(name)
        return target

    def settle(self, name: str, target: Target) -> None:
        self._targets.put(name, target)

    def save_draft(self, name: str, document: pagemark.Document) -> None:
        with open(self._draft_path(name), "wb") as file:
            pickle.dump(document, file)

    def take_draft(self, name: str) -> pagemark.Document | None:
        path = self._draft_path(name)
        with contextlib.suppress(FileNotFoundError):
            with open(path, "rb") as file:
                document: pagemark.Document = pickle.load(file)
            os.unlink(path)
            return document
        return None

    def _draft_path(self, name: str) -> str:
        return os.path.join(self._folder, hashlib.sha256(os.fsencode(name)).hexdigest())


class Schedule:
    """The order in which a site's pages go to the workers."""

    def __init__(self, site: Site, folder: str, arguments: Namespace) -> None:
        self._site = site
        self._arguments = arguments
        self._order = Shelf(folder, "order")  # names, by number
        self._jobs = Shelf(folder, "jobs")  # by name
        self._drafts: list[Job] = []
        self._awaited: set[str] = set()

    def set_aside(self, job: Job, awaited: Iterable[str]) -> None:
        # The draft is on disk, so the page's bytes need not stay in memory.
        page = job.page and job.page._replace(body=b"")
        self._drafts.append(job._replace(page=page, step=Step.FINISH))
        self._awaited.update(awaited)

    def arrange(
        self, found: Iterable[Job | Redirect | None], is_wanted: Callable[[Job], bool]
    ) -> Iterator[Job | None]:
        """Learn of every page, and then give their jobs. A None waits for those in hand."""
        count = 0
        for job in found:
            if isinstance(job, Redirect):
                self._site.add_redirect(job)
            elif job and (self._arguments.local_links or not (job.page or job.url)):
                self._site.add(job, by_url=self._arguments.local_links)
                self._order.put(str(count), job.name)
                self._jobs.put(job.name, job)
                count += 1
            elif job is None or is_wanted(job):
                yield job
        for number in range(count):
            job = self._jobs.get(self._order.get(str(number)))
            if is_wanted(job):
                yield job._replace(step=Step.ATTEMPT)
            # Whether a page is a duplicate is known only in its turn, so --dedupe surveys none.
            if len(self._drafts) >= _DRAFTS_AT_ONCE and not self._arguments.dedupe:
                yield from self._finish_drafts()
        yield from self._finish_drafts()

    def _finish_drafts(self) -> Iterator[Job | None]:
        yield None
        # A draft comes back if a page that it awaited has turned out to redirect to another.
        while self._drafts:
            drafts, awaited = self._drafts, self._awaited
            self._drafts, self._awaited = [], set()
            for name in sorted(awaited):
                if not self._site.target(name):
                    yield self._jobs.get(name)._replace(step=Step.SURVEY)
            yield None
            yield from drafts
            yield None
