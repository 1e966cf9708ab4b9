# Pagemark. MIT licence: see pagemark.py.
"""Page type, block scores and selection."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._metadata import Metadata
    from ._options import NoContentError, Options, PageType, PageWarning
    from ._outline import Outline
    from ._tree import Node, Tree
else:
    from _metadata import Metadata
    from _options import NoContentError, Options, PageType, PageWarning
    from _outline import Outline
    from _tree import Node, Tree


class PageCandidate(NamedTuple):
    """A page type and its probability."""

    type: PageType
    score: float


class BlockVerdict(NamedTuple):
    """What became of a block of text, and why."""

    id: int
    kind: str
    text: str
    score: float
    selected: bool
    reasons: tuple[str, ...]


class Selection(NamedTuple):
    """The useful part of a page."""

    content: Node
    comments: Node | None
    page_type: PageType
    page_type_score: float
    quality: float
    blocks: int
    selected_blocks: int
    warnings: tuple[PageWarning, ...]
    fallback: str
    page_candidates: tuple[PageCandidate, ...]
    verdicts: tuple[BlockVerdict, ...]


def select(tree: Tree, root: Node, metadata: Metadata, url: str | None, options: Options) -> Selection:
    """Keep the text that is not mostly links."""
    outline = Outline(root)
    keep = [run.linked < 0.5 and run.text != metadata.title for run in outline.runs]
    if not any(keep):
        raise NoContentError("the page has no visible text")
    verdicts = tuple(
        BlockVerdict(number, run.box.node.tag, run.text, 1 - run.linked, kept, ("link share",))
        for number, (run, kept) in enumerate(zip(outline.runs, keep))
        if options.diagnostics
    )
    page_type = PageType(options.page_type or "generic")
    return Selection(
        outline.prune(keep), None, page_type, 1.0, 0.5, len(keep), sum(keep), (), "model",
        (PageCandidate(page_type, 1.0),), verdicts,
    )
