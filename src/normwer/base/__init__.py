"""Errors, registries, strict YAML, safe output and a process pool. They know nothing of speech."""

from collections.abc import Callable
from os import PathLike

FilePath = str | PathLike[str]
OnProgress = Callable[[int], object]
"""Gets each amount of work done."""
