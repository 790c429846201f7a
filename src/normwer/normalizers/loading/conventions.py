"""The scoring conventions that a profile states. The scorer reads them; normalizers do not."""

from typing import Literal

from normwer.base.convert import Options
from normwer.normalizers.loading.sclite_conventions import ScliteConventions


class UserDictionary(Options):
    # A word on each line, which jieba's frequency and tag may follow.
    words: list[str] = []


class Conventions(Options):
    # The unit that reports lead with, and in which reconciling never raises the count.
    unit: Literal["words", "characters"] = "words"
    # Whether the spaces between words count as characters.
    spaces: bool = True
    # A pattern for the spaces that never count, such as those that a step put between Han characters.
    uncounted_spaces: str | None = None
    # Whether a hypothesis may match a reading other than the default.
    readings: bool = True
    metrics: list[str] | None = None
    aligner: str = "minimum"
    # Finds the words in normalized text. Without one, they are the normalizer's tokens.
    segmenter: str | None = None
    dictionary: UserDictionary | None = None
    # Whether a hypothesis takes the word boundaries of its reference, or is segmented alone.
    boundaries: Literal["reference", "separate"] = "reference"
    sclite: ScliteConventions | None = None
    # The words that the weighted error rate counts less by default.
    function_words: list[str] = []
