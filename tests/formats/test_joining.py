"""Telling ids from words, and pairing by id or by order."""

import json
import subprocess
import sys

import pytest

from normwer import InputError
from normwer.formats import ReadOptions, open_corpus


@pytest.mark.parametrize(
    ("said", "heard", "expected"),
    [
        ("u1 a b\nu2 c", "u2 c\nu1 a", "kaldi"),
        ("u1 a b", "u1 a", "kaldi"),
        ("u1 a b\nu2 c", "u1\nu2", "kaldi"),
        ("1089-134686-0000 he hoped", "1089-134686-0000 he", "kaldi"),
        ("007 bond\n008 other", "007 bond", "kaldi"),
        ("18524189 正巧\n18532644 失业", "18524189 正巧", "kaldi"),
        ("a/b1.wav x\nspk_a y", "spk_a y", "kaldi"),
        ("".join(f"{n} word\n" for n in range(30)), "3 word", "kaldi"),
        ("hello there\ngood day", "hello here\ngood day", "lines"),
        ("2020 was good", "twenty twenty was good", "lines"),
        ("Q3 was good\nso was Q4", "Q3 was good\nso was Q4", "lines"),
        ("1st place\n2nd place", "1st place\n2nd place", "lines"),
        ("3.5 percent\n10:30 sharp", "3.5 percent\n10:30 sharp", "lines"),
        ("well-known fact", "well-known fact", "lines"),
        ("12\n345", "12\n346", "lines"),
        ("2020年很好 对\n第3名 好", "2020年很好 对\n第3名 好", "lines"),
        ("he left (laughs)", "he left (laughs)", "lines"),
        ("he left (in-1)", "he left (in-1)", "trn"),
    ],
)
def test_what_a_txt_file_is(write, said, heard, expected):
    corpus = open_corpus(write("ref.txt", said), [write("hyp.txt", heard)])
    assert [source.format for source in corpus.sources] == [expected] * 2


@pytest.mark.parametrize(
    ("said", "heard", "message"),
    [
        ("1 apple\n2 pears", "1 apple\n2 bears", "ref.txt:1: .*could be ids or words"),
        ("0123456\n7654321", "0123456\n7654322", "could be ids or words"),
        ("Q1 was up\nQ2 was down", "Q1 was up\nQ2 was down", "could be ids or words"),
        ("a-x b\nb-x c\nc-x d", "a-x b\nb-x c\nc-x d", "could be ids or words"),
        ("u1 a\nu2 b", "a\nb", "ref.txt:1: .*hyp.txt does not"),
        ("u1 a\nu2 b", "x1 a\nx2 b", r"hyp.txt:1: shares no ids with ref.txt \('x1' against 'u1'\)"),
        ("u1 a\nu2 b\nwrapped line\nu3 c", "u1 a", "ref.txt:3: .*'wrapped'"),
        ("".join(f"u{n} a\n" for n in range(500)) + "wrapped line", "u1 a", "ref.txt:501: .*'wrapped'"),
        ("u1 a\n\nu2 b\nu1 c", "u1 a", "ref.txt:4: duplicate id 'u1'"),
    ],
)
def test_a_doubtful_txt_file_asks_for_the_format(write, said, heard, message):
    with pytest.raises(InputError, match=f"{message}.*format='lines'"):
        open_corpus(write("ref.txt", said), [write("hyp.txt", heard)])


def test_the_other_side_shows_that_numbers_are_ids(write, paired):
    reference = write("ref.csv", "id,text\n1,apple\n2,pears\n")
    assert paired(reference, write("hyp.txt", "2 bears\n1 apple\n")) == [
        ("1", "apple", "apple"),
        ("2", "pears", "bears"),
    ]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"extra": "ignore"}, (6, 0, 2, 0)),
        ({"extra": "insert"}, (6, 0, 2, 3)),
        ({"extra": "ignore", "missing": "skip"}, (4, 0, 0, 0)),
    ],
)
def test_missing_and_extra(write, counts, options, expected):
    files = write("ref.txt", "u1 a b c\nu2 d e\nu3 f"), write("hyp.txt", "u3 f\nu9 x y z\nu1 a b c")
    assert counts(*files, **options) == expected
    corpus = open_corpus(files[0], files[1:], ReadOptions(**options))
    assert (corpus.missing, corpus.extra) == ({"hyp": ["u2"]}, {"hyp": ["u9"]})
    assert corpus.conventions == {"missing": "delete"} | options


