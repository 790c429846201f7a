"""English words that case, punctuation or neighbours decide: pairs by kind, scored in both directions."""

import pytest

import normwer
from normwer.normalizers.engine.marks import Span

SAME = {
    "acronym and its letters": [
        ("a UH-60 flew", "a u h sixty flew"),
        ("a UH-60 flew", "a uh-60 flew"),
        ("flight AH1006", "flight AH 1006"),
        ("mail UM42@example.com", "mail um42@example.com"),
        ("I HAVE UM 20 LEFT", "I have 20 left"),
        ("She went to the ER", "She went to the E.R."),
        ("Take the ER tablets", "take the e r tablets"),
        ("Give the dose IM now", "Give the dose I M now"),
        ("We saw ST elevation", "We saw S T elevation"),
        ("It is ER-positive", "it is e r positive"),
        ("the ER's door", "the E.R.'s door"),
        ("our DR plan", "our D.R. plan"),
        ("Use CF10 3AH", "use c f ten three a h"),
    ],
    "acronym in one case": [
        ("She went to the ER", "she went to the er"),
        ("Give 5 mg IM now", "GIVE FIVE MILLIGRAMS IM NOW"),
        ("He has severe MR", "he has severe mr"),
        ("We saw ST elevation", "WE SAW ST ELEVATION"),
    ],
    "capitals throughout": [
        ("IM GOING TO SEE MR SMITH", "I'm going to see Mr. Smith"),
        ("IM 25 YEARS OLD", "I am twenty five years old"),
        ("WELL ER I THINK SO", "well I think so"),
        ("ASK MS JONES", "ask miss jones"),
        ("MM", ""),
    ],
    "title in capitals": [("see DR Patel", "see doctor Patel"), ("on Elm ST today", "on Elm Street today")],
    "filler": [("Er, I think so", "I think so"), ("Um. Mm, maybe", "maybe"), ("so er yes", "so yes")],
    "millimeters": [("a few mm wide", "a few millimeters wide"), ("half a mm", "half a millimeter")],
    "plural of an acronym": [("Our KPI's rose", "Our KPIs rose"), ("two MRIs", "two mri's")],
    "clitic": [
        ("He's gone home", "He has gone home"),
        ("She's retired", "She has retired"),
        ("It's never really worked", "It has never really worked"),
        ("It's, uh, blistered", "It has blistered"),
        ("What's he want", "What does he want"),
        ("Where's she gone", "Where has she gone"),
        ("We'd already left", "We had already left"),
        ("They'd vanished", "They had vanished"),
        ("I'd come", "I had come"),
        ("I'd come", "I would come"),
        ("I'd need it", "I would need it"),
        ("You shouldn't've", "You should not have"),
    ],
    "verb after a noun": [
        ("The price's gone up", "The price has gone up"),
        ("Mary's coming too", "Mary is coming too"),
        ("My dad's a vet", "My dad is a vet"),
        ("My name's Ann", "My name is Ann"),
        ("The bus's arrived", "The bus has arrived"),
    ],
    "dropped apostrophe": [
        ("He's at home", "hes at home"),
        ("It'll do", "itll do"),
        ("she's been", "shes been"),
    ],
    "street": [
        ("Go to E 14th St.", "go to east fourteenth street"),
        ("123 n main st", "123 North Main Street"),
        ("500 main st nw", "500 Main Street Northwest"),
        ("Go to 12 N. Main St.", "Go to twelve North Main Street"),
        ("1200 K St NW", "twelve hundred K Street northwest"),
        ("9 Oak Ln, Ste 200", "nine Oak Lane suite two hundred"),
        ("4 Park Cres", "four Park Crescent"),
        ("12 Maple Dr. Then left", "twelve maple drive then left"),
        ("twelve maple dr", "twelve maple drive"),
    ],
    "state": [
        ("in Albany, NY", "in Albany, New York"),
        ("in Dayton, OH", "in Dayton Ohio"),
        ("to Roanoke VA 24011", "to Roanoke Virginia 24011"),
        ("in Silver Spring, MD", "in Silver Spring, Maryland"),
        ("in Helena, MT", "in Helena, Montana"),
        ("in baltimore md", "in baltimore maryland"),
    ],
    "mark that is said": [
        ("Her blood type is A-", "Her blood type is A negative"),
        ("rated BB- today", "rated double B minus today"),
        ("It is HER2-.", "It is her two negative"),
        ("Press the # key", "Press the hash key"),
        ("Press * now", "press star now"),
        ("* Buy milk", "buy milk"),
        ("a.b@c.nz", "a dot b at c dot n z"),
    ],
    "broken-off word": [
        ("I must re- reschedule", "I must reschedule"),
        ("I th-- think so", "I think so"),
        ("I wa— want it", "I want it"),
        ("I- I think", "I I think"),
        ("it is A- a thing", "it is a a thing"),
        ("w- we th- think", "we think"),
        ("w- we think", "w we think"),
        ("the manufa- manufacturer", "the manufacturer"),
    ],
    "accent": [("José Núñez", "Jose Nunez"), ("Łódź", "Lodz"), ("SØREN", "Soren"), ("résumé", "resumé")],
    "interjection": [
        ("Ohhhhhh right", "Oh right"),
        ("Uuummm, errr, yes", "yes"),
        ("Mmm-hmmm", "Mm-hmm"),
        ("'Kay then", "OK then"),
        ("Nooo", "no"),
    ],
    "event": [
        ("(beep) Hello", "hello"),
        ("(dial tone) Hello", "hello"),
        ("so (inaudible 00:01:12) then", "so then"),
        ("(speaking Spanish) Hello", "hello"),
        ("(upbeat music) thank you", "thank you"),
        ("so (soft piano music playing) we begin", "so we begin"),
        ("(audience laughs) yes (phone ringing)", "yes"),
        ("(clears his throat) well (laughs nervously)", "well"),
    ],
    "spelled name": [
        ("It's G-R-E-Y", "It's GREY"),
        ("Y-O-U-N-G", "Y-O-U-NG"),
        ("K-E-L-L-E-Y", "k e double l e y"),
        ("It is A-N-N-A", "It is A double N A"),
        ("B-O-O-T-H", "B double O T H"),
        ("L-I-Z", "L I zed"),
        ("via alfa and juliett", "via alpha and juliet"),
    ],
    "medical spelling": [
        ("hyperlipidaemia", "hyperlipidemia"),
        ("haemochromatosis", "hemochromatosis"),
        ("orthopnoea and steatorrhoea", "orthopnea and steatorrhea"),
        ("gastro-oesophageal", "gastroesophageal"),
        ("angio-oedema", "angioedema"),
    ],
}

