"""The segmenters that come with normwer. Each imports its library when it is first made."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from normwer.normalizers import mecab
from normwer.normalizers.segmenters import Dictionary, Segmenter
from normwer.normalizers.segmenters.scripts import smallest_parts


class Characters(Segmenter):
    def cut(self, text: str) -> Iterable[str]:
        return smallest_parts(text)


class Whitespace(Segmenter):
    reads_spaces = True

    def cut(self, text: str) -> Iterable[str]:
        return text.split()


class _Library(Segmenter):
    """The libraries would cut "café" and "don't" apart, so cuts inside a smallest part are dropped."""

    def _pieces(self, text: str) -> Iterable[str]:
        raise NotImplementedError

    def cut(self, text: str) -> Iterator[str]:
        for run in text.split():
            allowed = set(accumulate(map(len, smallest_parts(run))))
            cuts = filter(allowed.__contains__, accumulate(map(len, self._pieces(run))))
            yield from [run[start:end] for start, end in pairwise((0, *cuts))]


class Jieba(_Library):
    libraries = ("rjieba",)

    def __init__(self, dictionary: Dictionary) -> None:
        import rjieba

        # jieba weighs a user's words against its own, so that 和服 does not break up 和 服务.
        super().__init__({})
        self._cut = rjieba.cut
        if dictionary:
            own = rjieba.Jieba()
            for word, frequency in dictionary.items():
                own.add_word(word, frequency, None)
            self._cut = own.cut

    def _pieces(self, text: str) -> Iterable[str]:
        return self._cut(text)


class MeCab(_Library):
    libraries, extra, modules = mecab.LIBRARIES, mecab.EXTRA, mecab.MODULES

    def __init__(self, dictionary: Dictionary) -> None:
        super().__init__(dictionary)
        self._tagger = mecab.Tagger("-Owakati")

    def _pieces(self, text: str) -> Iterator[str]:
        for words in self._tagger.parse(text):
            yield from words.split()


class PyThaiNLP(_Library):
    libraries = ("pythainlp",)
    extra, modules = "th", ("pythainlp",)

    def _pieces(self, text: str) -> Iterable[str]:
        from pythainlp.tokenize import newmm

        # Safe mode cuts long text first, which keeps the time linear.
        words: list[str] = newmm.segment(text, safe_mode=True)
        return words
