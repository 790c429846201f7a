"""Files as people save them give the clean file's score, and broken ones one message."""

import gzip
import random
import re

import pytest

from normwer import InputError

CLEAN = (11, 1, 2, 1)
KEYED = ["kaldi", "trn", "csv", "tsv", "jsonl", "json"]
TIMED = ["stm", "ctm", "srt", "vtt", "nlp"]

SAVED = {
    "as written": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "trailing blank lines": lambda text: text + "\n \n\n",
}


def name(side, format):
    return f"{side}.{'txt' if format in ('lines', 'kaldi') else format}"


@pytest.mark.parametrize("change", SAVED)
@pytest.mark.parametrize("side", [0, 1])
def test_ways_of_saving(write, sample, counts, format, change, side):
    texts = list(sample(format))
    texts[side] = SAVED[change](texts[side])
    assert counts(write(name("ref", format), texts[0]), write(name("hyp", format), texts[1])) == CLEAN


def test_upper_case_extension_gzip_and_no_last_line_end(write, sample, counts, format):
    said, heard = sample(format)
    reference = write(name("ref", format).upper(), said.rstrip("\n"))
    assert counts(reference, write(name("hyp", format) + ".GZ", gzip.compress(heard.encode()))) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-16", "gb18030", "cp1252"])
def test_other_encodings_need_the_option(write, sample, counts, format, encoding):
    said, heard = (text.replace("\\u00e9", "é") for text in sample(format))
    files = (
        write(name("ref", format), said.encode(encoding)),
        write(name("hyp", format), heard.encode(encoding)),
    )
    assert counts(*files, encoding=encoding) == CLEAN
    with pytest.raises(InputError, match=r"^ref\.\w+:\d+: is not utf-8 text.* encoding="):
        counts(*files)
    assert counts(files[0], write(files[1], heard), reference_encoding=encoding) == CLEAN


@pytest.mark.parametrize(
    ("kind", "header"),
    [("kaldi", 0), ("trn", 0), ("csv", 1), ("tsv", 1), ("jsonl", 0), ("stm", 0), ("ctm", 0)],
)
def test_shuffled_and_empty_rows(write, sample, counts, kind, header):
    files = []
    for seed, text in enumerate(sample(kind)):
        lines = text.splitlines()
        rows = [*lines[header:], "", "  ", {"csv": ",", "tsv": "\t"}.get(kind, "")]
        random.Random(seed).shuffle(rows)
        files.append(write(name(f"side{seed}", kind), "\n".join(lines[:header] + rows)))
    assert counts(*files) == CLEAN


@pytest.mark.parametrize("gap", ["\t", "   ", " \t "])
@pytest.mark.parametrize("kind", ["kaldi", "trn", "stm", "ctm"])
def test_other_white_space(write, sample, counts, kind, gap):
    said, heard = sample(kind)
    assert counts(write(name("ref", kind), said.replace(" ", gap)), write(name("hyp", kind), heard)) == CLEAN


@pytest.mark.parametrize(
    ("first", "second"), [(a, b) for group in (KEYED, TIMED) for a in group for b in group if a != b]
)
def test_formats_mix(write, sample, counts, first, second):
    reference, hypothesis = (
        write(name("ref", first), sample(first)[0]),
        write(name("hyp", second), sample(second)[1]),
    )
    assert counts(reference, hypothesis) == CLEAN


@pytest.mark.parametrize("other", KEYED[1:] + TIMED)
def test_plain_lines_mix_with_every_format(write, sample, counts, other):
    said, heard = sample("lines")
    assert counts(write("ref.txt", said), write(name("hyp", other), sample(other)[1])) == CLEAN
    assert counts(write(name("ref", other), sample(other)[0]), write("hyp.txt", heard)) == CLEAN


def test_standard_input(write, sample, cli, format):
    said, heard = sample(format)
    result = cli("score", write("ref", said), "-", "--format", format, input=heard)
    assert re.search(r"stdin +36\.36 ", result.stdout)


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(100)], ids=["image", "zeros"])
@pytest.mark.parametrize("side", [0, 1])
def test_binary_files(write, sample, cli, format, content, side):
    files = [write(name(f"side{n}", format), content if n == side else sample(format)[n]) for n in (0, 1)]
    result = cli("score", *files)
    assert (result.exit_code, result.stdout) == (2, "")
    assert re.fullmatch(rf"Error: {files[side]}:1: is not utf-8.*\n", result.stderr)


