"""Text for terminals: users' words stay text, and columns line up."""

import re
from collections.abc import Container, Iterable, Sequence

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Show control characters, which a terminal would obey, as escapes."""
    return UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def as_lines(texts: Iterable[str]) -> str:
    return "\n".join(map(printable, texts))


def paragraphs(*blocks: str) -> str:
    """Empty ones are left out."""
    return "\n\n".join(filter(None, blocks))


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def table(rows: Sequence[Sequence[object]], left: Container[int] = (0,)) -> str:
    """Rows as columns. Those in `left` line up on the left, and the rest on the right."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]

    def padded(cell: str, column: int) -> str:
        space = " " * (widths[column] - width(cell))
        return cell + space if column in left else space + cell

    return "\n".join("  ".join(map(padded, row, range(len(row)))).rstrip() for row in cells)


def listing(header: Sequence[str], rows: Sequence[Sequence[object]], left: Container[int] = (0,)) -> str:
    """A table, or nothing where there are no rows."""
    return table([header, *rows], left) if rows else ""
