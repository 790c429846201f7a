import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import normwer
from normwer.analysis import consensus


def scored(reference, *hypotheses, **options):
    return normwer.score(reference, {f"s{n}": each for n, each in enumerate(hypotheses)}, **options)


def places(reference, *hypotheses, **options):
    return [(p.kind, p.reference, p.agreed) for p in scored(reference, *hypotheses, **options).consensus()]


def test_a_place_has_its_words_and_their_context():
    [place] = scored("sales in fiscal 202. were up", *["sales in fiscal 2020 were up"] * 3).consensus()
    assert place.to_dict() == {
        "id": "1",
        "kind": "substituted",
        "position": 3,
        "reference": "202",
        "agreed": "2020",
        "before": "sales in fiscal",
        "after": "were up",
        "votes": 3,
    }


@pytest.mark.parametrize(
    ("hypotheses", "expected"),
    [
        (["a b x d e", "a b y d e"], []),
        (["a b x d e", "a b x d e", "a b c d e"], []),
        (["a b d e", "a b d e"], [("deleted", "c", "")]),
        (["x a b c d e y", "x a b c d e z"], [("inserted", "", "x")]),
        (["a b c d e x y", "a b c d e x y"], [("inserted", "", "x y")]),
        # One has a further error next door, on either side.
        (["a b x d e", "a y x d e"], [("substituted", "c", "x")]),
        (["a b x d e", "a b y x d e"], [("substituted", "c", "x")]),
        (["a b x d e", "a b x y d e"], [("substituted", "c", "x")]),
        (["a b x d e", "a x d e"], [("substituted", "c", "x")]),
        (["a y x d e", "a b x z e"], [("substituted", "c", "x")]),
        (["a e", "a b d e"], [("deleted", "c", "")]),
        # Each made one word of two, which is no agreement that one of them was never said.
        (["a x d e", "a y d e"], []),
    ],
)
def test_what_counts_as_agreement(hypotheses, expected):
    assert places("a b c d e", *hypotheses) == expected
    assert places("a b c d e", *reversed(hypotheses)) == expected


def test_alignments_may_drop_different_copies_of_a_repetition():
    said = "so i think that i think that it works"
    found = places(said, "oh i think that it works", "so i think that it worked")
    assert [(kind, sorted(words.split()), agreed) for kind, words, agreed in found] == [
        ("repeated", ["i", "that", "think"], "")
    ]


def test_another_word_tells_more_than_a_dropped_word_or_a_stutter():
    said = ["it is the the end", "it is very late", "it is in the box", "it is the warfare"]
    heard = ["it is the end", "it is late", "it is the the box", "it is the warfarin"]
    assert [words for _, words, _ in places(said, heard, heard)] == ["warfare", "in", "very", "the"]
    assert [place.id for place in scored(said, heard, heard).consensus(top=1)] == ["4"]
    assert [place.id for place in scored(said, heard, heard).consensus(ids=["1"])] == ["1"]


def test_a_missing_hypothesis_is_no_vote():
    said, heard = {"u": "take two", "v": "and rest"}, {"u": "take ten"}
    found = scored(said, heard, heard, {"v": "and best"}).consensus()
    assert [(place.id, place.agreed, place.votes) for place in found] == [("u", "ten", 2)]


def test_characters():
    [place] = scored("今天天气很好", "今天天器很好", "金天天器很好", profile="zh").consensus()
    assert (place.before, place.reference, place.agreed, place.after) == ("今天天", "气", "器", "很好")


def test_words_that_another_reference_has_are_not_listed(tmp_path, cli):
    texts = {
        "ref": "one two three red four five cat six seven",
        "other": "uno dos three blue four five cat six seven",
        "a": "one two three blue four five dog six seven",
        "b": "uno dos three blue four five dog six seven",
    }
    for name, text in texts.items():
        (tmp_path / f"{name}.txt").write_text(text)
    ref, other, *systems = (tmp_path / f"{name}.txt" for name in texts)
    run = cli("errors", ref, *systems, "--other-reference", other, "--consensus", "--json")
    assert [(p["reference"], p["agreed"]) for p in json.loads(run.stdout)["consensus"]] == [("cat", "dog")]


texts = st.lists(st.sampled_from("abcd"), max_size=14).map(" ".join)


