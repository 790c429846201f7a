"""Runs the examples in the manual, each page in its own copy of examples/."""

import doctest
import os
import re
import shutil
import subprocess
import sys
import types
from pathlib import Path

import pytest

from normwer.base.document import read_document
from normwer.normalizers.loading.names import language_names
from normwer.normalizers.loading.resolve import locate

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(
    r'(?:<!-- needs: (.*?) -->\n)?^```(\w*)(?: title="(.*?)")?\n((?:.*\n)*?)```$', re.MULTILINE
)
PROGRAMS = {"sctk", "chromium"}
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_console(text):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, expected in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        run = subprocess.run(
            ["bash", "-c", command], capture_output=True, encoding="utf-8", env={**os.environ, "PATH": path}
        )
        assert doctest.OutputChecker().check_output(expected, run.stdout, FLAGS), (
            f"$ {command}\n{run.stdout}{run.stderr}"
        )
        assert expected or run.returncode == 0, f"$ {command}\n{run.stderr}"


def run_doctest(text, names, page):
    test, report = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0), []
    test.globs = names
    failed, _ = doctest.DocTestRunner(optionflags=FLAGS).run(test, out=report.append, clear_globs=False)
    assert not failed, "".join(report)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch, program, package):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path if page.parent == ROOT else tmp_path / "examples")
    module = types.ModuleType("docs_example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    skipped = []
    for needs, language, title, text in BLOCK.findall(page.read_text("utf-8")):
        try:
            for need in re.findall(r"[\w.]+", needs):
                (program if need in PROGRAMS else package)(need)
        except pytest.skip.Exception as reason:
            skipped.append(str(reason))
            continue
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(text, "utf-8")
        elif language == "console":
            run_console(text)
        elif language == "pycon":
            run_doctest(text, vars(module), page)
        elif language == "python":
            exec(compile(text, page.name, "exec"), vars(module))
    if skipped:
        pytest.skip(f"some examples did not run: {'; '.join(skipped)}")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", BLOCK.sub("", page.read_text("utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_table_of_languages_gives_each_its_depth():
    page = (ROOT / "docs" / "languages.md").read_text("utf-8")
    rows = re.findall(r"^\| ((?:`\w+` )+)\| (full|numbers|script) ", page, re.MULTILINE)
    listed = sorted((name, depth) for names, depth in rows for name in re.findall(r"\w+", names))
    assert listed == sorted((name, read_document(locate(name))["depth"]) for name in language_names())
