"""What speech services and toolkits write."""

import json
import math

import pytest

import normwer
from normwer import InputError
from normwer.formats import ReadOptions, open_corpus, read
from normwer.utterance import list_left_out

# Text, start, end, speaker and confidence.
WORDS = [
    ("Good", 0.0, 0.5, 1, 0.5),
    ("morning,", 0.5, 1.0, 1, 0.25),
    ("Sales", 2.0, 2.5, 2, 0.75),
    ("rose.", 2.5, 3.0, 2, 1.0),
]
TEXT = " ".join(word[0] for word in WORDS)
TURNS = [WORDS[:2], WORDS[2:]]


def said(words):
    return " ".join(word[0] for word in words)


def with_marks(word_item, mark_item, words=WORDS):
    """As the services do that list punctuation apart."""
    for text, *rest in words:
        yield word_item(text.strip(",."), *rest)
        if text[-1] in ",.":
            yield from mark_item(text[-1])


def amazon(speakers_in_items=True):
    def word(text, start, end, speaker, confidence):
        label = {"speaker_label": str(speaker)} if speakers_in_items else {}
        alternatives = [{"content": text, "confidence": str(confidence)}]
        return {"start_time": str(start), "end_time": str(end), "alternatives": alternatives} | label

    items = list(with_marks(word, lambda mark: [{"alternatives": [{"content": mark, "confidence": "0.0"}]}]))
    turns = [{"start_time": str(turn[0][1]), "speaker_label": str(turn[0][3])} for turn in TURNS]
    results = {"transcripts": [{"transcript": TEXT}], "items": items, "speaker_labels": {"segments": turns}}
    return {"jobName": "my job", "status": "COMPLETED", "results": results}


def google(start, end, speaker, time):
    def listed(words, with_speakers):
        return [
            {"word": w, end: time(e), "confidence": c}
            | ({start: time(s)} if s else {})
            | ({speaker: who} if with_speakers else {})
            for w, s, e, who, c in words
        ]

    is_v1 = speaker != "speakerLabel"
    results = [
        {"alternatives": [{"transcript": f" {said(t)}", "words": listed(t, not is_v1)}]} for t in TURNS
    ]
    return {"results": results + [{"alternatives": [{"words": listed(WORDS, True)}]}] * is_v1}


def azure():
    def timed(start, end):
        return {"offsetInTicks": start * 1e7, "durationInTicks": (end - start) * 1e7}

    def phrase(turn):
        words = [{"word": w.lower().strip(",."), "confidence": c, **timed(s, e)} for w, s, e, _, c in turn]
        best = [{"display": said(turn), "confidence": 0.1, "words": words}, {"display": "wrong"}]
        return {"channel": 0, "speaker": turn[0][3], "nBest": best, **timed(turn[0][1], turn[-1][2])}

    return {"combinedRecognizedPhrases": [{"display": TEXT}], "recognizedPhrases": list(map(phrase, TURNS))}


def deepgram(*channels):
    def channel(words):
        listed = [
            {"word": w.lower(), "punctuated_word": w, "start": s, "end": e, "speaker": who, "confidence": c}
            for w, s, e, who, c in words
        ]
        return {"alternatives": [{"transcript": said(words), "words": listed}]}

    return {"metadata": {"request_id": "r"}, "results": {"channels": list(map(channel, channels))}}


def assemblyai():
    words = [
        {"text": w, "start": int(s * 1000), "end": int(e * 1000), "speaker": str(who), "confidence": c}
        for w, s, e, who, c in WORDS
    ]
    return {"id": "job-1", "status": "completed", "audio_url": "a.wav", "text": TEXT, "words": words}


def rev():
    def word(text, start, end, _, confidence):
        return {"type": "text", "value": text, "ts": start, "end_ts": end, "confidence": confidence}

    def monologue(turn):
        items = list(with_marks(word, lambda mark: [{"type": "punct", "value": mark}], turn))
        return {"speaker": turn[0][3], "elements": [items[0], {"type": "punct", "value": " "}, *items[1:]]}

    return {"monologues": list(map(monologue, TURNS))}


def speechmatics():
    def word(text, start, end, speaker, confidence):
        best = {"content": text, "confidence": confidence, "speaker": str(speaker)}
        return {"type": "word", "start_time": start, "end_time": end, "alternatives": [best]}

    def mark(text):
        return [{"type": "punctuation", "attaches_to": "previous", "alternatives": [{"content": text}]}]

    return {"format": "2.9", "job": {"id": "j"}, "results": list(with_marks(word, mark))}


