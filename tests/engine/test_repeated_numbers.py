"""A recognizer in a loop repeats a piece of a number without end. That is scored like any other text."""

import pytest

import normwer
from normwer.normalizers.loading.names import built_in_names


@pytest.mark.parametrize("name", built_in_names())
@pytest.mark.parametrize("loop", ["1,000," * 10_000, "0" * 20_000], ids=["thousands", "zeros"])
def test_every_profile_scores_a_loop(name, loop):
    # Words of Japanese and Thai need extras, and their characters do not.
    rate = normwer.cer if normwer.load_profile(name).conventions.unit == "characters" else normwer.wer
    assert rate("go home", f"go home {loop}", name) >= 0.5


def test_a_loop_is_read_as_its_pieces_are():
    en = normwer.load_profile("en")
    assert en("1,000," * 10_000).split() == ["one", "thousand"] * 10_000
    assert en("0" * 200_000).split() == ["zero"] * 200_000


@pytest.mark.parametrize("length", [1_001, 1_099, 1_100, 1_101, 1_110])
def test_no_part_of_a_long_run_gets_a_name(length):
    trace = normwer.load_profile("en").explain(f"so {'7' * length} and 12")
    assert trace.normalized.split() == ["so", *["seven"] * length, "and", "twelve"]
    assert trace.raw[trace.tokens[-1].start : trace.tokens[-1].end] == "12"
