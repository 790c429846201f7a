from typing import get_type_hints

import pytest

import normwer
from normwer.api.options import CompareKeywords, ReadKeywords
from normwer.formats import ReadOptions
from normwer.scoring.significance import CompareOptions


def test_the_keywords_are_the_options():
    assert get_type_hints(ReadKeywords) == get_type_hints(ReadOptions)
    assert {*CompareKeywords.__annotations__} == {
        *ReadOptions.__struct_fields__,
        *CompareOptions.__struct_fields__,
    }


@pytest.mark.parametrize(
    ("name", "arguments", "typed", "meant"),
    [
        ("score", ("a", "a"), "mising", "missing"),
        ("score", ("a", "a"), "profil", "profile"),
        ("compare", ("a", {"x": "a", "y": "b"}), "sample", "samples"),
        ("Accumulator", (), "metric", "metrics"),
        ("score_shards", ("shards",), "id_colum", "id_column"),
        ("normalize_shards", ("shards", "out"), "job", "jobs"),
    ],
)
def test_a_misspelt_keyword_is_refused_with_the_right_one(name, arguments, typed, meant):
    with pytest.raises(TypeError, match=rf"{name}\(\): unknown keyword '{typed}'; did you mean '{meant}'"):
        getattr(normwer, name)(*arguments, **{typed: 1})
