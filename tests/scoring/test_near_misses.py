"""One misheard word costs one error, codes compare digit by digit, and split words match."""

import csv
import random

import pytest
from num2words import num2words

import normwer
from normwer.utterance import Utterance

DIGIT_NAMES = {
    "en": "zero one two three four five six seven eight nine",
    "de": "null eins zwei drei vier fünf sechs sieben acht neun",
    "fr": "zéro un deux trois quatre cinq six sept huit neuf",
}


def errors(references, hypotheses, profile="en"):
    return [pair.counts.errors for pair in normwer.score(references, hypotheses, profile).pairs]


def both_ways(one, other, profile="en"):
    return errors([one, other], [other, one], profile)


@pytest.mark.parametrize(
    ("reference", "hypothesis", "scored", "cost"),
    [
        ("115", "one fifteen", "one hundred fifteen", 0),
        ("303", "three oh four", "three hundred four", 1),
        ("4821", "four eight three one", "four thousand eight hundred three one", 1),
        ("it's", "its", "its is", 1),
        ("they're", "there", "there are", 1),
        ("20-45-77", "204577", "two zero four five seven seven", 0),
        ("583914", "58391", "five hundred eighty three thousand nine hundred", 1),
        ("painkillers", "pain killers", "painkillers", 0),
        ("apart", "a part", "a part", 2),
        ("1,300", "1300", "one thousand three hundred", 0),
        ("5 lb", "£5", "five pounds*", 1),
        ("twenty. Five", "25", "twenty five*", 1),
    ],
)
def test_errors_are_carried_onto_the_default(reference, hypothesis, scored, cost):
    (pair,) = normwer.score(reference, hypothesis, "en").pairs
    assert (" ".join(pair.hypothesis_words), pair.words.errors) == (scored, cost)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("I know you're right", "I know your right"),
        ("then I'll go", "then aisle go"),
        ("so it's late", "so we're late"),
        ("we're gonna win", "we're gone win"),
        ("It costs $4.99", "It costs four ninety eight"),
        ("It costs $4.99", "It costs 499"),
        ("Order 462817", "Order 46287"),
        ("It is 184 06", "It is one eight four six"),
        ("In 2016 it rose", "In two thousand sixty it rose"),
        ("In 2019 it rose", "In two thousand and nine it rose"),
        ("In 2014 it rose", "In two thousand routine it rose"),
        ("In 1905 it rose", "In nineteen hundred and fine it rose"),
        ("About 104 cars", "About a hundred and for cars"),
        ("Wake me at 6 PM", "wake me at six a m"),
        ("My ZIP is 90215", "my zip is nine oh two fifty"),
        ("Call 212-555-4415", "call two one two five five five four four fifty"),
        ("our healthcare plan", "our welfare plan"),
        ("check my voicemail now", "check my voice male now"),
        ("on Northfield Road", "on south field road"),
        ("use the keypad", "use the key pads"),
    ],
)
def test_one_misheard_word_costs_one(one, other):
    assert both_ways(one, other) == [1, 1]


@pytest.mark.parametrize(
    ("written", "spoken", "form", "end"),
    [
        ("{}", "{}", "cardinal", 1_000),
        ("{:,}", "{}", "cardinal", 10**6),
        ("{:,}", "{}", "cardinal", 10**9),
        ("{}.5%", "{} point five percent", "cardinal", 1_000),
        ("${} million", "{} million dollars", "cardinal", 1_000),
        ("{}th", "{}", "ordinal", 1_000),
    ],
)
def test_any_misheard_word_of_a_number_said_with_and_costs_one(written, spoken, form, end):
    rng = random.Random(0)
    for number in rng.sample(range(100, end), 40):
        words = spoken.format(num2words(number, to=form)).replace("-", " ").split()
        words[0] = rng.choice(["a", "one"]) if words[0] == "one" else words[0]
        words[rng.randrange(len(words))] = "zebra"
        pair = f"about {written.format(number)} in all", f"about {' '.join(words)} in all"
        assert both_ways(*pair) == [1, 1], pair


