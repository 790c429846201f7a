"""A message names an option as its reader would write it."""

import ast
import pickle
import re
from pathlib import Path

import pytest

import normwer
from normwer.base.errors import InputError, option


def in_capitals(error):
    return error.message.reworded(lambda option: option.name.upper())


def test_python_reads_keywords():
    error = InputError(
        "use " + option("extra", "ignore", or_else="insert") + " and " + option("sheet"), "a", 2
    )
    assert str(error) == "a:2: use extra='ignore' or extra='insert' and sheet=..."
    assert type(error.args[0]) is str


def test_options_survive_pickling_and_wrapping():
    sent = pickle.loads(pickle.dumps(InputError("use " + option("join", "position"), "a.txt", 3)))
    assert (
        in_capitals(InputError("set 'x': " + sent.message, "p.yaml")) == "p.yaml: set 'x': a.txt:3: use JOIN"
    )


def test_text_that_looks_like_an_option_is_left_alone():
    error = InputError("has join='position' {0}; use " + option("join", "position"), "join='position'")
    assert in_capitals(error) == "join='position': has join='position' {0}; use JOIN"


def test_one_fault_in_python_and_on_the_command_line(tmp_path, cli):
    files = tmp_path / "ref.txt", tmp_path / "hyp.txt"
    files[0].write_text("a\nb\n")
    files[1].write_text("a\nb\nc\n")
    with pytest.raises(InputError, match=r"use join='recording'$"):
        normwer.score(*files)
    assert cli("score", *files).stderr.endswith("use --join recording\n")


def test_only_the_command_line_names_flags():
    package, found = Path(normwer.__file__).parent, []
    for path in set(package.rglob("*.py")) - set(package.glob("cli/*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
        flag = r"(?<![^\s(])--([a-z]|$)|(with|use|add) -[a-z]\b"
        found += [(path.name, text) for text in texts if isinstance(text, str) and re.search(flag, text)]
    assert not found
