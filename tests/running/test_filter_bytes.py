"""Rows are copied as they are, and outputs are whole or absent."""

import gzip
import io
import lzma
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from normwer import InputError, filter_manifest

FILTER = [sys.executable, "-m", "normwer", "filter", "--max", "10%"]
GOOD, BAD = b'{"ref": "a", "hyp": "a"}\n', b'{"ref": "a", "hyp": "b"}\n'

# U+0A0D and U+4E0A hold the bytes of line ends in UTF-16. U+2028 and U+0085 end no line.
TOPS = {
    "jsonl": ["", "\n"],
    "csv": ["id;ref;hyp\n", "March run\n\nid;ref;hyp\n\n", 'sep=;\n"id";"ref";"hyp"\n'],
    "tsv": ["id\tref\thyp\n"],
}
ROWS = {
    "jsonl": [
        (True, '{"ref":"上 \u0a0d","hyp":"\\u4e0a \u0a0d", "n": 1.50e0}\n'),
        (True, '  { "hyp" : "a\u2028b\x85", "ref": "a b", "x": NaN }\t\n\n \n'),
        (False, '{"ref": "a\\/b", "hyp": "c\\n"}\n\n'),
        (False, '\ufeff{"ref": "IGNORE_TIME_SEGMENT_IN_SCORING", "hyp": ""}\n'),
    ],
    "csv": [
        (True, '#;"上\n\n""b"";";上 b\n'),
        (True, "#; =a;=a\n;;\n\n"),
        (False, '#;"a\n";"b\nc"\n\n'),
        (False, "Total;;\n"),
        (False, "id;ref;hyp\n"),
    ],
    "tsv": [(True, '#\t"a\nb"\ta b\n'), (True, '#\t"a\ta\n\n'), (False, '#\t"a" b\tc\n')],
}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def split(name, data, **options):
    Path(name).write_bytes(data)
    filter_manifest(name, f"kept-{name}", max_rate="10%", rejected=f"no-{name}", **options)
    return Path(f"kept-{name}").read_bytes(), Path(f"no-{name}").read_bytes()


@pytest.mark.parametrize("format", ROWS)
@given(
    data=st.data(),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "gb18030", "utf-16-le", "utf-16-be", "utf-32-be"]),
    mark=st.sampled_from(["", "\ufeff"]),
    is_cut=st.booleans(),
    block=st.sampled_from([5, 37, 1 << 16]),
    batch=st.sampled_from([1, 150, 10_000]),
)
@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_each_row_lands_in_one_output_as_it_was(
    monkeypatch, format, data, end, encoding, mark, is_cut, block, batch
):
    monkeypatch.setattr("normwer.formats.format._BLOCK_BYTES", block)
    monkeypatch.setattr("normwer.formats.readers.table._ROWS_SEEN", 3)
    monkeypatch.setattr("normwer.scoring.scorer.BATCH_CHARACTERS", batch)
    top = mark + data.draw(st.sampled_from(TOPS[format]))
    drawn = [ROWS[format][0], *data.draw(st.lists(st.sampled_from(ROWS[format]), max_size=12))]
    rows = [(passes, text.replace("#", f"u{number}")) for number, (passes, text) in enumerate(drawn)]
    if is_cut:
        rows[-1] = rows[-1][0], rows[-1][1].removesuffix("\n")

    def file_of(*wanted):
        text = top + "".join(text for passes, text in rows if passes in wanted)
        return text.replace("\n", end).encode(encoding)

    named = encoding.removesuffix("-le").removesuffix("-be") if mark else encoding
    assert split(f"in.{format}", file_of(True, False), encoding=named) == (file_of(True), file_of(False))


def test_packed_manifests_are_packed_as_their_outputs_are_named(cli):
    Path("in.jsonl.gz").write_bytes(gzip.compress(GOOD + BAD))
    assert cli("filter", "in.jsonl.gz", "--max", 0, "--rejected", "no.jsonl.xz").stdout_bytes == GOOD
    assert lzma.decompress(Path("no.jsonl.xz").read_bytes()) == BAD


