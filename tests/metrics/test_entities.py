import json
import pickle
import random
from math import isnan

import pytest

import normwer
from normwer import NormwerError, load_profile, score_corpus
from normwer.normalizers.entities.finder import EntityFinder
from normwer.normalizers.loading.names import built_in_names
from normwer.normalizers.loading.schema import profile_schema
from normwer.normalizers.segmenters.scripts import unspaced
from normwer.utterance import Corpus, Utterance

CLASSES = ["number", "amount", "date", "time", "measure", "code", "address"]


def found(text, profile="en"):
    """The class and the words of each entity."""
    words, entities = EntityFinder(load_profile(profile)).find([text]).get(0, ([], []))
    return [(each.entity, unspaced(" ".join(words[each.start : each.end]))) for each in entities]


def tally(said, heard, profile="en", metric="entities", **options):
    """The wrong entities, and all of them."""
    return normwer.score(said, heard, profile, metrics="entities", **options).only.totals.statistics[metric]


def test_the_share_in_all_and_by_class():
    said, heard = (
        "Hello, Ana. Did you pay $15 on May 3?",
        "hello Ana. Did you pay fifty dollars on May third.",
    )
    result = normwer.score(said, heard, "en", metrics="entities")
    assert list(result.metrics) == ["entities", *(f"entities_{name}" for name in CLASSES)]
    defined = {name: value for name, value in result.metrics.items() if not isnan(value)}
    assert defined == {"entities": 1 / 2, "entities_amount": 1, "entities_date": 0}
    assert [metric.is_detail for metric in result.metric_objects.values()] == [False] + [True] * 7


# Each is one entity, and the whole of its text.
WHOLE = {
    "en": {
        "number": ["15", "-5", "2 1/2", "21st", "5 million", "5-10", "5K"],
        "amount": ["$2.5 million", "15 dollars", "5 million euros", "$5/kg", "50¢", "EUR 20"],
        "date": ["May 3, 2020", "2020", "1990s", "3rd of May", "June of 2021", "2020-05-03"],
        "time": ["3:30 pm", "3 p.m.", "9am-5pm", "5 o'clock"],
        "measure": ["5 km", "5%", "20 percent", "5-10%", "5 mg/day", "5 m2", "30 years", "twenty five lb"],
        "code": ["555-867-5309", "Q3", "COVID-19", "FY2020", "10-K", "1.2.3", "007"],
        "address": ["ana@example.com", "ana.lee85@my-site.co.uk", "https://example.com/news/2020"],
    },
    "de": {
        "number": ["2,5 Millionen", "3:2"],
        "amount": ["3,50 €", "15 Dollar"],
        "date": ["3. Mai 2020", "24. Jul. 2013", "1960er"],
        "time": ["14:30 Uhr", "14 Uhr 30", "8 Uhr 05"],
        "measure": ["5 km", "20 Prozent"],
        "code": ["030-1234567"],
        "address": ["ana@example.com"],
    },
    "fr": {
        "amount": ["5 millions d'euros"],
        "date": ["3 mai 2020"],
        "time": ["21 h 30"],
        "measure": ["20 %", "5 kilomètres"],
        "code": ["06 12 34 56 78"],
    },
    "es": {
        "amount": ["5 €"],
        "date": ["3 de mayo de 2020", "mayo de 2020"],
        "time": ["14:30"],
        "measure": ["5 kg"],
    },
    "pt": {"amount": ["R$ 2,5 bi"], "date": ["1 de outubro de 2020"], "time": ["14h30"], "measure": ["5 km"]},
    "it": {"amount": ["2,5 mld €"], "date": ["1 ottobre 2020"], "time": ["18:45"], "measure": ["30%"]},
    "ru": {
        "amount": ["15 рублей", "5 миллионов долларов"],
        "date": ["5 мая 2020 года", "мае 2020 года"],
        "time": ["10:30"],
        "measure": ["200 г", "20 процентов"],
        "code": ["8 (800) 555-35-01"],
    },
    "hi": {"amount": ["₹50 रुपये"], "date": ["3 मई 2020"], "time": ["7 बजे"], "measure": ["5 किलोमीटर"]},
    "ar": {"amount": ["15 دولار"], "date": ["3 مايو 2020"], "time": ["3:30 م"], "measure": ["5 كم"]},
    "ko": {
        "amount": ["1억 5천만 원"],
        "date": ["2020년 5월 3일"],
        "time": ["오후 3시 15분"],
        "measure": ["5km", "20%"],
    },
    "ja": {
        "number": ["3分の1"],
        "amount": ["1万5000円"],
        "date": ["2020年5月3日", "令和2年"],
        "time": ["午後3時15分"],
        "measure": ["20%", "3年"],
    },
    "zh": {
        "number": ["第2", "21st"],
        "amount": ["15元", "$20万"],
        "date": ["2020年5月3日", "3月-5月"],
        "time": ["下午3点30分"],
        "measure": ["5公里", "5%", "3年"],
        "code": ["010-62751234", "5G"],
        "address": ["ana85@example.com"],
    },
    "yue": {"amount": ["15蚊"], "date": ["2020年5月3號"], "time": ["下晝3點"], "measure": ["5%"]},
    "vi": {
        "amount": ["50.000đ"],
        "date": ["ngày 2 tháng 9 năm 1945", "24 tháng 7"],
        "time": ["9 giờ 30 phút"],
        "measure": ["5 kg"],
    },
    "th": {"amount": ["100 บาท"], "date": ["3 พฤษภาคม พ.ศ. 2563"], "time": ["9:00 น."], "measure": ["5 กม."]},
    "tr": {"number": ["3,5"], "date": ["24.12.2020", "1990'da"], "time": ["14:30"], "measure": ["%20"]},
}


