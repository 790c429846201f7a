"""The switches of NIST's sclite, as a profile states them."""

from normwer.base.convert import Options


class ScliteConventions(Options):
    # -D: a word in parentheses is correct where the other side lacks it.
    optional_words: bool = False
    # -F: a word cut off by a hyphen matches any word that begins or ends as it does.
    fragments: bool = False
    # -c NOASCII: a run of ASCII counts as one character.
    ascii_words: bool = False
    # -c DH: hyphens inside words are not characters.
    delete_hyphens: bool = False
