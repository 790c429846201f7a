"""What the raw text's capitals, full stops and hyphens say of a difference."""

from collections.abc import Iterator

import regex

from normwer.analysis.suggestions.differences import Difference
from normwer.analysis.suggestions.language import Phrase

# How many raw texts are read for a form, and how many characters around it show their writer's ways.
_TEXTS_READ, _AROUND = 20, 500
_SENTENCE_ENDS = tuple('.?!:"')
_STOP_WITHIN_SENTENCE = regex.compile(r"\.(?:,| [\p{Ll}\d])")


def is_name(difference: Difference) -> bool:
    """Whether the long form, or its other spelling, mostly has a capital within a sentence."""
    is_other_spelling = 2 * len(difference.short[0]) > len(difference.long[0]) + 1
    forms = [difference.long, *[difference.short] * is_other_spelling]
    uses = [use for form in forms for use in _uses(difference, form) if _has_both_cases(use)]
    return _mostly([not use[0].islower() for use in uses if not _opens_sentence(use)])


def is_in_capitals(difference: Difference) -> bool:
    """Of the short form, amid lower case."""
    return _mostly([use[0].isupper() for use in _uses(difference, difference.short) if _has_both_cases(use)])


def has_full_stop(difference: Difference) -> bool:
    """Of the short form, where the case shows that no sentence ends."""
    uses = [use for use in _uses(difference, difference.short) if _has_both_cases(use)]
    return len(uses) > 1 and _mostly([bool(_STOP_WITHIN_SENTENCE.match(u.string, u.end())) for u in uses])


def has_hyphen(difference: Difference) -> bool:
    """Of the long form, whose words it shows to be parts of one."""
    return _mostly(["-" in use[0] for use in _uses(difference, difference.long)])


def _mostly(answers: list[bool]) -> bool:
    return bool(answers) and 2 * sum(answers) >= len(answers)


def _uses(difference: Difference, form: Phrase) -> Iterator[regex.Match[str]]:
    """In the raw texts that have this form where the other side has the other."""
    words = r"[\s.-]+".join(r"\.?".join(map(regex.escape, word.rstrip(".").split("."))) for word in form)
    sides = (p.pair.reference if p.said == form else p.pair.hypothesis for p in difference.places)
    for text in list(dict.fromkeys(side.text for side in sides))[:_TEXTS_READ]:
        yield from regex.finditer(rf"(?i)\b{words}\b", text)


def _has_both_cases(use: regex.Match[str]) -> bool:
    around = use.string[max(use.start() - _AROUND, 0) : use.end() + _AROUND]
    return not (around.islower() or around.isupper())


def _opens_sentence(use: regex.Match[str]) -> bool:
    before = use.string[max(use.start() - _AROUND, 0) : use.start()].rstrip()
    return not before or before.endswith(_SENTENCE_ENDS)
