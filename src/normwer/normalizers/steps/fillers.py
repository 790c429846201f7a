"""Hesitations: removed, unified to one token, or kept."""

from typing import Literal

from normwer.base.convert import Options
from normwer.normalizers.steps.replace import Replace, ReplaceOptions


class FillerOptions(Options):
    words: list[str] = []
    mode: Literal["remove", "unify", "keep"] = "remove"
    token: str = "uh"
    # Phrases in which a filler is a real word.
    unless: list[str] = []
    anywhere: bool = False


class Fillers(Replace):
    options_type = FillerOptions

    def __init__(self, options: FillerOptions) -> None:
        words: dict[str, str | list[str]] = {}
        if options.mode != "keep":
            words |= dict.fromkeys(options.words, options.token if options.mode == "unify" else "")
            words |= {phrase: phrase.lower() for phrase in options.unless}
        super().__init__(ReplaceOptions(words=words, anywhere=options.anywhere))


STEP = Fillers