def test_ids_that_are_errors_are_named(write, counts):
    reference = write("ref.txt", "u1 a\nu2 b")
    with pytest.raises(InputError, match=r"hyp.txt: has ids that ref.txt lacks: 'u3', .*'u7' and 2 more"):
        counts(reference, write("hyp.txt", "".join(f"u{n} a\n" for n in range(1, 10))))
    with pytest.raises(InputError, match=r"hyp.txt: has no hypothesis for 'u2'"):
        counts(reference, write("hyp.txt", "u1 a"), missing="error")


def test_skipping_keeps_the_same_words_for_every_system(write, paired):
    files = write("ref.txt", "u1 a\nu2 b\nu3 c"), write("a.txt", "u1 a\nu2 b"), write("b.txt", "u2 x\nu3 c")
    assert paired(*files, missing="skip") == [("u2", "b", "b", "x")]


def test_a_missing_hypothesis_is_reported(write, cli):
    files = write("ref.txt", "u1 a\nu2 b"), write("hyp.txt", "u1 a")
    assert "hyp: 1 missing (u2)" in cli("score", *files).stdout
    report = json.loads(cli("score", *files, "--json", "--missing", "skip").stdout)
    assert report["systems"][0]["utterances"]["missing"] == 1
    assert "missing:skip" in report["signature"]


def test_line_counts(write, paired):
    reference = write("ref.txt", "a\n\nb\nc\n\n")
    assert [row[1:] for row in paired(reference, write("hyp.txt", "a\nx\n\n\n\n\n"))] == [
        ("a", "a"),
        ("", "x"),
        ("b", ""),
        ("c", ""),
    ]
    with pytest.raises(InputError, match=r"hyp.txt: has 2 utterances, but ref.txt has 4"):
        paired(reference, write("hyp.txt", "a\nb\n"))
    with pytest.raises(InputError, match="only blank lines"):
        paired(write("ref.txt", "\n\n"), write("hyp.txt", "\n"))


def test_joining_by_position_ignores_ids(write, paired):
    files = write("ref.txt", "u1 a\nu1 b"), write("hyp.csv", "id,text\n7,c\n7,d")
    assert [row[1:] for row in paired(*files, join="position")] == [("a", "c"), ("b", "d")]


def test_audio_files_stand_for_their_stems_unless_two_share_one(write, paired):
    reference = write("ref.txt", "u1 a\nu2 b")
    assert paired(reference, write("hyp.csv", "path,text\nC:\\x\\u2.WAV,d\n/x/u1.flac,c")) == [
        ("u1", "a", "c"),
        ("u2", "b", "d"),
    ]
    with pytest.raises(InputError, match=r"lacks: 'x/u1.wav', 'y/u1.wav'"):
        paired(reference, write("hyp.csv", "path,text\nx/u1.wav,c\ny/u1.wav,d\nu2.wav,e"))


