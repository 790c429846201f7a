"""The built-in profiles, by the names that people and data sets have for them."""

import re
from functools import cache, lru_cache

from normwer.base.document import read_document
from normwer.normalizers.engine.patterns import RULES

# A language, and perhaps a script and a region.
_TAG = re.compile(r"([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?")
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
    name = name.strip().lower().replace("_", "-")
    return profile_of_tag(name) or profile_of_tag(_standard_tag(name))


def profile_of_tag(tag: str) -> str | None:
    """The tags that need no library, which takes longer to import than a profile does to load."""
    tag = tag.lower().replace("_", "-")
    parts = _TAG.fullmatch(tag)
    language = parts[1] if parts else ""
    own = language if language in language_names() else None
    return _aliases().get(tag) or own or _aliases().get(language)


def _standard_tag(name: str) -> str:
    import langcodes

    if len(name) > _LONGEST_NAME:
        return ""
    if langcodes.tag_is_valid(name):
        tag = langcodes.Language.get(name).prefer_macrolanguage()
        parts = [tag.language, *(tag.extlangs or ()), tag.script, tag.territory]
        return "-".join(filter(None, parts))
    # The library settles for the start of a name, and would take "english-medical" for English.
    found = _language_named(name)
    return found if found != _language_named(name.rstrip(") ")[:-1]) else ""


def _language_named(name: str) -> str:
    """By its English name or its own. In other languages, a slip such as "basc" would name one."""
    import langcodes

    try:
        return langcodes.find(name, "en").prefer_macrolanguage().to_tag()
    except LookupError:
        return ""


@cache
def _aliases() -> dict[str, str]:
    return {str(tag): str(name) for tag, name in read_document(RULES / "shared" / "names.yaml").items()}
