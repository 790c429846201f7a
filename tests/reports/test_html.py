import os
import re
import subprocess
import sys

import pytest

import normwer
from normwer.reports.html import html_report
from normwer.reports.terminal import UNPRINTABLE
from normwer.utterance import Corpus, Utterance


@pytest.fixture(scope="module")
def browser(package, program):
    with package("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def show(browser, tmp_path):
    """Open a report, and fail if it raises an error or asks for anything but itself."""
    page, faults, path = browser.new_page(), [], tmp_path / "shown.html"
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))

    def opened(text):
        path.write_text(text, encoding="utf-8")
        page.goto(path.as_uri())
        return page

    yield opened
    page.close()
    assert faults == []


def written(arguments, path, seed="0"):
    command = [sys.executable, "-m", "normwer", "score", *arguments, "--html", path]
    subprocess.run(command, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": seed})
    return path.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def report(clinic, tmp_path_factory):
    return written(clinic, tmp_path_factory.mktemp("report") / "report.html")


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def test_the_same_bytes_and_no_paths(report, clinic, tmp_path):
    assert written(clinic, tmp_path / "again.html", seed="1") == report
    assert str(clinic[0].parent) not in report


def test_the_sections(show, report):
    page = show(report)
    assert texts(page, "nav a") == [
        "Systems",
        "Significance",
        "Groups",
        "Confusions",
        "Normalization",
        "Utterances",
    ]
    assert texts(page, ".systems tbody th") == ["aspen", "birch", "cedar"]
    assert page.locator(".whisker").count() == 3
    assert texts(page, ".matrix tbody tr:first-child td")[2].startswith("▲ better")
    assert texts(page, ".groups thead th:first-child") == ["speaker", "microphone"]
    assert "numbers" in texts(page, ".effects tbody th")


def test_the_marks_are_the_counts(show, report):
    page = show(report)
    counts = [sum(map(int, texts(page, f".systems tbody td:nth-last-child({n})"))) for n in (4, 3, 2)]
    assert [page.locator(f".list .{kind}").count() for kind in "SDI"] == counts


def test_search_filter_sort_and_switch(show, report):
    page = show(report)
    assert texts(page, ".list .id bdi")[0] == "ben-02"
    page.get_by_label("Sort by").select_option("input")
    assert texts(page, ".list .id bdi")[0] == "ana-01"
    page.locator("[name=show]").select_option("runs")
    assert texts(page, ".list .id bdi") == ["ben-02", "ben-03"]
    page.locator("[name=show]").select_option("all")
    for query in ("15 MG", "fifteen  milligrams", "ana-02"):
        page.get_by_label("Search").fill(query)
        assert texts(page, ".list .id bdi") == ["ana-02"]
    assert texts(page, ".reference .line") == ["she takes fifteen milligrams of warfarin twice a day"]
    page.get_by_label("Raw", exact=True).check()
    assert texts(page, ".reference .line") == ["Um, she takes 15 mg of warfarin twice a day."]
    page.get_by_label("Raw with rules").check()
    assert any("numbers" in rule for rule in texts(page, ".rule"))
    page.get_by_role("checkbox", name="birch").uncheck()
    assert texts(page, ".list .name") == ["Reference", "aspen", "cedar"]
    page.get_by_label("Search").fill("absent")
    assert texts(page, "[role=status]") == ["0 of 18 utterances match; 0 shown."]


def test_by_keyboard_alone(show, report):
    page = show(report)

    def tab_to(selector):
        for _ in range(120):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"the Tab key does not reach {selector}")

    tab_to(".sortable th:last-child button")
    page.keyboard.press("Enter")
    assert page.locator(".sortable").first.locator("tbody th").all_text_contents() == ["ben", "ana", "chen"]
    tab_to(".panel-switch input")
    page.keyboard.press("ArrowLeft")
    tab_to("[data-find]")
    page.keyboard.press("Enter")
    assert texts(page, ".list .id bdi") == ["ben-02"]
    tab_to("[name=view]")
    page.keyboard.press("ArrowRight")
    assert texts(page, ".reference .line")[0].startswith("[coughs] Take")


def test_a_narrow_screen_does_not_scroll_sideways(show, report):
    page = show(report)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_hostile_text_stays_text(show, cli, hostile, tmp_path):
    cli("score", *hostile, "--html", tmp_path / "r.html")
    text = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert not UNPRINTABLE.search(text.replace("\n", ""))
    page = show(text)
    page.get_by_label("Raw", exact=True).check()
    assert page.evaluate("[window.ran, document.images.length, document.scripts.length]") == [None, 0, 2]
    lines = texts(page, ".reference .line")
    assert "</script><script>window.ran=1</script> Same" in lines
    assert '{{ 7*7 }} <!-- " Same' in lines
    assert "\\x1b[31mred\\x9b\\u202e Same" in lines
    assert "=<img src=x onerror=window.ran=1>\\x1b[1m" in texts(page, ".systems tbody th")


def test_several_results_in_chinese_and_right_to_left(show):
    results = {
        "<b>中文": normwer.score(["今天天氣很好。"], ["今天天汽很好"], "zh"),
        "عربي": normwer.score(["OK ذهب الولد إلى المدرسة"], ["OK ذهب البنت إلى المدرسة"]),
    }
    page = show(html_report(results, title="</title>"))
    assert (page.title(), texts(page, ".result-title")) == ("</title>", list(results))
    assert texts(page, ".list .S") == ["汽", "البنت"]
    assert page.eval_on_selector_all(".reference .line", "all => all.map(p => [p.dir, p.lang])") == [
        ["ltr", "zh"],
        ["rtl", ""],
    ]
    page.locator("#r1").get_by_label("Raw", exact=True).check()
    assert texts(page, ".reference .line") == ["今天天氣很好。", "ok ذهب الولد إلى المدرسة"]


def test_each_system_stands_under_its_own_reference(show):
    row = Utterance("1", "a b", other_references=("x y",)), Utterance("1", "a b"), Utterance("1", "x z")
    page = show(html_report(normwer.score_corpus(Corpus(["p", "q"], [row]), normwer.load_profile("none"))))
    assert texts(page, ".list .line") == ["a b", "a b", "x y", "x z"]


def test_many_utterances_are_drawn_a_few_at_a_time(show):
    references = [f"w{n} and v{n}" for n in range(3000)]
    page = show(html_report(normwer.score(references, references, "none", "wer")))
    page.get_by_role("button", name="Show more").click()
    assert texts(page, ".reference .line") == references[:40]
    page.get_by_label("Search").fill("v2999")
    assert texts(page, ".reference .line") == references[-1:]


def test_without_the_error_rate_among_the_metrics():
    text = html_report(
        normwer.score(["a b", "c"], {"p": ["a b", "c"], "q": ["a", "c"]}, metrics="ser"), effects=False
    )
    assert re.findall(r'class="headline">([\d.]+)', text) == ["0.00", "33.33"]
    assert "Normalization" not in text