@given(texts.filter(bool), texts, texts)
def test_mending_the_reference_takes_the_same_errors_from_every_system(said, first, second):
    result, mended = scored(said, first, second), said.split()
    for place in sorted(result.consensus(), key=lambda place: -place.position):
        mended[place.position : place.position + len(place.reference.split())] = place.agreed.split()
    after = scored(" ".join(mended), first, second)
    gains = {
        old.words.errors - new.words.errors for old, new in zip(result.systems, after.systems, strict=True)
    }
    assert len(gains) == 1
    assert (gains.pop() > 0) == bool(result.consensus())


def test_a_long_recording_is_searched_in_pieces(monkeypatch):
    said = [f"w{n}" for n in range(3000)]
    first, second = ([f"{mark}{n}" if n % 3 else word for n, word in enumerate(said)] for mark in "xy")
    first[1500] = second[1500] = "agreed"
    lengths, distance = [], consensus.distance
    monkeypatch.setattr(consensus, "distance", lambda a, b: lengths.append(len(a)) or distance(a, b))
    assert places(*map(" ".join, (said, first, second))) == [("substituted", "w1500", "agreed")]
    assert max(lengths) < 200


def test_a_long_passage_that_all_skip_is_one_place():
    said = [f"w{n}" for n in range(1000)]
    heard = " ".join(said[:100] + said[900:])
    assert places(" ".join(said), heard, heard) == [("deleted", " ".join(said[100:900]), "")]


def test_the_command(tmp_path, cli):
    rows = {"ref": "u take fifty \x1b\nv the the end", "a": "u take fifteen \x1b\nv the end"}
    for name, text in {**rows, "b": rows["a"]}.items():
        (tmp_path / f"{name}.txt").write_text(text)
    files = [tmp_path / f"{name}.txt" for name in ("ref", "a", "b")]
    options = "--format", "kaldi", "-p", "none", "--consensus"
    text = cli("errors", *files, *options, "--top", 1).stdout
    assert "against the reference: 2 (1 substituted, 1 repeated)" in text
    assert "u 2 fifty fifteen take _ \\x1b Utterances:" in " ".join(text.split())
    found = json.loads(cli("errors", *files, *options, "--id", "v", "--json").stdout)
    assert [place["kind"] for place in found["consensus"]] == ["repeated"]
    assert "alignments" not in found
    assert "nowhere agree" in cli("errors", files[0], files[1], files[0], *options).stdout
    alone = cli("errors", *files[:2], *options)
    assert (alone.exit_code, alone.stdout) == (2, "")
    assert "two or more systems" in alone.stderr


def test_overlapping_speakers_are_compared_stream_by_stream(tmp_path, cli):
    texts = {
        "ref": "r 1 A 0 5 take fifty pills\nr 1 B 2 6 i will\ns 1 A 0 1 hello there",
        "a": "r 1 x 0 5 take fifteen pills\nr 1 y 2 6 i will\ns 1 x 0 1 hello",
        "b": "r 1 p 0 3 i will\nr 1 q 1 5 take fifteen pills",
    }
    for name, text in texts.items():
        (tmp_path / f"{name}.stm").write_text(text)
    run = cli("errors", *(tmp_path / f"{name}.stm" for name in texts), "--consensus", "--json")
    assert [(p["reference"], p["agreed"]) for p in json.loads(run.stdout)["consensus"]] == [
        ("fifty", "fifteen")
    ]


def test_each_language_has_its_own(tmp_path, cli):
    table = tmp_path / "rows.csv"
    table.write_text("id,language,ref,a,b\n1,de,ein Hund,ein Mund,ein Mund\n2,zh,你好,你号,你号\n", "utf-8")
    columns = "--reference-column", "ref", "--hypothesis-column", "a", "--hypothesis-column", "b"
    text = " ".join(cli("errors", table, *columns, "-p", "auto", "--consensus").stdout.split())
    assert "hund mund ein _" in text
    assert "好 号 你 _" in text


def test_earnings21_lacks_the_last_digit_of_a_year(shared, cli, tmp_path):
    files = []
    for name in ("ref", "google", "microsoft", "amazon"):
        lines = (shared / "data/earnings21/sentences" / f"{name}.txt").read_text("utf-8").splitlines()
        if name == "ref":
            ids = {line.split()[0] for line in lines if line.endswith("fiscal 202.")}
        files.append(tmp_path / f"{name}.txt")
        files[-1].write_text("\n".join(line for line in lines if line.split()[0] in ids), "utf-8")
    run = cli("errors", *files, "--format", "kaldi", "--consensus", "--top", 0, "--json")
    assert ("202", "2020") in [(p["reference"], p["agreed"]) for p in json.loads(run.stdout)["consensus"]]
