import pickle

import pandas as pd
import pytest

import normwer

BASIC = normwer.load_profile("basic")


def test_a_mapping_gives_a_dict():
    assert BASIC.normalize_all({"b": "Hi!", 1: "No."}) == {"b": "hi", 1: "no"}


@pytest.mark.parametrize("kind", [list, tuple, iter, pd.Series])
def test_texts_in_order_give_a_list(kind):
    assert BASIC.normalize_all(kind(["Hi!", "No."])) == ["hi", "no"]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("Hi!", "for one string, call the profile"),
        (pd.DataFrame({"text": ["Hi!"]}), "give one of its columns"),
        (b"Hi!", "not bytes"),
        (None, "not NoneType"),
        (["Hi!", None], r"texts\[1\] is NoneType"),
        ({"text": ["Hi!"]}, r"texts\['text'\] is list"),
    ],
)
def test_other_shapes_are_refused(texts, message):
    with pytest.raises(normwer.InputError, match=message):
        BASIC.normalize_all(texts)


@pytest.mark.parametrize("index", [0, 7, 29])
def test_a_limit_names_the_text(index):
    texts = ["a"] * 30
    texts[index] = "a" * 2_000_001
    with pytest.raises(normwer.LimitError, match=rf"^texts\[{index}\]: an utterance may hold") as caught:
        BASIC.normalize_all(texts)
    sent = pickle.loads(pickle.dumps(caught.value))
    assert (sent.index, str(sent)) == (index, f"texts[{index}]: {sent.reason}")
