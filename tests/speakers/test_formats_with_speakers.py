"""Every format that names speakers gives them to the words: Ana says three, and Bo two."""

import json

import pytest

import normwer
from normwer import InputError
from normwer.formats import ReadOptions, open_corpus

WORDS = [("Good", "Ana"), ("morning", "Ana"), ("all.", "Ana"), ("Sales", "Bo"), ("rose.", "Bo")]
TIMED = [(word, name, float(n), n + 1.0) for n, (word, name) in enumerate(WORDS)]
SEGMENTS = [("Ana", "Good morning all.", 0.0, 3.0), ("Bo", "Sales rose.", 3.0, 5.0)]
TIER = '"IntervalTier"\n"{0}"\n0\n5\n1\n{2}\n{3}\n"{1}"\n'


def lines(template, rows):
    return "".join(template.format(*row) + "\n" for row in rows)


FILES = {
    "turns.txt": lines("{0}: {1}", [(f"Speaker {n}", each[1]) for n, each in enumerate(SEGMENTS, 1)]),
    "talk.stm": lines("talk 1 {0} {2} {3} {1}", SEGMENTS),
    "talk.ctm": lines("talk 1 {2} 1.0 {0} 0.9 lex {1}", TIMED),
    "talk.csv": "speaker,text,start,end\n" + lines("{0},{1},{2},{3}", SEGMENTS),
    "talk.vtt": "WEBVTT\n\n" + lines("00:0{2:.3f} --> 00:0{3:.3f}\n<v {0}>{1}\n", SEGMENTS),
    "talk.srt": lines("1\n00:00:0{2:.0f},000 --> 00:00:0{3:.0f},000\n[SPEAKER_0{2:.0f}]: {1}\n", SEGMENTS),
    "untimed.nlp": "token|speaker|ts|endTs\n" + lines("{0}|{1}||", TIMED),
    "timed.nlp": "token|speaker|ts|endTs\n" + lines("{0}|{1}|{2}|{3}", TIMED),
    "talk.TextGrid": 'File type = "ooTextFile"\nObject class = "TextGrid"\n\n0\n5\n<exists>\n2\n'
    + "".join(TIER.format(*each) for each in SEGMENTS),
    "untimed.json": json.dumps([{"session_id": "talk", "speaker": s, "words": w} for s, w, _, _ in SEGMENTS]),
    "whisperx.json": json.dumps(
        {"segments": [dict(zip(("speaker", "text", "start", "end"), each, strict=True)) for each in SEGMENTS]}
    ),
    "revai.json": json.dumps(
        {
            "monologues": [
                {"speaker": number, "elements": [{"value": w, "ts": a, "end_ts": b} for w, _, a, b in words]}
                for number, words in enumerate([TIMED[:3], TIMED[3:]])
            ]
        }
    ),
}


@pytest.fixture(params=["file", "folder"])
def saved(request, tmp_path):
    def save(side, name, text):
        (folder := tmp_path / side).mkdir()
        (file := folder / f"talk.{name.partition('.')[2]}").write_text(text, "utf-8")
        return file if request.param == "file" else folder

    return save


# One word too many goes to the first speaker.
OTHER = "Speaker 7: good morning all sales\nSpeaker 8: rose\n"


@pytest.mark.parametrize("name", FILES)
def test_as_the_hypothesis(saved, name):
    sides = saved("ref", "turns.txt", OTHER), saved("hyp", name, FILES[name])
    metrics = normwer.score(*sides, metrics="cpwer,wder,wer").metrics
    assert (metrics["cpwer"], metrics["wder"], metrics["wer"]) == (2 / 5, 1 / 5, 0)


@pytest.mark.parametrize("name", FILES)
def test_as_the_reference(saved, name):
    result = normwer.score(saved("ref", name, FILES[name]), saved("hyp", "turns.txt", OTHER), metrics="cpwer")
    counts = [group.systems[0].counts for group in result.groups("speaker").groups]
    assert [(each.insertions, each.deletions, each.reference) for each in counts] == [(1, 0, 3), (0, 1, 2)]


