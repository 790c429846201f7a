import json
from pathlib import Path

import pytest

WORDS = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india", "juliet"]

PROTOCOL = """\
format: 1
name: small
output: out
systems: [good, bad]
profile: own.yaml
read: {format: kaldi}
significance: {samples: 200}
report: none
sets:
  - name: calls
    reference: calls/ref.txt
    hypotheses: calls/{system}.txt
    read: {metadata: calls/speakers.csv}
    by: speaker
  - name: talks
    profile: basic
    reference: talks/ref.txt
    hypotheses: talks/{system}.txt
"""

PROFILE = """\
name: own
extends: basic
steps:
  - name: doses
    type: replace
    files: [doses.tsv]
    words:
      bid: twice daily
"""


class Project:
    """A protocol in the working folder. Each utterance has ten words, so the rates are easy to work out."""

    # For each set: its utterances, then how many of them each system gets one word wrong in.
    SETS = {"calls": (40, {"good": 4, "bad": 30, "new": 8}), "talks": (10, {"good": 5, "bad": 1, "new": 2})}

    def __init__(self):
        for name, (size, systems) in self.SETS.items():
            for system, wrong in {"ref": 0, **systems}.items():
                self.transcript(f"{name}/{system}.txt", size, wrong)
        self.write("calls/speakers.csv", "id,speaker\n" + "".join(f"u{n},s{n // 10}\n" for n in range(40)))
        self.write("own.yaml", PROFILE)
        self.write("doses.tsv", "# units\nmg\tmilligrams\nmcg\tmicrograms\n")
        self.write("p.yaml", PROTOCOL)

    def transcript(self, path, size, wrong):
        lines = [" ".join([f"u{n}", "oops" if n < wrong else WORDS[0], *WORDS[1:]]) for n in range(size)]
        self.write(path, "\n".join(lines) + "\n")

    def write(self, path, text):
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text, "utf-8")

    def change(self, path, old, new):
        text = Path(path).read_text("utf-8")
        assert old in text
        self.write(path, text.replace(old, new, 1))

    def add(self, text):
        self.write("p.yaml", Path("p.yaml").read_text("utf-8") + text + "\n")

    def stored(self, name="results.json", folder="out"):
        return json.loads(Path(folder, name).read_bytes())

    def outputs(self, folder="out"):
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    return Project()


@pytest.fixture
def ran(project, cli):
    assert cli("run", "p.yaml").exit_code == 0
    return project
