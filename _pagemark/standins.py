"""The characters that stand in for markup while a line of Markdown is escaped.

Whether a character of the text needs a backslash depends on the whole line, markup included. So
a line is first drafted with a control character for each piece of markup. No text holds one, which
lets a pattern tell the page's asterisk from ours.
"""

LITERAL = "\x00"  # a span of code or math, with its delimiters
OPEN = "\x01"  # the "[" of a link, an image or a note's mark
CLOSE = "\x02"  # and its "]"
MARKUP = "\x03"  # any other finished markup, such as a link's "(url)"
STRONG = "\x04"
EMPHASIS = "\x05"
STRIKE = "\x06"

STYLES = STRONG + EMPHASIS + STRIKE
STAND_INS = LITERAL + OPEN + CLOSE + MARKUP + STYLES
