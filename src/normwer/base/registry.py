"""Named plug-ins. They join by a `register` call or an entry point, never from a YAML file."""

from importlib import import_module
from typing import Generic, TypeVar

from normwer.base.errors import InputError, unknown_name

T = TypeVar("T")


class Registry(Generic[T]):
    """Plug-ins of one kind. Built-in ones are given as `module:attribute` and imported on use."""

    def __init__(self, kind: str, built_in: dict[str, str]) -> None:
        self.kind = kind
        self._targets = built_in
        self._loaded: dict[str, T] = {}
        self.registered: dict[str, T] = {}

    def register(self, name: str, plugin: T) -> None:
        if name in self._targets:
            raise InputError(f"{name!r} is a built-in {self.kind}; give yours another name")
        self.registered[name] = self._loaded[name] = plugin

    def names(self) -> list[str]:
        return sorted({*self._targets, *self._loaded, *self._entry_points()})

    def __contains__(self, name: str) -> bool:
        return name in self._targets or name in self._loaded or name in self._entry_points()

    def __getitem__(self, name: str) -> T:
        if name not in self._loaded:
            target = self._targets.get(name) or self._entry_points().get(name)
            if target is None:
                raise InputError(unknown_name(self.kind, name, self.names()))
            module, _, attribute = target.partition(":")
            self._loaded[name] = getattr(import_module(module), attribute)
        return self._loaded[name]

    def _entry_points(self) -> dict[str, str]:
        # Reading every package's metadata is slow, so built-in names never come here.
        from importlib.metadata import entry_points

        return {point.name: point.value for point in entry_points(group=f"normwer.{self.kind}s")}