def test_a_number_with_and_matches_before_another_number():
    assert both_ways("In 2005, 2006", "in two thousand and five two thousand six") == [0, 0]


@pytest.mark.parametrize(
    ("one", "other"),
    [("the marketing", "the market share"), ("it increased", "it increase the"), ("inside", "in sight")],
)
def test_a_word_that_only_starts_alike_is_no_near_miss_of_a_join(one, other):
    assert both_ways(one, other) == [2, 2]


def test_a_reading_counts_only_where_it_is_shown():
    assert errors(["say 4821 now", "it's far too late"], ["say one now", "cat dog late"]) == [5, 4]


@pytest.mark.parametrize("reference", ["it's", "5-10% of it", "5% to 10%", "room 303", "th- the B.B.C."])
def test_an_empty_hypothesis_costs_every_word(reference):
    assert normwer.wer(reference, "", "en") == 1


@pytest.mark.parametrize("mark", "&+")
def test_silence_is_no_reading_of_a_chinese_mark(mark):
    assert normwer.cer(mark, "", "zh") == 1


def test_silence_is_right_where_the_reference_allows_it():
    reference = [Utterance("1", "{ yeah / @ }", alternations=True)]
    assert normwer.wer(reference, {"1": ""}) == 0


def test_a_near_miss_is_one_confusion_of_the_word_that_was_said():
    result = normwer.score(["it's late", "PIN 4821"], ["its late", "pin four eight six one"], "en")
    confusions = [(each.reference, each.hypothesis) for each in result.confusions().substitutions]
    assert confusions == [("it's", "its"), ("two", "six")]


@pytest.mark.parametrize("language", DIGIT_NAMES)
@pytest.mark.parametrize("spelled", [(False, False), (False, True), (True, False), (True, True)])
def test_one_wrong_or_lost_digit_costs_one(language, spelled):
    rng, names, pairs = random.Random(0), DIGIT_NAMES[language].split(), []
    for _ in range(200):
        code = rng.choices(range(10), k=rng.randint(3, 10))
        heard, place = code.copy(), rng.randrange(len(code))
        heard[place : place + 1] = rng.choice([[], [(code[place] + rng.randint(1, 9)) % 10]])
        pairs.append(
            [
                "PIN " + (" ".join(names[d] for d in digits) if in_words else "".join(map(str, digits)))
                for digits, in_words in zip((code, heard), spelled, strict=True)
            ]
        )
    assert errors(*zip(*pairs, strict=True), language).count(1) >= 196


@pytest.mark.parametrize(
    ("profile", "one", "other"),
    [
        ("en", "Call 020 7946 0958", "Call 02079460958"),
        ("en", "It is 820 853", "It is 820853"),
        ("en", "It is 73-65", "It is 7365"),
        ("en", "It is 1 2 12", "It is 12 1 2"),
        ("en", "It is 5501332", "It is double five oh one thirty three two"),
        ("en", "Call 555-1212", "Call five five five. One two one two."),
        ("en", "PIN 4021", "PIN four, oh, two, one"),
        ("de", "Code 123456", "Code 12 34 56"),
        ("zh", "号码是4821 7365", "号码是48217365"),
    ],
)
def test_codes_match_however_they_are_grouped(profile, one, other):
    assert both_ways(one, other, profile) == [0, 0]


@pytest.mark.parametrize(
    ("profile", "one", "other"),
    [
        ("en", "Wait two, three days", "Wait 23 days"),
        ("en", "He is 40. Two of us left", "He is 42 of us left"),
        ("en", "Take 1, 2, 5 mg", "Take 125 mg"),
        ("en", "Take two 50 mg tablets", "Take 250 mg tablets"),
        ("en", "Book two four-person rooms", "Book 24 person rooms"),
        ("en", "Wait 10 15 minutes", "Wait 1015 minutes"),
        ("en", "About 20-30 people", "About 2030 people"),
        ("en", "Order 1745 is late", "Order 17:45 is late"),
        ("en", "vitamin B1", "vitamin bone"),
        ("de", "in 2, 3 Tagen", "in 23 Tagen"),
        ("de", "in zwei drei Tagen", "in 23 Tagen"),
    ],
)
def test_marks_and_neighbours_keep_numbers_apart(profile, one, other):
    assert all(both_ways(one, other, profile))


