"""Each limit is tried in a process with a cap on its memory and its time."""

import resource
import subprocess
import sys

import pytest

import normwer

PATTERN = "steps:\n- type: pattern\n  rules:\n  - {{match: '{}', to: x}}\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
PARTS = (
    "steps:\n- type: grammar\n  rules: [{name: n, match: '{p15}', say: x}]\n  parts:\n    p0: abc\n"
    + "".join(f"    p{n}: '" + f"{{p{n - 1}}}" * 9 + "'\n" for n in range(1, 16))
)
LOOP = (
    "steps:\n- type: grammar\n  rules: [{name: n, match: '\\d', say: '{0:f}'}]\n  forms: {f: [say: '{0:f}']}"
)
CASES = {
    "utterance": ("extends: en", "a " * 1_000_001, "characters; the limit is 2,000,000"),
    "profile size": ("#" * 20_000_001, "a", "at most 20,000,000 bytes"),
    "aliases": (ALIASES, "a", "at most 1,000,000 values"),
    "yaml depth": ("[" * 200, "a", "at most 50 deep"),
    "extends depth": ("extends: 0.yaml", "a", "extend at most 20 deep"),
    "extends cycle": ("extends: p.yaml", "a", "extends itself"),
    "pattern time": (
        PATTERN.format("(a|aa)+$"),
        "a" * 200 + "!",
        "text.txt: the reference, utterance 1: p.yaml:4: a pattern ran past its time limit",
    ),
    "pattern repeats": (PATTERN.format("((a{999}){999}){999}"), "a", "at most 10,000 times"),
    "pattern parts": (PARTS, "1", "at most 200,000 characters"),
    "endless form": (LOOP, "1", "never end"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit_comes_a_refusal(case, tmp_path):
    profile, text, message = CASES[case]
    (tmp_path / "p.yaml").write_text(profile)
    (tmp_path / "text.txt").write_text(text)
    for number in range(30):
        (tmp_path / f"{number}.yaml").write_text(f"extends: {number + 1}.yaml")
    command = [
        sys.executable,
        "-m",
        "normwer",
        "score",
        "text.txt",
        "text.txt",
        "-p",
        "p.yaml",
        "--format",
        "lines",
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, preexec_fn=cap)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1), run.stderr
    assert message in run.stderr


def test_brackets_nest_without_limit_and_only_the_inner_ones_are_short_enough_for_notes():
    words = normwer.load_profile("en")("go " + "[bee " * 50_000 + "]" * 50_000 + " see").split()
    assert words == ["go", *["bee"] * (50_000 - 33), "see"]


def test_a_number_past_the_largest_name_is_said_digit_by_digit():
    assert normwer.load_profile("en")("$" + "7" * 1000) == "seven " * 1000 + "dollars"
