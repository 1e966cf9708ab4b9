"""Selection: which parts of a page are its content. Start reading at `selection`."""
