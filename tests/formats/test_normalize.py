"""normwer normalize"""

import gzip
import json
import os
import select
import subprocess
import sys
from pathlib import Path

import jiwer
import pytest

import normwer
from normwer import InputError
from normwer.base.output import write_atomically
from normwer.formats import read


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.txt", "Hello, World!\n\n...\nX", "hello world\n\n\nx\n"),
        ("a.txt", "Utt_1\tHello!\nUtt_2 ...\n", "Utt_1 hello\nUtt_2\n"),
        (
            "a.trn",
            ";; Note\nA, { B! / @ / { C / ... } } (Uh) (U-1)\n",
            ";; Note\na { b / @ / { c / @ } } (uh) (U-1)\n",
        ),
        (
            "a.stm",
            "F A Bo 1.50 2.0 <O,F> Hi!\nF A Bo 3 4 IGNORE_TIME_SEGMENT_IN_SCORING\n",
            "F A Bo 1.50 2.0 <O,F> hi\nF A Bo 3 4 IGNORE_TIME_SEGMENT_IN_SCORING\n",
        ),
        (
            "a.ctm",
            ";; Note\nF A 1.0 .2 Yes,No 0.50\nF A 2 1 ...\nF A * * <ALT>\n",
            ";; Note\nF A 1.0 .2 yes 0.50\nF A 1.0 .2 no 0.50\nF A * * <ALT>\n",
        ),
        (
            "a.csv",
            'Title\nID;Text;Hyp;Note\n007;"A; b";C!;"X;\nY"\n',
            'Title\nID;Text;Hyp;Note\n007;a b;c;"X;\nY"\n',
        ),
        (
            "a.jsonl",
            '{"id": "A", "text": "É!", "pred_text": null, "n": 1.5}\n',
            '{"id": "A", "text": "é", "pred_text": null, "n": 1.5}\n',
        ),
        ("a.json", '{"U1": "A!"}', '{\n  "U1": "a"\n}\n'),
        (
            "a.srt",
            "7\n00:00:01,000 --> 00:00:02,000\n<i>Hi</i>\nYou!\n",
            "7\n00:00:01,000 --> 00:00:02,000\nhi you\n\n",
        ),
        (
            "a.vtt",
            "WEBVTT\n\nNOTE X\n\nOne\n00:01.000 --> 00:02.000 line:0\n<v Bo>Hi!\n",
            "WEBVTT\n\nNOTE X\n\nOne\n00:01.000 --> 00:02.000 line:0\n<v Bo>hi\n\n",
        ),
        ("a.nlp", "token|ts|punctuation|case\nHi|1.0|,|UC\n", "token|ts|punctuation|case\nhi|1.0||UC\n"),
    ],
)
def test_only_the_text_changes(write, cli, name, content, expected):
    result = cli("normalize", write(name, content))
    assert result.stdout == expected
    assert "Signature: normwer:" in result.stderr


def test_the_output_reads_back_as_the_normalized_input(write, cli, sample, format):
    path = write(f"in.{format}", sample(format)[1])
    assert cli("normalize", path, "-o", f"out.{format}.gz", "-q").output == ""
    basic = normwer.load_profile("basic")
    assert [u.text for u in read(f"out.{format}.gz")] == [basic(u.text) for u in read(path)]


def test_whisper_output_keeps_its_shape(write, cli):
    document = {
        "text": " Hi!",
        "segments": [{"id": 0, "start": 0.0, "end": 1.0, "text": " Hi!"}],
        "language": "EN",
    }
    written = json.loads(cli("normalize", write("a.json", json.dumps(document))).stdout)
    assert written == json.loads(json.dumps(document).replace(" Hi!", "hi"))


def test_rules_see_across_the_lines_of_a_ctm(write, cli):
    result = cli("normalize", write("a.ctm", "f A 0 1 $5\nf A 1 1 million\nf A 2 1 now\n"), "-p", "en")
    assert [line.split()[4] for line in result.stdout.splitlines()] == ["five", "million", "dollars", "now"]
    assert result.stdout.endswith("f A 2 1 now\n")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("MP3 Player\n", "mp3 player\n"),
        ("Utt_1 A\nUtt_2 B\n", "Utt_1 a\nUtt_2 b\n"),
        ("A (U_1)\n", "a (U_1)\n"),
    ],
)
def test_standard_input(cli, text, expected):
    result = cli("normalize", input=text)
    assert (result.exit_code, result.stdout) == (0, expected)


@pytest.mark.parametrize(
    ("arguments", "line", "answer"),
    [
        ([], "É!", "é"),
        (["--format", "kaldi"], "U1 É!", "U1 é"),
        (["--format", "jsonl"], '{"text": "É"}', '{"text": "é"}'),
    ],
)
def test_a_pipe_is_answered_line_by_line(arguments, line, answer):
    command = [sys.executable, "-m", "normwer", "normalize", "-q", *arguments]
    environment = os.environ | {"PYTHONUNBUFFERED": "", "PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, bufsize=0
    ) as child:
        for _ in range(2):
            child.stdin.write(f"{line}\n".encode())
            assert select.select([child.stdout], [], [], 30)[0]
            assert child.stdout.readline().decode() == answer + "\n"


