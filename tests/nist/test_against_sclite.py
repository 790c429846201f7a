import random
from itertools import product

import pytest

from normwer.scoring.alignment.sclite import corridor, plain, table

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
    found = [pair.batch.operations(pair.index, "characters") for pair in ours(pairs, options).pairs]
    assert not disagreements(pairs, found, sclite(pairs, options))


def test_blocks_and_bands_change_no_alignment(ours, sclite, monkeypatch):
    monkeypatch.setattr(plain, "_BLOCK_ROWS", 5)
    pairs = random_pairs(PLAIN, (0, 0), longest=50)
    rng = random.Random(5)
    pairs += [(said, " ".join(w for w in said.split() if rng.random() < 0.9)) for said, _ in pairs[:200]]
    pairs += [pair[::-1] for pair in pairs[-200:]]
    assert not disagreements(pairs, [pair.operations for pair in ours(pairs).pairs], sclite(pairs))


@pytest.mark.parametrize("rows", [1, 5])
@pytest.mark.parametrize(("words", "options"), [(PLAIN, ""), (MARKED, "-D -F")])
def test_the_corridor_changes_no_alignment(ours, sclite, monkeypatch, words, options, rows):
    monkeypatch.setattr(table, "WHOLE_TABLE_CELLS", 0)
    monkeypatch.setattr(corridor, "_BLOCK_ROWS", rows)
    pairs = random_pairs(words, (0.3, 0.3), longest=20, size=120)
    pairs += [(f"{a} {b} {b}", f"{b} {b} {a}") for a, b in pairs[:15]] + [(a, a) for a, _ in pairs[:15]]
    found = [pair.operations for pair in ours(pairs, options).pairs]
    assert not disagreements(pairs, found, sclite(pairs, options))


def far_from_the_diagonal(rng):
    """Pairs of word lists whose cheapest path strays by hundreds of words, or has distant rivals."""

    def block(size):
        return [f"w{int(rng.paretovariate(0.4)) % 900}" for _ in range(size)]

    def misheard(words):
        return [word if rng.random() < 0.85 else "oh" for word in words if rng.random() < 0.97]

    a, b, c, loop = block(400), block(rng.randint(250, 420)), block(350), block(7)
    pairs = [
        (a + b, b + c),
        (a + b, b + a),
        (a + b, a + c + c + b),
        (a + c + b, a + b),
        (a + b + a, a + c),
        (b + loop * 50, loop * 90 + b),
        (a + b, c + c),
    ]
    return [(said, misheard(heard)) for said, heard in pairs]


@pytest.mark.parametrize(
    ("shares", "options"), [((0, 0), ""), ((0.05, 0), ""), ((0, 0.1), "-D"), ((0.2, 0.1), "-D -F")]
)
def test_paths_far_from_the_diagonal_are_sclites(ours, sclite, shares, options):
    rng = random.Random(repr(shares))
    marks = ["{ %s / uh / @ }", "{ oh oh { w1 / @ } w2 / %s }", "(%s)", "%s-", "%s @"]

    def marked(words, share):
        return " ".join(rng.choice(marks) % word if rng.random() < share else word for word in words)

    pairs = [list(map(marked, pair, shares)) for pair in far_from_the_diagonal(rng)]
    assert [pair.operations for pair in ours(pairs, options).pairs] == sclite(pairs, options)


def test_a_shifted_passage_has_sclites_counts(ours, shared):
    texts = [(shared / f"cases/files/corridor.{side}.trn").read_text("utf-8") for side in ("ref", "hyp")]
    counts = ours([[text.rpartition("(")[0] for text in texts]]).words
    assert (counts.reference, counts.substitutions, counts.deletions, counts.insertions) == (
        788,
        135,
        408,
        420,
    )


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
