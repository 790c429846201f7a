"""One reader for each file format, all giving utterances, and the rules that join two sides."""

from normwer.formats.corpus import corpus_of, open_corpus, read
from normwer.formats.format import FORMATS, Format, InputFile
from normwer.formats.options import ReadOptions

__all__ = ["FORMATS", "Format", "InputFile", "ReadOptions", "corpus_of", "open_corpus", "read"]
