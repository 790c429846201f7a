import math
import pickle

import pytest

import normwer
from normwer.api.accumulator import Accumulator


@pytest.fixture
def sides(records):
    rows = records(120)
    return [row["ref"] for row in rows], [row["hyp1"] or "" for row in rows]


def test_ranks_merge_to_the_score_of_the_whole(sides):
    ranks = [Accumulator("en", "wer,cer,ser,wwer") for _ in range(4)]
    for step, start in enumerate(range(0, 120, 7)):
        ranks[step % 3].update(*(side[start : start + 7] for side in sides))
    merged = sum(pickle.loads(pickle.dumps(rank)) for rank in ranks)
    assert merged.compute().to_dict() == normwer.score(*sides, "en", "wer,cer,ser,wwer").to_dict()


def test_it_agrees_with_jiwer(sides, package):
    total = Accumulator("none")
    for pair in zip(*sides, strict=True):
        total.update(*pair)
    assert total.compute().metrics["wer"] == package("jiwer").wer(*sides)


def test_adding_and_computing_leave_the_parts_alone():
    one, other = Accumulator(), Accumulator()
    one.update({"a": "x y", "b": "z"}, {"a": "x y"})
    other.update("p", "q")
    early, both, alone = one.compute(), one + other, sum([one])
    for total in (both, alone):
        total.update({"c": "x", "d": "y"}, {"c": "x"})
    assert (one.compute().words.reference, one.compute().only.missing) == (3, ["b"])
    one.update({"e": "x", "f": "y"}, {"e": "x"})
    assert (early.only.missing, both.compute().only.missing) == (["b"], ["b", "d"])


def test_reset_and_empty_batches():
    total = Accumulator()
    total.update("a", "b")
    total.reset()
    assert math.isnan(total.compute().metrics["wer"])
    total.update([], [])
    total.update("a b", "a")
    assert total.compute().metrics["wer"] == 0.5


def test_a_refused_update_adds_nothing():
    total = Accumulator()
    total.update(["a b"], {"old": ["a"], "new": ["a b"]})
    for references, hypotheses in [(["a", "b"], {"old": ["a"], "new": ["a"]}), (["a"], {"old": ["b"]})]:
        with pytest.raises(normwer.InputError):
            total.update(references, hypotheses)
    total.update(["c d"], {"new": ["c d"], "old": ["c d"]})
    assert {s.name: s.metrics["wer"] for s in total.compute().systems} == {"old": 0.25, "new": 0}


@pytest.mark.parametrize("other", [{"profile": "none"}, {"metrics": "wer"}, {"missing": "skip"}])
def test_only_like_accumulators_add(other):
    with pytest.raises(normwer.InputError, match="score differently"):
        Accumulator() + Accumulator(**other)


def test_its_pickle_is_small_and_does_not_grow(sides):
    total = Accumulator("en")
    for _ in range(20):
        total.update(*sides)
    assert len(pickle.dumps(total)) < 1000


def test_a_changed_profile_travels_with_it():
    total = pickle.loads(pickle.dumps(Accumulator(normwer.load_profile("en", {"fillers.mode": "keep"}))))
    total.update("um yes", "yes")
    assert total.compute().metrics["wer"] == 0.5


def test_a_pickle_from_other_rules_is_refused():
    total = Accumulator("en")
    stored = pickle.dumps(total).replace(total.profile.rules_digest.encode(), b"0" * 64)
    with pytest.raises(normwer.InputError, match="other rules"):
        pickle.loads(stored)