DIFFERENT = {
    "acronym is no filler": [
        ("She went to the ER last night", "She went to the last night"),
        ("Take metformin ER.", "Take metformin."),
        ("Postcode EH12", "Postcode 12"),
        ("a UH-60 flew", "a 60 flew"),
        ("The code is UM42", "The code is 42"),
        ("relapsed MM", "relapsed"),
    ],
    "acronym is no short form": [
        ("Give 5 mg IM now", "Give 5 mg I'm now"),
        ("a physician, an MD", "a physician, an Maryland"),
        ("signed Ann Lee, MD", "signed Ann Lee, Maryland"),
        ("The VA paid", "The Virginia paid"),
        ("He has MS now", "He has miss now"),
        ("He has severe MR", "He has severe Mr."),
        ("the APR is low", "the April is low"),
        ("a head CT", "a head court"),
        ("in Portland or Salem", "in Portland Oregon Salem"),
    ],
    "spelled name": [
        ("It's G-R-E-Y", "It's G-R-A-Y"),
        ("M-O-U-L-D", "m o l d"),
        ("L-I-C-E-N-C-E", "L-I-C-E-N-S-E"),
    ],
    "millimeters": [("a few mm wide", "a few wide")],
    "clitic": [
        ("He's a doctor", "He has a doctor"),
        ("It's cancer", "It has cancer"),
        ("She's not well", "She does not well"),
        ("What's the plan", "What does the plan"),
        ("I'd like a refund", "I had like a refund"),
        ("We'd gone", "We would gone"),
    ],
    "possessive": [
        ("The patient's mother called", "The patient is mother called"),
        ("The patient's pain", "The patient has pain"),
        ("It is Ann's", "It is Ann is"),
        ("the dog's bowl", "the dogs bowl"),
    ],
    "title or street": [
        ("Call Dr. Patel", "Call drive Patel"),
        ("at 12 Maple Dr.", "at 12 Maple doctor"),
        ("on Main St. and stop", "on Main saint and stop"),
        ("to St. Ives", "to street Ives"),
    ],
    "mark that is said": [
        ("Her blood type is A-", "Her blood type is A"),
        ("The rating is BBB-", "The rating is BBB"),
        ("We need O- blood", "We need O blood"),
        ("Press # to go on", "Press to go on"),
        ("Press # to go on", "Press * to go on"),
        ("kim.park@example.net", "kim park at example dot net"),
    ],
    "whole word before a hyphen": [
        ("we re- open it", "we open it"),
        ("the fox-- it ran", "the it ran"),
        ("pre- and post-war", "and post war"),
        ("the- the end", "the end"),
        ("shares- no, bonds", "no bonds"),
        ("B- and T-cells", "and T cells"),
    ],
    "accent": [("your résumé", "your resume"), ("a rosé", "a rose"), ("PÂTÉ", "pate")],
    "interjection": [("Ooh", "Oh"), ("too", "to")],
    "speech in parentheses": [
        ("tea (and music) please", "tea please"),
        ("so (I like music) yes", "so yes"),
        ("so (the noise was bad) yes", "so yes"),
    ],
    "price or time": [
        ("$2.75", "two hundred seventy five"),
        ("1:30", "one hundred thirty"),
    ],
}