def old_speechmatics():
    def word(text, start, end, _, confidence):
        return {"name": text, "time": str(start), "duration": str(end - start), "confidence": str(confidence)}

    words = list(with_marks(word, lambda mark: [{"name": mark, "time": "9", "confidence": "0.1"}]))
    speakers = [{"name": str(turn[0][3]), "time": str(turn[0][1])} for turn in TURNS]
    return {"job": {"name": "a.wav"}, "format": "1.0", "speakers": speakers, "words": words}


def elevenlabs():
    words = [
        {"text": w, "type": "word", "start": s, "end": e, "speaker_id": str(who), "logprob": math.log(c)}
        for w, s, e, who, c in WORDS
    ]
    words[2:2] = [{"text": " ", "type": "spacing"}, {"text": "(door slams)", "type": "audio_event"}]
    return {"language_code": "en", "text": "Good morning, (door slams) Sales rose.", "words": words}


def nanos(time):
    return {"seconds": str(int(time)), "nanos": int(time % 1 * 1e9)}


V2 = google("startOffset", "endOffset", "speakerLabel", "{}s".format)
RESPONSES = {
    "Amazon": amazon(),
    "Amazon with speakers apart": amazon(speakers_in_items=False),
    "AssemblyAI": assemblyai(),
    "Azure": azure(),
    "Deepgram": deepgram(WORDS),
    "Deepgram in stereo": deepgram(WORDS, WORDS),
    "Deepgram by channel": deepgram(*reversed(TURNS)),
    "ElevenLabs": elevenlabs(),
    "Google v1": google("startTime", "endTime", "speakerTag", "{}s".format),
    "Google from a client": google("start_time", "end_time", "speaker_tag", nanos),
    "Google v2": V2,
    "Google batch": {"results": {"gs://a.wav": {"inlineResult": {"transcript": V2}}}},
    "Google operation": {"name": "1", "done": True, "response": V2},
    "Rev.ai": rev(),
    "Speechmatics": speechmatics(),
    "Speechmatics v1": old_speechmatics(),
}


@pytest.mark.parametrize("name", RESPONSES)
def test_words_speakers_times_and_confidences(write, name):
    turns = list(read(write("talk.json", json.dumps(RESPONSES[name]))))
    assert [(u.text, u.fields["speaker"], u.fields["start"], u.fields["end"]) for u in turns] == [
        ("Good morning,", "1", 0, 1),
        ("Sales rose.", "2", 2, 3),
    ]
    assert [u.fields["confidences"] for u in turns] == [pytest.approx([0.5, 0.25]), pytest.approx([0.75, 1])]


@pytest.mark.parametrize("name", RESPONSES)
def test_as_a_file_a_folder_and_a_reference(write, cli, paired, name):
    response = write("heard/talk.wav.json", json.dumps(RESPONSES[name], indent=1))
    text = write("said/talk.txt", "Good morning,\nSales rose.\n")
    for sides in ((text, response), (response, text), ("said", "heard"), (response, response)):
        assert [row[1:] for row in paired(*sides)] == [(TEXT, TEXT)]
    assert f"Read as json ({name.split()[0]}" in cli("score", "said", "heard").stdout
    ignoring = write("talk.stm", "talk A x 0 2.5 a\ntalk A x 2.5 4 IGNORE_TIME_SEGMENT_IN_SCORING\n")
    assert paired(ignoring, response) == [("talk", "a", "Good morning, Sales")]
    assert "can be read but not written" in cli("normalize", response).stderr
    assert "holds one side only" in cli("score", response).stderr


OWN_TRANSCRIPTS = {
    "amazon": lambda it: it["results"]["transcripts"][0]["transcript"],
    "assemblyai": lambda it: it["text"],
    "deepgram": lambda it: it["results"]["channels"][0]["alternatives"][0]["transcript"],
    "google-v1": lambda it: " ".join(each["alternatives"][0]["transcript"] for each in it["results"]),
    "revai": lambda it: " ".join("".join(e["value"] for e in each["elements"]) for each in it["monologues"]),
    "speechmatics-v1": lambda it: " ".join(word["name"] for word in it["words"]),
    "speechmatics-v2": lambda it: " ".join(each["alternatives"][0]["content"] for each in it["results"]),
}


