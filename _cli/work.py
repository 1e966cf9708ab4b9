"""What a worker does with one job."""

from __future__ import annotations

from argparse import Namespace

import pagemark

from .content import content_of
from .crosslinks import Crosslinks
from .errors import CommandError, describe
from .fragments import fragments_of
from .jobs import Job, Outcome, Result, Step
from .page import convert_page, read_page, warnings_of
from .sites import Site, Target


def run_job(job: Job, arguments: Namespace) -> Outcome:
    """An error is returned, in a form that can pass between processes."""
    try:
        if job.step is Step.ALONE:
            return _result(_convert(job, arguments), job, arguments)
        return _run_in_site(job, arguments)
    except CommandError as error:
        return error
    except Exception as error:
        return CommandError(describe(error))


def _run_in_site(job: Job, arguments: Namespace) -> Result:
    site = Site(arguments.scratch)
    document = site.take_draft(job.name) or _convert(job, arguments)
    fragments = fragments_of(document, arguments.format)
    links = Crosslinks(job, Target(job.name, fragments), site, arguments)
    if job.step is not Step.SURVEY:
        linked = document.relink(links)
        if not links.awaited:
            return _result(linked, job, arguments)._replace(fragments=fragments)
    site.save_draft(job.name, document)
    return Result(None, (), _fingerprint(document, arguments), fragments, frozenset(links.awaited))


def _convert(job: Job, arguments: Namespace) -> pagemark.Document:
    return convert_page(job.page or read_page(job.source, job.url, arguments), arguments)


def _result(document: pagemark.Document, job: Job, arguments: Namespace) -> Result:
    warnings = (*(job.page.warnings if job.page else ()), *warnings_of(document))
    content = content_of(document, job.source, arguments)
    return Result(content, warnings, _fingerprint(document, arguments))


def _fingerprint(document: pagemark.Document, arguments: Namespace) -> int | None:
    return (document.fingerprint or None) if arguments.dedupe else None
