"""Python values as sides, and formats that a program adds."""

import pickle

import pytest

import normwer
from normwer import InputError
from normwer.formats import FORMATS, Format, ReadOptions, corpus_of, read
from normwer.utterance import Utterance


def texts(references, hypotheses, **options):
    rows = corpus_of(references, {"system": hypotheses}, ReadOptions(**options)).rows
    return [(said.id, said.text, heard.text) for said, heard in rows]


def test_two_strings_are_a_list_of_one():
    assert corpus_of("a\nb", {"x": "c"}) == corpus_of(["a\nb"], {"x": ("c",)})


def test_iterables_pair_in_order(package):
    pandas, numpy, pyarrow = map(package, ("pandas", "numpy", "pyarrow"))
    kinds = [
        iter,
        numpy.array,
        pyarrow.array,
        lambda v: pandas.Series(v, index=[9, 3]),
        lambda v: dict.fromkeys(v).keys(),
    ]
    for kind in kinds:
        assert texts(kind(["a", "b"]), kind(["c", "d"])) == [("1", "a", "c"), ("2", "b", "d")]


def test_mappings_utterances_and_paths_pair_by_id(write):
    expected = [("7", "a", "c"), ("u2", "b", "d")]
    assert texts({7: "a", "u2": "b"}, [Utterance("u2", "d"), Utterance("7", "c")]) == expected
    assert texts(write("ref.trn", "a (7)\nb (u2)"), {"u2": "d", "7": "c"}) == expected
    assert texts({7: "a", "u2": "b"}, read(write("hyp.csv", "id,text\nu2,d\n7,c"))) == expected


def test_a_null_hypothesis_is_missing(package):
    corpus = corpus_of(["a", "b", "c", "d"], {"x": [None, float("nan"), package("pandas").NA, ""]})
    assert corpus.missing == {"x": ["1", "2", "3"]}
    assert texts(["a", "b"], [None, "c"], missing="skip") == [("2", "b", "c")]


@pytest.mark.parametrize(
    ("references", "hypotheses", "message"),
    [
        (["a", None], ["a", "b"], "the reference: utterance 2 is None"),
        ([float("nan")], ["a"], "keep_default_na"),
        (["a"], [b"a"], "system: utterance 1 is bytes.*decode"),
        (b"a", "a", "is bytes; give a string"),
        ("a", None, "is NoneType"),
        ({"a", "b"}, ["a", "b"], "is set"),
        ([["a", "b"]], ["a"], "is list.*join words"),
        ([7], ["7"], "dtype=str"),
        (["a", "b"], ["a"], "system: has 1 utterance, but the reference has 2"),
        ({1: "a", "1": "b"}, {1: "a"}, "duplicate id '1'"),
        ({"u1": "a"}, {"u2": "a"}, "lacks: 'u2'"),
    ],
)
def test_bad_values(references, hypotheses, message):
    with pytest.raises(InputError, match=message):
        texts(references, hypotheses)


def test_systems_whose_names_print_alike_are_refused():
    with pytest.raises(InputError, match="different names"):
        normwer.score("a b", {1: "a", "1": "b"})


def test_a_whole_table_is_refused(package):
    with pytest.raises(InputError, match="one of its columns"):
        texts(package("pandas").DataFrame({"text": ["a"]}), ["a"])


def test_lists_cut_differently_can_be_scored_whole():
    assert texts(["a b", "c"], ["a", "b", "c"], join="recording") == [("1", "a b c", "a b c")]


def test_options_are_checked_and_can_be_sent():
    with pytest.raises(InputError, match="did you mean 'skip'"):
        ReadOptions(missing="skipp")
    options = ReadOptions(reference_column=["a", "b"], utt2spk="u", other_references="r")
    assert pickle.loads(pickle.dumps(options)).files() == ["r", "u"]


def test_a_registered_format_is_found_by_its_extension(write, counts, cli, monkeypatch):
    def read_bars(file):
        return (Utterance(*line.split("|")) for line in file.lines())

    for table in ("_loaded", "registered"):
        monkeypatch.setattr(FORMATS, table, dict(getattr(FORMATS, table)))
    normwer.register("format", "bars", Format(read_bars))
    assert counts(write("ref.bars", "u1|a b"), write("hyp.txt", "u1 a")) == (2, 0, 1, 0)
    assert "can be read but not written" in cli("normalize", "ref.bars").stderr


def test_pandas_columns_that_are_indexed_by_id_pair_by_it(package):
    column = package("pandas").Series({"u1": "a", "u2": "b"})
    assert texts(column, column[::-1]) == [("u1", "a", "a"), ("u2", "b", "b")]


def test_a_mapping_shows_that_a_files_numbers_are_ids(write):
    assert texts(write("ref.txt", "1 a\n2 b"), {2: "d", 1: "c"}) == [("1", "a", "c"), ("2", "b", "d")]