@pytest.mark.parametrize("language", WHOLE)
def test_one_written_thing_is_one_entity(language):
    profile = load_profile(language)
    cases = {text: entity for entity, texts in WHOLE[language].items() for text in texts}
    expected = {text: [(entity, unspaced(profile(text)))] for text, entity in cases.items()}
    assert {text: found(text, profile) for text in cases} == expected


@pytest.mark.parametrize(
    ("language", "text", "classes"),
    [
        ("en", "15, 20 and 25", "number number number"),
        ("en", "2019, 2020 and May 3, June 4", "date date date date"),
        ("en", "Q3 Q4 2020", "code code date"),
        ("en", "5 km 3 mg", "measure measure"),
        ("en", "up 5 million, year over year", "number"),
        ("en", "It was 5. Miles away", "number"),
        ("en", "the 3rd year", "number"),
        ("en", "Um, Dr. Lee can't pay a hundred and five dollars on june thirty", ""),
        ("de", "15, 20 und 25", "number number number"),
        ("zh", "15、20和25", "number number number"),
        ("zh", "2020年5月3日下午3点花了15元", "date time amount"),
    ],
)
def test_what_is_apart_stays_apart(language, text, classes):
    assert [entity for entity, _ in found(text, language)] == classes.split()


def test_every_profile_that_reads_digits_finds_a_number():
    readers = [name for name in built_in_names() if load_profile(name)("15") != "15"]
    assert len(readers) > 50
    assert [name for name in readers if [entity for entity, _ in found("15", name)] != ["number"]] == []


CHANGED = [
    ("May 3", "June 3"),
    ("May 3, 2020", "May 3"),
    ("ana@example.com", "anna@example.com"),
    ("ana@example.com", "ana@example.com.uk"),
    ("$2.5 million", "$2.5 billion"),
    ("3:30 pm", "3:30 am"),
    ("15 dollars", "15 euros"),
    ("555-867-5309", "555 867 well 5309"),
    ("$15", ""),
    ("$15", "$115"),
    ("$15", "one hundred fifteen dollars"),
    ("$15", "$15.50"),
    ("$15", "fifteen dollars and fifty cents"),
    ("15", "1500"),
    ("15", "fifteen hundred"),
    ("15", "15.5"),
    ("15", "15 1/2"),
    ("15", "fifteen and a half"),
    ("15", "$15"),
    ("5", "5%"),
    ("5", "five percent"),
    ("5", "-5"),
    ("5", "negative five"),
    ("6", "sixteen"),
]
UNCHANGED = [
    ("$15", "about $15"),
    ("$15", "fifteen bucks more"),
    ("15", "a 15 and"),
    ("5%", "five per cent up"),
    ("May 3", "the third of May"),
    ("2019, 2020", "2019 and 2020"),
    ("ana@example.com", "mail at ana at example dot com"),
]