def test_a_reader_that_leaves_ends_it_quietly(write):
    command = [sys.executable, "-m", "normwer", "normalize", write("a.txt", "Hello there\n" * 100_000)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        assert child.stdout.readline() == b"hello there\n"
        child.stdout.close()
        assert child.stderr.read() == b""


def test_the_reconciled_pair_gives_another_scorer_the_same_errors(write, cli):
    said, heard = (
        ["In 2020 he's paid $5.", "one fifteen"],
        ["in two thousand twenty he has paid five bucks", "150"],
    )
    write("ref.txt", "\n".join(said))
    result = cli(
        "normalize",
        write("hyp.txt", "\n".join(heard)),
        "--against",
        "ref.txt",
        "--reference-output",
        "said",
        "-p",
        "en",
    )
    theirs = jiwer.process_words(Path("said").read_text().splitlines(), result.stdout.splitlines())
    assert theirs.wer == normwer.wer(said, heard, "en") > 0


def test_the_reconciled_pair_of_a_manifest_keeps_ids(write, cli):
    path = write("m.csv", "id,ref,hyp\nclip 1,A!,\n")
    assert cli("normalize", path, "--reference-output", "said").stdout == "clip_1\n"
    assert cli("normalize", path, "--reference-output", "said", "--pair-format", "trn").stdout == "(clip_1)\n"
    assert Path("said").read_text() == "a (clip_1)\n"


def test_a_folder(write, cli):
    write("in/sub/a.txt.gz", gzip.compress(b"Hi!\n"))
    assert cli("normalize", "in", "-o", "out").exit_code == 0
    assert gzip.decompress(Path("out/sub/a.txt.gz").read_bytes()) == b"hi\n"
    assert cli("normalize", "in", "-o", "in/sub").exit_code == cli("normalize", "in").exit_code == 2


@pytest.mark.parametrize(
    "arguments",
    [
        ["a.trn", "-o", "./a.trn"],
        ["a.trn", "-o", "link"],
        ["a.trn", "--against", "old.trn", "--reference-output", "old.trn"],
        ["a.trn", "--against", "a.trn", "--reference-output", "old.trn", "-o", "old.trn"],
        ["bad.trn", "-o", "old.trn"],
        ["empty.txt", "-o", "old.trn"],
        ["a.json", "--reference-column", "txet", "-o", "old.trn"],
        ["bad.trn", "-o", "new.trn"],
        ["a.trn", "-o", "nowhere/new.trn"],
    ],
)
def test_a_failure_changes_no_file(write, cli, arguments):
    files = {"a.trn": "A (u1)\n", "old.trn": "B (u1)\n", "bad.trn": "A (u1)\n" * 20_000 + "cut sho"}
    files |= {"empty.txt": "", "a.json": '{"text": "A", "language": "EN"}'}
    for name, content in files.items():
        write(name, content)
    os.symlink("a.trn", "link")
    assert cli("normalize", *arguments).exit_code == 2
    assert {path.name: path.read_text() for path in Path().iterdir()} == files | {"link": files["a.trn"]}


def test_replacing_keeps_links_and_permissions(write):
    write("real", "old").chmod(0o600)
    os.symlink("real", "link")
    with write_atomically("link") as file:
        file.write("new")
        assert Path("real").read_text() == "old"
    assert (Path("real").read_text(), Path("real").stat().st_mode & 0o777) == ("new", 0o600)


def test_a_file_in_an_input_folder_is_an_input(write):
    with pytest.raises(InputError, match="is an input"), write_atomically(write("in/a.txt", "a"), ["in"]):
        pass


@pytest.mark.parametrize(
    ("text", "cell"),
    [("＝1+1", "'=1+1"), ("＠SUM(1)", "'@sum 1"), ("＋1+1", "'+1+1"), ("-5 Degrees", "-5 degrees")],
)
@pytest.mark.parametrize("name", ["a.csv", "a.tsv"])
def test_no_text_becomes_a_formula(write, cli, name, text, cell):
    assert cli("normalize", write(name, f"text\n{text}\n"), "-o", f"out{name}").exit_code == 0
    assert Path(f"out{name}").read_text() == f"text\n{cell}\n"
    assert normwer.wer(Path(name), Path(f"out{name}")) == 0


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("a.txt", "u1 a\nu2 {}", "a.txt: utterance u2"),
        ("a.csv", "text\na\n{}", "a.csv:3: the utterance that starts 'word word"),
    ],
)
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_limit_names_the_file_and_the_utterance(write, cli, name, content, place, jobs):
    run = cli("normalize", write(name, content.format("word " * 400_001)), "--jobs", jobs)
    assert run.exit_code == 2
    assert run.stderr.startswith(f"Error: {place}")
