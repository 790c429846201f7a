import math
import pickle
from pathlib import Path

import pytest

import normwer
from normwer.formats import open_corpus
from normwer.utterance import Corpus

SAID, HEARD = ["Guten Morgen", "你好世界", "3 Tage"], ["guten Abend", "你好世间", "drei tage"]


def sides(rows):
    heard = {name: [row[name] for row in rows] for name in ("hyp1", "hyp2")}
    return {"references": [row["ref"] for row in rows], "hypotheses": heard}


def languages(rows):
    return [row["language"] for row in rows]


def test_each_language_scores_as_it_does_alone(mixed):
    found = normwer.score(**sides(mixed.rows), profile="auto", languages=languages(mixed.rows))
    assert list(found.languages) == mixed.languages
    for language, result in found.languages.items():
        expected = normwer.score(**sides(mixed.rows_of(language)), profile=language)
        assert result.to_dict() == expected.to_dict()
        assert result.confusions("hyp1") == expected.confusions("hyp1")


def test_every_way_to_give_languages(package):
    pandas, ids, names = package("pandas"), ["a", "b", "c"], ["de", "zh", "German"]
    said, heard = dict(zip(ids, SAID, strict=True)), dict(zip(ids, HEARD, strict=True))
    frame = pandas.DataFrame({"said": SAID, "heard": HEARD, "language": names})
    utterances = [normwer.Utterance(i, said[i], {"locale": name}) for i, name in zip(ids, names, strict=True)]
    for references, hypotheses, given in [
        (SAID, HEARD, iter(names)),
        (said, heard, names),
        (said, heard, {"c": "de", "b": "zh", "a": "de", "unused": "fr"}),
        (frame.said, frame.heard, frame.language),
        (utterances, heard, None),
    ]:
        assert normwer.score(references, hypotheses, "auto", languages=given).average == {"hypothesis": 0.25}
    assert normwer.score("3 Tage", "drei", "auto", languages="deu")["German"].metrics["wer"] == 0.5
    with pytest.raises(normwer.InputError, match="another order"):
        normwer.score(frame.said, frame.heard, "auto", languages=frame.language[::-1])


@pytest.mark.parametrize(
    ("profile", "given", "message"),
    [
        ("auto", None, r"utterance 1 has no language.*languages=\.\.\."),
        ("auto", ["de", None, "de"], "utterance 2 has no language"),
        ("auto", ["de", "none", "de"], "utterance 2 has the unknown language 'none'"),
        ("auto", ["de", "zh"], "has 2, but there are 3 references"),
        ("auto", Path("languages.csv"), "metadata"),
        ("basic", ["de", "zh", "de"], "use profile='auto'"),
    ],
)
def test_refusals(profile, given, message):
    for call in (normwer.score, normwer.wer):
        with pytest.raises(normwer.InputError, match=message):
            call(SAID, HEARD, profile, languages=given)


@pytest.mark.parametrize("call", [normwer.wer, normwer.cer, normwer.ser])
def test_one_metric_is_the_mean_of_that_metric(call):
    each = call(SAID[::2], HEARD[::2], "de"), call(SAID[1], HEARD[1], "zh")
    assert call(SAID, HEARD, "auto", languages=["de", "zh", "de"]) == sum(each) / 2


def test_one_number_warns_of_a_language_that_it_lacks():
    with pytest.warns(UserWarning, match="the wer is undefined: fr"):
        assert normwer.wer(["ja nein", ""], ["ja", "oui"], "auto", languages=["de", "fr"]) == 0.5


def test_wer_warns_where_it_counts_characters():
    with pytest.warns(UserWarning, match="it counts characters in km"):
        normwer.wer(["ja", "សួស្តី"], ["ja", "សួស្តី"], "auto", languages=["de", "km"])


def test_no_rows_give_an_undefined_mean():
    assert math.isnan(normwer.score([], [], "auto", languages=[]).average["hypothesis"])
    assert math.isnan(normwer.Accumulator("auto").compute().average["hypothesis"])


