"""Segmenters find the words of a script that is written without spaces."""

from collections.abc import Callable, Iterable
from typing import Any

from normwer.base.document import error_at
from normwer.base.errors import unknown_name
from normwer.base.registry import Registry
from normwer.normalizers.segmenters.base import Segmenter

__all__ = ["SEGMENTERS", "Segmenter", "segmenter_libraries", "segmenter_type"]

_BUILT_IN = {
    "characters": "Characters",
    "whitespace": "Whitespace",
    "jieba": "Jieba",
    "mecab": "MeCab",
    "pythainlp": "PyThaiNLP",
}
SEGMENTERS: Registry[type[Segmenter] | Callable[[str], Iterable[str]]] = Registry(
    "segmenter", {name: f"{__name__}.built_in:{target}" for name, target in _BUILT_IN.items()}
)


def segmenter_libraries(name: str) -> list[str]:
    """The installed distributions whose versions can change a segmenter's words."""
    kind = segmenter_type(name)
    libraries = list(kind.libraries) if kind.is_installed() else []
    if name in _BUILT_IN or name in SEGMENTERS.registered:
        return libraries
    from importlib.metadata import entry_points

    points = entry_points(group="normwer.segmenters", name=name)
    return libraries + [point.dist.name for point in points if point.dist]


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