@pytest.mark.parametrize(
    ("kind", "side"),
    [
        (kind, side)
        for kind in ["lines", *KEYED, *TIMED]
        for side in (0, 1)
        if not (side and kind in ("srt", "vtt"))
    ],
)
def test_empty_files(write, sample, cli, kind, side):
    files = [write(name(f"side{n}", kind), "" if n == side else sample(kind)[n]) for n in (0, 1)]
    result = cli("score", *files)
    assert (result.exit_code, result.stderr) == (
        2,
        f"Error: {files[side]}:1: is empty: it holds no utterances\n",
    )


@pytest.mark.parametrize(
    ("kind", "cut_after", "line"),
    [
        ("trn", "(u", 2),
        ("stm", "talk A ana 2.0", 2),
        ("ctm", "talk A 1.1 0.0", 2),
        ("csv", '"Good mor', 2),
        ("csv", "\nu2", 3),
        ("tsv", "\nu2", 3),
        ("jsonl", '"u2", "te', 2),
        ("json", '"u2": "N', 3),
        ("srt", "\n\n2", 5),
        ("srt", "00:00:02,000 --> 00:", 6),
        ("srt", "\n\n2\n00:0", 5),
        ("vtt", "00:00:02.000 -", 8),
        ("nlp", "morning,|1", 3),
    ],
)
def test_truncated_files(write, sample, counts, kind, cut_after, line):
    said, heard = sample(kind)
    reference = write(f"ref.{kind}", said[: said.index(cut_after) + len(cut_after)])
    with pytest.raises(InputError, match=rf"^ref\.{kind}:{line}: "):
        counts(reference, write(f"hyp.{kind}", heard))


@pytest.mark.parametrize("content", [gzip.compress(b"u1 hello\n" * 9, mtime=0)[:-9], b"u1 hello\n"])
def test_damaged_gzip(write, counts, content):
    with pytest.raises(InputError, match=r"^hyp.txt.gz:\d+: is damaged"):
        counts(write("ref.txt", "u1 hello\n"), write("hyp.txt.gz", content))


@pytest.mark.parametrize("claimed", ["trn", "stm", "ctm", "csv", "tsv", "jsonl", "json", "srt", "vtt", "nlp"])
def test_the_wrong_extension_is_never_misread(write, sample, counts, format, claimed):
    said, heard = sample(format)
    files = write(f"ref.{claimed}", said), write(f"hyp.{claimed}", heard)
    if format == claimed or (format, claimed) in {
        ("csv", "tsv"),
        ("tsv", "csv"),
        ("jsonl", "json"),
        ("srt", "vtt"),
    }:
        assert counts(*files) == CLEAN
    else:
        with pytest.raises(InputError, match=rf"^ref\.{claimed}:\d+: "):
            counts(*files)


@pytest.mark.parametrize("kind", ["stm", "ctm", "csv", "tsv", "jsonl", "json", "srt", "vtt", "nlp"])
def test_another_format_saved_as_txt(write, sample, counts, kind):
    files = write("ref.txt", sample(kind)[0]), write("hyp.txt", sample(kind)[1])
    with pytest.raises(InputError, match=f"ref.txt:1: looks like {kind.removesuffix('l')}"):
        counts(*files)
    assert counts(*files, format=kind) == CLEAN


def test_a_bad_byte_far_into_a_file_is_placed(write, counts):
    lines = b"hello there\n" * 20_000
    with pytest.raises(InputError, match=r"ref.txt:20001: is not utf-8"):
        counts(write("ref.txt", lines + b"caf\xe9\n"), write("hyp.txt", lines))


def test_characters_and_line_ends_that_straddle_blocks(write, paired):
    lines = [f"{'é' * (n % 7)}語 x" for n in range(30_000)] + ["語" * 100_000]
    path = write("ref.txt", "\r\n".join(lines))
    assert [row[1] for row in paired(path, path)] == lines


def test_only_real_line_ends_end_a_line(write, paired):
    text = "a\x0bb\x0cc\x1cd\x85e\u2028f\u2029g"
    assert paired(write("ref.txt", text), write("hyp.csv", f"text\n{text}\n")) == [("1", text, text)]


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_unknown_encoding(write, counts, encoding):
    with pytest.raises(InputError, match=f"unknown encoding '{encoding}'"):
        counts(write("ref.txt", "a"), "ref.txt", encoding=encoding)