def test_standard_input_is_filtered(cli):
    run = cli(
        "filter", "-", "--format", "jsonl", "--max", 0, "-o", "kept", "--rejected", "-", input=BAD + GOOD
    )
    assert (Path("kept").read_bytes(), run.stdout_bytes) == (GOOD, BAD)


@pytest.mark.parametrize("rows", [[GOOD], [BAD], [GOOD, BAD]])
def test_json_lines_may_be_named_json(rows):
    assert split("in.json", b"".join(rows)) == (GOOD * (GOOD in rows), BAD * (BAD in rows))


@pytest.mark.parametrize(
    ("name", "data", "more", "message"),
    [
        ("in.json", b"[" + GOOD + b"]", [], "in.json: is one JSON document"),
        ("in.json", b'{"ref": ["a"], "hyp": ["a"]}', [], "in.json: is one JSON document"),
        ("in.json", b'{"u1": ' + GOOD.strip() + b"}", [], "in.json: is one JSON document"),
        ("in.xlsx", b"PK", [], "in.xlsx: rows of xlsx cannot be copied"),
        ("in.trn", b"a (u1)\n", [], "in.trn: is trn, which holds one side"),
        ("in.txt", GOOD, [], "say which with --format"),
        ("in.jsonl", GOOD, ["--encoding", "iso2022_jp"], "lines in iso2022_jp cannot be copied"),
        ("in.jsonl", b"", [], "in.jsonl:1: is empty"),
        ("in.jsonl", GOOD + b'{"ref": "\xff"}', [], "in.jsonl:2: is not utf-8 text"),
        ("in.jsonl", GOOD, ["-o", "in.jsonl"], "is an input"),
        ("in.jsonl", GOOD, ["--rejected", "./in.jsonl"], "is an input"),
        ("in.jsonl", GOOD, ["-o", "a.jsonl", "--rejected", "./a.jsonl"], "need a place each"),
        ("in.jsonl", GOOD, ["--rejected", "-"], "need a place each"),
        ("in.jsonl", GOOD, ["-o", "kept.csv"], "kept.csv: is named as csv"),
        ("in.jsonl", GOOD, ["-o", "a.jsonl", "--rejected", "nowhere/b.jsonl"], "cannot be written"),
    ],
)
def test_refusals_leave_nothing_behind(cli, name, data, more, message):
    Path(name).write_bytes(data)
    run = cli("filter", name, "--max", "10%", *more)
    assert (run.exit_code, run.stdout, os.listdir(), Path(name).read_bytes()) == (2, "", [name], data)
    assert message in run.stderr


@pytest.mark.usefixtures("small_batches")
def test_a_failure_midway_leaves_the_outputs_as_they_were():
    split("in.jsonl", GOOD + BAD)
    with pytest.raises(InputError, match=r"in\.jsonl:3001: is not valid JSON"):
        split("in.jsonl", (GOOD + BAD) * 1500 + b"{")
    assert sorted(os.listdir()) == ["in.jsonl", "kept-in.jsonl", "no-in.jsonl"]
    assert (Path("kept-in.jsonl").read_bytes(), Path("no-in.jsonl").read_bytes()) == (GOOD, BAD)


@pytest.mark.usefixtures("small_batches")
def test_rows_are_written_before_the_manifest_is_read_to_its_end(cli):
    run = cli("filter", "-", "--format", "jsonl", "--max", 0, "--jobs", 1, input=GOOD * 9000 + b"{")
    assert run.exit_code == 2
    assert run.stdout_bytes.startswith(GOOD * 8000)


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
@pytest.mark.parametrize(("target", "message"), [("in.jsonl", b"is an input"), ("no.jsonl", b"a place each")])
def test_standard_output_is_no_input_and_not_the_other_output(target, message):
    Path("in.jsonl").write_bytes(GOOD)
    with open(target, "ab") as output:
        run = subprocess.run(
            [*FILTER, "in.jsonl", "--rejected", "no.jsonl"], stdout=output, stderr=subprocess.PIPE
        )
    assert (run.returncode, Path("in.jsonl").read_bytes()) == (2, GOOD)
    assert message in run.stderr


