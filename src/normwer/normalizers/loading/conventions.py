"""The scoring conventions that a profile states. The scorer reads them; normalizers do not."""

from typing import Literal

from normwer.base.convert import Options


class UserDictionary(Options):
    # A word on each line, which jieba's frequency and tag may follow.
    words: list[str] = []


class ScliteConventions(Options):
    """The switches of NIST's sclite."""

    # -D: a word in parentheses is correct where the other side lacks it.
    optional_words: bool = False
    # -F: a word cut off by a hyphen matches any word that begins or ends as it does.
    fragments: bool = False
    # -c NOASCII: a run of ASCII counts as one character.
    ascii_words: bool = False
    # -c DH: hyphens inside words are not characters.
    delete_hyphens: bool = False


class Conventions(Options):
    # The unit that reports lead with, and in which reconciling never raises the count.
    unit: Literal["words", "characters", "mixed"] = "words"
    # Whether the spaces between words count as characters.
    spaces: bool = True
    # A pattern for the spaces that never count, such as those that a step put between Han characters.
    uncounted_spaces: str | None = None
    # Whether a hypothesis may match a reading other than the default.
    readings: bool = True
    # Whether words in a row match the one word that they spell: "pain killers". It needs `readings`.
    joins: bool = False
    # What makes other words when it is joined: each word with any neighbour, and each phrase as a whole.
    apart: list[str] = []
    metrics: list[str] | None = None
    aligner: Literal["minimum", "sclite", "compounds"] = "minimum"
    # Finds the words in normalized text. Without one, they are the normalizer's tokens.
    segmenter: str | None = None
    dictionary: UserDictionary | None = None
    # Whether a hypothesis takes the word boundaries of its reference, or is segmented alone.
    boundaries: Literal["reference", "separate"] = "reference"
    sclite: ScliteConventions | None = None
    # The words that the weighted error rate counts less by default.
    function_words: list[str] = []

    @property
    def joins_words(self) -> bool:
        return self.joins and self.readings
