import re
import subprocess

import pytest

from normwer.utterance import Utterance

METRICS = "wer,cer,ser,mer,wil,wip,mixed,hallucinations"
SENTENCE = "the quick brown fox jumps over a lazy dog while seven wizards box near my old quartz sphinx"
WORDS = SENTENCE.split()
# A4 less the margins, in points.
RIGHT_EDGE = 595 - 28


@pytest.fixture
def printed(page, program, tmp_path):
    """Print the page. Gives the text of each sheet, and checks that no word reaches the edge of one."""
    pdftotext = program("pdftotext")

    def sheets():
        (path := tmp_path / "report.pdf").write_bytes(page.pdf())

        def read(option):
            return subprocess.run(
                [pdftotext, option, path, "-"], capture_output=True, text=True, check=True
            ).stdout

        assert max(map(float, re.findall(r'xMax="([\d.]+)"', read("-bbox")))) < RIGHT_EDGE
        return read("-layout").split("\f")[:-1]

    return sheets


@pytest.fixture(scope="module")
def many_systems(scored, write):
    def report(count, metrics, utterances):
        def heard(system, n):
            return " ".join(
                f"oops{system}" if (n + at) % (system + 3) == 0 else w for at, w in enumerate(WORDS * 2)
            )

        said = [Utterance(f"u{n}", " ".join(WORDS * 2), {"room": f"room{n // 2}"}) for n in range(utterances)]
        rows = [(each, *(heard(system, n) for system in range(count))) for n, each in enumerate(said)]
        return write(scored([f"recognizer{n:02}" for n in range(count)], rows, metrics=metrics))

    return report


@pytest.mark.parametrize(("count", "metrics"), [(7, "wer,cer,ser,mer"), (12, METRICS)])
def test_the_summary_has_every_figure_whole_and_nothing_else(page, printed, many_systems, count, metrics):
    page.open(many_systems(count, metrics, 12))
    figures = page.each(".systems tbody td", "[...e.childNodes].map((node) => node.textContent).join(' ')")
    page.choose("[name=print]", "summary")
    page.reload()
    text = "".join(printed())
    words = text.split()
    for figure in " ".join(figures).split():
        assert figure in words
        words.remove(figure)
    assert text.count("better") == count * (count - 1) // 2 - text.count("unclear") // 2
    assert "Signature" in text and "room1" not in text and "oops" not in text


def test_headings_are_on_every_sheet_and_lines_fit_the_paper(page, printed, many_systems):
    page.open(many_systems(7, "wer", 160), "#r1-utterances?field=room&group=room3")
    on_screen = page.texts(".words")
    sheets = printed()
    with_groups = [sheet for sheet in sheets if re.search(r"room\d+ +2 +\d", sheet)]
    assert len(with_groups) > 1
    assert all(re.search(r"Utterances +recognizer06", sheet) for sheet in with_groups)
    assert len(re.findall(r"room\d+ +2 +\d", "".join(with_groups))) == 80
    # Each system's confusions, and not only those that the screen shows.
    assert all(re.search(f"→ *oops{system}", "".join(sheets)) for system in range(7))
    said = re.findall(r"(?m)^ *Reference +(?!words)([a-z ]+)$", "".join(sheets))
    assert " ".join(said).split() == WORDS * 4
    page.settle()
    assert page.texts(".words") == on_screen
    page.choose("[name=print]", "tables")
    text = "".join(printed())
    assert "room79" in text and "utterances match" not in text
