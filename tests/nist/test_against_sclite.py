import random
from itertools import product

import pytest

from normwer.scoring.nist import plain, table

PLAIN = ["a", "b", "c", "d", "A"]
MARKED = ["a", "ab", "ba", "b", "a-", "-a", "ab-", "-b-", "-", "--", "(a)", "(ab)", "(a-)", "(-a)", "()", "@"]
TAGGED = ["a", "a;x", "a;;y", ";x", ";", "a*", "*", "a**", "a\\;x", "\\a", "a;x*", "a*;x", "É", "é", "a\\*"]
SPELLED = [
    "a",
    "b",
    "ab",
    "ba",
    "a-b",
    "-",
    "b-",
    "你",
    "你好",
    "a你",
    "好ab你",
    "(ab)",
    "(你a)",
    "(b)",
    "a@b",
]
SYSTEMS = ["google", "amazon", "microsoft", "speechmatics", "rev-kaldi", "rev-espnet", "kaldi-librispeech"]


def random_text(rng, words, alternations, longest, depth=0):
    parts = []
    for _ in range(rng.randint(1, 3) if depth else rng.randint(0, longest)):
        if depth < 2 and rng.random() < alternations / (1 + depth):
            choices = [
                "@" if rng.random() < 0.3 else random_text(rng, words, alternations, longest, depth + 1)
                for _ in range(rng.randint(2, 3))
            ]
            parts.append(f"{{ {' / '.join(choices)} }}")
        else:
            parts.append(rng.choice(words))
    return " ".join(parts)


def random_pairs(words, alternations, longest=10, size=600):
    rng = random.Random(4)
    # A line that starts with a semicolon or an asterisk is a comment to sclite.
    return [[f"x {random_text(rng, words, share, longest)}" for share in alternations] for _ in range(size)]


def disagreements(pairs, found, expected):
    rows = zip(pairs, found, expected, strict=True)
    return sorted((row for row in rows if row[1] != row[2]), key=lambda row: len(str(row)))[:3]


@pytest.mark.parametrize(
    ("words", "alternations", "options", "longest"),
    [
        (PLAIN, (0, 0), "", 30),
        (PLAIN, (0, 0), "-s", 10),
        (PLAIN, (0.3, 0), "", 10),
        (PLAIN, (0.3, 0.3), "", 10),
        (PLAIN, (0.2, 0.1), "", 40),
        (TAGGED, (0, 0), "", 6),
        *((MARKED, (0.2, 0.1), options, 8) for options in ("", "-D", "-F", "-D -F")),
    ],
)
def test_random_words_align_as_in_sclite(ours, sclite, words, alternations, options, longest):
    pairs = random_pairs(words, alternations, longest)
    found = [pair.operations for pair in ours(pairs, options).pairs]
    assert not disagreements(pairs, found, sclite(pairs, options))


@pytest.mark.parametrize(
    ("options", "alternations"),
    [
        *product(("-c", "-c DH", "-c NOASCII", "-c NOASCII DH -F"), ((0, 0), (0.3, 0.1))),
        # With alternations as well, sclite hangs or crashes.
        *product(("-c -D", "-c NOASCII -D -F"), ((0, 0),)),
    ],
)
def test_random_characters_align_as_in_sclite(ours, sclite, options, alternations):
    pairs = random_pairs(SPELLED, alternations, longest=6, size=400)
    found = [pair.batch.operations_in(pair.index, "characters") for pair in ours(pairs, options).pairs]
    assert not disagreements(pairs, found, sclite(pairs, options))


def test_blocks_and_bands_change_no_alignment(ours, sclite, monkeypatch):
    monkeypatch.setattr(plain, "_BLOCK_ROWS", 5)
    pairs = random_pairs(PLAIN, (0, 0), longest=50)
    rng = random.Random(5)
    pairs += [(said, " ".join(w for w in said.split() if rng.random() < 0.9)) for said, _ in pairs[:200]]
    pairs += [pair[::-1] for pair in pairs[-200:]]
    assert not disagreements(pairs, [pair.operations for pair in ours(pairs).pairs], sclite(pairs))


def texts_of(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return dict(line.partition(" ")[::2] for line in lines)


@pytest.mark.parametrize("system", SYSTEMS)
def test_earnings_sentences_align_as_in_sclite(ours, sclite, shared, system):
    """A quarter of each system, for speed. benchmarks/sclite.py compares them all."""
    said, heard = (texts_of(shared / f"data/earnings21/sentences/{name}.txt") for name in ("ref", system))
    pairs = [(said[key], heard[key]) for key in said][SYSTEMS.index(system) % 4 :: 4]
    assert not disagreements(pairs, [pair.operations for pair in ours(pairs).pairs], sclite(pairs))


@pytest.mark.parametrize("marked", [False, True])
def test_long_recordings_align_as_in_sclite(ours, sclite, shared, marked):
    said, heard = (texts_of(shared / f"data/earnings21/calls/{name}.txt") for name in ("ref", "google"))
    pairs = [[" ".join(side[key].split()[:1200]) for side in (said, heard)] for key in list(said)[:3]]
    for pair in pairs if marked else ():
        pair[0] = pair[0].replace(" the ", " { the / a / @ } ").replace(" and ", " (and) ")
        pair[1] = pair[1].replace(" we ", " { we / we are } ")
    assert table.WHOLE_TABLE_CELLS < 1200**2
    assert [pair.operations for pair in ours(pairs, "-D").pairs] == sclite(pairs, "-D")
