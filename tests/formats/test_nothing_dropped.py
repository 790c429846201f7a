"""Every row and file is scored, refused, or counted as left out; and order is used only where it must be."""

import bz2
import json
import lzma
import os
import random
import shlex
from itertools import product
from pathlib import Path

import pytest
from rapidfuzz.distance import Levenshtein

import normwer
from normwer import InputError
from normwer.formats import open_corpus
from normwer.formats.format import packer_of


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def test_every_shared_case(shared, cli, monkeypatch):
    monkeypatch.chdir(shared / "cases/files")
    wrong = []
    for row in Path("expected.tsv").read_text("utf-8").splitlines()[1:]:
        arguments, expected = row.split("\t")
        run = cli("score", *shlex.split(arguments), "--json")
        if run.exit_code:
            is_right = run.exit_code == 2 and "refused" in expected
        else:
            wer = round(100 * json.loads(run.stdout)["systems"][0]["metrics"]["wer"], 2)
            number = expected.removeprefix("over ").split()[0]
            is_right = number != "refused" and (
                wer > float(number) if "over" in expected else wer == float(number)
            )
        wrong += [] if is_right else [row]
    assert wrong == []


@pytest.mark.parametrize(
    "content",
    [
        "10-1,a,b\nid,ref,hyp\nu3,c,d",
        "ana,a,\nid,ref,hyp\nu3,c,d",
        "a,b\nref,hyp\nc,d",
        "a b\ntext\nc",
        "a b,\nref,hyp\nc,d",
    ],
)
def test_a_row_above_the_header_is_refused(write, paired, content):
    with pytest.raises(InputError, match=r"a.csv:1: .*as wide as the header below it, on line 2"):
        paired(write("a.csv", content), "a.csv")


def test_an_empty_line_sets_a_padded_title_apart(write, paired):
    assert paired(write("a.csv", "March run,\n,\nref,hyp\na,b")) == [("1", "a", "b")]


def test_what_a_table_leaves_out_is_counted(write, cli):
    rows = ["March,,", "By:,Ana,today", "id,ref,hyp", "u1,a,a", "id,ref,hyp", "Total,,"]
    path = write("a.csv", "\n".join([*rows, "u2,ignore_time_segment_in_scoring,b"]))
    assert [tuple(each.values()) for each in json.loads(cli("score", path, "--json").stdout)["left_out"]] == [
        ("a.csv", "repeats of the header", 1),
        ("a.csv", "rows of totals", 1),
        ("a.csv", "segments marked to be ignored", 1),
        ("a.csv", "title lines above the header", 2),
    ]
    assert "Left out of a.csv: repeats of the header (1), rows" in cli("errors", path).stdout


def with_late_rows(write, late, early=None):
    rows = [early or {"text": "a b", "pred_text": "a c"}] * 1000 + [late] * 2
    return write("m.jsonl", lines({"id": f"u{n}"} | row for n, row in enumerate(rows)))


def test_late_keys_count_as_early_ones_do(write, counts):
    path = with_late_rows(write, {"text": "a b", "pred_text": "a c", "ref2": "a c", "speaker_id": 7})
    assert counts(path) == counts(path, path) == (2004, 1000, 0, 0)
    assert list(open_corpus(path).rows)[-1][0].fields["speaker"] == "7"
    path = with_late_rows(write, {"text": "a b", "pred_text": "a b"}, early={"text": "a b"})
    assert counts(path) == (2004, 0, 2000, 0)


@pytest.mark.parametrize("late", ["hyp2", "reference", "utt_id"])
def test_a_late_key_that_changes_earlier_rows_is_refused(write, counts, late):
    rows = [{"text": "a", "pred_text": "a"}] * 1000 + [{"text": "a", "pred_text": "a", late: "b"}]
    with pytest.raises(InputError, match=f"m.jsonl:1001: has '{late}', which no earlier row has"):
        counts(write("m.jsonl", lines(rows)))


def test_a_late_system_can_be_named(write):
    path = with_late_rows(write, {"text": "a b", "pred_text": "a", "hyp2": "a b"})
    result = normwer.score_shards(path, hypothesis_column=["pred_text", "hyp2"])
    assert [len(system.missing) for system in result.systems] == [0, 1000]


def test_blank_lines_of_one_column_are_empty_texts(write, paired):
    files = write("ref.csv", "text\n\na\n\nb\n\n\n"), write("hyp.tsv", "text\nx\n\ny\n\n")
    assert [row[1:] for row in paired(*files)] == [("", "x"), ("a", ""), ("", "y"), ("b", "")]


