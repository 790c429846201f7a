"""Word lists in files: a word on each line, or a word, a tab and its replacements."""

from pathlib import Path
from typing import Any

from normwer.base.convert import convert
from normwer.base.document import error_at, placed_like, read_text
from normwer.base.errors import ProfileError


def inline_word_lists(block: Any, folder: Path, read: list[Path], confined: bool = True) -> Any:
    """Move the lists that a block's `files` name into its `words`, or a glm step's files into its `rules`.

    Each file is added to `read`.
    """
    if not isinstance(block, dict):
        return block
    block = placed_like(block, block)
    if block.get("type", block.get("name")) == "glm":
        return _with_glm_rules(block, folder, read, confined)
    for name in reversed(convert(block.pop("files", []), list[str])):
        read.append(path := _path(name, folder, confined))
        listed = _read(path, name)
        words = block.get("words") or type(listed)()
        if isinstance(listed, dict) and isinstance(words, dict):
            block["words"] = placed_like(name, listed | words)
        elif isinstance(listed, list) and isinstance(words, list):
            block["words"] = placed_like(name, listed + words)
        elif listed:
            raise error_at(name, f"{name} and the step's other words must be both pairs or both single words")
    return block


def _with_glm_rules(block: dict[str, Any], folder: Path, read: list[Path], confined: bool) -> Any:
    for name in [name for key in ("file", "files") for name in convert(block.pop(key, []), list[str])]:
        from normwer.normalizers.loading.glmfiles import read_glm

        read.append(path := _path(name, folder, confined))
        rules = read_glm(path, name)
        block["rules"] = placed_like(name, convert(block.get("rules", []), list[Any]) + rules)
    return block


def _path(name: str, folder: Path, confined: bool) -> Path:
    path = folder / name
    # A profile may come from a stranger, and its words end up in locks that get published.
    if confined and not path.resolve().is_relative_to(folder.resolve()):
        raise error_at(name, f"a word list must lie in or below the profile's folder, and {name} does not")
    return path


def _read(path: Path, named_at: str) -> dict[str, str | list[str]] | list[str]:
    lines = enumerate(read_text(path, named_at).splitlines(), 1)
    rows = {number: line for number, line in lines if line.strip() and line[0] != "#"}
    if not any("\t" in line for line in rows.values()):
        return list(map(str.strip, rows.values()))
    pairs: dict[str, str | list[str]] = {}
    for number, line in rows.items():
        word, tab, rest = line.partition("\t")
        if not tab:
            raise ProfileError("expected a word, a tab and its replacement", path, number)
        value = _readings(rest.split("\t")) if "\t" in rest else rest.strip()
        if pairs.setdefault(word.strip(), value) != value:
            raise ProfileError(f"{word!r} is listed above with another replacement", path, number)
    return pairs


def _readings(cells: list[str]) -> str | list[str]:
    # Spreadsheets pad short rows with empty cells.
    default, *others = map(str.strip, cells)
    return [default, *filter(None, others)] if any(others) else default