@pytest.mark.parametrize("name", OWN_TRANSCRIPTS)
def test_real_responses_equal_their_own_transcripts(shared, name):
    path = shared / f"data/vendors/{name}.json"
    result = normwer.score(OWN_TRANSCRIPTS[name](json.loads(path.read_text("utf-8"))), path)
    assert (result.metrics["wer"], result.words.reference > 50) == (0, True)
    turns = list(read(path))
    assert all(len(turn.fields["confidences"]) == len(turn.text.split()) for turn in turns)
    words_a_second = result.words.reference / (turns[-1].fields["end"] - turns[0].fields["start"])
    assert 1.5 < words_a_second < 4


def test_the_services_text_stands_where_its_words_differ(write):
    response = azure()
    response["recognizedPhrases"][1]["nBest"][0]["display"] = "In 2020, sales-tax rose."
    assert [u.text for u in read(write("a.json", json.dumps(response)))][1] == "In 2020, sales-tax rose."


@pytest.mark.parametrize("text", ["(cough) 20 (sigh)", "20 (cough)(sigh)", "(cough)(sigh) 20"])
def test_speech_beside_a_sound_stays_though_the_word_list_spells_it_otherwise(write, text):
    words = [{"text": sound, "type": "audio_event"} for sound in ("(cough)", "(sigh)")]
    response = {"text": text, "words": [*words, {"text": "twenty", "type": "word"}]}
    assert [u.text for u in read(write("a.json", json.dumps(response)))] == ["20"]


def test_a_sound_leaves_no_punctuation_and_no_words_with_the_speaker_before_it(write):
    listed = [
        ("hi", "word", "a"),
        ("(laughs)", "audio_event", "b"),
        ("five", "word", "b"),
        ("ok", "word", "b"),
    ]
    words = [{"text": text, "type": kind, "speaker_id": who} for text, kind, who in listed]
    for text, expected in (("hi (laughs) 5 ok", ["hi", "5 ok"]), ("(laughs).", [])):
        response = json.dumps({"text": text, "words": words})
        assert [u.text for u in read(write("a.json", response))] == expected


def test_no_spaces_are_added_to_a_script_without_them(write):
    words = [{"word": word, "confidence": c} for word, c in (("東京|トーキョー", 0.5), ("へ|エ", 0.25))]
    response = {"results": [{"alternatives": [{"transcript": "東京へ。", "words": words}]}]}
    [turn] = read(write("a.json", json.dumps(response)))
    assert (turn.text, turn.fields["confidences"]) == ("東京へ。", [0.25])


@pytest.mark.parametrize(
    "response",
    [
        {"jobName": "a", "results": {"transcripts": [{"transcript": ""}], "items": []}},
        {"totalBilledTime": "15s", "requestId": "1"},
        {"results": [{"resultEndOffset": "3s"}]},
        {"combinedRecognizedPhrases": [], "recognizedPhrases": []},
        {"monologues": []},
        deepgram([]),
        {"text": "", "segments": []},
        {"segments": [], "word_segments": [], "language": "en"},
        {"systeminfo": "AVX", "result": {"language": "en"}, "transcription": []},
    ],
)
def test_silence_deletes_every_word(write, counts, response):
    assert counts(write("talk.txt", "a b\nc"), write("a.json", json.dumps(response))) == (3, 0, 3, 0)


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"status": "error", "audio_url": "a.wav", "text": None}, "status is 'error'"),
        ({"jobName": "my job", "status": "FAILED"}, "status is 'FAILED'"),
        ({"results": {name: {"transcript": V2} for name in "ab"}}, "holds 2 recordings"),
        ({"job": "j1", "output": {"best": "a"}, "status": "DONE"}, "unknown shape.*'job'.*dotted path"),
        ({"meta": {"name": "x"}, "output": {"best": "a"}}, "unknown shape"),
        ({"name": "x", "seconds": 3}, "unknown shape"),
        ({"segments": [], "body": [{"value": "a"}]}, "unknown shape"),
        ({"monologues": ["a"]}, "list of objects"),
        ({"error": "The service is not available"}, "unknown shape"),
        ({"id": "abc", "status": "queued", "text": None}, "holds no transcript, but 'queued'"),
    ],
)
def test_what_is_no_transcript_is_refused(write, counts, document, message):
    with pytest.raises(InputError, match=f"a.json:1: .*{message}"):
        counts(write("talk.txt", "a"), write("a.json", json.dumps(document)), join="recording")