def test_linked_folders_are_read_once(write, paired, cli):
    write("shards/own/a.csv", "ref,hyp\na,a")
    write("elsewhere/b.csv", "ref,hyp\nb,b")
    write("shards/c.csv.lz4", "")
    write("shards/.c.csv", "")
    for name, target in {"more": "../elsewhere", "again": "own", "loop": ".", "up": ".."}.items():
        os.symlink(target, f"shards/{name}")
    assert sorted(row[1] for row in paired("shards")) == ["a", "b"]
    note = ".lz4 files (1), hidden files and folders (1), links to folders that are already read (3)"
    for options in ([], ["--utterances", "all.csv"]):
        assert f"Left out of shards: {note}" in cli("score", "shards", *options).stdout
    assert f"Left out of shards: {note}" in cli("normalize", "shards", "-o", "out").stderr
    os.symlink("gone", "shards/lost")
    assert "lost is a link that leads nowhere" in cli("score", "shards").stderr


def test_packed_shards(write, paired, cli):
    packers = {"bz2": bz2, "XZ": lzma, "zst": packer_of("a.zst")}
    for ending, packer in packers.items():
        write(f"in/{ending}.jsonl.{ending}", packer.compress(lines([{"ref": ending, "hyp": "A"}]).encode()))
    assert [row[1] for row in paired("in")] == ["XZ", "bz2", "zst"]
    assert cli("normalize", "in", "-o", "out").exit_code == 0
    assert [row[2] for row in paired("out")] == ["a"] * 3
    for path in Path("in").iterdir():
        for damaged in (path.read_bytes()[:-6], b"no such packing at all"):
            with pytest.raises(InputError, match="is damaged or cut short"):
                paired(write(path, damaged))


@pytest.mark.parametrize(
    "form",
    [
        "/data/{}.wav ",
        "{}.flac\t",
        "C:\\clips\\{}.WAV ",
        "/data/clips/{} ",
        "clips/{}.npy ",
        "录音{}.mp3 ",
        "{}.wav: ",
    ],
)
def test_file_names_and_paths_are_ids(write, paired, form):
    said, heard = (
        "".join(form.format(n) + f"to {n}\n" for n in names) for names in (["al", "bo"], ["bo", "al"])
    )
    rows = paired(write("ref.txt", said), write("hyp.txt", heard))
    assert [row[1:] for row in rows] == [("to al", "to al"), ("to bo", "to bo")]


def test_ids_may_end_in_a_colon(write, paired):
    for ids in (("u1", "u2"), ("UTT_01", "UTT_02")):
        files = write("ref.txt", "{}: a\n{}: b".format(*ids)), write("hyp.txt", "{1} d\n{0} c".format(*ids))
        assert [row[1:] for row in paired(*files)] == [("a", "c"), ("b", "d")]


def test_folders_tell_equal_file_names_apart(write, paired):
    write("said/ana/1.txt", "a")
    write("said/bo/1.txt", "b")
    heard = write("hyp.csv", "path,text\n/data/bo/1.wav,d\n/data/ana/1.wav,c")
    assert paired("said", heard) == [("ana/1", "a", "c"), ("bo/1", "b", "d")]


@pytest.mark.parametrize(
    ("reference", "hypothesis", "message"),
    [
        ("u1 a\nu2 b", "/x/u1.wav u1 a\n/x/u2.wav u2 b", "has ids among its words, such as 'u1'"),
        ("id,text\nu1,a\nu2,b", "[u2] b\n[u1] a", "has ids among its words"),
        ("id,text\nu1,a\nu2,b", "b u2\na u1", "has ids among its words"),
        ("a\tx.wav\nb c\ty.wav", "a\tx.wav\nb c\ty.wav", "has ids among its words"),
        ("LJ01|a b\nLJ02|c", "LJ01|a b\nLJ02|c", "looks like csv"),
        ("my a.wav\tb\nmy b.wav\tc", "my a.wav\tb\nmy b.wav\tc", "looks like tsv"),
        ("ana\ta b\nbo\tc", "bo\tc\nana\ta b", "could be ids or words"),
    ],
)
def test_ids_are_never_scored_as_words(write, paired, reference, hypothesis, message):
    with pytest.raises(InputError, match=message):
        paired(
            write("ref.csv" if reference.startswith("id,") else "ref.txt", reference),
            write("hyp.txt", hypothesis),
        )


