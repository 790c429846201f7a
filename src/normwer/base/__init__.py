"""Errors, registries, strict YAML, safe output and a process pool. They know nothing of speech."""

from os import PathLike

FilePath = str | PathLike[str]
