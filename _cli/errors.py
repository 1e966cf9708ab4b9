"""What can go wrong, and how each cause is put into words."""

from __future__ import annotations

import re

import pagemark

# How the library's messages name its options.
_OPTION = (
    r"\b(?:max_[a-z_]+|favor_[a-z]+|target_language|require_metadata|page_type|link_style"
    r"|drop_navigation|encoding=|(?<=^invalid )(?:select|exclude|encoding|schemes))"
)


class CommandError(Exception):
    """An input or an output cannot be used. The message gives the cause."""


class UsageError(CommandError):
    """The command line makes no sense."""


class OutputClosed(CommandError):
    """Standard output takes no more, so a batch has no reason to go on."""


class Skipped(CommandError):
    """A page is left out on purpose, which does not make a batch fail."""


def describe(error: Exception) -> str:
    """Give the cause of an error without the name of its subject."""
    if isinstance(error, CommandError):
        return str(error)
    if isinstance(error, pagemark.PagemarkError):
        return with_flags(str(error))
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if isinstance(error, MemoryError):
        return "out of memory"
    return f"internal error: {error!r}"


def with_flags(message: str) -> str:
    """Reword a message from the library, so that it names flags where it named keywords."""
    message = message.replace("drop_patterns", "--drop-pattern")
    return re.sub(_OPTION, lambda name: "--" + name[0].rstrip("=").replace("_", "-"), message)
