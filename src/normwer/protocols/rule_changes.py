"""Names each rule that differs from a lock's, with the file and line where it stands."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from normwer.base.convert import convert
from normwer.base.document import read_document, read_text
from normwer.normalizers.engine.patterns import RULES
from normwer.normalizers.loading.resolve import checked_file, current, locate
from normwer.normalizers.profile import is_built_in
from normwer.protocols.differences import ABSENT, DataChange, changes

_MOST_LOOKED_UP = 50


def rule_changes(locked: dict[str, Any], document: dict[str, Any], file: Path) -> Iterator[str]:
    """`document` is what the profile in `file` resolves to now."""
    for number, change in enumerate(real_changes(locked, document)):
        place = (number < _MOST_LOOKED_UP and _in_word_list(change, file)) or _in_yaml(change)
        yield f"{place}profile {document['name']}: {change.describe()}"


def real_changes(locked: dict[str, Any], document: dict[str, Any]) -> Iterator[DataChange]:
    """The differences, less those by which format 2 restated the built-in rules with the same output."""
    migrated = current(locked)
    old, new = ({key: each.get(key) for key in ("name", "steps", "scoring")} for each in (migrated, document))
    rules_steps = {step["name"]: step for step in document["steps"] if step["type"] == "rules"}
    for change in changes(old, new):
        match change.path:
            case ("steps", step, "rules" | "forms" | "parts" | "tables" | "context", *_) if (
                step in rules_steps
            ):
                is_gone = change.new is ABSENT and any(map(is_built_in, rules_steps[step]["rules"]))
                is_restated = is_gone or is_built_in(change.place)
            case ("scoring", "uncounted_spaces"):
                is_restated = is_built_in(change.place)
            case _:
                is_restated = False
        if migrated is locked or not is_restated:
            yield change


def _in_yaml(change: DataChange) -> str:
    return _place(getattr(change.place, "file", None), getattr(change.place, "line", None))


def _in_word_list(change: DataChange, profile: Path) -> str | None:
    """The entries of a word list do not keep their lines, so they are looked up."""
    if change.path[2:3] != ("words",) or len(change.path) < 4 or change.place is change.new:
        return None
    lists = list(_word_lists(profile, change.path[1]))
    if change.new is ABSENT and len(lists) == 1:
        return _place(lists[0], None)
    for file in lists:
        for number, line in enumerate(read_text(file).splitlines(), 1):
            if line.strip() == change.new or line.partition("\t")[0].strip() == change.path[3]:
                return _place(file, number)
    return None


def _word_lists(profile: Path, name: str) -> Iterator[Path]:
    """The files of the step or scoring option of this name, here and in what the profile extends."""
    own = checked_file(read_document(profile))
    blocks = [step for step in own.steps if step.get("name", step.get("type")) == name]
    for block in (*blocks, own.scoring.get(name)):
        if isinstance(block, dict):
            yield from (profile.parent / file for file in convert(block.get("files", []), list[str]))
    if own.extends:
        yield from _word_lists(locate(own.extends, profile.parent), name)


def _place(file: object, line: int | None) -> str:
    if isinstance(file, Path) and file.is_relative_to(RULES):
        file = f"built-in {file.relative_to(RULES).as_posix()}"
    return "" if file is None else f"{file}:{line}: " if line else f"{file}: "
