"""The pieces of the engine, one by one, on examples small enough to follow."""

import re

import pytest
from num2words import CONVERTER_CLASSES

import normwer
from normwer.api.checking import check_profile
from normwer.formats import Format
from normwer.normalizers.engine.clues import ANYTHING, DIGIT, Bridge
from normwer.normalizers.engine.footprints import WHOLE_LINES, footprint_of
from normwer.normalizers.engine.index import ClueIndex
from normwer.normalizers.engine.islands import NO_EDGES, Edges, find_islands, find_seeds
from normwer.normalizers.engine.marks import Mark, Origin, marks_after
from normwer.normalizers.engine.matcher import winners
from normwer.normalizers.engine.step import Edit, Reach, Step
from normwer.normalizers.steps.rules.numerals import num2words_languages, speller


def footprint(source):
    return footprint_of(source, {"month": ["May", "new year"]})[0]


@pytest.mark.parametrize(
    ("source", "trigger"),
    [
        (r"\bst\b", {" st "}),
        (r"hundert", {"hundert"}),
        (r"\b[mb]illion\b", {" million ", " billion "}),
        (r"\d+(?:st)?", {DIGIT}),
        (r"\d+%", {" % "}),
        (r"\b{month} \d", {" may ", " year "}),
        (r"(?<!x) ", ANYTHING),
    ],
)
def test_a_trigger_is_the_rarest_thing_that_every_match_has(source, trigger):
    assert footprint(source).trigger == trigger


@pytest.mark.parametrize(
    ("source", "bridges"),
    [
        (r"\bst\b", []),
        (r"(?<=\bmay )\d+", [({" may "}, {DIGIT})]),
        (r"\bno(?! ?\d)", [({" no "}, {DIGIT})]),
        (r"\bend$", [({" end "}, ANYTHING)]),
    ],
)
def test_a_bridge_is_what_stands_around_a_space(source, bridges):
    assert footprint(source).bridges == bridges


@pytest.mark.parametrize(
    "source", [r"(?:cat){e<=1}", r"(a(?1)?b)", r"(?r)ab", "(?:a?b?|)" * 40 + "c" * 2000 + "(" * 999]
)
def test_what_cannot_be_worked_out_sees_whole_lines(source):
    assert footprint(source) == WHOLE_LINES


def test_the_index_tells_what_stands_in_a_line_and_at_its_ends():
    index = ClueIndex(width=2)
    index.add_need(frozenset([" may "]), 0b01)
    index.add_need(frozenset(["illion "]), 0b10)
    index.add_bridge(Bridge(frozenset([" may "]), frozenset([DIGIT])), 0b01)
    found = index.look_up("MAY\n5 million\nmaybe\n")
    assert list(map(index.fields, found)) == [(0b01, 0, 0b01), (0b10, 0b01, 0), (0, 0, 0), (0, 0b01, 0b01)]


def test_an_island_needs_a_bridge_and_a_phrase_that_wakes_its_rule():
    end, may, number, word = range(4)
    edges = [
        NO_EDGES,
        Edges.of(woken=1, start=0, end=1),
        Edges.of(woken=0, start=1, end=0),
        NO_EDGES,
    ]
    numbers = [word, may, number, number, may, word, may, end, number, end]
    seeds = find_seeds(numbers, edges, bytes(each == may for each in numbers))
    assert (seeds, find_islands(numbers, edges, seeds, most=6)) == ([1], [[1, 3]])


def test_a_mark_moves_widens_and_merges():
    def after(marks, *edits):
        marked = [Mark(start, end, [Origin(0, Edit(0, 0, ""))]) for start, end in marks]
        moved = marks_after("aa bb cc", list(edits), marked, step=1)
        return [
            (mark.start, mark.end, [(each.before, each.after) for each in mark.origins]) for mark in moved
        ]

    assert after([(3, 5)], Edit(0, 2, "a")) == [(2, 4, [("", "")])]
    assert after([(3, 5)], Edit(4, 8, "x")) == [(3, 5, [("", "cc")])]
    assert after([(0, 2), (3, 5)], Edit(1, 4, "")) == [(0, 2, [("", "bb"), ("aa", "")])]
    assert after([], Edit(3, 5, "b", readings=["x"])) == [(3, 4, [("", "")])]


def test_only_words_that_a_rule_can_join_are_normalized_together():
    cut = normwer.load_profile("en").normalizer.cut(["We paid $2.5 million in May"])
    assert cut == ["We", "paid", "$2.5 million", "in", "May", "\n"]


@pytest.mark.parametrize(
    ("reach", "is_right"),
    [
        (None, False),
        (Reach.COMPANION, False),
        (Reach.TRIGGER, False),
        (Reach.NEIGHBOURS, True),
        (Reach.LINE, True),
    ],
)
def test_check_and_explain_test_the_reach_of_a_step_in_python(cli, load, reach, is_right):
    class NotX(Step):
        local = True

        def edits(self, text):
            return [Edit(*match.span(), "un" + match[1]) for match in re.finditer(r"\bnot (\w+)", text)]

        def reach(self, text):
            return [(match.start(), reach) for match in re.finditer(r"\bnot\b", text) if reach]

    normwer.register("step", "not-x", NotX)
    profile = load("steps: [{type: not-x}]\nexamples: [{different: [it is not fair, so]}]\nidempotent: false")
    faults = check_profile(profile)
    assert all(fault.endswith("`reach` says: not-x") for fault in faults)
    assert (not faults, profile("it is not fair") == "it is unfair") == (is_right, is_right)
    assert cli("explain", "not fair", "-p", profile.files[0]).exit_code == (0 if is_right else 2)


@pytest.mark.parametrize("places", [[(2, 3), (0, 1)], [(0, 2), (1, 3)]])
def test_edits_out_of_order_or_overlapping_are_refused(load, places):
    class Careless(Step):
        def edits(self, text):
            return [Edit(start, end, "x") for start, end in places]

    normwer.register("step", "careless", Careless)
    with pytest.raises(normwer.ProfileError, match="step 'careless' must give its edits from left to right"):
        load("steps: [{type: careless}]")("abc")


@pytest.mark.parametrize(
    ("name", "plugin", "advice"),
    [("bars", print, r"'bars' .* Format\(function\)"), ("BARS", Format(print), "lower case, not 'BARS'")],
)
def test_a_format_that_could_never_work_is_refused(name, plugin, advice):
    with pytest.raises(normwer.InputError, match=advice):
        normwer.register("format", name, plugin)


def test_a_step_that_returns_nothing_makes_no_edits(load):
    class Shy(Step):
        def edits(self, text):
            return [Edit(0, 1, "b")] if text == "a" else None

    normwer.register("step", "shy", Shy)
    assert load("steps: [{type: shy}]").normalize_all(["a", "c"]) == ["b", "c"]


def test_each_language_of_num2words_loads_alone_and_says_the_same():
    assert sorted(num2words_languages()) == sorted(CONVERTER_CLASSES)
    for language, converter in CONVERTER_CLASSES.items():
        assert speller(language, "cardinal")("21") == [converter.to_cardinal(21)]


def test_a_rule_that_keeps_losing_is_searched_again_once_for_each_winner():
    searched = []

    def search_again(rank, start):
        searched.append(start)
        return start + 1, rank, start + 9, None

    short = [(start, 0, start + 2, None) for start in range(0, 900, 2)]
    long = [(start, 1, start + 8, None) for start in range(1, 890, 8)]
    assert winners(short + long, search_again)[: len(short)] == short
    assert len(searched) < 2 * len(short)
