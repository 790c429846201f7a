"""The profile `auto`, which stands for the built-in profile of each row's language."""

import pickle
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from normwer.base import FilePath
from normwer.base.errors import InputError, ProfileError, quoted
from normwer.normalizers.loading.names import AUTO, english_name, language_profile
from normwer.normalizers.loading.resolve import apply_settings, locate, resolve
from normwer.normalizers.profile import Profile, load_profile
from normwer.utterance import is_null

LANGUAGE_FIELDS = ("language", "lang", "locale", "target_lang")
"""As FLEURS and Lhotse, NeMo, Common Voice and NeMo's Canary name it. The first that has a value counts."""


class AutoProfile:
    """What `profile="auto"` means. Make one yourself to give every language's profile some `settings`.

    >>> import normwer
    >>> keeping = AutoProfile({"fillers.mode": "keep"})
    >>> normwer.score(["um yes", "ja"], ["yes", "ja"], keeping, languages=["en", "de"]).average
    {'hypothesis': 0.25}
    """

    name = AUTO

    def __init__(
        self,
        settings: Mapping[str, object] | None = None,
        folder: Path | None = None,
        locked: Mapping[str, Profile] | None = None,
    ) -> None:
        """`folder` is that of the protocol that gave the settings. With `locked`, no other rules are read."""
        self.settings, self._folder, self._locked = dict(settings or {}), folder, locked
        self._profiles = dict(locked or {})

    def of(self, language: str) -> Profile:
        """The profile for a name that `language_of` gave. Each is loaded once, when it is first needed."""
        if language not in self._profiles:
            self._profiles[language] = self._load(language)
        return self._profiles[language]

    def _load(self, language: str) -> Profile:
        if self._locked is not None:
            raise InputError(f"the lock holds no rules for the language {language}")
        if not self.settings:
            return load_profile(language)
        try:
            document = resolve(locate(language))
            document.files += apply_settings(document, self.settings, self._folder)
            return Profile(document)
        except ProfileError as error:
            raise ProfileError(f"profile {language}: " + error.message) from None

    @property
    def files(self) -> list[Path]:
        """Those that the settings name. The built-in ones are not known before the rows are."""
        values = (value for key, value in self.settings.items() if key.endswith(".files"))
        names = (name for value in values for name in (value if isinstance(value, list) else [value]))
        return [(self._folder or Path()).joinpath(str(name)).absolute() for name in names]

    def __reduce__(self) -> tuple[Any, ...]:
        settings = msgspec.to_builtins(self.settings, enc_hook=str)
        return _restore, (pickle.dumps((settings, self._folder and self._folder.absolute(), self._locked)),)

    def __repr__(self) -> str:
        return f"<Profile {self.name}>"


_PLAIN = AutoProfile()


def _restore(arguments: bytes) -> AutoProfile:
    """Not cached itself: dill would then pickle it by value."""
    return _from_pickle(arguments)


@lru_cache(maxsize=4)
def _from_pickle(arguments: bytes) -> AutoProfile:
    """A cluster's worker gets the job again with each shard, and must not load every language again."""
    return AutoProfile(*pickle.loads(arguments))


def is_auto(name: object) -> bool:
    return isinstance(name, str) and name.lower() == AUTO


def open_profile(
    choice: FilePath | Profile | AutoProfile, settings: Mapping[str, object] | None = None
) -> Profile | AutoProfile:
    """As `load_profile`, for the callers that also take `auto`."""
    if isinstance(choice, AutoProfile):
        return choice
    if is_auto(choice):
        return AutoProfile(settings) if settings else _PLAIN
    return load_profile(choice, settings)


def is_language_field(name: object) -> bool:
    return str(name).lower() in LANGUAGE_FIELDS


def stated_language(fields: Mapping[str, Any] | None) -> object:
    """What the fields say, or None."""
    if not fields:
        return None
    # By far the most usual case, and this runs for every row.
    if isinstance(value := fields.get("language"), str) and value.strip():
        return value
    lowered = {str(name).lower(): value for name, value in fields.items()}
    values = map(lowered.get, LANGUAGE_FIELDS)
    return next((value for value in values if not is_null(value) and str(value).strip()), None)


def known_language(fields: Mapping[str, Any] | None) -> str | None:
    """The name of a built-in language's profile. Data never names a file, or a profile such as `none`."""
    value = stated_language(fields)
    return language_profile(value) if isinstance(value, str) else None


def language_fault(fields: Mapping[str, Any] | None, advice: str) -> str:
    """Why `known_language` gave none. `advice` says how to give a language where there is none at all."""
    if (value := stated_language(fields)) is None:
        return f"has no language, which the profile {AUTO} needs; " + advice
    if isinstance(value, str) and (language := english_name(value)):
        return (
            f"has the unknown language {quoted(value)}: {language} has no built-in profile. "
            "Score its rows on their own, with basic or a profile of yours"
        )
    return (
        f"has the unknown language {quoted(value)}; give a code or a name, such as de, cmn_hans_cn "
        "or Japanese. `normwer profiles list` shows the languages"
    )
