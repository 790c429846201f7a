import pytest

from normwer.scoring.alignment.segmented import WordBoundaries, respaced
from normwer.scoring.coding import Vocabulary


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        ("wi fi", "wifi", "wi fi"),
        ("wifi on", "wi fi off", "wifi off"),
        # Only whole parts count.
        ("wi fi", "wifis", "wifis"),
    ],
)
def test_the_same_characters_are_cut_alike(reference, hypothesis, expected):
    assert respaced(reference.split(), hypothesis.split()) == expected.split()


@pytest.mark.parametrize(
    ("hypothesis", "expected"),
    [
        ("今 天天 气好", "今天 天气 好"),
        ("今天 天 汽 好", "今天 天汽 好"),
        ("今天 好", "今天 好"),
        # An insertion beside a substitution is part of the wrong word.
        ("今天 天 汽车 好", "今天 天汽车 好"),
        # What is inserted between words keeps the hypothesis's own boundaries.
        ("今天 北京 城里 天气 好", "今天 北京 城里 天气 好"),
        ("", ""),
    ],
)
def test_a_hypothesis_takes_the_boundaries_of_its_reference(hypothesis, expected):
    boundaries = WordBoundaries(["今天", "天气", "好"], Vocabulary().code)
    assert boundaries.carry_to(hypothesis, alone=hypothesis.split) == expected.split()
