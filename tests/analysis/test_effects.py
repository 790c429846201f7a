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


def counts_without_each_step(result):
    return {effect.step: [each.counts_without for each in effect.systems] for effect in result.effects()}


def counts_by_scoring_again(texts, systems, profile):
    """These profiles have learned nothing from the whole one."""
    names = {step: [step] for step in profile.steps} | {"(all steps)": list(profile.steps)}
    found = {}
    for label, steps in names.items():
        reduced = profile.without_steps(steps, readings=label in profile.steps)
        again = normwer.score(texts, systems, reduced, metrics="ser")
        found[label] = [getattr(system.totals, again.unit) for system in again.systems]
    return found


def random_corpus(words, seed, size=150):
    chance = random.Random(seed)
    references = [chance.choices(words, k=chance.randint(0, 9)) for _ in range(size)]
    systems = {
        name: [
            " ".join(w if chance.random() < 0.6 else chance.choice(words) for w in said)
            for said in references
        ]
        for name in "ab"
    }
    return list(map(" ".join, references)), systems


LANGUAGE_WORDS = {
    "en": [*WORDS, "-", "$", "%", "one", "oh", "five,", "'s", "A", "b", "million.", "uh,", "(", "aside)"],
    "basic": [*WORDS, "-5", "$", "1.5", "1,", "5"],
    "whisper-en": WORDS,
    "de": [
        "Straße",
        "strasse",
        "2.",
        "Mai",
        "zweiter",
        "äh",
        "21",
        "einundzwanzig",
        "z.B.",
        "%",
        "ein",
        "und",
    ],
    "zh": [
        "今天",
        "天氣",
        "天气",
        "2",
        "两",
        "二",
        "个",
        "嗯",
        "。",
        "um",
        "OK",
        "okay",
        "3%",
        "百分之三",
        "哪儿",
    ],
}


@pytest.mark.parametrize("name", LANGUAGE_WORDS)
def test_what_is_taken_over_from_the_whole_profile_changes_no_count(name):
    texts, systems = random_corpus(LANGUAGE_WORDS[name], seed=11)
    result = normwer.score(texts, systems, name)
    expected, found = (
        counts_by_scoring_again(texts, systems, result.profile),
        counts_without_each_step(result),
    )
    assert {step: found[step] for step in expected} == expected


def test_words_that_belong_together_only_without_a_step(tmp_path):
    (path := tmp_path / "p.yaml").write_text(
        "name: p\nsteps:\n  - {name: first, type: replace, words: {new: old}}\n"
        "  - {name: second, type: replace, words: {new york: nyc}}\n"
    )
    result = normwer.score("in new york now", "in nyc now", path)
    assert result.words.errors == 2
    assert by_step(result)["first"].systems[0].counts_without == normwer.Counts(correct=3)


def test_a_step_whose_options_another_shares():
    profile = normwer.load_profile("zh", {"fillers.mode": "keep"})
    texts, systems = ["好 um yes"], {"a": ["好 yes"]}
    found = counts_without_each_step(normwer.score(texts, systems, profile))
    again = normwer.score(texts, systems, profile.without_steps(["fillers"]))
    assert found["fillers"] == [again.only.totals.characters]


@pytest.mark.parametrize("memo", [5, 60])
def test_effects_are_the_same_where_memos_overflow(monkeypatch, memo):
    texts, systems = random_corpus(WORDS, seed=3, size=60)
    expected = [effect.to_dict() for effect in normwer.score(texts, systems, "en").effects()]
    monkeypatch.setattr("normwer.normalizers.engine.normalizer.MEMO_PHRASES", memo)
    monkeypatch.setattr("normwer.scoring.coding.MEMO_PHRASES", 5 * memo)
    monkeypatch.setattr("normwer.scoring.readings.reconcile._MOST_ADDED", 1)
    monkeypatch.setattr("normwer.scoring.scorer.BATCH_CHARACTERS", 1500)
    fresh = normwer.Profile(normwer.load_profile("en").document)
    assert [effect.to_dict() for effect in normwer.score(texts, systems, fresh).effects()] == expected


def test_effects_leave_the_profile_as_it_was():
    texts, systems = random_corpus(WORDS, seed=8)
    profile = normwer.Profile(normwer.load_profile("en").document)
    normwer.score(texts[:70], {name: own[:70] for name, own in systems.items()}, profile).effects()
    after, fresh = (normwer.score(texts, systems, each) for each in (profile, "en"))
    assert after.to_dict() == fresh.to_dict()


def test_the_report_ranks_as_the_other_profiles_score():
    from normwer.analysis.overview import Overview
    from normwer.scoring.significance import CompareOptions

    texts, systems = random_corpus(LANGUAGE_WORDS["basic"], seed=2)
    overview = Overview(normwer.score(texts, systems, "en"), None, CompareOptions(samples=100), True, None)
    assert [ranking.profile for ranking in overview.rankings] == ["en", "basic", "none"]
    for ranking in overview.rankings:
        again = normwer.score(texts, systems, ranking.profile)
        assert [each.counts for each in ranking.systems] == [system.words for system in again.systems]
        assert ranking.signature == again.signature
