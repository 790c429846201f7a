"""What a profile tells the step about Japanese."""

from normwer.base.convert import Options


class DrawnOut(Options):
    # After one of these letters, each of the `marks` may stand for any of the `vowels`.
    after: str
    marks: str
    vowels: str


class KanaOptions(Options):
    """Letters are given in hiragana.

    A tag is one of UniDic's labels: a part of speech, its subclass, an origin, or a change of sound.
    """

    # Readings that the dictionary lacks.
    words: dict[str, str | list[str]] = {}
    # Letters that sound as another does.
    letters: dict[str, str] = {}
    drawn_out: list[DrawnOut] = []
    # A word has the readings of all entries that are spelled as it is, but for those with these tags.
    rare: list[str] = []
    # The entries with these tags, and those of one letter, count only beside another kanji.
    in_compounds: list[str] = []
    # Where the reference has a word with one of these tags in kana, it matches no kanji but its own.
    unambiguous: list[str] = []
    # Except before a word with one of these, where it may be a noun that the dictionary mistook.
    after_nouns: list[str] = []