def test_diarized_segments_pair_by_time_and_not_by_their_numbers(write, paired):
    def diarized(name, *parts):
        keys = ("start", "end", "speaker", "text")
        segments = [
            {"type": "transcript.text.segment", "id": f"seg_{n}", **dict(zip(keys, part, strict=True))}
            for n, part in enumerate(parts)
        ]
        return write(name, json.dumps({"segments": segments}))

    one = diarized("a.json", (0, 1, "A", "a"), (1, 3, "B", "b c"))
    assert paired(one, diarized("b.json", (0, 2, "A", "a b"), (2, 3, "B", "c"))) == [("a", "a b c", "a b c")]
    assert [u.fields["speaker"] for u in read(one)] == ["A", "B"]


def test_two_channels_that_say_the_same_at_other_times(write):
    later = [(text, start + 9, end + 9, *rest) for text, start, end, *rest in WORDS]
    assert len(list(read(write("a.json", json.dumps(deepgram(WORDS, later)))))) == 4


def test_whispers_segments_alone_and_its_confidences(write, paired):
    words = [{"word": " a", "probability": 0.5}, {"word": " b", "probability": 1}]
    segments = [
        {"id": n, "seek": 0, "start": n, "end": n + 1, "text": " a b", "words": words} for n in (0, 1)
    ]
    path = write("a.json", json.dumps(segments))
    assert paired(write("a.txt", "x"), path)[0][2] == "a b a b"
    assert next(read(path)).fields["confidences"] == [0.5, 1]


def test_whisper_cpp_may_cut_inside_a_word(write, paired):
    pieces = ["", " Americ", "ans", " don", "'t"]
    stamps = {"from": "00:00:00,000", "to": "00:00:01,000"}
    path = write("a.json", json.dumps({"transcription": [{"timestamps": stamps, "text": t} for t in pieces]}))
    assert paired(write("a.txt", "x"), path)[0][2] == "Americans don't"


def test_wrong_times_in_whispers_json_keep_its_order(write, paired):
    times = [(1.6, 2.5), (1.1, 4), (5, 4.5), (6, None), (None, None)]
    segments = [{"start": s, "end": e, "text": t} for (s, e), t in zip(times, "abcde", strict=True)]
    for count in range(2, 6):
        heard = write("a.json", json.dumps({"text": "", "segments": segments[:count]}))
        assert paired(write("a.txt", "x"), heard)[0][2] == " ".join("abcde"[:count])


NESTED = {"id": "u1", "out": {"best": [{"said": "A"}, {"said": "B"}], "only": [{"said": "C"}]}}


@pytest.mark.parametrize(
    ("path", "text"),
    [("out.best.0.said", "A"), ("out.best[1].said", "B"), ("out.best.*.said", "A B"), ("out.only.said", "C")],
)
@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_dotted_paths(write, paired, cli, name, path, text):
    heard = write(name, json.dumps(NESTED))
    assert paired(write("ref.txt", "u1 x"), heard, hypothesis_column=path) == [("u1", "x", text)]
    write("normal" + name, cli("normalize", heard, "--hypothesis-column", path).stdout)
    assert paired("ref.txt", "normal" + name, hypothesis_column=path)[0][2] == text.lower()


@pytest.mark.parametrize(
    ("path", "message"),
    [("out.best.said", r"list of 2.*0\.said"), ("out.bset.0", r"nothing at 'out\.bset\.0'")],
)
def test_paths_that_lead_to_no_one_place(write, paired, path, message):
    with pytest.raises(InputError, match=message):
        paired(write("ref.txt", "x"), write("a.json", json.dumps(NESTED)), hypothesis_column=path)


def test_an_id_path_makes_rows_of_a_nested_list(write, paired):
    items = [{"key": {"n": n}, "said": "a", "asr": {"best": n}} for n in "xy"]
    columns = {"id": "key.n", "reference": "said", "hypothesis": "asr.best"}
    options = {f"{side}_column": f"run.items.*.{path}" for side, path in columns.items()}
    for name in ("a.json", "a.jsonl"):
        path = write(name, json.dumps({"run": {"items": items}}))
        assert paired(path, **options) == [("x", "a", "x"), ("y", "a", "y")]


def test_a_path_to_an_empty_list_is_silence(write, counts):
    heard = write("a.json", '{"out": {"parts": []}}')
    assert counts(write("a.txt", "x"), heard, hypothesis_column="out.parts.*.said", missing="error") == (
        1,
        0,
        1,
        0,
    )


