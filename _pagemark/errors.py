"""The errors and warnings that a page can cause."""

from typing import NamedTuple, Optional


class PagemarkError(Exception):
    """The base of every error that a page can cause."""


class LimitError(PagemarkError):
    """The page is larger or deeper than a limit allows."""

    def __init__(self, resource: str, count: int, max: int) -> None:
        super().__init__(resource, count, max)
        self.resource, self.count, self.max = resource, count, max

    def __str__(self) -> str:
        option = f"max_{self.resource}"
        return f"the page exceeds {option} ({self.count} > {self.max}); raise {option} to read it"


class NoContentError(PagemarkError):
    """The page has no useful content, or not the kind that was asked for.

    `reason` is a word that a program can test. `target` is where a redirect leads.
    """

    def __init__(
        self, message: str = "", reason: str = "empty", target: Optional[str] = None
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.target = target


class EncodingError(PagemarkError):
    """The page's bytes declare no encoding, and are not UTF-8."""


class InvalidURLError(PagemarkError):
    """The page's URL is not an absolute HTTP or HTTPS URL."""


class PageWarning(NamedTuple):
    """Something was lost or changed, though a result could still be given."""

    code: str
    message: str
