import re
import subprocess

import pytest

from normwer import load_profile
from normwer.api.calls import score_corpus
from normwer.utterance import Corpus, Utterance

SETTINGS = {
    "-D": {"scoring.sclite.optional_words": "true"},
    "-F": {"scoring.sclite.fragments": "true"},
    "-s": {"case.enabled": "false"},
    "-c": {"scoring.unit": "characters"},
    "NOASCII": {"scoring.sclite.ascii_words": "true"},
    "DH": {"scoring.sclite.delete_hyphens": "true"},
}


@pytest.fixture
def ours():
    """Score pairs of texts with the settings that stand for sclite's options."""

    def run(pairs, options="", settings=None):
        chosen = {key: value for option in options.split() for key, value in SETTINGS[option].items()}
        rows = [tuple(Utterance(f"s-{n}", text) for text in pair) for n, pair in enumerate(pairs)]
        return score_corpus(Corpus(["system"], rows), load_profile("sclite", chosen | (settings or {})))

    return run


@pytest.fixture
def sclite(program, tmp_path):
    """The real sclite's alignment of each pair of texts, as a letter for each position."""

    def run(pairs, options=""):
        for side, name in enumerate(("ref", "hyp")):
            lines = [f"{pair[side]} (s-{number})\n" for number, pair in enumerate(pairs)]
            (tmp_path / name).write_text("".join(lines), encoding="utf-8")
        arguments = f"sclite -r ref -h hyp -i spu_id -e utf-8 {options} -f 0 -o sgml stdout".split()
        report = subprocess.check_output(
            [program("sctk"), *arguments], cwd=tmp_path, encoding="utf-8", timeout=30
        )
        paths = dict(re.findall(r'<PATH id="\(s-(\d+)\)".*\n(.*)', report))
        return ["".join(re.findall(r'(?:^|[",]:)([CSDI]),[",]', paths[str(n)])) for n in range(len(pairs))]

    return run
