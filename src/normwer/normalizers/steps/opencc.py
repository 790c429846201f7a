"""Converts between Traditional and Simplified Chinese with OpenCC."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Literal

from normwer.base.convert import Options
from normwer.normalizers.engine.step import Edit, Step

_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]+")


class OpenccOptions(Options):
    # OpenCC would open any other name as a file. Those that end in p change words too, as 軟體 to 软件.
    conversion: Literal[
        "t2s", "tw2s", "tw2sp", "hk2s", "s2t", "s2tw", "s2twp", "s2hk", "t2tw", "t2hk", "t2jp", "jp2t"
    ] = "t2s"


class Opencc(Step):
    options_type = OpenccOptions
    local = True

    @cached_property
    def _convert(self) -> Callable[[str], str]:
        from opencc import OpenCC

        convert: Callable[[str], str] = OpenCC(str(self.options.conversion)).convert
        return convert

    def edits(self, text: str) -> Iterable[Edit]:
        edits, rule = [], str(self.options.conversion)
        for run in _HAN.finditer(text):
            if (new := self._convert(old := run[0])) == old:
                continue
            # A few characters convert to one that converts again: 薴, 苧, 苎.
            new = self._convert(new)
            if len(new) != len(old):
                edits.append(Edit(*run.span(), new, rule))
            else:
                pairs = enumerate(zip(old, new, strict=True), run.start())
                edits += [Edit(at, at + 1, after, rule) for at, (before, after) in pairs if before != after]
        return edits

    def libraries(self) -> Iterable[str]:
        return ("opencc",)


STEP = Opencc
