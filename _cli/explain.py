"""The report of --explain: what became of each block, and why."""

from __future__ import annotations

import textwrap

import pagemark

from .console import escape

_LINE_WIDTH = 100
_TEXT_WIDTH = 68
_REASON_INDENT = " " * 20  # leaves the columns of fates and scores clear for the eye
_RUNNERS_UP = 3


def explain(document: pagemark.Document) -> str:
    diagnostics = document.diagnostics
    assert diagnostics is not None, "--explain turns diagnostics on"
    candidates = sorted(diagnostics.page_candidates, key=lambda candidate: -candidate.score)
    types = ", ".join(f"{each.type} {each.score:.2f}" for each in candidates[:_RUNNERS_UP])
    kept = sum(block.selected for block in diagnostics.blocks)
    lines = [
        f"title      {_excerpt(document.title or '(none)')}",
        f"page type  {document.page_type} ({types})",
        f"quality    {document.quality:.2f}",
        f"path       {diagnostics.fallback or 'model'}",
        f"kept       {kept} of {len(diagnostics.blocks)} blocks",
        "",
        f"{'id':>5}  fate  score  {'kind':<10}  text",
    ]
    for block in diagnostics.blocks:
        fate = "KEEP" if block.selected else "drop"
        columns = f"{block.id:>5}  {fate}  {block.score:5.2f}  {block.kind:<10}  "
        lines.append(f"{columns}{_excerpt(block.text)}".rstrip())
        if block.reasons:
            reasons = f"({escape('; '.join(block.reasons))})"
            wrapped = textwrap.wrap(reasons, _LINE_WIDTH - len(_REASON_INDENT))
            lines += [_REASON_INDENT + line for line in wrapped]
    if diagnostics.rejected_links:
        lines += ["", "rejected links"]
        lines += [f"  {_excerpt(url)} ({reason})" for url, reason in diagnostics.rejected_links]
    return "\n".join(lines)


def _excerpt(text: str) -> str:
    text = " ".join(text.split())
    return escape(text if len(text) <= _TEXT_WIDTH else text[: _TEXT_WIDTH - 3] + "...")