def test_what_takes_one_profile_says_so():
    with pytest.raises(normwer.ProfileError, match="name one language"):
        normwer.load_profile("auto")
    with pytest.raises(normwer.InputError, match="compare_result"):
        normwer.compare(SAID, {"a": HEARD, "b": SAID}, "auto")
    with pytest.raises(AttributeError, match="each language has its own"):
        _ = normwer.score("a", "a", "auto", languages="de").metrics


def test_frames_and_notebooks(package):
    package("pandas")
    found = normwer.score(SAID, HEARD, "auto", languages=["de", "zh", "de"])
    assert found.to_pandas()[["language", "unit", "rate"]].values.tolist()[0] == ["de", "words", 0.25]
    assert found.to_pandas("utterance")["id"].tolist() == ["1", "3", "2"]
    assert "<td>CER</td>" in found._repr_html_()


def test_files_and_shards(mixed, alone):
    mixed.write_shards()
    assert normwer.score_corpus(open_corpus("all.jsonl"), "auto").to_dict()["languages"] == alone()
    assert normwer.score_shards("shards", "auto").to_dict()["languages"] == alone()


def test_rows_without_ids_are_numbered_through_all_shards(mixed):
    expected = dict(enumerate(mixed.language_of.values(), 1))
    for row in mixed.rows:
        del row["id"]
    mixed.write_shards()
    found = normwer.score_shards("shards", "auto", keep_pairs=True).languages
    assert {
        int(pair.id): language for language, own in found.items() for pair in own["hyp1"].pairs
    } == expected


def test_a_stream_is_not_read_ahead(monkeypatch):
    monkeypatch.setattr("normwer.scoring.scorer.BATCH_CHARACTERS", 1000)
    read, scored = [], []

    def rows():
        for number in range(500):
            read.append(number)
            assert len(read) - sum(scored) < 50
            said = normwer.Utterance(str(number), "a b", {"language": ["de", "en"][number % 2]})
            yield said, said

    found = normwer.score_corpus(Corpus(["a"], rows()), "auto", keep_pairs=False, on_progress=scored.append)
    assert (sum(scored), found["de"].only.batches) == (500, [])


def test_accumulators_that_met_other_languages_add_up(mixed):
    ranks = []
    for rows in (mixed.rows_of("zh"), [row for row in mixed.rows if row not in mixed.rows_of("zh")]):
        rank = normwer.Accumulator("auto")
        for part in (rows[:10], rows[10:]):
            rank.update(**sides(part), languages=languages(part))
        ranks.append(pickle.loads(pickle.dumps(rank)))
    assert len(pickle.dumps(ranks[1])) < 3000
    at_once = normwer.score(**sides(mixed.rows), profile="auto", languages=languages(mixed.rows))
    assert sum(ranks).compute().to_dict() == at_once.to_dict()


@pytest.mark.parametrize(
    "other",
    [
        {"profile": "de"},
        {"profile": "auto", "metrics": "wer"},
        {"profile": "auto", "missing": "skip"},
        {"profile": normwer.AutoProfile({"fillers.mode": "keep"})},
    ],
)
def test_only_like_accumulators_add(other):
    total = normwer.Accumulator("auto")
    total.update("a", "a", languages="de")
    with pytest.raises(normwer.InputError, match="score differently"):
        total + normwer.Accumulator(**other)


def test_a_refused_update_adds_nothing():
    total = normwer.Accumulator("auto")
    with pytest.raises(normwer.InputError):
        total.update(SAID, HEARD, languages=["de", "zh", "elvish"])
    assert total.compute().languages == {}


def test_a_worker_that_gets_the_job_again_keeps_its_profiles():
    sent = pickle.dumps(normwer.AutoProfile({"fillers.mode": "keep"}))
    assert pickle.loads(sent).of("en") is pickle.loads(sent).of("en")
    assert pickle.loads(sent).of("en")("um") == "um"
