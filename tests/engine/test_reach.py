"""Whatever the rules, text that is cut into phrases must come out as whole lines do."""

import random
import re

import pytest

import normwer
from normwer.normalizers.checks import cutting_faults
from normwer.normalizers.profile import Profile

WORDS = [
    "a",
    "b",
    "ab",
    "ba",
    "Ab",
    "aab",
    "1",
    "12",
    "a1",
    "1b",
    "a.",
    ".",
    "b-",
    "-1",
    "(a",
    "b)",
    "a'b",
    "É",
    "x",
]
ATOMS = [
    *"aaabbb1x.   -",
    "ab",
    "é",
    r"\.",
    r"\d",
    r"\w",
    r"\s",
    r"\S",
    r"\W",
    "[ab]",
    "[^a]",
    "[ -]",
    r"\p{Lu}",
]
ATOMS += [r"\(", r"\)", r"[^)]", r"\p{L}", r"[\w']", "{listed}", "{capitalized}", "[a-z]", "(?:[a-z]+b)"]
ASSERTIONS = [r"\b", r"\b", r"\B", "^", "$", r"\A", r"\Z", r"(?!\w)", r"(?<!\S)", "(*SKIP)"]
GROUPS = ["(?:", "(?:", "(?i:", "(?>", "(?=", "(?!", "(?<=", "(?<!", "(?P<g>"]
REPEATS = [*[""] * 8, "?", "?", "*", "+", "+?", "*+", "{2}", "{0,2}"]


def random_pattern(rng, depth=0):
    parts = []
    for _ in range(rng.randint(1, 4 - depth)):
        draw = rng.random()
        if draw < 0.12:
            parts.append(rng.choice(ASSERTIONS))
        elif draw < 0.4 and depth < 2:
            opening = rng.choice(GROUPS)
            options = "|".join(random_pattern(rng, depth + 1) for _ in range(rng.randint(1, 2)))
            parts.append(f"{opening}{options})" + ("" if opening[-1] in "=!" else rng.choice(REPEATS)))
        else:
            parts.append(rng.choice(ATOMS) + rng.choice(REPEATS))
    pattern = "".join(parts)
    return pattern + "(?P=g)" * ("(?P<g>" in pattern and depth == 0 and rng.random() < 0.3)


def random_rule(rng):
    rule = (
        {"match": random_pattern(rng)}
        if rng.random() < 0.8
        else {"words": rng.sample(["a", "b a", "a.", "1"], 2)}
    )
    if rng.random() < 0.3:
        key = rng.choice(["preceded_by", "not_preceded_by", "followed_by", "not_followed_by"])
        rule[key] = [rng.choice(["a", "{listed}", "{digits}", "a b", ". {capitalized}", "-"])]
    return rule | rng.choice(
        [{"write": each} for each in ("", " ", "x", "a b", "{0}1", " b")] + [{"say": "(x|b)"}]
    )


def random_step(rng, name):
    if rng.random() < 0.2:
        words = {
            key: rng.choice(["", "x", "b a", ["a", "x"]])
            for key in rng.sample(["a b", "b", "a.", ". 1", "-"], 2)
        }
        return {"name": name, "type": "replace", "words": words, "anywhere": rng.random() < 0.3}
    rules = [random_rule(rng) for _ in range(rng.randint(1, 2))]
    tables = {"listed": ["ab", "a b", "1"]}
    return {"name": name, "type": "rules", "rules": rules, "tables": tables, "in_turn": rng.random() < 0.3}


@pytest.mark.parametrize("seed", range(10))
def test_random_rules_give_the_output_of_whole_lines(seed):
    rng, cut = random.Random(seed), 0
    for _ in range(30):
        steps = [random_step(rng, str(number)) for number in range(rng.randint(1, 3))]
        profile = Profile({"format": 2, "name": "random", "scoring": {}, "steps": steps})
        texts = [" ".join(rng.choices(WORDS, k=rng.randint(1, 6))) for _ in range(60)]
        assert not list(cutting_faults(profile, texts)), steps
        cut += profile.normalizer.chain.cuts_lines
    assert cut > 10


@pytest.mark.parametrize(
    ("profile", "texts", "expected"),
    [
        ("extends: en\nsteps: [{name: brackets, pairs: ['()']}]", ["so (door slams) yes"], "so yes"),
        ("steps: [{type: letters, alphabet: 'AB&'}]", ["A & B"], "A&B"),
        ("steps: [{type: lowercase}]", ["J\u030c", "e\u0301"], "ǰ"),
        ("steps: [{type: rules, rules: [{match: '\\101b c', write: x}]}]", ["Ab c"], "x"),
        ("steps: [{type: rules, rules: [{match: 'Ⅳ[^.]*[.]', write: x}]}]", ["Ⅳ a b."], "x"),
    ],
)
def test_each_type_of_step_gives_the_output_of_whole_lines(load, profile, texts, expected):
    loaded = load(profile)
    assert (loaded.normalize_all(texts)[0], list(cutting_faults(loaded, texts))) == (expected, [])


def test_a_word_that_asks_for_its_line_gets_all_of_it(load):
    class Scratch(normwer.Step):
        local = True

        def edits(self, text):
            return [normwer.Edit(*match.span(), "") for match in re.finditer(".* scratch ", text)]

        def reach(self, text):
            return [(match.start(), normwer.Reach.LINE) for match in re.finditer("(?m)^scratch$", text)]

    normwer.register("step", "scratch", Scratch)
    assert load("steps: [{type: scratch}]")("word " * 100 + "scratch ok") == "ok"


def test_marks_that_all_merge_do_not_each_keep_the_whole_line():
    pieces = normwer.load_profile("de").normalizer.pieces("a-" * 5000)
    origins = [origin for piece in pieces if not isinstance(piece, str) for origin in piece.origins]
    assert 0 < len(origins) < 10