def test_only_nist_ids_ignore_case(write, paired):
    assert paired(write("ref.trn", "a (U-1)"), write("hyp.trn", "b (u-1)")) == [("U-1", "a", "b")]
    with pytest.raises(InputError, match="lacks: 'u-1'"):
        paired(write("ref.kaldi", "U-1 a"), write("hyp.kaldi", "u-1 b"))


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        (["a.txt", "b.v2.txt"], ["a", "b.v2"]),
        (["x/hyp.txt", "y/hyp.txt", "z.txt"], ["x/hyp", "y/hyp", "z"]),
        (["hyp.txt", "hyp.lab"], ["hyp.txt", "hyp.lab"]),
        (["x/out/hyp.txt", "y/out/hyp.txt"], ["x/out/hyp.txt", "y/out/hyp.txt"]),
        (["hyp.txt", "hyp.txt"], ["hyp#1", "hyp#2"]),
    ],
)
def test_system_names_are_distinct(write, paths, names):
    assert open_corpus(write("ref.txt", "a"), [write(path, "a") for path in paths]).systems == names


def test_given_names(write):
    path = write("ref.txt", "a")
    assert open_corpus(path, [path, path], names=["x", "y"]).systems == ["x", "y"]
    with pytest.raises(InputError, match="different names"):
        open_corpus(path, [path, path], names=["x", "x"])


def test_the_closest_of_several_references_counts(write, cli, counts):
    files = write("ref.txt", "u1 a b\nu2 c"), write("hyp.txt", "u1 x y z\nu2")
    write("second.csv", "id,text\nu1,x y z\nu2,")
    assert counts(*files, other_references=["second.csv"]) == (4, 0, 1, 0)
    assert "N depends on the system" in cli("score", *files, "--other-reference", "second.csv").stdout


def test_speakers_and_metadata(write):
    write("data/text", "u1 a\nu2 b")
    write("data/utt2spk", "u1 ana\nu2 bo")
    write("people.csv", "Speaker;accent\nana;Scottish\n")
    for reference in ("data", "data/text"):
        corpus = open_corpus(reference, [write("hyp.txt", "u1 a")], ReadOptions(metadata="people.csv"))
        assert [row[0].fields for row in corpus.rows] == [
            {"speaker": "ana", "accent": "Scottish"},
            {"speaker": "bo"},
        ]
        assert [source.format for source in corpus.sources] == ["kaldi", "kaldi", "utt2spk", "metadata"]


@pytest.mark.parametrize(
    ("option", "name", "content", "message"),
    [
        ("utt2spk", "spk2utt", "ana u1 u2", "spk2utt:1: each line"),
        ("metadata", "more.csv", "id,age\nx9,3", "more.csv: shares no ids"),
        ("metadata", "more.csv", "id,age\nu1,3\nu1,4", "more.csv:3: duplicate id 'u1'"),
        ("metadata", "more.txt", "u1 3", "should be a .csv"),
    ],
)
def test_bad_metadata(write, counts, option, name, content, message):
    with pytest.raises(InputError, match=message):
        counts(write("ref.txt", "u1 a"), "ref.txt", **{option: str(write(name, content))})


def test_kaldi_text_loads_no_other_reader(write):
    code = "import sys, normwer.formats as f; f.open_corpus('ref.txt', ['ref.txt']); print(*sys.modules)"
    write("ref.txt", "u1 a")
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "normwer.formats.readers.plain_text" in loaded
    others = [f"normwer.formats.readers.{name}" for name in ("table", "timing", "nist", "subtitles")]
    assert not {"csv", "gzip", "pyarrow", *others}.intersection(loaded)


def test_among_mixed_inputs_the_format_option_yields_to_an_extension(write, paired):
    assert paired(write("ref.trn", "a (1)"), write("hyp.txt", "b"), format="lines") == [("1", "a", "b")]
    assert paired(write("ref.csv", "a,b"), write("hyp.csv", "c"), format="lines") == [("1", "a,b", "c")]


def test_one_line_that_may_start_with_an_id_needs_the_other_side_to_know_it(write, paired):
    reference, cue = write("ref.txt", "mp3 player"), "1\n00:00:01,000 --> 00:00:02,000\nplayer\n"
    with pytest.raises(InputError, match="may start with an id or a word"):
        paired(reference, write("talk.srt", cue))
    assert paired(reference, write("mp3.srt", cue)) == [("mp3", "player", "player")]
