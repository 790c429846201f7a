"""What the manual promises the author of a format."""

import pytest

import normwer
from normwer import Utterance
from normwer.formats import FORMATS, Format


@pytest.fixture
def register(monkeypatch):
    monkeypatch.setattr(FORMATS, "_loaded", {})
    monkeypatch.setattr(FORMATS, "registered", {})
    return lambda *functions: normwer.register("format", "own", Format(*functions))


def numbered(file):
    file.layout.key = "position"
    return (Utterance(str(number), line) for number, line in enumerate(file.lines(), 1))


def test_a_file_without_ids_pairs_in_order(register, write, paired):
    register(numbered)
    rows = paired(write("ref.trn", "a (u1)\nb (u2)"), write("hyp.own", "x\ny"))
    assert rows == [("u1", "a", "x"), ("u2", "b", "y")]


@pytest.mark.parametrize(("name", "heard"), [("hyp.ctm", "call A 0 1 x"), ("hyp.csv", "id,text\ncall,x")])
def test_timed_utterances_become_a_recording(register, write, paired, name, heard):
    def timed(file):
        for id, start, text in map(str.split, file.lines()):
            yield Utterance(id, text, {"recording": "call", "start": float(start), "end": float(start) + 1})

    register(timed)
    assert paired(write("ref.own", "u1 5 b\nu2 0 a"), write(name, heard)) == [("call", "a b", "x")]


def test_rows_let_one_file_hold_both_sides(register, write, paired):
    def rows(file):
        return (dict(zip(("id", "ref", "hyp"), line.split(), strict=True)) for line in file.lines())

    register(numbered, None, rows)
    assert paired(write("both.own", "u1 a b")) == [("u1", "a", "b")]


def test_a_writer_keeps_the_order_of_its_parts(register, write, cli):
    def rewrite(file, output):
        for line in file.lines():
            output.write("> ")
            output.put(line.split("|"), lambda texts: "|".join(texts) + "\n")

    register(numbered, rewrite)
    assert cli("normalize", write("a.own", "A!|B\nC")).stdout == "> a|b\n> c\n"


def test_a_format_without_a_writer_says_how_to_get_its_text(register, write, cli):
    register(numbered)
    assert (
        "not written; to get its normalized text, add --against"
        in cli("normalize", write("a.own", "A")).stderr
    )
