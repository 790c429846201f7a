import re
import subprocess

import pytest

import normwer
from normwer.utterance import Corpus, Turn, Utterance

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


@pytest.fixture
def as_on_paper(page):
    """Put the print styles on, as the browser does before it prints."""
    return lambda: page.js("() => { dispatchEvent(new Event('beforeprint')); }")


def test_the_three_kinds_of_confusion_start_level_on_paper(page, clinic_page, as_on_paper):
    page.open(clinic_page)
    as_on_paper()
    assert len(set(page.each(".panel:not(.unchosen) .tallies thead", "e.getBoundingClientRect().top"))) == 1


def test_paper_asks_for_no_clicks(page, printed, clinic_page):
    page.open(clinic_page)
    assert "Choose" in page.texts(".groups .note")[0]
    assert "Choose" not in "".join(printed())


def test_many_speakers_of_a_meeting_fit_the_paper(page, printed, write):
    def meeting(name):
        turns = [Turn(f"{name}{n:02}", word) for n, word in enumerate(WORDS)]
        return Utterance("m", SENTENCE, turns=turns)

    corpus = Corpus(["p"], [(meeting("guest"), meeting("voice"))])
    page.open(write(normwer.score_corpus(corpus, normwer.load_profile("none"), metrics="cpwer")))
    assert len(set(re.findall(r"voice\d\d", printed()[0]))) == len(WORDS)


def test_no_result_leaves_its_title_on_the_sheet_before(page, printed, scored, write):
    # Results of many heights, so that some title falls at the foot of a sheet.
    results = {f"Part{n}": scored("pqrs"[: n % 4 + 1], [["a"] * (n % 4 + 2)]) for n in range(16)}
    page.open(write(results), "#?print=summary")
    for sheet in printed():
        assert len(re.findall(r"(?m)^ *Part\d+$", sheet)) == sheet.count("Ranked by")


def test_what_is_whole_on_the_screen_is_whole_on_paper(page, scored, write, as_on_paper):
    # Of many lengths, so that some need more lines on paper than would be left unfolded.
    rows = [[" ".join((WORDS * 15)[:length])] * 8 for length in range(80, 260, 10)]
    page.open(write(scored("pqrstuv", rows)))
    is_folded = page.each(".list li", "Boolean(e.querySelector('.fold'))")
    assert set(is_folded) == {True, False}
    as_on_paper()
    assert page.each(".list li", "Boolean(e.querySelector('.fold'))") == is_folded
