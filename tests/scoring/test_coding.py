import pytest

import normwer
from normwer.scoring.coding import EDGE, Codec, Vocabulary, codes_for


@pytest.fixture
def codec():
    return Codec(normwer.load_profile("en").normalizer)


def words(codec, coded):
    return coded.translate(codec.vocabulary.words).strip()


def test_equal_words_share_a_code_and_no_word_has_the_edge():
    assert codes_for(["to", "be", "to", "or"]) == {"to": "\1", "be": "\2", "or": "\3"}
    assert EDGE not in codes_for(["", "a", EDGE]).values()


def test_a_vocabulary_keeps_its_codes_as_it_grows():
    vocabulary = Vocabulary()
    first = vocabulary.code(["the", "cat"])
    assert vocabulary.code(["a", "cat", "saw", "the", "cat"]).endswith(first)
    assert first.translate(vocabulary.words) == "the cat "


def test_a_marker_stands_before_each_span(codec):
    (coded, empty), (marked, _), (markers, none) = codec.encode(["Well, he's tall.", ""])
    assert words(codec, coded) == "well he is tall"
    assert marked.replace(markers, "") == coded
    ((position, span),) = codec.spans(marked, markers)
    assert marked.index(markers) == position
    assert coded[position : position + span.size] == span.default
    assert empty == none == ""


def test_texts_with_the_same_spans_have_the_same_markers(codec):
    first, second, third = codec.encode(["in 2020", "by 2020 too", "in 2021"]).markers
    assert first == second != third


def test_readings_are_worked_out_on_request(codec):
    _, (marked,), (markers,) = codec.encode(["room 115"])
    ((position, span),) = codec.spans(marked, markers)
    assert (position, words(codec, span.default), span.readings) == (1, "one hundred fifteen", [])
    codec.add_readings([span])
    assert "one fifteen" in [words(codec, reading) for reading in span.readings]


def test_the_first_choice_of_an_alternation_is_the_default(codec):
    (coded,), (marked,), (markers,) = codec.encode_alternations("we { saw / met } them")
    ((position, span),) = codec.spans(marked, markers)
    codec.add_readings([span])
    assert (words(codec, coded), position) == ("we saw them", 1)
    assert [words(codec, reading) for reading in span.readings] == ["met"]


def test_without_readings_nothing_is_marked():
    coded, marked, markers = Codec(normwer.load_profile("en").normalizer, readings=False).encode(["115"])
    assert (marked, markers) == (coded, [""])
