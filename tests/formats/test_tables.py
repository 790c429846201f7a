"""CSV, TSV, JSON and Parquet, with one side or both."""

import json
import subprocess
import sys
import tracemalloc

import pytest

from normwer import InputError
from normwer.formats import ReadOptions, open_corpus, read

ROWS = [("u1", "a, b", "a"), ("u2", "NA", "")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("semicolons.csv", "id;reference;hypothesis\nu1;a, b;a\nu2;NA;\n"),
        ("excel.csv", "sep=;\nid;ref;hyp;;\nu1;a, b;a;;\n;;;;\nu2;NA;;;\n"),
        ("header.csv", ' Utt ID , Ground Truth ,PRED-TEXT\nu1, "a, b", a\n u2 ,NA,\n'),
        ("title.csv", 'Results, final\nText\n,,\n\nid,ref,hyp\nu1,"a, b",a\nu2,NA,\n'),
        ("pandas.csv", ',id,text,prediction\n0,u1,"a, b",a\n1,u2,NA,\n'),
        ("joined.csv", 'id,ref,hyp\nu1,"a, b",a\n\ufeffid,ref,hyp\nu2,NA,\n'),
        ("total.csv", 'id,ref,hyp,n\nu1,"a, b",a,1\nu2,NA,,2\nTotal,,,3\n'),
        ("list.jsonl", '[{"id": "u1", "ref": "a, b", "hyp": "a"},\n{"id": "u2", "ref": "NA", "hyp": ""}]'),
        ("transcript.tsv", "id\treference\ttranscript\nu1\ta, b\ta\nu2\tNA\t\n"),
        (
            "nemo.json",
            '{"audio_filepath":"u1","text":"a, b","pred_text":"a","wer":Infinity}\n'
            '{"audio_filepath":"u2","text":"NA","pred_text":""}',
        ),
        ("list.json", json.dumps([dict(zip(("id", "ref", "hyp"), row, strict=True)) for row in ROWS])),
        (
            "wrapped.json",
            json.dumps({"results": [dict(zip(("id", "ref", "hyp"), r, strict=True)) for r in ROWS]}),
        ),
        ("keyed.json", json.dumps({id: {"ref": said, "hyp": heard} for id, said, heard in ROWS})),
        (
            "columns.json",
            json.dumps({"id": ["u1", "u2"], "references": ["a, b", "NA"], "predictions": ["a", ""]}),
        ),
    ],
)
def test_manifests(write, paired, name, content):
    assert paired(write(name, content)) == ROWS


@pytest.mark.parametrize("delimiter", ",\t")
def test_quoted_line_breaks(write, paired, delimiter):
    path = write(
        "both.csv", 'id|ref|hyp\r\nu1|"a\r\n\r\n""b"""|"c\nd"\r\nu2|e|"f\ng"\n'.replace("|", delimiter)
    )
    assert paired(path) == [("u1", 'a\n\n"b"', "c\nd"), ("u2", "e", "f\ng")]


def test_quotes_in_a_tsv_that_never_quotes(write):
    sentences = ['"Stop," she said', '"It never closes', "plain", 'until here"', '"']
    path = write("cv.tsv", "path\tsentence\n" + "".join(f"{n}.mp3\t{s}\n" for n, s in enumerate(sentences)))
    assert [utterance.text for utterance in read(path)] == sentences


def test_ids_and_text_without_a_header(write):
    assert [(u.id, u.text) for u in read(write("a.tsv", "u1\thello\nu2\ttext\n"))] == [
        ("u1", "hello"),
        ("u2", "text"),
    ]


def test_other_columns_are_fields(write):
    path = write("both.csv", "id;ref;hyp;Speaker ID;duration;intent\nu1;a;b;007;1,5;play\n")
    [(said, heard)] = open_corpus(path).rows
    assert (
        said.fields
        == heard.fields
        == {"Speaker ID": "007", "speaker": "007", "duration": 1.5, "intent": "play"}
    )


def test_one_table_on_each_side_gives_that_side(write, paired):
    path = write("both.jsonl", '{"id": 1, "text": "a"}\n{"id": 2, "text": "b", "pred_text": "c"}\n')
    assert paired(path, path) == paired(path) == [("1", "a", ""), ("2", "b", "c")]
    assert open_corpus(path, [path]).missing == {"both": ["1"]}


def test_named_columns_give_systems_and_references(write):
    path = write("all.csv", "clip,one,two,big,small\nx,a,b,c,d\ny,,e,f,g\n")
    options = ReadOptions(
        id_column="clip", reference_column=["one", "two"], hypothesis_column=["big", "Small"]
    )
    corpus = open_corpus(path, [], options)
    assert corpus.systems == ["big", "small"]
    assert [(r.id, r.text, r.other_references, a.text, b.text) for r, a, b in corpus.rows] == [
        ("x", "a", ("b",), "c", "d"),
        ("y", "e", (), "f", "g"),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "ref1,ref2,hyp\na,b,c"), ("a.jsonl", '{"references": ["a", "b"], "hyp": "c"}')],
)
def test_several_references_by_common_names(write, name, content):
    [(said, _)] = open_corpus(write(name, content)).rows
    assert (said.text, said.other_references) == ("a", ("b",))


