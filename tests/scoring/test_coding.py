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


def test_a_marker_stands_for_each_span(codec):
    (coded, empty), (marked, none) = codec.encode(["Well, 115 left.", ""])
    assert words(codec, coded) == "well one hundred fifteen left"
    assert (len(marked), codec.words(marked)) == (3, coded)
    assert words(codec, codec.spans[marked[1]].default) == "one hundred fifteen"
    assert empty == none == ""


def test_equal_spans_have_the_same_marker(codec):
    first, second, third = codec.encode(["in 2020", "by 2020 too", "in 2021"]).marked
    assert first[1] == second[1] != third[1]


def test_readings_are_worked_out_on_request(codec):
    span = codec.spans[codec.encode(["room 115"]).marked[0][1]]
    assert span.readings == []
    codec.add_readings([span])
    assert "one fifteen" in [words(codec, reading) for reading in span.readings]


def test_the_first_choice_of_an_alternation_is_the_default(codec):
    marked = codec.encode_alternations("we { saw / met } them")
    codec.add_readings([span := codec.spans[marked[1]]])
    assert words(codec, codec.words(marked)) == "we saw them"
    assert [words(codec, reading) for reading in span.readings] == ["met"]


def test_without_readings_nothing_is_marked():
    coded, marked = Codec(normwer.load_profile("en").normalizer, readings=False).encode(["115"])
    assert marked == coded
