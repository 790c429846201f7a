import gzip
import json

import pytest

from normwer import load_profile, normalize_shards


@pytest.fixture(autouse=True)
def small_tasks(monkeypatch):
    monkeypatch.setattr("normwer.formats.writing._MOST_WAITING", 40)


@pytest.mark.parametrize("suffix", ["txt", "jsonl", "parquet"])
def test_a_file_is_the_same_for_any_number_of_jobs(
    cli, tmp_path, records, write_table, package, monkeypatch, start_method, suffix
):
    path, rows = tmp_path / f"in.{suffix}", records(500)
    if suffix == "parquet":
        package("pyarrow")
        monkeypatch.setattr("normwer.formats.readers.parquet._BATCH_ROWS", 40)
    if suffix == "txt":
        path.write_text("".join(f"{row['id']} {row['ref']}\n" for row in rows))
    else:
        write_table(path, rows)
    one, two = (cli("normalize", path, "-p", "en", "--jobs", jobs) for jobs in (1, 2))
    assert (two.exit_code, two.stdout_bytes) == (0, one.stdout_bytes)
    assert one.stdout_bytes != path.read_bytes()


def test_a_pipe_takes_jobs_when_asked(cli):
    lines = [f"It costs ${number}." for number in range(300)]
    run = cli("normalize", "-p", "en", "--jobs", 2, input="\n".join(lines))
    assert run.stdout.splitlines() == load_profile("en").normalize_all(lines)


def test_shards_keep_their_places_and_packing(tmp_path, records, write_table):
    rows = records(20)
    plain = write_table(tmp_path / "in/day=1/a.jsonl", rows)
    (tmp_path / "in/b.jsonl.gz").write_bytes(gzip.compress(plain.read_bytes()))
    (tmp_path / "in/empty.jsonl").touch()
    packed, nested, empty = normalize_shards(tmp_path / "in", tmp_path / "out", "en", jobs=2)
    assert nested == tmp_path / "out/day=1/a.jsonl"
    assert (gzip.decompress(packed.read_bytes()), empty.read_bytes()) == (nested.read_bytes(), b"")
    written = [json.loads(line)["ref"] for line in nested.read_text().splitlines()]
    assert written == [load_profile("en")(row["ref"]) for row in rows]


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ([], "with -o"),
        (["-o", "shards"], "is an input"),
        (["--reference-output", "shards/part-0.jsonl"], "is an input"),
    ],
)
def test_a_pattern_s_shards_are_never_written_over(cli, shards, monkeypatch, output, message):
    monkeypatch.chdir(shards.parent)
    run = cli("normalize", "shards/*.jsonl", *output)
    assert (run.exit_code, message in run.stderr) == (2, True), run.stderr
