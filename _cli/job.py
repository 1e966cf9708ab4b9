"""The unit of a batch's work."""

from __future__ import annotations

from argparse import Namespace
from typing import NamedTuple

from .errors import CommandError, describe
from .page import Page, Result, convert_page, read_page


class Job(NamedTuple):
    source: str  # a path or a URL
    name: str  # of the output, within the output folder
    page: Page | None = None  # once fetched; a file is read by the worker


def run_job(job: Job, arguments: Namespace) -> Result | CommandError:
    """Convert a page. An error is returned, in a form that can pass between processes."""
    try:
        return convert_page(job.page or read_page(job.source, arguments), arguments)
    except CommandError as error:
        return error
    except Exception as error:
        return CommandError(describe(error))