def pairs(kinds):
    return [pytest.param(*pair, id=f"{kind}: {pair[0]}") for kind, each in kinds.items() for pair in each]


def errors(reference, hypothesis, profile="en"):
    # With a first line that has words, since a reference may be empty.
    return normwer.score(["x", reference], ["x", hypothesis], profile).words.errors


@pytest.mark.parametrize(("one", "other"), pairs(SAME))
def test_same_speech_has_no_errors(one, other):
    assert (errors(one, other), errors(other, one)) == (0, 0)


@pytest.mark.parametrize(("one", "other"), pairs(DIFFERENT))
def test_other_speech_has_errors(one, other):
    assert min(errors(one, other), errors(other, one)) > 0


def test_normalizing_twice_equals_once():
    profile = normwer.load_profile("en")
    once = profile.normalize_all(
        [text for each in (SAME | DIFFERENT).values() for pair in each for text in pair]
    )
    assert profile.normalize_all(once) == once


def test_each_dotted_acronym_is_one_token_however_it_is_written():
    profile = normwer.load_profile("en")
    assert (
        sorted(profile.steps["context"].options.tables["dotted"].values())
        == profile.steps["letters"].options.dotted
    )
    for dotted in profile.steps["letters"].options.dotted:
        writings = [dotted, f"{dotted.upper()}."]
        writings += [dotted.replace(".", " ")] * (dotted != "a.h")
        writings += [dotted.replace(".", "").upper()] * (dotted not in ("a.h", "u.h", "u.m"))
        assert {profile(f"the {writing} one") for writing in writings} == {f"the {dotted} one"}


def test_short_forms_keep_their_readings_in_text_that_is_all_capitals():
    steps = normwer.load_profile("en").steps
    tables = steps["context"].options.tables
    assert {*tables["dotted"], *tables["short_form"]} - {"ah", "uh", "um"} == {
        *steps["capitals"].options.words
    }


@pytest.mark.parametrize(
    "word",
    ["it's", "we're", "don't", "i'll", "i'm", "won't", "can't", "let's", "he'd", "gonna", "y'all", "dunno"],
)
@pytest.mark.parametrize("following", ["", " been", " limped"])
def test_a_contraction_is_one_span_with_itself_as_a_reading(word, following):
    span = normwer.load_profile("en").normalizer.pieces(word + following)[0]
    assert isinstance(span, Span)
    assert " " in span.text
    assert word in span.readings


def test_no_rule_ties_a_whole_line_into_one_phrase():
    plain = " bright lamps glow near old walls" * 10
    lines = [f"{plain} {text}{plain}" for pairs in SAME.values() for pair in pairs for text in pair]
    phrases = normwer.load_profile("en").normalizer.cut(lines)
    assert [phrase for phrase in phrases if phrase.count("lamps") > 2] == []


def test_fragments_can_be_kept():
    assert normwer.load_profile("en", {"fragments.mode": "keep"})("so th- they left") == "so th they left"
    assert normwer.load_profile("en")("so th- they left") == "so they left"


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("on June 30, 2020", "on june thirty twenty twenty"),
        ("of June 2021", "of june twenty twenty one"),
        ("$2.61", "two dollars sixty one cents"),
        ("$4.52 per share", "four dollars fifty two per share"),
        ("207 million", "two oh seven million"),
        ("version 2.0", "version two point oh"),
        ("by 0.5%", "by point five percent"),
    ],
)
def test_spoken_numbers_reach_the_default(written, spoken):
    profile = normwer.load_profile("en")
    assert profile(spoken) == profile(written)