def test_a_closed_pipe_ends_quietly():
    Path("in.jsonl").write_bytes(GOOD * 30_000)
    command = [*FILTER, "in.jsonl", "--rejected", "no.jsonl"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == GOOD
        process.stdout.close()
        assert process.stderr.read() == b""
    assert os.listdir() == ["in.jsonl"]


def on_a_terminal(*arguments):
    ours, theirs = pytest.importorskip("pty").openpty()
    with open(ours, "rb", buffering=0) as screen, open(theirs, "wb") as terminal:
        subprocess.run([*FILTER, "-q", *arguments], stdout=terminal, stderr=terminal)
        return screen.read(4096).decode()


def test_a_terminal_gets_text_and_no_control_characters():
    Path("in.tsv").write_bytes("ref\thyp\tnote\r\n上\t上\t\x1b[2J\x9b\x07\r\n".encode("utf-16"))
    shown = on_a_terminal("in.tsv", "--encoding", "utf-16")
    assert shown.splitlines() == ["ref\thyp\tnote", "上\t上\t\\x1b[2J\\x9b\\x07"]


@pytest.fixture
def parquet(package):
    return package("pyarrow.parquet")


@pytest.fixture
def table(package):
    arrow, numbers = package("pyarrow"), range(1000)
    columns = {
        "ref": arrow.array(["a"] * 1000, arrow.large_string()),
        "hyp": [("a", "a", "b", None, "a")[n % 5] for n in numbers],
        "audio": [{"bytes": bytes([n % 256]) * 50, "path": f"{n}.wav"} for n in numbers],
        "at": arrow.array(numbers, arrow.timestamp("ns", "UTC")),
        "kind": arrow.array(["xy"[n % 2] for n in numbers]).dictionary_encode(),
        "scores": arrow.array([[n / 3] * (n % 3) for n in numbers], arrow.list_(arrow.float32())),
    }
    return arrow.table(columns, metadata={"huggingface": "{}"})


def bytes_of(parquet, table, **options):
    parquet.write_table(table, written := io.BytesIO(), **options)
    return written.getvalue()


@pytest.mark.usefixtures("small_batches")
def test_parquet_keeps_its_schema_metadata_and_values(cli, monkeypatch, parquet, table):
    monkeypatch.setattr("normwer.formats.readers.parquet._ROWS_COPIED", 170)
    data = bytes_of(parquet, table, row_group_size=300, compression="zstd")
    kept, _ = split("in.parquet", data, missing="skip")
    whole = parquet.read_table("in.parquet")
    for name, remainders in (("kept-in.parquet", (0, 1, 4)), ("no-in.parquet", (2, 3))):
        part = parquet.read_table(name)
        assert part.schema.equals(whole.schema, check_metadata=True)
        assert part.equals(whole.take([n for n in range(1000) if n % 5 in remainders]))
        assert parquet.read_metadata(name).row_group(0).column(0).compression == "ZSTD"
    assert cli("filter", "-", "--format", "parquet", "--max", 0, input=data).stdout_bytes == kept


def test_parquet_with_views_and_notes_of_its_own(package, parquet):
    arrow = package("pyarrow")
    table = arrow.table({"ref": arrow.array(["a", "b", "a"], arrow.string_view()), "hyp": ["a"] * 3})
    with parquet.ParquetWriter(written := io.BytesIO(), table.schema) as writer:
        writer.write(table)
        writer.add_key_value_metadata({"licence": "CC0"})
    split("in.parquet", written.getvalue())
    kept = parquet.ParquetFile("kept-in.parquet")
    assert kept.read().to_pylist() == [{"ref": "a", "hyp": "a"}] * 2
    assert (kept.schema_arrow, kept.metadata.metadata[b"licence"]) == (table.schema, b"CC0")


def test_parquet_without_a_kept_row_is_still_a_table(parquet, table):
    split("in.parquet", bytes_of(parquet, table.slice(2, 2)))
    assert parquet.read_table("kept-in.parquet").equals(parquet.read_table("in.parquet").slice(0, 0))


def test_parquet_is_not_written_to_a_terminal(parquet, table):
    parquet.write_table(table, "in.parquet")
    assert "Parquet is not text; write it to a file with --output" in on_a_terminal("in.parquet")
