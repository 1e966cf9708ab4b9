"""Views and formats of a document's blocks. This package loads on first use."""

from .formats import (
    as_data,
    chunks,
    count_headings,
    count_words,
    front_matter,
    simhash,
    tables,
    to_csv,
    to_json,
    to_xml,
)
from .formats import text_sections as sections

__all__ = [
    "as_data",
    "chunks",
    "count_headings",
    "count_words",
    "front_matter",
    "sections",
    "simhash",
    "tables",
    "to_csv",
    "to_json",
    "to_xml",
]
