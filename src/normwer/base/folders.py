"""Walks a folder in the one way that both reading it and guarding it from outputs follow."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path


def walk(
    folder: str | Path,
    on_error: Callable[[OSError], object] | None = None,
    on_repeat: Callable[[], object] | None = None,
) -> Iterator[tuple[str, list[str], list[str]]]:
    """As `os.walk`, but linked folders are followed last, and only where they lead somewhere new."""
    # A link back up the tree would lead to everything beside the folder.
    seen = set(map(str, Path(folder).resolve().parents))
    roots = [os.fspath(folder)]
    for root in roots:
        for parent, folders, names in os.walk(root, onerror=on_error):
            if (real := os.path.realpath(parent)) not in seen:
                seen.add(real)
                yield parent, folders, names
                roots += filter(os.path.islink, (os.path.join(parent, name) for name in folders))
                continue
            folders.clear()
            if on_repeat:
                on_repeat()