def test_a_path_goes_before_the_vendors_own_text(write, paired):
    heard = write("a.json", json.dumps(azure()))
    path = "recognizedPhrases.*.nBest.1.display"
    assert paired(write("a.txt", "x"), heard, hypothesis_column=path)[0][2] == "wrong wrong"
    assert paired("a.txt", heard, hypothesis_column="another.systems")[0][2] == TEXT


CTM = "r1 1 2.1 0.2 c\nr1 1 0.1 0.2 a\nr1 1 0.5 0.2 b\n"


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def test_lhotse_cuts(write, paired, cli):
    def cut(id, start, *texts):
        own = {"recording_id": "r1", "start": 0.25, "duration": 1, "speaker": "ana"}
        return {
            "id": f"{id}-0",
            "start": start,
            "supervisions": [{"id": id, "text": t, **own} for t in texts],
        }

    cuts = write("cuts.jsonl", lines(cut("s2", 2, "C"), cut("s1", 0, "a b"), cut("s3", 4)))
    assert [(u.id, u.fields["start"], u.fields["speaker"]) for u in read(cuts)] == [
        ("s2", 2.25, "ana"),
        ("s1", 0.25, "ana"),
    ]
    assert paired(cuts, write("a.ctm", CTM)) == [("r1", "a b C", "a b c")]
    for ending in ("", "-0"):
        heard = write("hyp.txt", f"s1{ending} x\ns2{ending} y")
        assert paired(cuts, heard) == [("s2", "C", "y"), ("s1", "a b", "x")]
    assert "cuts without a supervision (1)" in cli("score", cuts, heard).stdout
    assert '"text": "c"' in cli("normalize", cuts).stdout
    with pytest.raises(InputError, match=r"cuts.jsonl:2: .*mixed cuts"):
        list(read(write("cuts.jsonl", lines(cut("s1", 0, "a"), {"id": "m", "tracks": []}))))


def test_kaldi_segments(write, paired):
    write("data/text", "u2 c\nu1 a b")
    write("data/segments", "u1 r1 0 1.5\nu2 r1 1.5 -1")
    write("data/utt2spk", "u1 ana\nu2 bo")
    assert next(read("data/text")).fields == {"recording": "r1", "start": 1.5, "speaker": "bo"}
    for heard in (write("a.ctm", CTM), write("out/r1.txt", "a b\nc").parent, write("hyp.txt", "r1 a b c")):
        assert paired("data", heard) == [("r1", "a b c", "a b c")]
    for heard in (write("a.ctm", "u1 1 0 1 x\nu2 1 0 1 y\n"), write("hyp.txt", "u1 x\nu2 y")):
        assert paired("data", heard) == [("u2", "c", "y"), ("u1", "a b", "x")]
    assert [source.format for source in open_corpus("data", [heard]).sources][2:] == ["segments", "utt2spk"]


def test_kaldi_segments_matter_only_where_they_are_used(write, paired):
    write("data/text", "u1 a\nu2 b")
    write("data/segments", "u1 r1 0 1\nu2 r1 1 2")
    heard = write("hyp.txt", "u1 a")
    assert paired("data", heard, join="recording", missing="skip") == [("r1", "a", "a")]
    with pytest.raises(InputError, match="has no hypothesis for 'u2'"):
        paired("data", heard, join="recording", missing="error")
    write("data/segments", "u1 r1 0 1\nu2 r1 1 NA")
    assert len(paired("data", heard)) == 2
    with pytest.raises(InputError, match="segments:2: the end should be"):
        paired("data", write("a.ctm", CTM))


RECOGS = """u1-0:\tref=['HE', "DIDN'T"]
u1-0:\thyp=['HE', 'DID']
u1-0:\ttimestamp_hyp=[0.1, 0.4]
u2-1:\tref=['N\\x4f']
u2-1:\thyp=[]
"""


def test_icefall_recogs(write, paired):
    expected = [("u1-0", "HE DIDN'T", "HE DID"), ("u2-1", "NO", "")]
    path = write("out/recogs-test.txt", RECOGS)
    assert paired(path) == paired(path, path) == paired("out") == expected
    for cut, line in ((RECOGS[: RECOGS.rindex("u2-1")], 4), (RECOGS[:-2], 5)):
        with pytest.raises(InputError, match=f"recogs.txt:{line}: "):
            paired(write("recogs.txt", cut))


