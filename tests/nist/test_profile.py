import pickle

import pytest

from normwer import load_profile, score
from normwer.api.calls import score_corpus
from normwer.base.errors import InputError, LimitError
from normwer.normalizers.alternations import find_alternations
from normwer.scoring.alignment.sclite import table
from normwer.scoring.counts import Counts
from normwer.utterance import Corpus, Utterance


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("and/or", []),
        ("a { b / c d / @ } e", [(2, 17, ["b", "c d", ""])]),
        ("{a/b}{c/ }", [(0, 5, ["a", "b"]), (5, 10, ["c"])]),
        ("{ {a/@} x {b/c} / x b }", [(0, 23, ["a x b", "a x c", "x b", "x c"])]),
    ],
)
def test_alternations_are_found_and_flattened(text, groups):
    assert find_alternations(text) == groups


@pytest.mark.parametrize("text", ["{" * 99 + "a" + "}" * 99, "{" + "{a/b}" * 99 + "}"])
def test_alternations_have_limits(text):
    with pytest.raises(LimitError):
        find_alternations(text)


@pytest.mark.parametrize("text", ["a { b / c", "a / b }", "a { } b"])
def test_a_broken_alternation_names_its_utterance(text):
    with pytest.raises(InputError, match="hypothesis of utterance u7"):
        score({"u7": "a b"}, {"u7": text}, "sclite")


def test_the_costs_may_prefer_more_errors(ours):
    pair = "a b c x y", "x y d e f"
    assert ours([pair]).words == Counts(correct=2, deletions=3, insertions=3)
    assert score(*pair, "none").words == Counts(substitutions=5)


def test_the_alignment_shows_the_path_chosen(ours):
    (pair,) = ours([("i { have / had } (uh) fi- gone", "I had find on")], "-D -F").pairs
    assert pair.alignment == [
        ("C", "i", "i"),
        ("C", "had", "had"),
        ("C", "(uh)", "(uh)"),
        ("C", "fi-", "fi-"),
        ("S", "gone", "on"),
    ]
    assert pair.words == Counts(correct=4, substitutions=1)


def test_characters_take_their_own_choices(ours):
    result = ours([("{ abcd / x }", "ab cd")], "-c")
    assert result.only.totals.characters == Counts(correct=4)
    assert result.words == Counts(substitutions=1, insertions=1)


def test_spaces_count_where_the_profile_says_so(ours):
    assert ours([("a b", "ab")], "-c", {"scoring.spaces": "true"}).pairs[0].characters == Counts(2, 0, 1, 0)


def test_added_steps_leave_alternations_whole(tmp_path):
    (tmp_path / "own.yaml").write_text("extends: en\nscoring: {aligner: sclite}")
    hypotheses = ["well yes", "yes"]
    assert score(["{ Well, / um } yes."] * 2, hypotheses, tmp_path / "own.yaml").words == Counts(correct=3)


def test_each_system_takes_its_closest_reference():
    row = Utterance("u", "a b", other_references=("c",)), Utterance("u", "a b"), Utterance("u", "c")
    result = score_corpus(Corpus(["one", "two"], [row]), load_profile("sclite"))
    assert [system.words for system in result.systems] == [Counts(correct=2), Counts(correct=1)]


def test_batches_can_be_sent_between_processes(ours):
    batch = pickle.loads(pickle.dumps(ours([("{ ab / c }", "ab")]).only.batches[0]))
    assert (batch.operations(0, "words"), batch.characters[0]) == ("C", Counts(correct=2))


def test_a_word_without_characters_keeps_the_choices_before_it(ours):
    assert ours([("{ a / b } -- c", "a c")], "-c DH").pairs[0].characters == Counts(correct=2)


def test_a_cheaper_path_is_found_however_far_away(ours):
    # Matching the shared words costs 3 * 600. As written they differ, and 700 substitutions would do.
    shared = [f"w{number:03}" for number in range(400)]
    reference = "a " * 300 + " ".join(f"{word}-" for word in shared)
    hypothesis = " ".join(shared) + " b" * 300
    assert ours([(reference, hypothesis)], "-F").words == Counts(correct=400, deletions=300, insertions=300)


def test_long_text_may_be_all_fragments_and_optional_words(ours):
    reference, hypothesis = "a- " * 400 + "(x) " * 300, "ab " * 400
    assert ours([(reference, hypothesis)], "-D -F").words == Counts(correct=700)


def test_too_much_is_refused_by_name(ours, monkeypatch):
    with pytest.raises(LimitError, match=r"utterance s-0: .* the limit is 200,000"):
        ours([("a " * 200_001, "b")])
    with pytest.raises(LimitError, match=r"utterance s-0: .* the limit is 200,000"):
        ours([("a " * 200_000 + "{ a / b }", "b b")])
    with pytest.raises(LimitError, match="utterance s-0: the two sides are too long and too unlike"):
        ours([("a " * 80_000 + "{ a / b }", "b " * 80_000)])
    monkeypatch.setattr(table, "MAX_CELLS", 1000)
    with pytest.raises(LimitError, match="utterance s-0: too long"):
        ours([("{ a / b } " * 600, "b " * 600)])
