"""The switches of NIST's sclite, as a profile states them."""

from normwer.yamlfiles.convert import Options


class ScliteConventions(Options):
    optional_words: bool = False
    fragments: bool = False
