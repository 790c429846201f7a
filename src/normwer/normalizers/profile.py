"""A loaded profile: a callable from raw text to normalized text."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, overload

import msgspec

from normwer.base import FilePath
from normwer.base.convert import convert
from normwer.base.document import error_at, placed_like
from normwer.base.errors import InputError, LimitError, ProfileError, unknown_name
from normwer.normalizers.engine.chain import Chain
from normwer.normalizers.engine.limits import TextLimitError, narrow_down
from normwer.normalizers.engine.normalizer import Normalizer
from normwer.normalizers.engine.patterns import RULES
from normwer.normalizers.engine.step import STEPS, Step
from normwer.normalizers.loading.conventions import Conventions
from normwer.normalizers.loading.resolve import (
    Resolved,
    apply_settings,
    checked_file,
    current,
    locate,
    resolve,
    self_contained,
    with_shared_settings,
)
from normwer.utterance import is_table

if TYPE_CHECKING:
    from normwer.normalizers.engine.trace import Trace
    from normwer.normalizers.segmenters import Segmenter

DEFAULT_PROFILE = "basic"

Key = TypeVar("Key")


class Profile:
    """Built from a resolved document, which is all that it needs to be stored, pickled or sent.

    >>> load_profile("en").normalize_all({"a": "It's $5."})
    {'a': 'it is five dollars'}
    """

    def __init__(
        self, document: dict[str, Any], validate: bool = True, like: "Profile | None" = None
    ) -> None:
        """`like` is a profile of the same blocks. Its steps are used again where their options are equal."""
        own = checked_file(document)
        self._given = current(document)
        # Its own file, those that it extends, and their word lists.
        self.files = [file.absolute() for file in document.files] if isinstance(document, Resolved) else []
        self.name, self.description = str(own.name), str(own.description)
        self.is_built_in = is_built_in(own.name)
        self.idempotent = own.idempotent is not False
        self.examples = own.examples
        self.conventions = convert(document["scoring"], Conventions)
        self.segmenter = _segmenter(self.conventions)
        self.steps: dict[str, Step] = {}
        self.step_types: dict[str, str] = {}
        self._options: dict[str, msgspec.Struct] = {}
        for block in self._given["steps"]:
            self._add_step(block, validate, like)

    @cached_property
    def normalizer(self) -> Normalizer:
        """Made on first use: a profile that is only signed, shown or sent to workers needs none."""
        return Normalizer(Chain(list(self.steps.items())))

    def _add_step(self, block: dict[str, Any], validate: bool, like: "Profile | None") -> None:
        name, kind = str(block["name"]), block["type"]
        if kind not in STEPS:
            raise error_at(kind, unknown_name("step type", kind, STEPS.names()))
        own = {key: value for key, value in block.items() if key not in ("name", "type", "enabled")}
        options: Any = convert(placed_like(block, own), STEPS[kind].options_type)
        if convert(block.get("enabled", True), bool):
            if kind == "profile":
                inner = with_shared_settings(options.profile, options.shares, self._given["steps"])
                options = msgspec.structs.replace(options, profile=inner)
            step = like.steps[name] if like and like._options[name] == options else STEPS[kind](options)
            self.steps[name], self.step_types[name] = step, str(kind)
            self._options[name] = options
            # The tests validate built-in rules, which saves compiling every pattern at each start.
            if validate and not is_built_in(block):
                step.validate()

    def __call__(self, text: str) -> str:
        if not isinstance(text, str):
            raise InputError(f"a profile takes one string, not {type(text).__name__}; see normalize_all")
        return self.normalizer.normalize((text,))[0]

    @overload
    def normalize_all(self, texts: Mapping[Key, str]) -> dict[Key, str]: ...  # type: ignore[overload-overlap]
    @overload
    def normalize_all(self, texts: Iterable[str]) -> list[str]: ...
    def normalize_all(self, texts: Mapping[Any, str] | Iterable[str]) -> dict[Any, str] | list[str]:
        """As calling the profile on each text, and faster. A mapping gives a dict with the same keys."""
        if isinstance(texts, Mapping):
            keys = list(texts)
            return dict(zip(keys, self._normalize_listed(list(texts.values()), keys), strict=True))
        if isinstance(texts, str):
            raise InputError("normalize_all takes many texts; for one string, call the profile itself")
        if is_table(texts):
            raise InputError("normalize_all takes texts, not a whole table; give one of its columns")
        if isinstance(texts, bytes) or not (isinstance(texts, Iterable) or hasattr(texts, "__getitem__")):
            raise InputError(f"normalize_all takes strings or a mapping to them, not {type(texts).__name__}")
        listed = list(texts)
        return self._normalize_listed(listed, range(len(listed)))

    def _normalize_listed(self, texts: list[str], keys: Sequence[object]) -> list[str]:
        for key, text in zip(keys, texts, strict=True):
            if not isinstance(text, str):
                raise InputError(f"texts[{key!r}] is {type(text).__name__}, not a string")
        try:
            return self.normalizer.normalize(texts)
        except LimitError as error:
            found, own = narrow_down(self.normalizer.normalize, texts, error)
            name = f"texts[{keys[found[0]]!r}]" + " and those after it" * (len(found) > 1)
            raise TextLimitError(name, found[0], str(own)) from None

    def explain(self, text: str, readings: bool = True) -> "Trace":
        from normwer.normalizers.engine.trace import trace

        return trace(self.normalizer, text, readings)

    @cached_property
    def resolved(self) -> dict[str, Any]:
        """Its values know the files and lines where they were written."""
        return self_contained(self._given)

    @cached_property
    def document(self) -> dict[str, Any]:
        """The resolved profile as plain data. `Profile(document)` gives the same profile."""
        document: dict[str, Any] = msgspec.to_builtins(self.resolved, enc_hook=str)
        return document

    @cached_property
    def rules_digest(self) -> str:
        """A hash of all that the rules say, and of nothing else: no comments, paths or examples."""
        from hashlib import sha256

        steps = [
            (self.step_types[n], step.version, step.signed(self._options[n]))
            for n, step in self.steps.items()
        ]
        conventions = msgspec.structs.asdict(self.conventions) | {"metrics": None}
        if not self.conventions.joins_words:
            del conventions["joins"], conventions["apart"]
        rules = [steps, conventions, *([self.segmenter.version] if self.segmenter else [])]
        return sha256(msgspec.json.encode(rules, enc_hook=str)).hexdigest()

    def libraries(self) -> list[str]:
        libraries = {library for step in self.steps.values() for library in step.libraries()}
        # Words are segmented, and spaces left uncounted, by its tables of scripts.
        if self.conventions.segmenter or (self.conventions.spaces and self.conventions.uncounted_spaces):
            libraries.add("regex")
        if self.conventions.segmenter:
            from normwer.normalizers.segmenters import segmenter_libraries

            libraries.update(segmenter_libraries(self.conventions.segmenter))
        return sorted(libraries)

    def without_steps(self, names: Iterable[str], readings: bool = True) -> "Profile":
        """Without `readings`, it also scores each span at its default reading alone."""
        dropped = set(names)
        steps = [step for step in self._given["steps"] if step["name"] not in dropped]
        scoring = self._given["scoring"] if readings else {**self._given["scoring"], "readings": False}
        return Profile({**self._given, "steps": steps, "scoring": scoring}, validate=False, like=self)

    def __reduce__(self) -> tuple[Any, ...]:
        # Workers that were spawned have not seen this process's `register` calls.
        plugins: list[tuple[str, str, Any]] = [
            ("step", kind, STEPS[kind]) for kind in self.step_types.values() if kind in STEPS.registered
        ]
        if name := self.conventions.segmenter:
            from normwer.normalizers.segmenters import SEGMENTERS

            if name in SEGMENTERS.registered:
                plugins.append(("segmenter", str(name), SEGMENTERS[name]))
        return _restore, (msgspec.json.encode(self.document), tuple(plugins))

    def __repr__(self) -> str:
        return f"<Profile {self.name}>"


def load_profile(
    profile: FilePath | Profile = DEFAULT_PROFILE,
    settings: Mapping[str, object] | None = None,
) -> Profile:
    """Load a built-in profile by name or a file by path. `settings` change options of its steps.

    >>> load_profile("en", {"fillers.mode": "keep"})("Um, 2 km")
    'um two kilometers'
    """
    if isinstance(profile, Profile):
        if not settings:
            return profile
        document = Resolved(msgspec.to_builtins(profile.document), profile.files)
    elif not isinstance(profile, str | os.PathLike):
        raise InputError(f"a profile is a name, a path or a Profile, not {type(profile).__name__}")
    elif not settings and isinstance(profile, str) and (built_in := _built_in(profile)):
        return built_in
    else:
        document = resolve(locate(profile), profile)
    document.files += apply_settings(document, settings or {})
    return Profile(document)


@cache
def _built_in(name: str) -> Profile | None:
    path = locate(name)
    return Profile(resolve(path)) if path.parent == RULES else None


def _restore(document: bytes, plugins: tuple[tuple[str, str, Any], ...]) -> Profile:
    """Not cached itself: dill would then pickle it by value, with all the steps that are registered."""
    from normwer.normalizers.segmenters import SEGMENTERS

    for kind, name, plugin in plugins:
        (STEPS if kind == "step" else SEGMENTERS).register(name, plugin)
    return _from_json(document, plugins)


@lru_cache(maxsize=8)
def _from_json(document: bytes, plugins: object) -> Profile:
    """The same rules are another profile under other `plugins`."""
    return Profile(msgspec.json.decode(document), validate=False)


def _segmenter(conventions: Conventions) -> "type[Segmenter] | None":
    if not conventions.segmenter:
        if conventions.dictionary:
            raise ProfileError("scoring.dictionary needs a segmenter; name one, such as jieba")
        return None
    from normwer.normalizers.segmenters import segmenter_type

    return segmenter_type(conventions.segmenter)


def is_built_in(value: object) -> bool:
    """Whether a value of a document was written in one of normwer's own files."""
    file = getattr(value, "file", None)
    return isinstance(file, Path) and file.is_relative_to(RULES)
