"""Runs the examples in the source's docstrings, each module in its own copy of examples/."""

import inspect
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import normwer

SOURCE = Path(normwer.__file__).parent
MODULES = [
    ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(SOURCE.rglob("*.py"))
    if ">>> " in path.read_text("utf-8")
]
# In a process of its own, since an example may register a plug-in.
RUN = """
import doctest, importlib, sys
flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
failed, tried = doctest.testmod(importlib.import_module(sys.argv[1]), optionflags=flags)
sys.exit(failed or not tried)
"""


@pytest.mark.parametrize("name", MODULES)
def test_examples(name, tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "examples", tmp_path / "examples")
    run = subprocess.run([sys.executable, "-c", RUN, name], cwd=folder, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize(
    "name", [name for name in normwer.__all__ if name.islower() and name[0] != "_" and name != "load_profile"]
)
def test_each_public_function_has_an_example(name):
    assert ">>> " in inspect.getdoc(getattr(normwer, name))
