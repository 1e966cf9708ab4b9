"""Views and formats of a document's blocks. Each module loads on its first use."""
