"""Leakage where many utterances share a template."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from normwer.analysis import leakage
from normwer.formats import ReadOptions
from normwer.protocols import find_leaks
from normwer.scoring import scorer

LINES = ReadOptions(format="lines")
TEMPLATE = "thank you for calling {} at the northern savings bank how may i help with {} this morning"


def leaks(project, tests, training, **options):
    project.write("test.txt", "\n".join(tests))
    project.write("train.txt", "\n".join(training))
    return find_leaks("test.txt", "train.txt", "none", reading=LINES, training_reading=LINES, **options).leaks


def varied(draw, choices):
    slots = (" ".join(f"w{draw.randrange(choices)}" for _ in range(draw.randint(1, 3))) for _ in range(2))
    words = TEMPLATE.format(*slots).split()
    for _ in range(draw.choice([0, 0, 1, 3])):
        at = draw.randrange(len(words))
        words[at : at + draw.randrange(2)] = draw.choices([*words, "other"], k=draw.randrange(2))
    return " ".join(words)


@pytest.mark.parametrize(
    ("choices", "sifted", "batch", "similarity"),
    [(3, 512, 400_000, 0.8), (10, 2, 400_000, 0.7), (50, 8, 500, 0.8), (1000, 2, 1, 0.8), (4, 2, 900, 0.95)],
)
def test_the_findings_are_those_of_the_plain_search(project, monkeypatch, choices, sifted, batch, similarity):
    monkeypatch.setattr(leakage, "_SIFTED_AT_ONCE", sifted)
    monkeypatch.setattr(scorer, "BATCH_CHARACTERS", batch)
    monkeypatch.setattr(leakage, "CROWD", 8)
    draw = Random(choices)
    tests, training = ([varied(draw, choices) for _ in range(size)] for size in (300, 100))
    found = leaks(project, tests, training, similarity=similarity)
    monkeypatch.setattr(leakage, "CROWD", len(tests))
    assert len(found) > 50
    assert found == leaks(project, tests, training, similarity=similarity)


@pytest.mark.parametrize(
    ("heard", "similarity"),
    [
        (TEMPLATE, 16 / 18),
        (TEMPLATE.replace("bank how may i help", "bank so how then may i please help"), None),
        (TEMPLATE.partition(" how")[0], None),
    ],
)
def test_each_training_line_is_compared_with_few_utterances(project, monkeypatch, heard, similarity):
    compared = []

    def counting(owner, name, size):
        function = getattr(owner, name)

        def counted(*given, **options):
            compared.append(size(*given))
            return function(*given, **options)

        monkeypatch.setattr(owner, name, counted)

    counting(leakage, "match_at", lambda *_: 1)
    counting(leakage, "_is_within", lambda *_: 1)
    counting(leakage.process, "extract", lambda text, choices: len(choices))
    tests = [TEMPLATE.format(f"a{n}", f"b{n}") for n in range(1000)]
    training = [heard.format(f"c{n}", f"d{n}") for n in range(1000)]
    found = leaks(project, tests, training)
    assert [leak.similarity for leak in found] == ([similarity] * 1000 if similarity else [])
    assert sum(compared) < 30 * len(training)


@given(st.text("abc", min_size=4, max_size=10), st.text("abcd", max_size=20), st.integers(0, 3))
def test_a_pattern_is_within_as_many_edits_as_the_closest_stretch(pattern, text, allowed):
    places = {unit: sum(1 << at for at, own in enumerate(pattern) if own == unit) for unit in pattern}
    stretches = (text[start:end] for end in range(len(text) + 1) for start in range(end + 1))
    edits = min(Levenshtein.distance(pattern, stretch) for stretch in stretches)
    assert leakage._is_within(places, len(pattern), text, allowed) == (edits <= allowed)
