"""Segmenters find the words of a script that is written without spaces."""

import re
from collections.abc import Callable, Iterable, Mapping
from importlib.util import find_spec
from typing import Any, ClassVar

from normwer.base.document import error_at
from normwer.base.errors import InputError, unknown_name
from normwer.base.registry import Registry
from normwer.normalizers.segmenters.scripts import unspaced

Dictionary = Mapping[str, int | None]
"""A user's words, normalized, each with its frequency where one was given."""


class Segmenter:
    """Subclasses give `cut`, and change `version` whenever their output changes."""

    version: ClassVar[int | str] = 1
    # The distributions whose versions can change the words.
    libraries: ClassVar[tuple[str, ...]] = ()
    # Where the libraries are optional: the extra that installs them, and the modules that it brings.
    extra: ClassVar[str] = ""
    modules: ClassVar[tuple[str, ...]] = ()
    # Whether `cut` gets the spaces of the transcript. If not, only words of spaced scripts stand apart.
    reads_spaces: ClassVar[bool] = False

    def __init__(self, dictionary: Dictionary) -> None:
        longest_first = sorted(dictionary, key=len, reverse=True)
        choices = "|".join(map(_whole_entry, longest_first))
        self._listed = re.compile(f"({choices})") if dictionary else None

    @classmethod
    def is_installed(cls) -> bool:
        return all(map(find_spec, cls.modules))

    def cut(self, text: str) -> Iterable[str]:
        """The words of `text` in order, holding all its characters. White space may be left out."""
        raise NotImplementedError

    def words(self, text: str) -> list[str]:
        """The words of a normalized text. Those of the dictionary are taken out first."""
        text = text if self.reads_spaces else unspaced(text)
        parts = self._listed.split(text) if self._listed else [text]
        parts[::2] = [self._cut_checked(part) for part in parts[::2]]
        return " ".join(parts).split()

    def _cut_checked(self, text: str) -> str:
        if not text.strip():
            return ""
        found = self.cut(text)
        pieces = list(found) if isinstance(found, Iterable) else [found]
        if not all(isinstance(piece, str) for piece in pieces):
            raise InputError(f"a segmenter must give its words as strings, not as {pieces[0]!r}")
        words = " ".join(pieces)
        if "".join(words.split()) != text.replace(" ", ""):
            raise InputError(
                f"a segmenter may only cut text, but it turned {text[:40]!r} into {words[:60]!r}"
            )
        return words


def _whole_entry(word: str) -> str:
    """An entry that starts or ends in Latin letters must not match inside a Latin word."""
    start, end = (letter.isascii() and letter.isalpha() for letter in (word[0], word[-1]))
    return "(?<![A-Za-z])" * start + re.escape(word) + "(?![A-Za-z])" * end


_BUILT_IN = {
    "characters": "Characters",
    "whitespace": "Whitespace",
    "jieba": "Jieba",
    "mecab": "MeCab",
    "pythainlp": "PyThaiNLP",
}
SEGMENTERS: Registry[type[Segmenter] | Callable[[str], Iterable[str]]] = Registry(
    "segmenter",
    {name: f"{__name__}.built_in:{target}" for name, target in _BUILT_IN.items()},
    "a subclass of Segmenter, or a function from text to words",
)


def segmenter_libraries(name: str) -> list[str]:
    """The installed distributions whose versions can change a segmenter's words."""
    kind = segmenter_type(name)
    libraries = list(kind.libraries) if kind.is_installed() else []
    return [*libraries, package.name] if (package := SEGMENTERS.distribution(name)) else libraries


def segmenter_type(name: str) -> type[Segmenter]:
    """The class of a named segmenter. A plug-in may be a plain function from text to words."""
    if name not in SEGMENTERS:
        raise error_at(name, unknown_name("segmenter", name, SEGMENTERS.names()))
    plugin: Any = SEGMENTERS[name]
    if isinstance(plugin, type) and issubclass(plugin, Segmenter):
        return plugin

    class FromFunction(Segmenter):
        version = getattr(plugin, "version", Segmenter.version)

        def cut(self, text: str) -> Iterable[str]:
            words: Iterable[str] = plugin(text)
            return words

    return FromFunction
