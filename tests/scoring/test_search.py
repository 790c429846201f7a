"""Reconciling a window against brute force. Each word is one letter, and each span is made up."""

import random
from functools import cache
from itertools import product

import pytest
from rapidfuzz.distance.Levenshtein import distance

import normwer
from normwer.normalizers.engine.marks import Span
from normwer.scoring.coding import Codec
from normwer.scoring.readings import search
from normwer.scoring.readings.reconcile import Reconciler
from normwer.scoring.readings.windows import GAP, find_windows, side_of

NONE = normwer.load_profile("none")


class Texts:
    """Makes marked texts of letters and of tuples, each a span's default and its other readings."""

    def __init__(self):
        self.codec = Codec(NONE.normalizer)
        self.reconciler = Reconciler(self.codec, NONE.normalizer, NONE.conventions)

    def marked(self, items, written=False):
        text = ""
        for item in items:
            if isinstance(item, str):
                text += self.codec.vocabulary.code(item)
                continue
            span = Span(" ".join(item[0]), [], [" ".join(reading) for reading in item[1:]])
            span.written = written
            text += self.codec.marker(span)
        return text

    def errors(self, said, heard):
        new = self.reconciler.reconcile([(said, heard)]).get(0)
        return distance(self.codec.words(said), new.words if new else self.codec.words(heard))


def random_items(rng, letters, spans):
    def words(fewest):
        return "".join(rng.choices(letters, k=rng.randint(fewest, 4)))

    def span():
        return tuple(dict.fromkeys([words(0) for _ in range(rng.randint(2, 4))]))

    items = [*words(0), *(span() for _ in range(rng.randint(0, spans)))]
    rng.shuffle(items)
    return items


def fewest_errors(said, heard):
    """Every way to cut both sides into facing parts, as the manual defines them."""
    is_alone = said.is_one_item and heard.is_one_item

    def parts(side, start):
        """Each part that starts here: its end, its words, and its span if it is in another reading."""
        for end in range(start, len(side.places) + 1):
            yield end, side.words_at(start, end), None
        for each in side.spans:
            for reading in each.span.readings if each.start == start else ():
                yield each.end, reading, each.span

    def all_made_by_rules(side, start, end):
        plain = [
            p
            for p in range(start, end)
            if not any(s.start <= p < s.end and s.span.written for s in side.spans)
        ]
        return all(side.places[place] == GAP for place in plain)

    def is_allowed(reading, facing, is_reference):
        if reading == facing:
            return True
        if len(reading) == 1:
            return is_alone and len(facing) == 1
        return not is_reference or distance(reading, facing) <= len(reading) // 2

    @cache
    def rest(i, j):
        found = [0] if (i, j) == (len(said.places), len(heard.places)) else []
        for (i_end, ours, our_span), (j_end, theirs, their_span) in product(parts(said, i), parts(heard, j)):
            if (i_end, j_end) == (i, j):
                continue
            if our_span and not is_allowed(ours, theirs, is_reference=True):
                continue
            if their_span and not is_allowed(theirs, ours, is_reference=False):
                continue
            if ours == theirs and our_span and their_span:
                if our_span.written and their_span.written:
                    continue
            elif ours == theirs != "":
                if our_span and our_span.written and all_made_by_rules(heard, j, j_end):
                    continue
                if their_span and their_span.written and all_made_by_rules(said, i, i_end):
                    continue
            found.append(distance(ours, theirs) + rest(i_end, j_end))
        return min(found)

    return rest(0, 0)


@pytest.mark.parametrize("seed", range(12))
def test_a_window_has_the_fewest_errors_that_any_readings_give(seed):
    rng, texts, gains = random.Random(seed), Texts(), 0
    for _ in range(120):
        letters, written = "abcdefgh"[: rng.randint(2, 8)], rng.random() < 0.3
        pair = [texts.marked(random_items(rng, letters, 3), written) for _ in "rh"]
        texts.codec.add_readings(texts.codec.spans.values())
        for _, _, said, heard in find_windows([pair]):
            if find_windows([(said, heard)]) == [(0, 0, said, heard)]:
                sides = side_of(said, heard, texts.codec.spans), side_of(heard, said, texts.codec.spans)
                fewest = fewest_errors(*sides)
                assert texts.errors(said, heard) == fewest
                gains += fewest < distance(sides[0].words, sides[1].words)
    assert gains > 40


def every_reading(items):
    return [
        "".join(words) for words in product(*[[each] if isinstance(each, str) else each for each in items])
    ]


@pytest.mark.parametrize("seed", range(4))
def test_one_wrong_word_in_any_combination_of_readings_costs_what_brute_force_finds(seed):
    rng, texts = random.Random(seed), Texts()
    for _ in range(200):
        # No word is in two spans, and every reading is long enough to be shown.
        words = iter(map(chr, range(0x4E00, 0x4F00)))
        items = []
        for _ in range(rng.randint(1, 6)):
            own = [next(words) for _ in range(5)]
            readings = ["".join(rng.choices(own, k=rng.randint(2, 5))) for _ in range(3)]
            items.append(own[0] if rng.random() < 0.4 else tuple(dict.fromkeys(readings)))
        ways = every_reading(items)
        spoken = rng.choice(ways)
        place = rng.randrange(len(spoken))
        spoken = spoken[:place] + rng.choice(["", "x", spoken[place] + "x"]) + spoken[place + 1 :]
        fewest = min(distance(way, spoken) for way in ways)
        assert texts.errors(texts.marked(items), texts.marked(spoken)) == fewest
        assert texts.errors(texts.marked(spoken), texts.marked(items)) == fewest


@pytest.mark.parametrize(("size", "extra"), [(1, 500), (40, 0), (400, search.HORIZON // 4)])
def test_a_window_past_the_horizon_keeps_every_reading_whole(size, extra):
    rng, texts = random.Random(size), Texts()
    spans = [
        ("".join(rng.choices("abcdefghij", k=3)), "".join(rng.choices("klmnopqrst", k=5)))
        for _ in range(size)
    ]
    spoken, noise = "".join(reading for _, reading in spans), "z" * extra
    for heard in spoken, noise + spoken, spoken + noise:
        assert texts.errors(texts.marked(spans), texts.marked(heard)) == len(heard) - len(spoken)