def test_words_of_a_ctm_keep_their_speakers_in_the_segments_of_an_stm(saved):
    heard = FILES["talk.ctm"].replace("Sales 0.9 lex Bo", "Sales 0.9 lex Ana")
    sides = saved("ref", "talk.stm", FILES["talk.stm"]), saved("hyp", "talk.ctm", heard)
    result = normwer.score(*sides, metrics="cpwer,wder")
    assert (len(result.pairs), result.metrics["cpwer"], result.metrics["wder"]) == (2, 2 / 5, 1 / 5)


@pytest.mark.parametrize("join", ["auto", "recording"])
def test_a_table_of_both_sides_does_not_lend_the_system_the_reference_s_speakers(tmp_path, join):

    def cpwer(text):
        (table := tmp_path / "both.csv").write_text(text)
        return normwer.score_corpus(open_corpus(table, options=ReadOptions(join=join)), "basic", "cpwer")

    rows = "id,recording,ref,hyp,speaker,{}\n1,m,a b,a b,Ana,x\n2,m,c,c,Bo,x\n3,n,d,d,Bo,x\n"
    assert cpwer(rows.format("pred_speaker")).metrics["cpwer"] == 2 / 4
    with pytest.raises(InputError, match="names none; in a file that holds both sides"):
        cpwer(rows.format("note"))


def test_whisperx_gives_each_word_its_own_speaker(saved):
    words = [{"word": word, "speaker": name, "start": a, "end": b} for word, name, a, b in TIMED]
    del words[1]["speaker"]
    segment = {
        "text": " Good morning all. Sales rose.",
        "speaker": "Ana",
        "start": 0,
        "end": 5,
        "words": words,
    }
    heard = json.dumps({"segments": [segment], "word_segments": words})
    sides = saved("ref", "talk.stm", FILES["talk.stm"]), saved("hyp", "whisperx.json", heard)
    metrics = normwer.score(*(next(s.glob("*")) if s.is_dir() else s for s in sides), metrics="cpwer").metrics
    assert metrics["cpwer"] == 0


@pytest.mark.parametrize("speaker", [{}, {"speaker": 0}])
def test_a_service_s_channels_are_different_speakers(saved, speaker):
    channels = [
        {
            "transcript": " ".join(word for word, *_ in own),
            "words": [{"word": word, "start": a, "end": b, **speaker} for word, _, a, b in own],
        }
        for own in (TIMED[:3], TIMED[3:])
    ]
    heard = json.dumps({"results": {"channels": [{"alternatives": [each]} for each in channels]}})
    sides = saved("ref", "talk.stm", FILES["talk.stm"]), saved("hyp", "deepgram.json", heard)
    assert normwer.score(*sides, metrics="cpwer").metrics["cpwer"] == 0


@pytest.mark.parametrize("name", ["talk.stm", "talk.ctm"])
def test_a_channel_for_each_speaker_meets_one_for_all(saved, name):
    by_channel = FILES["talk.stm"].replace("1 Ana", "A Ana").replace("1 Bo", "B Bo")
    result = normwer.score(
        saved("ref", "talk.stm", by_channel), saved("hyp", name, FILES[name]), metrics="cpwer,wer"
    )
    assert (result.metrics["cpwer"], result.metrics["wer"], result.only.missing) == (0, 0, [])


def test_turns_from_python_give_the_text():
    def talk(last, text=""):
        return normwer.Utterance("m", text, turns=[normwer.Turn("a", "hi there"), normwer.Turn("b", last)])

    metrics = normwer.score(talk("yes"), talk("no"), metrics="cpwer,wer").metrics
    assert (metrics["cpwer"], metrics["cpwer_recognition"], metrics["wer"]) == (1 / 3, 1 / 3, 1 / 3)
    with pytest.raises(InputError, match="not that of its turns"):
        normwer.score(talk("yes", "hi"), talk("no"))
