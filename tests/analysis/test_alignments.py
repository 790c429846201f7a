import pickle
from functools import partial
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import normwer
from normwer.formats import corpus_of

ENGLISH = [
    "the", "The", "cat,", "um", "Uh,", "$5.20", "five", "dollars", "twenty", "2020", "two", "thousand",
    "he's", "he", "is", "has", "[noise]", "—", "U.S.", "u", "s", "3rd", "well-known", "a", "hundred",
    "105", "and", "%", "\u200b", "\x1b[31m", "今天", "ok吗", "ﬁ", "e\u0301",
]  # fmt: skip
CHINESE = [*"今天天气很好，。國国嗯 ", "2020年", "二零二零年", "两千", "WiFi", "50%", "（笑）", "“"]
english = st.lists(st.sampled_from([*ENGLISH, "\t", " "]), max_size=9).map(" ".join)
chinese = st.lists(st.sampled_from(CHINESE), max_size=9).map("".join)


def only(reference, hypothesis, profile="en"):
    return normwer.score(reference, hypothesis, profile).alignments()[0]


def check_raw_view(alignment):
    """The spans hold all of both raw texts, and exactly the alignment that was counted."""
    spans, counts, pair = alignment.raw(), alignment.counts, alignment.pair
    assert "".join(span.operations for span in spans) == alignment.operations
    assert list(map(alignment.operations.count, "CSDI")) == list(counts.to_dict().values())[1:]
    for side, absent in (("reference", "I"), ("hypothesis", "D")):
        raw, texts = getattr(pair, side).text, [getattr(span, side) for span in spans]
        assert [token for text in texts for token in text.tokens] == getattr(alignment, side)
        assert "".join("".join(text.text for text in texts).split()) == "".join(raw.split())
        assert all(raw[text.start : text.end] == text.text for text in texts)
        assert [len(text.tokens) for text in texts] == [len(s.operations.replace(absent, "")) for s in spans]


@pytest.mark.parametrize("profile", ["none", "basic", "en", "whisper-en", "sclite", "ko"])
@given(english, english)
def test_raw_view_is_the_counted_alignment(profile, reference, hypothesis):
    check_raw_view(only(reference, hypothesis, profile))


@pytest.fixture(scope="module", params=["characters", "words"])
def zh(request):
    return normwer.Profile(
        {**(own := normwer.load_profile("zh").document), "scoring": {**own["scoring"], "unit": request.param}}
    )


@given(reference=chinese, hypothesis=chinese)
def test_raw_view_of_chinese(zh, reference, hypothesis):
    check_raw_view(only(reference, hypothesis, zh))


@pytest.mark.parametrize(
    ("folder", "system", "profile", "lines"),
    [("earnings21/sentences", "google", "en", 300), ("commonvoice-zh", "whisper-large-v3", "zh", 300)],
)
def test_raw_view_of_public_data(shared, folder, system, profile, lines):
    def read(name):
        with (shared / "data" / folder / f"{name}.txt").open(encoding="utf-8") as file:
            return [line.partition(" ")[2].strip() for line in islice(file, lines)]

    for alignment in normwer.score(read("ref"), read(system), profile).alignments():
        check_raw_view(alignment)


def faced(alignment):
    return [(span.reference.text, span.hypothesis.text, span.operations) for span in alignment.raw()]


def test_an_error_is_shown_on_the_raw_text_with_its_rule():
    alignment = only("Um, take  15 tablets.", "take fifty tablets")
    assert faced(alignment) == [
        ("Um,", "", ""),
        ("take", "take", "C"),
        ("15", "fifty", "S"),
        ("tablets.", "tablets", "C"),
    ]
    number = alignment.raw()[2].reference
    assert (number.start, number.end, number.tokens) == (10, 12, ["fifteen"])
    assert [rule.partition(":")[0] for rule in number.rules] == ["numbers"]


def test_another_reading_stays_with_its_raw_words():
    first, year, last = only("in 1905 too", "in one nine oh five too").raw()
    assert (year.reference.text, year.hypothesis.text) == ("1905", "one nine oh five")
    assert "other reading" in year.hypothesis.rules
    assert first.hypothesis.rules == last.hypothesis.rules == []


def test_characters_are_shown_where_they_are_the_unit():
    alignment = only("今天天氣好。", "今天天汽好", "zh")
    assert (alignment.reference, alignment.operations) == (list("今天天气好"), "CCCSC")
    assert faced(alignment)[3] == ("氣", "汽", "S")


def test_a_segmenters_words_are_found_in_the_raw_text(zh):
    spans = faced(only("我們喜歡北京。", "我们喜欢南京", zh))
    assert spans[0] == (("我們", "我们", "C") if zh.conventions.unit == "words" else ("我", "我", "C"))
    assert [span[:2] for span in spans if span[2] == "S"] in ([("北京。", "南京")], [("北", "南")])


def test_a_path_through_alternations():
    alignment = only("i { saw / seen } it", "i seen that", "sclite")
    check_raw_view(alignment)
    assert alignment.reference == ["i", "seen", "it"]
    assert faced(alignment)[-1][1:] == ("that", "S")


def test_selection():
    result = normwer.score(
        {"a": "x y", "b": "x y z", "c": "x", "d": "x"}, {"a": "x y", "b": "x y", "c": "p q", "d": "y"}
    )
    assert [each.id for each in result.alignments(wrong=True)] == ["b", "c", "d"]
    assert [each.id for each in result.alignments(worst=2)] == ["c", "d"]
    assert [each.id for each in result.alignments(ids="a")] == ["a"]
    with pytest.raises(normwer.InputError, match="no utterance has the id 'e'"):
        result.alignments(ids=["e"])


def test_totals_alone_cannot_be_analysed():
    result = normwer.score_corpus(corpus_of("a", {"s": "b"}), normwer.load_profile(), keep_pairs=False)
    for analysis in (result.confusions, result.groups, result.effects, partial(result.rankings, "none")):
        with pytest.raises(normwer.InputError, match="only totals"):
            analysis()


def test_a_result_pickles_after_analysis():
    result = normwer.score("A b", "a c")
    before = result.alignments()[0].raw()
    assert pickle.loads(pickle.dumps(result)).alignments()[0].raw() == before
