import csv
import json
from pathlib import Path

import pytest

import normwer

TEXTS = ("ref", "hyp1", "hyp2")


def read_lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


@pytest.fixture
def expected(mixed):
    profiles = [normwer.load_profile(language) for language in mixed.language_of.values()]
    return [
        row | {key: row[key] and profile(row[key]) for key in TEXTS}
        for row, profile in zip(mixed.rows, profiles, strict=True)
    ]


@pytest.mark.parametrize("jobs", [1, 2])
def test_json_lines(mixed, cli, expected, monkeypatch, jobs):
    monkeypatch.setattr("normwer.formats.writing._MOST_WAITING", 50)
    notes = cli("normalize", "all.jsonl", "-p", "auto", "-o", "out.jsonl", "--jobs", jobs).stderr
    assert read_lines("out.jsonl") == expected
    assert [line.split(":")[0] for line in notes.splitlines()[1:]] == [
        f"Signature of {x}" for x in mixed.languages
    ]


def test_a_json_document(mixed, cli, expected):
    Path("all.json").write_text(json.dumps({"data": mixed.rows}))
    assert json.loads(cli("normalize", "all.json", "-p", "auto").stdout) == {"data": expected}


def test_csv(mixed, cli, expected):
    with open("all.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([list(mixed.rows[0]), *(row.values() for row in mixed.rows)])
    found = csv.DictReader(cli("normalize", "all.csv", "-p", "auto").stdout.splitlines())
    assert list(found) == [row | {"hyp1": row["hyp1"] or ""} for row in expected]


def test_parquet(mixed, cli, expected, package, refusal):
    pyarrow, parquet = package("pyarrow"), package("pyarrow.parquet")
    command = "normalize", "all.parquet", "-p", "auto", "-o", "out.parquet"
    parquet.write_table(pyarrow.Table.from_pylist(mixed.rows), "all.parquet")
    assert cli(*command).exit_code == 0
    assert parquet.read_table("out.parquet").to_pylist() == expected
    mixed.rows[7]["language"] = None
    parquet.write_table(pyarrow.Table.from_pylist(mixed.rows), "all.parquet")
    assert "all.parquet: row 8: utterance u7 has no language" in refusal(*command)


def test_shards(mixed, expected):
    mixed.write_shards()
    paths = normwer.normalize_shards("shards", "out", "auto", jobs=2)
    assert [row for path in paths for row in read_lines(path)] == expected


def test_languages_from_metadata(mixed, cli):
    Path("languages.csv").write_text("id,locale\na,de\nb,en\n")
    Path("said.txt").write_text("a 3\nb 3\n")
    Path("said.csv").write_text("id,text\na,3\nb,3\n")
    options = "-p", "auto", "--metadata", "languages.csv"
    assert cli("normalize", "said.txt", "--format", "kaldi", *options).stdout == "a drei\nb three\n"
    assert cli("normalize", "said.csv", *options).stdout == "id,text\na,drei\nb,three\n"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '{"text": "a", "lang": "de"}\n{"text": "a"}\n', "a.jsonl:2: this row has no language"),
        ("a.csv", "id,text,language\nu1,a,de\nu2,a,none\n", "a.csv:3: utterance u2 has the unknown language"),
        ("a.txt", "Good morning\n", "a.txt:1: this row has no language"),
        ("a.ctm", "call 1 0.0 0.5 good\n", "ctm has no field for a language"),
    ],
)
def test_a_row_without_a_known_language_is_refused(mixed, refusal, name, text, message):
    Path(name).write_text(text)
    assert message in refusal("normalize", name, "-p", "auto", "-o", "out")
    assert not Path("out").exists()


def test_reconciled_lines_keep_their_order(mixed, cli):
    mixed.write("said.jsonl", [{"text": "3", "language": language} for language in ("en", "de", "en")])
    Path("heard.txt").write_text("3\n3\n4\n")
    assert (
        cli("normalize", "heard.txt", "--against", "said.jsonl", "-p", "auto").stdout == "three\ndrei\nfour\n"
    )


@pytest.mark.parametrize("source", ["all.jsonl", "shards/*.jsonl"])
def test_reconciled_rows_with_ids_keep_their_order(mixed, cli, source):
    mixed.write_shards()
    options = "-p", "auto", "--hypothesis-column", "hyp2", "--reference-output", "said.txt"
    lines = cli("normalize", source, *options).stdout.splitlines()
    assert [line.split()[0] for line in lines] == list(mixed.language_of)
