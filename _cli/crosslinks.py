"""What becomes of each link of a page that is part of a site."""

from __future__ import annotations

import os
from argparse import Namespace
from urllib.parse import quote, unquote

from . import places
from .jobs import Job
from .sites import Site, Target

# A path keeps these marks. A colon is not among them, since it might pass for a scheme's.
_PLAIN_IN_PATH = "/~@+,=!$&';"


class Crosslinks:
    """The function for `Document.relink`. It notes the pages that it could not answer for."""

    def __init__(self, job: Job, own: Target, site: Site, arguments: Namespace) -> None:
        self.awaited: set[str] = set()
        self._job = job
        self._site = site
        self._arguments = arguments
        self._targets: dict[str, Target | None] = {job.name: own}
        self._places: dict[str, tuple[str | None, str | None]] = {"": (job.name, None)}
        self._roots = [os.path.abspath(path) for path in arguments.folders]

    def __call__(self, url: str) -> str | None:
        reference, _, fragment = url.partition("#")
        if reference not in self._places:
            self._places[reference] = self._find(reference)
        name, file = self._places[reference]
        if not name:
            # An image, a download or a page that is not in the batch is still where it was.
            return self._to_file(file, url) if file else url
        if name not in self._targets:
            self._targets[name] = self._site.target(name)
        target = self._targets[name]
        if target is None:
            self.awaited.add(name)
            return url
        if target.name is None:
            return None if places.is_path(url) else url
        return self._to_output(target.name, target.fragments.get(unquote(fragment), ""))

    def _find(self, reference: str) -> tuple[str | None, str | None]:
        """Return the name of the output and the path of the file, as far as there are such."""
        if not places.is_path(reference):
            name = self._site.name_of_url(reference) if self._arguments.local_links else None
            return name, None
        file = places.linked_file(reference, self._job.source, self._roots)
        return file and self._site.name_of_file(file), file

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