@pytest.mark.parametrize("text", ["He is forty. Two of us left", "Wait two, three days", "one 20 mg capsule"])
def test_text_without_marks_loses_nothing(text):
    assert both_ways(text, normwer.load_profile("en")(text)) == [0, 0]


def test_a_long_code_is_compared_whole():
    rng, names = random.Random(0), DIGIT_NAMES["en"].split()
    digits = rng.choices("123456789", k=400)
    spoken = [names[int(digit)] for digit in digits]
    spoken[50::100] = ["zero"] * 4
    groups = ["".join(digits[start : start + 5]) for start in range(0, 400, 5)]
    assert both_ways(" ".join(groups), " ".join(spoken)) == [4, 4]


@pytest.mark.parametrize("size", [30, 48])
def test_a_word_that_is_no_digit_costs_one_anywhere_in_a_long_code(size):
    digits, names = random.Random(size).choices("123456789", k=size), DIGIT_NAMES["en"].split()
    written = " ".join("".join(digits[start : start + 6]) for start in range(0, size, 6))
    spoken = [names[int(digit)] for digit in digits]
    heard = [" ".join([*spoken[:place], "for", *spoken[place + 1 :]]) for place in range(size)]
    assert errors([written] * size, heard) == [1] * size


@pytest.mark.parametrize(
    ("profile", "one", "other"),
    [
        ("en", "a wind farm", "a windfarm"),
        ("en", "see best bank online dot com", "see bestbankonline.com"),
        ("en", "a trade-in", "a tradein"),
        ("de", "im National Park", "im Nationalpark"),
    ],
)
def test_split_and_joined_words_match(profile, one, other):
    assert both_ways(one, other, profile) == [0, 0]


def test_a_profile_says_which_words_join(tmp_path):
    one, other = ["wind farms", "re-signed", "a long"], ["windfarms", "resigned", "along"]
    (tmp_path / "own.yaml").write_text("extends: en\nscoring: {apart: [Wind-farm]}")
    assert errors(one, other) == [0, 2, 2]
    assert errors(one, other, tmp_path / "own.yaml") == [2, 2, 2]
    for setting in "scoring.joins", "scoring.readings":
        assert errors(one, other, normwer.load_profile("en", {setting: "false"})) == [2, 2, 2]
    assert errors(one, other, "basic") == [2, 2, 2]


def test_a_join_is_traced_and_counted_as_another_reading():
    result = normwer.score("a windfarm here", "a wind farm here", "en")
    assert result.alignments()[0].raw()[1].hypothesis.rules == ["other reading"]
    assert [each.step for each in result.effects() if not each.is_idle] == ["(other readings)", "(all steps)"]


@pytest.mark.parametrize("between", ["room ", ""])
def test_a_long_recording_is_never_cut_inside_a_reading(between):
    rng, names = random.Random(0), DIGIT_NAMES["en"].split()
    numbers = [str(rng.randint(100, 999)) for _ in range(300)]
    written = " ".join(f"{between}{number}." for number in numbers)
    spoken = " ".join(between + " ".join(names[int(digit)] for digit in number) for number in numbers)
    assert both_ways(written, spoken) == [0, 0]


@pytest.mark.parametrize("folder", ["librispeech", "primock", "earnings21/sentences"])
def test_no_system_has_more_errors_than_the_leaderboard_counts(shared, folder):
    with (shared / "data/leaderboard/totals.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["set"] == folder]
    path = shared / "data" / folder
    systems = {row["system"]: path / f"{row['system']}.txt" for row in rows}
    result = normwer.score(path / "ref.txt", systems, "en", metrics="wer")
    assert max(result[row["system"]].words.errors / int(row["errors"]) for row in rows) <= 1.02
