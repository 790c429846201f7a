"""The scoring conventions that a profile states. The scorer reads them; normalizers do not."""

from typing import Literal

from normwer.normalizers.sclite_conventions import ScliteConventions
from normwer.yamlfiles.convert import Options


class Conventions(Options):
    # The unit that reports lead with, and in which reconciling never raises the count.
    unit: Literal["words", "characters"] = "words"
    # Whether the spaces between words count as characters.
    spaces: bool = True
    # Whether a hypothesis may match a reading other than the default.
    readings: bool = True
    metrics: list[str] | None = None
    aligner: str = "minimum"
    sclite: ScliteConventions | None = None
    # The words that the weighted error rate counts less by default.
    function_words: list[str] = []
