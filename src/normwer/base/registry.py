"""Named plug-ins. They join by a `register` call or an entry point, never from a YAML file."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Generic, TypeVar

from normwer.base.errors import InputError, quoted, unknown_name

T = TypeVar("T")


class Registry(Generic[T]):
    """Plug-ins of one kind. Built-in ones are given as `module:attribute` and imported on use.

    Any other must pass `fits`, and `expected` says in words what does.
    """

    def __init__(
        self, kind: str, built_in: dict[str, str], expected: str, fits: Callable[[Any], bool] = callable
    ) -> None:
        self.kind, self._built_in, self._expected, self._fits = kind, built_in, expected, fits
        self._loaded: dict[str, T] = {}
        self.registered: dict[str, T] = {}

    def register(self, name: str, plugin: T) -> None:
        if name in self._built_in:
            raise InputError(f"{name!r} is a built-in {self.kind}; give yours another name")
        self.registered[name] = self._loaded[name] = self._checked(name, plugin)

    def names(self) -> list[str]:
        return sorted({*self._built_in, *self._loaded, *self._entry_points()})

    def __contains__(self, name: str) -> bool:
        return name in self._built_in or name in self._loaded or name in self._entry_points()

    def __getitem__(self, name: str) -> T:
        if name not in self._loaded:
            self._loaded[name] = self._load(name)
        return self._loaded[name]

    def distribution(self, name: str) -> Any:
        """The installed package whose entry point gives this plug-in, if one does."""
        return None if name in self._built_in or name in self.registered else self._entry_points()[name].dist

    def _load(self, name: str) -> Any:
        if name in self._built_in:
            module, attribute = self._built_in[name].split(":")
            return getattr(import_module(module), attribute)
        if not (point := self._entry_points().get(name)):
            raise InputError(unknown_name(self.kind, name, self.names()))
        try:
            return self._checked(name, point.load())
        except (ImportError, AttributeError) as error:
            raise InputError(f"{self.kind} {name!r} cannot be loaded from {point.value}: {error}") from error

    def _checked(self, name: str, plugin: T) -> T:
        if not self._fits(plugin):
            raise InputError(f"{self.kind} {name!r} must be {self._expected}, not {quoted(plugin)}")
        return plugin

    def _entry_points(self) -> dict[str, Any]:
        # Reading every package's metadata is slow, so built-in names never come here.
        from importlib.metadata import entry_points

        return {point.name: point for point in entry_points(group=f"normwer.{self.kind}s")}