@pytest.mark.parametrize("unit", ["words", "characters", "mixed"])
def test_an_error_counts_where_it_changes_the_entity(unit):
    profile = load_profile("en", {"scoring.unit": unit})
    pairs = [*CHANGED, *UNCHANGED]
    wrong = [pair for pair in pairs if tally(*(f"it is {text} so" for text in pair), profile)[0]]
    assert wrong == CHANGED


@pytest.mark.parametrize(
    ("language", "said", "changed", "unchanged"),
    [
        ("de", "es sind 15 da", ["es sind 15 % da", "es sind 15,5 da"], "es sind etwa fünfzehn da"),
        ("fr", "il a 20 ici", ["il a 21 ici", "il a vingt et un ici"], "il a vingt et ici"),
        ("ru", "там 5 было", ["там 5000 было", "там пять процентов было"], "там около пяти было"),
        ("zh", "他有15个", ["他有115个", "他有十五万个", "他有百分之十五个"], "他有大约十五个"),
        ("ja", "15人です", ["115人です", "15万人です"], "約十五人です"),
        ("th", "มี 15 คน", ["มี 115 คน", "มี 15 ล้านคน"], "มีประมาณสิบห้าคน"),
    ],
)
def test_edges_in_other_languages(language, said, changed, unchanged):
    assert [tally(said, heard, language) for heard in changed] == [(1, 1)] * len(changed)
    assert tally(said, unchanged, language) == (0, 1)


def test_a_misheard_neighbour_is_no_error_in_it():
    assert tally("we paid $15 today", "we made $15 to day") == (0, 1)


def test_a_segmenter_s_words():
    profile = load_profile("zh", {"scoring.unit": "words"})
    said = "他在2020年5月3日花了15元买书"
    assert tally(said, "她在二零二零年五月三日花了十五元卖书", profile) == (0, 2)
    assert tally(said, "他在2020年6月3日花了15元买书", profile, "entities_date") == (1, 1)


def test_without_readings():
    profile = load_profile("en", {"scoring.readings": False})
    assert tally("$20 in 2020", "twenty bucks in twenty twenty", profile) == (1, 2)
    assert tally("$20 in 2020", "twenty bucks in twenty twenty") == (0, 2)


def test_alternations_and_several_references():
    def statistics(said, heard):
        corpus = Corpus(["system"], [(said, Utterance("1", heard))])
        return score_corpus(corpus, load_profile("en"), "entities").only.totals.statistics["entities"]

    said = Utterance("1", "{ well / @ } it is { 5 km / 3 mi } for $15", alternations=True)
    assert statistics(said, "it is three miles for $50") == (1, 2)
    said = Utterance("1", "it is $15 now", other_references=("so it was $50 on May 3",))
    assert statistics(said, "so it was $50 on May 4") == (1, 2)


def test_a_long_pair_scores_as_its_sentences_do():
    chance = random.Random(1)
    said, heard = [], []
    for number in range(300):
        words = [f"w{chr(97 + chance.randrange(26))}{chr(97 + chance.randrange(26))}x" for _ in range(14)]
        ours, theirs = chance.choice(CHANGED + UNCHANGED) if number % 7 == 0 else ("", "")
        said.append(" ".join([*words[:7], ours, *words[7:]]))
        words[2] = chance.choice([words[2], "", "other", "two more"])
        heard.append(" ".join([*words[:7], theirs, *words[7:]]))
    wrong, count = tally(said, heard)
    assert 0 < wrong < count
    assert tally(" ".join(said), " ".join(heard)) == (wrong, count)


def test_the_count_is_the_same_for_every_system():
    rows = [tuple(Utterance("1", text) for text in ("$15 on May 3", "$15 on May 3", "", "1 2 3 4 km"))]
    result = score_corpus(Corpus(["a", "b", "c"], rows), load_profile("en"), "entities")
    assert [system.totals.statistics["entities"] for system in result.systems] == [(0, 2), (2, 2), (2, 2)]


