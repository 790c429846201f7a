import random

import pytest

import normwer
from normwer.analysis.ranking import ranks
from normwer.utterance import Corpus, Utterance

WORDS = [
    "the", "The", "colour", "color,", "um", "2020", "twenty", "two", "thousand", "and", "he's", "he",
    "is", "has", "U.S.", "US", "u", "s", "5km", "five", "kilometres", "kilometers", "health", "care",
    "healthcare", "[noise]", "gonna", "going", "to", "Dr.", "doctor", "9:30", "a.m.", "nine", "thirty",
]  # fmt: skip


def by_step(result):
    return {effect.step: effect for effect in result.effects()}


def matches(effect):
    return [(match.reference, match.hypothesis, match.count) for match in effect.matches]


@pytest.mark.parametrize("profile", ["en", "leaderboard-2026-08"])
def test_each_effect_is_that_of_scoring_everything_again(profile):
    chance = random.Random(5)
    references = [chance.choices(WORDS, k=chance.randint(0, 3)) for _ in range(300)]
    systems = {
        name: [
            " ".join(w if chance.random() < 0.6 else chance.choice(WORDS) for w in said)
            for said in references
        ]
        for name in "ab"
    }
    texts = list(map(" ".join, references))
    result = normwer.score(texts, systems, profile)
    effects = by_step(result)
    for step in result.profile.steps:
        again = normwer.score(texts, systems, result.profile.without_steps([step]))
        for effect, now, then in zip(effects[step].systems, result.systems, again.systems, strict=True):
            assert effect.counts_without == then.words, step
            assert effect.change == pytest.approx(now.words.rate - then.words.rate)
    plain = normwer.score(texts, systems, "none")
    assert [each.counts_without for each in effects["(all steps)"].systems] == [
        s.words for s in plain.systems
    ]


def test_a_step_that_touches_only_another_reading_has_its_effect(tmp_path):
    (path := tmp_path / "p.yaml").write_text(
        "name: p\nextends: en\nsteps:\n  - {name: nought, type: replace, words: {oh: nil}}\n"
        "  - {name: back, type: replace, words: {love: nil}}\n"
    )
    effect = by_step(normwer.score("at 9:05", "at nine love five", path))["nought"]
    assert effect.systems[0].counts_without.errors > 0
    assert effect.systems[0].change < 0


def test_a_match_is_put_down_to_the_steps_that_it_needs():
    effects = by_step(
        normwer.score(["Good colour, 15", "Good 15"], ["Good color fifteen", "Good, fifteen"], "en")
    )
    assert matches(effects["numbers"]) == [("15", "fifteen", 2)]
    assert matches(effects["spelling"]) == [("colour,", "color", 1)]
    # It touches both sides of "Good", which match without it.
    assert effects["lowercase"].is_idle
    assert effects["(all steps)"].matches_created == 4


def test_other_readings():
    effect = by_step(normwer.score("he's gone", "he has gone", "en"))["(other readings)"]
    assert matches(effect) == [("he's", "he has", 1)]
    assert normwer.score("a", "b", "none").effects() == []


def test_each_system_keeps_all_references():
    row = (
        Utterance("1", "Hello there", other_references=("hello THERE you",)),
        Utterance("1", "Hello there you"),
    )
    effect = by_step(normwer.score_corpus(Corpus(["s"], [row]), normwer.load_profile()))["lowercase"]
    assert effect.systems[0].counts_without == normwer.Counts(correct=2, insertions=1)


def test_the_ranking_between_profiles():
    result = normwer.score(
        ["I paid $5 for it"], {"words": ["i paid five dollars for it"], "digits": ["I paid $5 for at"]}, "en"
    )
    own, plain = result.rankings("none")
    assert ([each.rank for each in own.systems], own.swaps) == ([1, 2], [])
    assert ([each.rank for each in plain.systems], plain.swaps) == ([2, 1], [("words", "digits")])
    assert "profile:none" in plain.signature
    assert by_step(result)["numbers"].swaps == [("words", "digits")]


def test_ties_share_a_rank():
    assert ranks([0.2, float("nan"), 0.1, 0.1]) == [3, 4, 1, 1]


@pytest.mark.parametrize("profile", ["en", "sclite"])
def test_alternations(profile):
    rows = [
        (Utterance("1", "I { saw / Seen } it", alternations=True), Utterance("1", "I seen it")),
        (Utterance("2", "Yes", alternations=True), Utterance("2", "yes")),
    ]
    result = normwer.score_corpus(Corpus(["s"], rows), normwer.load_profile(profile))
    effect = by_step(result)["(all steps)"]
    assert result.words.errors == 0
    assert effect.systems[0].counts_without.errors == 2
    assert matches(effect) == [("Yes", "yes", 1)]
