"""What becomes of each link of a page that is part of a site."""

from __future__ import annotations

import os
from argparse import Namespace
from typing import NamedTuple
from urllib.parse import quote, unquote

from . import places
from .jobs import Job
from .sites import MAX_REDIRECTS, Site, Target

# A path keeps these marks. A colon is not among them, since it might pass for a scheme's.
_PLAIN_IN_PATH = "/~@+,=!$&';"


class _Place(NamedTuple):
    """What a reference without its fragment means."""

    name: str | None  # of the output, if it is a page of the batch
    file: str | None = None  # if it is on disk


class Crosslinks:
    """The function for `Document.relink`. It notes the pages that it could not answer for."""

    def __init__(self, job: Job, own: Target, site: Site, arguments: Namespace) -> None:
        self.awaited: set[str] = set()
        self._job = job
        self._site = site
        self._arguments = arguments
        self._targets: dict[str, Target | None] = {job.name: own}
        self._places: dict[str, _Place] = {"": _Place(job.name)}
        self._roots = [os.path.abspath(path) for path in arguments.folders]

    def __call__(self, url: str) -> str | None:
        reference, _, _ = url.partition("#")
        if reference not in self._places:
            self._places[reference] = self._find(reference, self._job.source)
        name, file = self._places[reference]
        if name:
            return self._to_page(name, url)
        # An image, a download or a page that is not in the batch is still where it was.
        return self._to_file(file, url) if file else url

    def _to_page(self, name: str, url: str) -> str | None:
        _, _, fragment = url.partition("#")
        for _hop in range(MAX_REDIRECTS):
            target = self._target(name)
            if target is None:
                self.awaited.add(name)
                return url
            if target.name:
                return self._to_output(target.name, target.fragments.get(unquote(fragment), ""))
            if not target.moved:
                break
            reference, _, new_fragment = target.moved.target.partition("#")
            onward = self._find(reference, target.moved.source).name
            if not onward:
                url = target.moved.target
                break
            name, fragment = onward, new_fragment or fragment
        return None if places.is_path(url) else url  # there is no output to lead to

    def _target(self, name: str) -> Target | None:
        if name not in self._targets:
            self._targets[name] = self._site.target(name)
        return self._targets[name]

    def _find(self, reference: str, source: str) -> _Place:
        if not places.is_path(reference):
            return _Place(
                self._site.name_of_url(reference) if self._arguments.local_links else None
            )
        file = places.linked_file(reference, source, self._roots)
        return _Place(file and self._site.name_of_file(file), file)

    def _to_output(self, name: str, fragment: str) -> str:
        if fragment and name == self._job.name:
            return f"#{fragment}"
        path = os.path.relpath(name, os.path.dirname(self._job.name) or os.curdir)
        return _quoted(path) + (f"#{fragment}" if fragment else "")

    def _to_file(self, file: str, url: str) -> str:
        output = os.path.join(self._arguments.output, self._job.name)
        try:
            path = os.path.relpath(places.file_key(file), os.path.dirname(places.file_key(output)))
        except ValueError:  # it is on another drive
            return url
        _, mark, fragment = url.partition("#")
        return _quoted(path) + mark + fragment


def _quoted(path: str) -> str:
    return quote(os.fsencode(path.replace(os.sep, "/")), _PLAIN_IN_PATH)
