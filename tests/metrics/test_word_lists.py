from math import isnan

import pytest

from normwer import NormwerError, load_profile


@pytest.fixture
def keywords(scored, file):
    """The error rate, precision and recall."""

    def measure(terms, *rows, **options):
        listed = file("\n".join(terms))
        return tuple(scored(f"keywords={listed}", *rows, **options).metrics.values())

    return measure


def test_misses_and_false_alarms(keywords):
    rows = [("take aspirin now", "take Aspirin, now"), ("no insulin", "no aspirin"), ("insulin", "in sudan")]
    assert keywords(["ASPIRIN", "insulin"], *rows) == (3 / 3, 1 / 2, 1 / 3)


@pytest.mark.parametrize(
    ("heard", "recall"),
    [("to new york now", 1), ("x new york x x", 1), ("to new big york now", 0), ("to new now", 0)],
)
def test_a_phrase_must_be_whole(keywords, heard, recall):
    assert keywords(["New York"], ("to new york now", heard))[2] == recall


def test_a_term_in_the_wrong_place_is_not_found(keywords):
    assert keywords(["oslo"], ("oslo a b c", "a b c oslo")) == (2, 0, 0)


def test_the_longest_term_counts_and_its_part_is_no_false_alarm(keywords):
    assert keywords(["new york", "new york times"], ("new york times", "new york dimes")) == (1, 1, 0)


def test_no_term_in_the_reference(keywords):
    rate, precision, recall = keywords(["oslo"], ("also", "oslo"))
    assert (isnan(rate), precision, isnan(recall)) == (True, 0, True)


@pytest.mark.parametrize("said", ["Vision 2020", "vision twenty twenty", "vision two thousand and twenty"])
def test_terms_are_found_in_any_reading(keywords, said):
    assert keywords(["Vision 2020"], (said, "vision 2020"), profile="en") == (0, 1, 1)


def test_terms_are_found_in_characters_however_words_are_cut(keywords, by_character):
    rows = [("我吃 阿司 匹林了", "我吃阿司匹林 了"), ("胰岛素", "一岛素"), ("用ai的rain", "用ai的pain")]
    assert keywords(["阿司匹林", "胰岛素", "AI"], *rows, profile=by_character) == (1 / 3, 1, 2 / 3)


def test_a_list_as_people_save_it(scored, file):
    terms = file("\ufeff# drugs\r\n  aspirin \r\n\r\ninsulin\t2.5\r\n")
    assert scored(f"keywords={terms}", ("drugs aspirin insulin", "aspirin")).metrics["keywords_recall"] == 0.5


def test_a_csv_file_lists_terms_in_its_first_column(scored, file):
    terms = file('term,kind\naspirin,drug\n"Smith, Jones",firm\n,\n', "terms.csv")
    found = scored(f"keywords={terms}", ("aspirin from smith jones", "aspirin from smith")).metrics
    assert found["keywords_recall"] == 0.5


@pytest.mark.parametrize(("text", "message"), [("\n", "is empty"), ("...\n", "leaves nothing")])
def test_a_list_without_terms(scored, file, text, message):
    with pytest.raises(NormwerError, match=message):
        scored(f"keywords={file(text)}", ("a", "a"))


def test_a_profile_that_removes_a_keyword_is_refused_each_time(scored, file):
    metrics = scored(f"keywords={file('um')}", ("um", "um")).metric_objects.values()
    for _ in range(2):
        with pytest.raises(NormwerError, match="removes the keyword 'um'"):
            scored(metrics, ("um", "um"), profile="en")


def test_unknown_words(measure, file):
    known = file("The\nsaw\na\n")
    rows = [("the yak saw a gnu", "a yak saw a new"), ("saw", "saw zebu"), ("the emu", "the emu the")]
    assert measure(f"oov={known}", *rows) == 2 / 3


def test_kaldis_word_numbers_are_not_words(measure, file):
    assert measure(f"oov={file('a 1' + chr(10) + 'b 2')}", ("a 1 2", "b 1 3")) == 1 / 2


def test_lists_for_a_language_with_a_segmenter(scored, file):
    words, weights = file("今天\n吃\n"), file("今天 0\n阿司匹林 3\n", "weights.txt")
    listed = f"oov={words},wwer={weights},keywords={words}"
    found = scored(listed, ("今天吃阿司匹林", "今天喝阿司匹林"), profile="zh").metrics
    assert (found["oov"], found["wwer"], found["keywords_recall"]) == (0, 1 / 4, 1 / 2)


def test_terms_in_characters_where_spaces_count(keywords):
    profile = load_profile("basic", {"scoring.unit": "characters"})
    rows = [("to new york we go", "too new york he go"), ("renew yorkshire", "new york")]
    assert keywords(["New York"], *rows, profile=profile)[2] == 1
