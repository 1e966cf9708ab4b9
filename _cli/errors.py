"""What can go wrong, and how each cause is put into words."""

from __future__ import annotations

import re

import pagemark

# How the library's messages name its options.
_OPTION = (
    r"\b(?:max_[a-z_]+|favor_[a-z]+|target_language|require_metadata|drop_patterns|(?:default_)?encoding="
    r"|default_encoding|(?:^|(?<=^invalid ))(?:select|exclude)\b)"
)
_QUOTED = r"""(?<!\w)['"].*"""  # from here on, a message repeats the user's own words
_OTHER_SPELLINGS = {
    "drop_patterns": "--drop-pattern",
    "encoding=": "--encoding",
    "default_encoding=": "--default-encoding",
    "require_metadata": "--require-metadata or --require-fields",
}


class CommandError(Exception):
    """An input or an output cannot be used. The message gives the cause."""

    def __init__(self, message: str = "", reason: str = "", target: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason  # the library's word for a page without content
        self.target = target  # where such a page redirects to


class UsageError(CommandError):
    """The command line makes no sense."""


class CannotGoOn(Exception):
    """Standard output or the temporary folder takes no more, so no later page can succeed."""


class Skipped(CommandError):
    """A page is left out on purpose, which does not make a batch fail."""


def describe(error: Exception) -> str:
    """Give the cause of an error without the name of its subject."""
    if isinstance(error, (CommandError, CannotGoOn)):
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

    def flag(match: re.Match[str]) -> str:
        return match[1] or _OTHER_SPELLINGS.get(match[0], "--" + match[0].replace("_", "-"))

    return re.sub(f"({_QUOTED})|{_OPTION}", flag, message)