@pytest.mark.parametrize("profile", ["basic", "none", "whisper-en"])
def test_a_profile_without_classes_is_refused(profile):
    with pytest.raises(NormwerError, match=f"profile {profile} has no rule .* choose a language's profile"):
        normwer.score("15", "15", profile, metrics="entities")


@pytest.fixture
def manifest(file):
    rows = [("en", "pay $15 on May 3", "pay $50 on May 3"), ("de", "5 km", "5 km"), ("zu", "u 15", "u 16")]
    lines = [{"language": tag, "text": said, "pred_text": heard} for tag, said, heard in rows]
    return file("\n".join(map(json.dumps, lines)), "rows.jsonl")


def test_under_auto_a_language_without_classes_has_no_value():
    said, heard = ["pay $15 on May 3", "u 15"], ["pay $50 on May 3", "u 16"]
    result = normwer.score(said, heard, "auto", metrics="entities", languages=["en", "zu"])
    assert result.languages["en"].metrics["entities"] == 1 / 2
    assert isnan(result.languages["zu"].metrics["entities"])


@pytest.mark.parametrize("profile", ["en", "auto"])
def test_workers_give_the_same(cli, manifest, profile):
    arguments = "score", manifest, "-p", profile, "--metrics", "entities", "--json"
    alone, shared = (cli(*arguments, "--jobs", jobs) for jobs in (1, 2))
    assert alone.exit_code == 0
    assert alone.stdout == shared.stdout


def test_a_result_pickles():
    result = normwer.score("pay $15", "pay $115", "en", metrics="entities")
    assert pickle.loads(pickle.dumps(result)).metrics["entities"] == 1


OWN = """
format: 2
extends: en
steps:
  - name: orders
    type: rules
    before: numbers
    tables: {pack: [crates, pallets]}
    rules:
      - {name: order, match: 'ORD \\d+', say: "{0}", %s}
      - {name: feast, words: [christmas], say: "{0}", entity: date}
    entity_words:
      - {after: number, entity: measure, words: ["(full |){pack}"]}
"""


def test_a_user_s_rules(file):
    profile = file(OWN % "entity: code", "own.yaml")
    assert found("ORD 15 has 3 full crates by Christmas", profile) == [
        ("code", "ord fifteen"),
        ("measure", "three full crates"),
        ("date", "christmas"),
    ]


def test_the_first_class_that_fits(file):
    profile = file(OWN % "entity: [{when: {0: '.*0'}, entity: address}, code]", "own.yaml")
    assert [entity for entity, _ in found("ORD 10 or ORD 11", profile)] == ["address", "code"]


def test_classes_sign_the_metric_and_not_the_rules(file):
    code, date = (load_profile(file(OWN % f"entity: {name}", f"{name}.yaml")) for name in ("code", "date"))
    assert code.rules_digest == date.rules_digest
    assert len({normwer.score("a", "a", each, metrics="entities").signature for each in (code, date)}) == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("entity: code", "entity: money", r"own.yaml:10: unknown value 'money'"),
        ("entity: code", "entity: [{when: {n: x}, entity: code}]", r"own.yaml:10: unknown group 'n'"),
        (
            'say: "{0}", entity: code',
            "write: x, entity: code",
            r"own.yaml:10: a rule with an entity needs say",
        ),
        ("{pack}", "{packs}", r"own.yaml:13: unknown table 'packs'"),
        ("after: number, ", "", r"own.yaml:13: say which classes"),
        ("after: number, ", "after: number, match: '(', ", r"own.yaml:13: bad pattern"),
    ],
)
def test_faults_name_their_line(file, old, new, message):
    with pytest.raises(NormwerError, match=message):
        load_profile(file((OWN % "entity: code").replace(old, new), "own.yaml"))


def test_classes_pass_through_a_profile_step(file):
    steps = "[{name: english, type: profile, profile: en, before: lowercase, match: '[ -~]+'}]"
    profile = file(f"format: 2\nextends: basic\nsteps: {steps}\n", "outer.yaml")
    text = "15, 20 and 5 km for 3 dollars"
    assert found(text, profile) == found(text)
    assert len(found(text)) == 4


def test_the_schema_lists_the_classes():
    assert {"enum": sorted(CLASSES)} in profile_schema()["$defs"]["Rule"]["properties"]["entity"]["anyOf"]
