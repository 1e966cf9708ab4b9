"""Views and formats of a document's blocks. Each module loads on first use."""

from .chunking import chunks
from .fingerprint import simhash
from .frontmatter import front_matter
from .records import as_data, to_csv, to_json
from .views import count_headings, count_words, sections, tables
from .xml import to_xml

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
