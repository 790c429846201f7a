"""Which differences are proposed."""

import pytest

import normwer

FRAMES = [
    "we talked about the {} for a while",
    "then she asked if {} was in the notes",
    "it says {} on this page",
    "there is no {} here as far as i know",
]

FORMATTING = [
    ("dr", "doctor"),
    ("mg", "milligrams"),
    ("mm", "millimeters"),
    ("colour", "color"),
    ("haemoglobin", "hemoglobin"),
    ("ok", "okay"),
    ("gp", "general practitioner"),
    ("bp", "blood pressure"),
    ("b p", "blood pressure"),
    ("e c g", "ecg"),
    ("all right", "alright"),
    ("follow up", "followup"),
    ("15", "fifteen"),
    # No list of ours has these.
    ("sob", "shortness of breath"),
    ("copd", "chronic obstructive pulmonary disease"),
    ("otc", "over the counter"),
    ("afib", "atrial fibrillation"),
    ("ecg", "electrocardiogram"),
    ("hgb", "hemoglobin"),
    ("pt", "patient"),
    ("abx", "antibiotics"),
    ("amox", "amoxicillin"),
    ("glaeconitis", "gleconitis"),
    ("tokenised", "tokenized"),
    ("flux capacitor", "fluxcapacitor"),
    ("appt", "appointment"),
    ("hx", "history"),
    ("cagr", "compound annual growth rate"),
    ("los", "length of stay"),
    ("meds", "medications"),
    ("eps", "earnings per share"),
    ("capex", "capital expenditures"),
    ("r&d", "research and development"),
    ("m and a", "mergers and acquisitions"),
    ("ebitda", "earnings before interest taxes depreciation and amortization"),
]

MISHEARD = """
and/in a/the is/as then/than their/there he/she in/on of/off an/and to/two four/for our/or its/it's
tablet/tablets call/called walk/walking ct/cts pain/painful infect/infection analyses/analysis
fifteen/fifty 15/50 15/fifty 1.5/15 2_3/23 six/sixteen ten/tendon million/billion ff/forty_five
hyper/hypo hypertension/hypotension hyper/hyperactive can/can't form/from were/we're well/we'll
a_part/apart may_be/maybe in_to/into the_rapist/therapist a_long/along re_sign/resign is/i_said
hydroxyzine/hydralazine prednisone/prednisolone celexa/celebrex clonidine/klonopin ileum/ilium
peroneal/perineal dysphagia/dysphasia quinine/quinidine mg/micrograms ml/milligrams mg/mcg
cat/catheter head/headache pen/penicillin heart/hurt breath/breathe ct/city uh/um yes/yeah
mourning/morning filled/filed scrapped/scraped dessert/desert prise/price poet/pet alley/ally
every_day/everyday any_one/anyone in_patient/inpatient on_to/onto cause/because name's/name_is
q&a/que_annie till/tell fell/fellowship
cats/catheters walks/walkers pens/penicillins it/in_time who/was_he_ok us/upset_stomach as/a_sore
"""
MISHEARINGS = [tuple(pair.replace("_", " ").split("/")) for pair in MISHEARD.split()]


def planted(pairs, frames=FRAMES):
    return [[frame.format(pair[side]) for pair in pairs for frame in frames] for side in (0, 1)]


def proposed(said, heard, profile="basic"):
    rules = normwer.score(said, heard, profile).suggest().rules
    return {frozenset((rule.words, rule.other)) for rule in rules}


@pytest.mark.parametrize("profile", ["basic", "en", "none", "whisper-en"])
@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("pair", FORMATTING, ids="/".join)
def test_formatting_is_proposed_and_then_costs_nothing(pair, step, profile):
    said, heard = planted([pair[::step]])
    result = normwer.score(said, heard, profile)
    # `en` reads a unit only after a number, and so does the language profile that suggest asks.
    if result.words.errors and pair != ("mm", "millimeters"):
        assert normwer.wer(said, heard, result.suggest().profile) == 0
    elif profile == "basic":
        assert proposed(said, heard) == {frozenset(pair)}
    elif not result.words.errors:
        assert result.suggest().rules == []


