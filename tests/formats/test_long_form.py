"""Subtitles, folders, and sides that are cut differently."""

import json

import pytest

from normwer import InputError
from normwer.formats import open_corpus, read

SRT = """1
00:00:05,000 --> 00:00:06,000 X1:1 X2:2
{\\an8}<font color="red">Route</font>
66

2
00:00:01,000 --> 00:00:02,000
- <i>Hello</i> &amp; <unk>
- -5 R&D
3
00:00:07,000 --> 00:00:08,000
1984

4
00:00:09,000 --> 00:00:10,000

5
00:00:11,000 --> 00:00:12,000
at 10:30

after a gap
"""
VTT = """WEBVTT - a title
Kind: captions

STYLE
::cue { color: red }

NOTE not words
at all

intro
00:01.000 --> 00:02.000 align:start
<v.loud Ana Li>Hello <c.yellow>there</c></v>

NOTE nor these

01:00:03.000 --> 01:00:04.000
&gt;&gt; <ruby>漢<rt>kan</rt></ruby> 1 &lt; 2
"""
ROLLING = """WEBVTT

00:00.000 --> 00:02.000
\x20
good<00:00:00.500><c> morning</c>

00:02.000 --> 00:02.010
good morning
\x20

00:02.010 --> 00:04.000
good morning
all<00:00:03.000><c> of</c><00:00:03.500><c> you</c>
"""


def test_srt_markup_and_numbers_are_not_words(write, paired):
    [(_, _, heard)] = paired(write("talk.txt", "a\nb"), write("other.srt", SRT))
    assert heard == "Route 66 Hello & <unk> -5 R&D 1984 at 10:30 after a gap"


def test_webvtt(write):
    first, second = read(write("talk.vtt", VTT))
    assert (first.text, second.text) == ("Hello there", "漢 1 < 2")
    assert first.fields == {"start": 1, "end": 2, "duration": 1, "speaker": "Ana Li", "recording": "talk"}
    assert second.fields["start"] == 3603


def test_rolling_captions_count_once(write):
    assert [cue.text for cue in read(write("auto.vtt", ROLLING))] == ["good morning", "", "all of you"]


def test_the_same_cuts_pair_by_segment_and_others_by_recording(write, sample):
    reference = write("ref.srt", sample("srt")[0])
    alike = open_corpus(reference, [write("hyp.vtt", sample("vtt")[1])])
    unlike = open_corpus(reference, [write("hyp.vtt", sample("vtt")[1].replace(".900", ".800"))])
    assert (alike.size, alike.conventions.get("join")) == (5, None)
    assert (unlike.size, unlike.conventions.get("join")) == (1, "recording")


@pytest.mark.parametrize(
    "document",
    [
        {
            "text": " a b",
            "segments": [
                {"id": n, "start": n, "end": n + 1, "text": f" {t}", "words": []} for n, t in enumerate("ab")
            ],
        },
        {"text": "a b"},
        {
            "text": "a b",
            "chunks": [{"timestamp": [0, 1], "text": "a"}, {"timestamp": [1, None], "text": "b"}],
        },
        {
            "transcription": [
                {"timestamps": {"from": f"00:00:0{n},000", "to": "00:00:03,000"}, "text": t}
                for n, t in enumerate("ab")
            ]
        },
    ],
)
def test_whisper_output(write, paired, document):
    hypothesis = write("out/talk.json", json.dumps(document))
    assert paired(write("said/talk.txt", "a b"), hypothesis)[0][1:] == ("a b", "a b")
    assert paired(write("said/talk.txt", "a\nb"), hypothesis)[0][1:] == ("a b", "a b")
    assert paired("said", "out") == [("talk", "a b", "a b")]


def test_seglst_against_ctm(write, paired):
    keys = ("session_id", "speaker", "start_time", "end_time", "words")
    rows = [("one", "x", "2", "3", "b"), ("two", "x", 0, 1, "c"), ("one", "y", 0, 1, "a")]
    reference = write("ref.seglst.json", json.dumps([dict(zip(keys, row, strict=True)) for row in rows]))
    assert paired(reference, write("hyp.ctm", "ONE 1 2 1 b\none 1 0 1 a\n")) == [
        ("one", "a b", "a b"),
        ("two", "c", ""),
    ]


def test_channels_stay_apart_only_where_both_sides_know_them(write, paired):
    words = write("hyp.ctm", "call A 0 1 a\ncall A 4 1 c\ncall B 2 1 b\n")
    assert paired(write("ref.kaldi", "call a b c"), words) == [("call", "a b c", "a b c")]
    apart = [("call-A", "a c", "a c"), ("call-B", "b", "b")]
    assert paired(write("ref.kaldi", "call-A a c\ncall-B b"), words) == paired(words, words) == apart


