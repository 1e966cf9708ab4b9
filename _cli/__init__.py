"""The `pagemark` command. It uses the library's public names only, and the library never uses it.

One local page needs only the modules imported here. The others load when they are used.
"""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Sequence

from . import console, files, kinds
from .arguments import is_url, parse_arguments
from .content import content_of
from .errors import CommandError, UsageError, describe
from .page import Page, convert_page, read_page, warnings_of

__all__ = ["main"]

# The last two are what a shell reports for a program that the signal ended.
EXIT_FAILURE, EXIT_USAGE, EXIT_INTERRUPTED, EXIT_CLOSED_PIPE = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with these arguments, or the process's own, and return the exit status."""
    try:
        arguments = parse_arguments(argv)
        if arguments.is_batch:
            from .batch import run_batch

            return 0 if run_batch(arguments) else EXIT_FAILURE
        _run_single(arguments)
        return 0
    except SystemExit as request:
        return int(request.code or 0)
    except KeyboardInterrupt:
        console.say("interrupted")
        return EXIT_INTERRUPTED
    except BrokenPipeError:
        return EXIT_CLOSED_PIPE
    except Exception as error:
        console.say(describe(error))
        return EXIT_USAGE if isinstance(error, UsageError) else EXIT_FAILURE


def _run_single(arguments: Namespace) -> None:
    source, output = arguments.inputs[0], arguments.output
    if arguments.skip_existing and os.path.isfile(output):
        return
    try:
        if output:
            files.refuse_inputs(output, files.identities([source]))
            # `-o *.html`, with the output's name forgotten, must not cost a page.
            if kinds.has_page_name(output) and os.path.isfile(output) and not arguments.overwrite:
                raise CommandError(f"not written, because {output} is a page; see --overwrite")
        document = convert_page(_load(source, arguments), arguments)
        content = content_of(document, source, arguments)
    except Exception as error:
        raise CommandError(f"{console.label(source)}: {describe(error)}") from error
    if not arguments.quiet:
        for warning in warnings_of(document):
            console.say(f"{console.label(source)}: warning: {warning}")
    if output:
        files.write_named(output, content)
    else:
        console.write(content)


def _load(source: str, arguments: Namespace) -> Page:
    if not is_url(source):
        return read_page(source, arguments.url, arguments)
    from .client import Client
    from .urls import normalize

    return Client(arguments).get_page(normalize(source))