@pytest.mark.parametrize(
    ("reference", "hypothesis"),
    [
        ("id,text\nx,a\ny,b", "clip,text\ny,b\nx,a"),
        ("clip,text\nx.wav,a\ny.wav,b", "id,text\ny,b\nx,a"),
        ("clip,text\nx,a\ny,b", "name,text\ny,b\nx,a"),
        (",text\n0,a\n1,b", ",text\n1,b\n0,a"),
        ("speaker,text\nana,a\nbo,b", "speaker,text\nbo,b\nana,a"),
        ("ref\na\nb", "text,pred_text\nb,b\na,a"),
    ],
)
def test_no_pairing_by_order_where_a_column_shows_another(write, paired, reference, hypothesis):
    files = write("ref.csv", reference), write("hyp.csv", hypothesis)
    with pytest.raises(InputError, match=r"in another order.*join='position'"):
        paired(*files)
    assert [row[1:] for row in paired(*files, join="position")] == [("a", "b"), ("b", "a")]


def test_columns_that_are_a_key_only_together(write, paired):
    rows = ["c1,1,a", "c1,2,b", "c2,1,c", "c2,2,d"]
    files = [
        write(f"{n}.csv", "\n".join(["call,turn,text", *each])) for n, each in enumerate((rows, rows[::-1]))
    ]
    with pytest.raises(InputError, match=r"'call', 'turn' values of 0.csv in another order"):
        paired(*files)


def test_joining_by_position_holds_for_mappings_and_folders(write, paired):
    assert normwer.score({"a": "x", "b": "y"}, {"b": "x", "a": "y"}, join="position").metrics["wer"] == 0
    write("in/a.csv", "id,text\nu1,a\nu1,b")
    assert [row[1] for row in paired("in", "in", join="position")] == ["a", "b"]


def test_shards_must_hold_their_hypotheses_alike(write, cli):
    write("in/a.jsonl", lines([{"id": "u1", "ref": "a", "text": "a", "pred_text": "x"}]))
    write("in/b.jsonl", lines([{"id": "u2", "ref": "b", "text": "b"}]))
    for inputs in (["in"], [write("ref.txt", "u1 a\nu2 b"), "in"]):
        assert "b.jsonl: has its hypotheses in 'text', where earlier" in cli("score", *inputs).stderr


@pytest.mark.parametrize(
    "row", [{"audio_filepath": "a.wav", "offset": 0, "duration": 1, "hyp": "a"}, {"id": "u1", "hyp": None}]
)
def test_a_copied_segment_or_skipped_row_is_a_duplicate(write, cli, row):
    for name in "ab":
        write(f"in/{name}.jsonl", lines([row | {"ref": "a"}]))
    assert "b.jsonl:1: duplicate id" in cli("score", "in", "--missing", "skip").stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,ref,hyp\nu1,a,b\nid,hyp,ref\nu2,c,d", ":3: this line is the header again"),
        ("".join(f"u{n},a\n" for n in range(40)) + "utt,transcript", ":41: this line is a header"),
    ],
)
def test_a_header_among_the_rows(write, paired, content, message):
    with pytest.raises(InputError, match=message):
        paired(write("a.csv", content), "a.csv")


def test_segments_without_times_meet_in_their_recording(write, paired):
    def seglst(name, *rows):
        keys = ("session_id", "speaker", "words")
        return write(name, json.dumps([dict(zip(keys, row, strict=True)) for row in rows]))

    reference = seglst("ref.json", ("r1", "A", "a b"), ("r1", "B", "c"), ("r2", "A", "d"))
    others = [
        seglst("hyp.json", ("r2", "A", "d"), ("r1", "A", "a"), ("r1", "B", "b c")),
        write("hyp.txt", "r2 d\nr1 a b c"),
        write("hyp.stm", "r2 A x 0 1 d\nr1 A x 0 1 a\nr1 A x 1 2 b c"),
    ]
    for other in others:
        assert paired(reference, other) == [("r1", "a b c", "a b c"), ("r2", "d", "d")]


def test_the_output_says_where_order_was_used(write, cli):
    files = write("ref.csv", "id,text\nu1,a\nu2,b"), write("plain.txt", "a\nb"), write("keyed.kaldi", "u1 a")
    for command in ("score", "compare", "errors"):
        assert "Paired by order, not by id: plain\n" in cli(command, *files).stdout
    systems = json.loads(cli("score", *files, "--json").stdout)["systems"]
    assert [system.get("paired_by_order") for system in systems] == [True, None]
    assert "order" not in cli("score", files[0], files[2]).stdout
    report = cli("score", files[0], files[2], "--other-reference", files[1]).stdout
    assert "Read as lines (paired by order): plain.txt" in report