def test_null_hypotheses_in_a_manifest(write, paired):
    path = write("m.jsonl", '{"id":"a","ref":"x","hyp":null}\n{"id":"b","ref":"y","hyp":""}\n')
    corpus = open_corpus(path)
    assert (len(list(corpus.rows)), corpus.missing) == (2, {"m": ["a"]})
    assert paired(path, missing="skip") == [("b", "y", "")]
    with pytest.raises(InputError, match=r"m.jsonl:1: has no hypothesis for 'a'"):
        paired(path, missing="error")


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.csv", "id,ref,hyp\nu1,a, b,c", {}, ":2: the header has 3 cells, but this row has 4.*quotes"),
        ("a.csv", 'id,ref,hyp\nu1,"a\nb",c\nu1,d,e', {}, ":4: duplicate id 'u1'"),
        ("a.csv", "id,ref,hyp\n,a,b", {}, ":2: 'id' should name"),
        ("a.csv", "id,ref,ref,hyp\nu1,a,b,c", {}, ":1: has two columns named 'ref'"),
        ("a.csv", "id,gold,truth,hyp\nu1,a,b,c", {}, "could be any of.*reference_column="),
        ("a.csv", "id,text,normalized_text\nu1,a,b", {}, "no hypothesis column.*hypothesis_column="),
        ("a.csv", "id,ref,hyp\nu1,a,b", {"hypothesis_column": "hip"}, "did you mean 'hyp'"),
        ("a.csv", "id,ref,hyp\nu1,a,b", {"id_column": "clip"}, "unknown column 'clip'"),
        ("a.csv", "id,ref,hyp\n", {}, ":1: is empty"),
        ("a.jsonl", '{"ref": "a", "hyp": "b"}\n\n{"hyp": "b"}', {}, ":3: the reference 'ref' .* is missing"),
        ("a.jsonl", '{"ref": "a", "hyp": "b"}\n' * 1500 + '{"hyp": "b"}', {}, ":1501: the reference"),
        ("a.jsonl", '{"ref": ["a", "b"], "hyp": "b"}', {}, ":1: the reference 'ref' should be text"),
        ("a.jsonl", '{"ref": "7", "hyp": 7}', {}, ":1: 'hyp' should be text"),
        ("a.json", '[{"ref": "a", "hyp": "b"}, {"hyp": "b"}]', {}, ": row 2: the reference"),
        ("a.json", '{"u1": {"ref": "a"}, "u1": {"ref": "b"}}', {}, "duplicate id or key 'u1'"),
        ("a.json", "[" * 100_000, {}, "nests too deeply"),
        ("a.txt", "u1 a", {}, "holds one side only"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_manifests(write, paired, name, content, options, message):
    with pytest.raises(InputError, match=f"^{name}.*{message}"):
        paired(write(name, content), **options)


def test_segments_of_one_audio_file_are_not_duplicates(write, paired):
    rows = [
        {"audio_filepath": "a.wav", "offset": n, "duration": 1, "text": t, "pred_text": t}
        for n, t in ((5, "b"), (0, "a"))
    ]
    path = write("m.jsonl", "\n".join(map(json.dumps, rows)))
    assert [row[0] for row in paired(path)] == ["a.wav-5.000-6.000", "a.wav-0.000-1.000"]
    assert paired(path, join="recording") == [("a.wav", "a b", "a b")]


def test_a_folder_of_shards_is_one_manifest(write, paired):
    write("shards/1.jsonl", '{"id": "a", "ref": "x", "hyp": "y"}')
    write("shards/2.jsonl", '{"id": "b", "ref": "z", "hyp": "z"}')
    assert paired("shards") == [("a", "x", "y"), ("b", "z", "z")]
    write("shards/3.jsonl", '\n{"id": "a", "ref": "z", "hyp": "z"}')
    write("shards/4.jsonl", '{"id": "c", "ref": "z", "hyp": "z"}')
    with pytest.raises(InputError, match=r"3.jsonl:2: duplicate id 'a'"):
        paired("shards")


def test_a_manifest_streams(write):
    path = write("m.csv", "ref,hyp\n" + f"{'a' * 200},{'b' * 200}\n" * 25_000)
    rows = open_corpus(path).rows
    tracemalloc.start()
    count = sum(1 for _ in rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 25_000
    assert peak < path.stat().st_size / 10


def test_parquet(write, paired, package, cli):
    pyarrow, parquet = package("pyarrow"), package("pyarrow.parquet")
    path = write("both.parquet", "")
    sound = [{"bytes": b"\0", "path": "x"}] * 2
    columns = {
        "id": ["u1", "u2"],
        "audio": sound,
        "text": ["A, b", "NA"],
        "pred_text": ["A", None],
        "n": [1, 2],
    }
    parquet.write_table(pyarrow.table(columns), path)
    assert paired(path) == [("u1", "A, b", "A"), ("u2", "NA", "")]
    assert next(read(path)).fields == {"pred_text": "A", "n": 1}
    assert cli("normalize", path, "-o", "out.parquet").exit_code == 0
    assert parquet.read_table("out.parquet").to_pydict() == columns | {
        "text": ["a b", "na"],
        "pred_text": ["a", None],
    }
    for content in (path.read_bytes()[:-20], b"", b"id,text\n"):
        with pytest.raises(InputError, match=r"^bad.parquet: is not a whole Parquet file"):
            paired(write("bad.parquet", content))


def test_a_row_that_says_text_is_not_the_header(write):
    with pytest.raises(InputError, match=r"a.csv:\d: has no \w+ column among 'clip', 'said'"):
        list(read(write("a.csv", "clip,said\nx,hello\ny,text\nz,more\n")))


def test_a_column_named_for_one_side_leaves_the_other_alone(write, paired):
    files = write("ref.csv", "said\na b\n"), write("hyp.json", '{"text": "a", "language": "en"}')
    assert paired(*files, reference_column="said") == [("1", "a b", "a")]


def test_parquet_without_its_extra(write):
    code = "import sys; sys.modules['pyarrow'] = None; from normwer.cli.main import main; main()"
    command = [sys.executable, "-c", code, "score", write("a.parquet", "PAR1")]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert "pip install 'normwer[parquet]'" in result.stderr
