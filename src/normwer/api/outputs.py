"""A folder with an output for each shard. They appear only when all have been written."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from normwer.api.shards import Shard, Shards
from normwer.base.errors import InputError
from normwer.base.output import refuse_input


@contextmanager
def staged(
    folder: str | os.PathLike[str], shards: Shards, rename: Callable[[str], str], rules: list[Path]
) -> Iterator[list[Shard]]:
    """Gives each shard an `output` in a hidden folder, which also takes a killed worker's drafts.

    `rules` are the other files that the job reads.
    """
    root, names = Path(folder), [rename(shard.name) for shard in shards.files]
    _check(root, names, shards)
    for name in names:
        refuse_input(root / name, rules)
    is_new, drafts = not root.exists(), root / f".normwer-{os.urandom(6).hex()}.part"
    try:
        try:
            drafts.mkdir(parents=True)
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", folder) from None
        written = [drafts / f"{number}-{Path(name).name}" for number, name in enumerate(names)]
        yield [shard._replace(output=str(path)) for shard, path in zip(shards.files, written, strict=True)]
        for path, name in zip(written, names, strict=True):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            path.replace(root / name)
    finally:
        shutil.rmtree(drafts, ignore_errors=True)
        if is_new:
            with suppress(OSError):  # It stays unless it is empty.
                root.rmdir()


def _check(root: Path, names: list[str], shards: Shards) -> None:
    if root.exists() and not root.is_dir():
        raise InputError("is a file; name a folder to write to", root)
    for folder in shards.folders:
        if root.resolve().is_relative_to(Path(folder).resolve()):
            raise InputError(f"is among the inputs; name a folder outside {folder} to write to", root)
    read = {os.path.realpath(shard.path) for shard in shards.files}
    owners: dict[str, Shard] = {}
    for shard, name in zip(shards.files, names, strict=True):
        if os.path.realpath(root / name) in read:
            raise InputError("is an input; name another folder to write to", root / name)
        if (root / name).is_dir():
            raise InputError("is a folder, where a file is to be written", root / name)
        if (first := owners.setdefault(name, shard)) is not shard:
            raise InputError(f"would be written for both {first.path} and {shard.path}", root / name)