def test_hugging_face_ids_in_the_audio_column(write, paired, package):
    pyarrow, parquet = package("pyarrow"), package("pyarrow.parquet")
    heard = write("hyp.jsonl", lines(*({"audio_filepath": f"/x/{n}.wav", "pred_text": n} for n in "ba")))
    columns = {"audio": [{"bytes": b"\0", "path": f"{n}.wav"} for n in "ab"], "sentence": ["A", "B"]}
    for more in ({}, {"id": ["first", "second"]}):
        parquet.write_table(pyarrow.table(columns | more), "ref.parquet")
        assert [row[1:] for row in paired("ref.parquet", heard)] == [("A", "a"), ("B", "b")]
    said = write("ref.jsonl", lines(*({"audio": {"path": f"{n}.wav"}, "text": n.upper()} for n in "ab")))
    assert paired(said, heard) == [("a.wav", "A", "a"), ("b.wav", "B", "b")]


def test_audio_paths_that_repeat_are_no_ids(write, paired):
    rows = lines(*({"audio": {"path": "audio.wav"}, "text": text, "pred_text": text} for text in "ab"))
    assert [row[0] for row in paired(write("m.jsonl", rows))] == ["1", "2"]


def chunk(parent, index, heard, text="one two three four"):
    ids = {"audio_filepath": f"{parent}{index}", "parent_id": parent, "chunk_index": index}
    return ids | {"duration": 30, "time": 0.5, "text": text, "pred_text": heard}


def test_chunks_join_in_the_order_of_their_index(write, paired):
    plain = {"audio_filepath": "short", "text": "x", "pred_text": "y", "parent_id": None}
    rows = [chunk("a", 10, "four"), chunk("b", 0, None), plain, chunk("a", 2, "one two"), chunk("a", 3, None)]
    path = write("m.jsonl", lines(*rows))
    whole = "one two three four"
    expected = [("a", whole, "one two four"), ("b", whole, ""), ("short", "x", "y")]
    assert paired(path) == paired(path, path) == expected
    corpus = open_corpus(path, [], ReadOptions())
    fields = [heard.fields for _, heard in corpus.rows]
    assert (fields[0]["duration"], fields[0]["time"], corpus.missing) == (90, 1.5, {"m": ["b"]})
    assert [each.number for each in list_left_out(corpus.left_out)] == [1]
    assert paired(path, missing="skip") == expected[2:]


def test_a_reference_on_the_first_chunk_only(write, paired):
    path = write("m.csv", "parent_id,chunk_index,ref,hyp\np,0,a b,a\np,1,,b")
    assert paired(path) == paired(path, join="position") == [("p", "a b", "a b")]


def test_chunks_in_two_shards(write, cli):
    for index in (0, 1):
        write(f"in/{index}.jsonl", lines(chunk("a", index, "x")))
    for options in ([], ["--join", "position"]):
        assert "must lie in one shard" in cli("score", "in", *options).stderr


def test_chunks_with_references_of_their_own_stay_rows(write, paired):
    path = write("m.jsonl", lines(chunk("a", 0, "x", "good morning"), chunk("a", 1, "y", "sales rose")))
    assert paired(path) == [("a0", "good morning", "x"), ("a1", "sales rose", "y")]
    assert len(paired(write("m.csv", "parent_id,chunk_index,ref,hyp\np,0,a,a\np,1,b,b"))) == 2


@pytest.mark.parametrize(
    ("second", "message"),
    [(chunk("a", 0, "y"), ":2: each chunk"), (chunk("a", 1, "y", "one two three five"), ":1: .*they differ")],
)
def test_chunks_that_do_not_fit_together(write, paired, second, message):
    with pytest.raises(InputError, match=message):
        paired(write("m.jsonl", lines(chunk("a", 0, "x"), second)))


@pytest.mark.parametrize(
    ("name", "content", "end"),
    [
        ("a.tsv", "start\tend\ttext\n0\t1500\tGood morning.\n", 1.5),
        ("a.csv", 'start,end,speaker,text\n0,1500,1,"Good morning."\n', 1.5),
        ("a.csv", "Text;Start;End;Note;\nGood morning.;0;1500;x;\n", 1.5),
        ("a.tsv", "start\tend\ttext\n0\t2\tGood morning.\n", 2),
        ("a.tsv", "start\tend\ttext\n1500.0\t1502.5\tGood morning.\n", 1502.5),
    ],
)
def test_whispers_tables_are_in_milliseconds(write, name, content, end):
    assert next(read(write(name, content))).fields["end"] == end


def test_whispers_table_for_silence(write, counts):
    assert counts(write("a.txt", "a b"), write("a.tsv", "start\tend\ttext\n")) == (2, 0, 2, 0)