@pytest.mark.parametrize("profile", ["none", "basic", "en", "whisper-en", "zh", "sclite"])
def test_a_hypothesis_takes_the_best_of_its_own_alternations(write, profile):
    chance, words = random.Random(1), ["cat", "dog", "hen", "pig", "cow", "fox"]
    said, heard, least = [], [], []
    for number in range(300):
        one, other = chance.sample(words, 2)
        reference = [one, "sat", "down", other]
        first, last = (chance.sample([*words, f"{one} {other}", "@"], 3) for _ in range(2))
        said.append(f"{' '.join(reference)} (u{number})")
        heard.append(f"{{ {' / '.join(first)} }} sat down {{ {' / '.join(last)} }} (u{number})")
        ways = (f"{a} sat down {b}".replace("@", "").split() for a, b in product(first, last))
        least.append(min(Levenshtein.distance(reference, way) for way in ways))
    result = normwer.score(write("ref.trn", "\n".join(said)), write("hyp.trn", "\n".join(heard)), profile)
    assert [pair.words.errors for pair in result.pairs] == least


MARK = "IGNORE_TIME_SEGMENT_IN_SCORING"


@pytest.mark.parametrize("join", ["auto", "recording"])
@pytest.mark.parametrize("mark", [MARK, MARK.lower().replace("_", " ")])
def test_the_ignore_mark_leaves_out_its_row_in_any_format(write, counts, mark, join):
    table = write("a.csv", f"id,ref,hyp\nu1,{mark},x y\nu2,a,a")
    pairs = [
        (table,),
        (table, table),
        (write("ref.txt", f"u1 {mark}\nu2 a"), write("hyp.txt", "u2 a\nu1 x y")),
        ("ref.txt", write("without.txt", "u2 a")),
        (write("said.txt", f"{mark}\na"), write("heard.txt", "x y\na")),
        (write("b.csv", f"start,end,text\n0,1,{mark}\n1,2,a"), write("b.ctm", "b A 0.2 .1 x\nb A 1.2 .1 a")),
    ]
    for files in pairs:
        assert counts(*files, join=join, missing="error") == (1, 0, 0, 0)
    result = normwer.score([mark, "a"], ["x", "a"], join=join)
    assert (result.metrics["wer"], [each.number for each in result.left_out]) == (0, [1])


def test_the_ignore_mark_in_a_folders_recording(write, counts):
    write("said/a.csv", f"start,end,text\n0.0,1.5,{MARK}\n2.0,3.5,a b")
    write("heard/a.csv", "start,end,text\n0.0,1.5,um\n2.0,3.5,a x")
    assert counts("said", "heard") == (2, 1, 0, 0)
    write("lines/a.txt", f"{MARK}\na b")
    with pytest.raises(InputError, match="cannot leave out the ignored segment"):
        counts("lines", "heard")


def test_words_in_ignored_time_are_counted(write, cli):
    reference = write("a.stm", f"f A s 0 1 a\nf A s 1 5 {MARK}\n")
    for heard in (
        write("b.ctm", "f A 0 1 a\nf A 2 1 x\nf A 3 1 y"),
        write("c.stm", "f A s 0 .5 a\nf A s 2 3 x y"),
    ):
        report = cli("score", reference, heard).stdout
        assert "Left out of a.stm: segments marked to be ignored (1)" in report
        assert f"Left out of {heard}: words in time that the reference ignores (2)" in report


def test_pandas_columns_in_another_order_are_refused(package):
    pandas = package("pandas")
    frame = pandas.DataFrame({"ref": list("abcd"), "hyp": list("abcd")})
    twice, some = pandas.concat([frame, frame]), frame.iloc[[0, 2, 3]]
    pairs = [
        (frame.ref, frame.hyp[::-1]),
        (twice.ref, twice.hyp.sort_index()),
        (some.ref, frame.hyp.iloc[[2, 3, 1]]),
        (frame.ref[::-1], frame.hyp.to_dict()),
    ]
    for sides in pairs:
        with pytest.raises(InputError, match=r"index .* in another order.*to_dict"):
            normwer.wer(*sides)
    assert normwer.wer(frame.ref.to_dict(), frame.hyp[::-1].to_dict()) == 0
    assert normwer.wer(some.ref, pandas.Series(list("acd"))) == normwer.wer(some.ref, some.hyp) == 0


def test_the_names_of_files_are_not_scored(write):
    for name in ("ref.txt", "my hyp.txt", "said/a.txt", "heard/a.txt"):
        write(name, "a")
    for sides in (("ref.txt", "my hyp.txt"), ("a", "my hyp.txt"), ("ref.txt", ["a"]), ("said", "heard")):
        with pytest.raises(InputError, match=r"is the name of a file.*pathlib.Path"):
            normwer.wer(*sides)
    with pytest.raises(InputError, match="is the name of a file"):
        normwer.score("ref.txt", {"one": "my hyp.txt", "two": "ref.txt"})
    assert normwer.wer("said", "said") == normwer.wer("no.txt", "no.txt") == 0
    assert normwer.wer(["ref.txt"], ["ref.txt"]) == normwer.wer(Path("ref.txt"), Path("my hyp.txt")) == 0
