"""From a result's errors to rules: what recurs, looks like formatting, is a habit, and works when tried."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from normwer.analysis.suggestions.differences import Errors, Place, Sides, written_words
from normwer.analysis.suggestions.entries import possible_entries
from normwer.analysis.suggestions.extending import extension_of, free_step_name
from normwer.analysis.suggestions.habits import Habits
from normwer.analysis.suggestions.language import Language, Phrase, language_of
from normwer.analysis.suggestions.shapes import KNOWN_KINDS, Likeness, is_wording, likeness
from normwer.analysis.suggestions.trial import Trial, tried
from normwer.base.collector import collector_paused
from normwer.base.errors import InputError
from normwer.base.records import PlainData
from normwer.normalizers.profile import Profile
from normwer.scoring.counts import Counts, Unit, ratio
from normwer.scoring.results import Scores, SystemResult

_CONTEXT = 3


class Example(PlainData):
    """The normalized words around one place."""

    system: str
    id: str
    reference: str
    hypothesis: str


class Suggestion(PlainData):
    """`words` become `other`. With `is_reading` they stay as they are, and match it."""

    words: str
    other: str
    is_reading: bool
    # One of abbreviation, initials, spacing, spelling, number and variant.
    kind: str
    # Over all systems.
    count: int
    # The built-in profile that already equates the two, if any does.
    known_to: str | None
    example: Example


class RateChange(PlainData):
    system: str
    before: float
    after: float


class Suggestions(NamedTuple):
    rules: list[Suggestion]
    rates: list[RateChange]
    unit: Unit
    # The profile with the rules.
    profile: Profile
    # Its file, less the step that holds them, and that step's name.
    opening: dict[str, Any]
    step: str


def suggest_rules(result: Scores, top: int | None) -> Suggestions:
    result.require_pairs()
    if top is not None and top < 0:
        raise InputError(f"top is a number of rules, not {top}")
    profile = result.profile
    with collector_paused():
        language, errors = language_of(profile, _reference_words(result.systems[0])), Errors(result)
        likenesses, equated = _likenesses(errors.recurring(), language, profile)
        differences = errors.located(likenesses)
        found = {each: likenesses[each.short, each.long] for each in differences}
        habits = Habits(result, [each for each in found if found[each].kind not in KNOWN_KINDS])
        proven = [(each.short, each.long) for each in found if habits.prove(each, found[each].proof)]
        # Once more, since one that was not proven may have held words that count for another.
        kinds = {each: likenesses[each.short, each.long].kind for each in errors.located(proven)}
    trial = tried(result, possible_entries(kinds, profile, language, habits), top)
    # A long recording holds the examples of many rules.
    words_of, known_to = cache(written_words), dict.fromkeys(equated, language.name)
    rules = [
        Suggestion(
            *entry,
            kinds[each],
            len(each.places),
            known_to.get((each.short, each.long)),
            _example(each.places[0], *words_of(each.places[0].pair)[:2]),
        )
        for each, entry in trial.entries.items()
    ]
    rates = [_rate_change(system, trial) for system in result.systems]
    return Suggestions(
        rules, rates, result.unit, trial.profile, extension_of(profile), free_step_name(profile)
    )


def _reference_words(system: SystemResult) -> Counter[str]:
    return Counter(" ".join(pair.reference.text for pair in system.pairs).lower().split())


def _likenesses(
    recurring: Iterable[Sides], language: Language, profile: Profile
) -> tuple[dict[Sides, Likeness], set[Sides]]:
    """Those that look like formatting, and those that the language's profile equates."""
    pairs = sorted(sides for sides in recurring if all(map(is_wording, sides)))
    # What the profile in use equates and still counts as an error, it has ruled out by the context.
    is_in_use = language.profile and language.profile.steps.keys() <= profile.steps.keys()
    equated = set() if is_in_use else language.equated(pairs)
    found = {sides: own for sides in pairs if (own := likeness(*sides, language, sides in equated))}
    # The new step goes last, so a rule can only hold words that pass the others unchanged.
    texts = {phrase: " ".join(phrase) for sides in found for phrase in sides}
    stable = {phrase for phrase, text in profile.normalize_all(texts).items() if text == texts[phrase]}
    return {sides: own for sides, own in found.items() if stable.issuperset(sides)}, equated


def _example(place: Place, said: Phrase, heard: Phrase) -> Example:
    pair, i, j, ours, theirs = place
    reference = " ".join(said[max(i - _CONTEXT, 0) : i + len(ours) + _CONTEXT])
    hypothesis = " ".join(heard[max(j - _CONTEXT, 0) : j + len(theirs) + _CONTEXT])
    return Example(pair.system, pair.id, reference, hypothesis)


def _rate_change(system: SystemResult, trial: Trial) -> RateChange:
    before = sum((pair.counts for pair in system.pairs), Counts())
    after = sum((trial.counts[pair] for pair in system.pairs), Counts())
    return RateChange(system.name, *(ratio(each.errors, each.reference) for each in (before, after)))