@pytest.mark.parametrize("profile", ["basic", "en", "none"])
@pytest.mark.parametrize("step", [1, -1])
def test_a_mishearing_is_never_proposed_however_regular(profile, step):
    found = {pair for pair in MISHEARINGS if proposed(*planted([pair[::step]]), profile)}
    assert found == set()


def test_formatting_is_found_among_mishearings_and_beside_other_errors():
    pairs = [("hgb", "hemoglobin"), ("gp", "general practitioner"), ("colour", "color"), ("and", "in")]
    said, heard = planted([(f"{ours} um", theirs) for ours, theirs in pairs])
    assert proposed(said, heard) == set(map(frozenset, pairs[:3]))


def test_a_likeness_that_is_not_proven_takes_no_count_from_one_that_is():
    said, heard = planted([("ok", "okay"), ("ok or", "okay right")])
    assert [(rule.words, rule.count) for rule in normwer.score(said, heard).suggest().rules] == [("ok", 8)]


def test_once_is_not_recurring():
    assert proposed(*planted([("colour", "color")], FRAMES[:1])) == set()


def test_one_passage_is_too_little_for_initials_however_many_systems_meet_it():
    said, heard = planted([("bp", "blue pen")], FRAMES[:1])
    assert proposed(said, dict.fromkeys("abc", heard)) == set()


def test_words_that_both_sides_use_are_no_habit():
    said, heard = planted([("bp", "blue pen"), *[("bp", "bp"), ("blue pen", "blue pen")] * 2])
    assert proposed(said, heard) == set()


@pytest.mark.parametrize(
    ("short", "long", "is_proposed"),
    [
        ("cap.", "capsule", True),
        ("cap", "capsule", False),
        ("PET", "pentaerythritol", True),
        ("pet", "pentaerythritol", False),
        ("PC", "piece", False),
        ("WHO", "World Health Organization", True),
        ("who", "World Health Organization", False),
        ("ER", "emergency room", True),
        ("onsite", "on-site", True),
        ("onsite", "on site", False),
        ("Tim", "Timothy", False),
        ("Phillipson", "Philipson", False),
    ],
)
def test_the_raw_text_is_evidence(short, long, is_proposed):
    frames = [frame.capitalize() for frame in FRAMES]
    assert bool(proposed(*planted([(short, long)], frames))) == is_proposed


@pytest.mark.parametrize("profile", ["basic", "de"])
def test_german(profile):
    frames = ["wir haben die {} nicht gesehen", "das ist eine {} für sie", "er hat mit der {} zu tun"]
    pairs = [("eu", "europäische union"), ("das", "dass"), ("seit", "seid"), ("kind", "kinder")]
    assert proposed(*planted(pairs, frames), profile) == {frozenset(pairs[0])}


@pytest.mark.parametrize("profile", ["basic", "fr"])
def test_french_homophones_are_other_words(profile):
    frames = ["il a dit {} dans la rue", "elle est {} pour nous", "on ne voit pas {} sur le pont"]
    pairs = [("ces", "ses"), ("parle", "parlent"), ("quel que", "quelque"), ("cour", "cor"), ("la", "l a")]
    assert proposed(*planted(pairs, frames), profile) == set()


@pytest.mark.parametrize("profile", ["basic", "zh", "none"])
def test_chinese_homophones_are_other_words(profile):
    pairs = [("他", "她"), ("在", "再"), ("北大", "北京 大学")]
    assert proposed(*planted(pairs, ["我 说 {} 很 好", "今天 {} 来 了", "{} 不 是"]), profile) == set()


def test_primock(shared, cli):
    folder = shared / "data/primock"
    text = cli("suggest", folder / "ref.txt", folder / "whisper-1.txt", "--format", "kaldi").stdout
    keys = [line.split(":")[0].strip() for line in text.partition("words:\n")[2].splitlines()]
    assert keys[0] == "ok"
    assert not {"and", "in", "a", "the", "yep", "yeah", "um", "uh"} & set(keys)
