"""The built-in profiles, by the names that people and data sets have for them."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from normwer.base.document import read_document
from normwer.normalizers.engine.patterns import RULES

if TYPE_CHECKING:
    from langcodes import Language

# A language, and perhaps a script and a region.
_TAG = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?")
# English (US), Chinese (Simplified).
_QUALIFIED = re.compile(r"(.+?) ?\((.+)\)")
_LONGEST_NAME = 60

AUTO = "auto"
"""In place of a profile's name: each row takes the profile of its language."""


def built_in_names() -> list[str]:
    return sorted(path.stem for path in RULES.glob("*.yaml"))


@cache
def language_names() -> frozenset[str]:
    return frozenset(filter(_TAG.fullmatch, built_in_names()))


@lru_cache(maxsize=1000)
def language_profile(name: str) -> str | None:
    """The built-in profile of the language that a code, a tag or a name stands for.

    >>> [language_profile(name) for name in ("de_AT", "cmn_hans_cn", "jpn", "Chinese", "basic")]
    ['de', 'zh', 'ja', 'zh', None]
    """
    return profile_of_tag(name.strip()) or profile_of_tag(_standard_tag(name))


def profile_of_tag(tag: str) -> str | None:
    """The tags that need no library, which takes longer to import than a profile does to load."""
    tag = tag.lower().replace("_", "-")
    parts = _TAG.fullmatch(tag)
    language = parts[1] if parts else ""
    own = language if language in language_names() else None
    return _aliases().get(tag) or own or _aliases().get(language)


def english_name(name: str) -> str | None:
    """That of the language that a code, a tag or a name stands for, whether or not it has a profile.

    >>> english_name("kab_DZ"), english_name("xx")
    ('Kabyle', None)
    """
    import langcodes

    language = _standard_tag(name).partition("-")[0]
    return langcodes.Language.get(language).language_name() if language else None


def _standard_tag(name: str) -> str:
    import langcodes

    name = name.strip().lower().replace("_", "-")
    if len(name) > _LONGEST_NAME:
        return ""
    if langcodes.tag_is_valid(name):
        tag = langcodes.Language.get(name).prefer_macrolanguage()
        return "-".join(filter(None, [tag.language, *(tag.extlangs or ()), tag.script, tag.territory]))
    if qualified := _QUALIFIED.fullmatch(name):
        language, within = _language_named(qualified[1]), qualified[2]
        variety = _find("territory", within, "en") or _find("script", within, "en")
        return f"{language}-{variety.territory or variety.script}" if variety else f"{language}-{within}"
    return _language_named(name)


def _language_named(name: str) -> str:
    """By its English name or its own. By its names in all languages, a slip such as "basc" would be one."""
    found = _find("language", name, "en")
    # The library settles for the start of a name, and would take "english-medical" for English.
    if found is None or found == _find("language", name[:-1], "en"):
        found = _find("language", name, None)
        if found is None or found.autonym().lower() != name:
            return ""
    return found.prefer_macrolanguage().to_tag()


def _find(kind: str, name: str, in_language: str | None) -> "Language | None":
    from langcodes import Language

    try:
        return Language.find_name(kind, name, in_language)
    except LookupError:
        return None


@cache
def _aliases() -> dict[str, str]:
    return {str(tag): str(name) for tag, name in read_document(RULES / "shared" / "names.yaml").items()}