def test_utterances_that_name_their_recording(write, paired):
    reference = write("ref.csv", "id,recording,start,text\nu2,talk,5,b\nu1,talk,0,a\n")
    assert paired(reference, write("hyp.ctm", "talk A 0 1 a\n")) == [("talk", "a b", "a")]
    assert paired(reference, write("hyp.txt", "u2 x\nu1 y"), join="recording") == [("talk", "a b", "y x")]


def test_one_recording_against_many_ids(write, paired, sample):
    reference, subtitles = (
        write("ref.txt", "u1 a\nu2 b"),
        write("talk.srt", "1\n00:00:01,000 --> 00:00:02,000\nb\n"),
    )
    with pytest.raises(InputError, match=r"talk.srt: is one recording, but ref.txt holds several"):
        paired(reference, subtitles)
    assert paired(reference, subtitles, join="recording") == [("talk", "a b", "b")]
    assert paired(reference, subtitles.rename("u2.srt")) == [("u1", "a", ""), ("u2", "b", "b")]


def test_folders(write, paired):
    for name, content in {
        "a.txt": "u1 is\na word",
        "sub/b.TXT": "x",
        "c.txt": "y",
        "a.wav": "\0",
        ".hidden.txt": "z",
    }.items():
        write(f"said/{name}", content)
    write("heard/a.srt", "1\n00:00:01,000 --> 00:00:02,000\nword\n")
    write("heard/sub/b.srt", "")
    assert paired("said", "heard") == [("a", "u1 is a word", "word"), ("c", "y", ""), ("sub/b", "x", "")]
    assert open_corpus("said", ["heard"]).missing == {"heard": ["c"]}
    write("heard/a.txt", "other")
    with pytest.raises(InputError, match=r"heard: holds files of several formats \('lines', 'srt'\)"):
        paired("said", "heard")
    assert paired("said", "heard", hypothesis_format="srt")[0][2] == "word"


def test_a_folder_of_stm_files_against_one_of_ctm_files(write, paired):
    for name in "ab":
        write(f"said/{name}.stm", f"{name} A x 0 1 one\n{name} A x 1 2 two\n")
        write(f"heard/{name}.ctm", f"{name} A 1.2 0.1 {name}\n")
    assert [row[2] for row in paired("said", "heard")] == ["", "a", "", "b"]


def test_rev_files_equal_the_published_text(shared):
    folder = shared / "data/earnings21"
    for side in ("ref", "google"):
        [call] = read(folder / f"native/4320211.{side}.nlp")
        published = next(each for each in read(folder / f"calls/{side}.txt") if each.id == "4320211")
        assert call.text.split() == published.text.split()


def test_a_folder_of_kaldi_files_asks_for_the_format(write, paired):
    write("said/1.trans.txt", "19-198-0000 a\n19-198-0001 b\n")
    with pytest.raises(InputError, match=r"1.trans.txt:1: .*format='kaldi'"):
        paired("said", "said")
    assert [row[0] for row in paired("said", "said", format="kaldi")] == ["19-198-0000", "19-198-0001"]


def test_subtitles_in_a_folder_leave_out_ignored_time(write, paired):
    reference = write("ref.stm", "f A s 0 1 a\nf A s 1 5 IGNORE_TIME_SEGMENT_IN_SCORING\nf A s 5 6 b\n")
    write(
        "heard/f.vtt",
        "".join(f"00:0{n}.000 --> 00:0{n}.500\n{text}\n\n" for n, text in ((0, "a"), (3, "x"), (5, "b"))),
    )
    assert paired(reference, "heard") == [("f", "a b", "a b")]


def test_no_output_replaces_a_file_in_a_folder_of_other_references(write, cli):
    kept, *_ = (write(f"{folder}/call.csv", "text\na\n") for folder in ("other", "ref", "hyp"))
    run = cli("score", "ref", "hyp", "--other-reference", "other", "--utterances", kept)
    assert "is an input" in run.stderr
    assert kept.read_text() == "text\na\n"


@pytest.mark.parametrize("name", ["a", "clips/a.wav"])
def test_a_null_recording_is_missing_however_its_name_is_spelled(write, name):
    reference = write("ref.stm", "a A x 0 1 one two\nb A x 0 1 three\n")
    heard = write("hyp.json", json.dumps({name: None, "b": "three"}))
    assert open_corpus(reference, [heard]).missing == {"hyp": ["a"]}
