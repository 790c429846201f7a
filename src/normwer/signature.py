"""A signature names all that can change a score."""

import unicodedata
from collections.abc import Mapping
from functools import cache

import msgspec

from normwer.normalizers.profile import Profile

SCORER_VERSION = 6
"""Raised whenever reading, the engine, reconciling or counting gives other numbers for the same rules."""

RULES_DIGITS = 12


class Signature(msgspec.Struct, frozen=True):
    scorer: int
    profile: str
    rules: str
    libraries: dict[str, str]
    conventions: dict[str, str]

    def __str__(self) -> str:
        parts = {"normwer": self.scorer, "profile": self.profile, "rules": self.rules[:RULES_DIGITS]}
        pairs = (*parts.items(), *self.libraries.items(), *self.conventions.items())
        # A name that a user chose must not pass for further parts.
        return "|".join(f"{key}:{value}".replace("|", "%7C") for key, value in pairs)


def sign(profile: Profile, conventions: Mapping[str, str] | None = None) -> Signature:
    """The signature of text that the profile normalizes.

    >>> import normwer
    >>> print(sign(normwer.load_profile("basic")))
    normwer:6|profile:basic|rules:...|unicode:...|regex:...
    """
    libraries = {"unicode": unicodedata.unidata_version} if profile.steps else {}
    libraries |= {name: _installed_version(name) for name in profile.libraries()}
    segmenter = {"segmenter": str(name)} if (name := profile.conventions.segmenter) else {}
    return Signature(
        SCORER_VERSION,
        profile.name,
        profile.rules_digest,
        libraries,
        dict(sorted({**segmenter, **(conventions or {})}.items())),
    )


@cache
def _installed_version(distribution: str) -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version(distribution)
    except PackageNotFoundError:
        return "absent"
