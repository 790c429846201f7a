import pytest

from normwer.utterance import Utterance

SHOWN = """() => [...document.querySelectorAll(".result")].map((result) => [
    [...new FormData(result.querySelector("form"))],
    [...result.querySelectorAll(".list, .chips, .sortable tr, .panel:not(.unchosen)")]
        .map((node) => node.textContent),
])"""


def test_reload_back_forward_and_a_pasted_link_restore_the_view(page, clinic_page):
    page.open(clinic_page)
    views = [(page.address(), page.js(SHOWN))]
    for act in (
        lambda: page.click(".sortable th:last-child button"),
        lambda: page.click(".panel-switch label", "cedar"),
        lambda: page.click(".groups a", "phone"),
        lambda: page.choose("[name=sort]", "input"),
        lambda: page.click(".controls label", "Raw"),
        lambda: page.click("[aria-label='Systems shown'] label", "birch"),
        lambda: page.search("the"),
        lambda: page.choose("[name=show]", "wrong"),
    ):
        act()
        views.append((page.address(), page.js(SHOWN)))
        assert views[-1][1] != views[-2][1]
    page.reload()
    assert page.js(SHOWN) == views[-1][1]
    for view in reversed(views[:-1]):
        page.back()
        assert (page.address(), page.js(SHOWN)) == view
    page.forward()
    assert page.js(SHOWN) == views[1][1]
    page.paste(views[4][0])
    assert page.js(SHOWN) == views[4][1]
    assert page.open(clinic_page, views[-1][0]).js(SHOWN) == views[-1][1]


def test_back_returns_to_where_the_link_was(page, clinic_page):
    page.open(clinic_page, "#r1-confusions")
    before = page.js("() => scrollY")
    page.click(".panel a")
    assert page.js("() => scrollY") > before > 0
    page.back()
    assert page.js("() => scrollY") == pytest.approx(before, abs=1)


def test_each_utterance_has_a_link_to_itself(page, scored, write):
    ids = [*(f"n{n}" for n in range(30)), "a b&c=#?%é/中", "same", "same"]
    path = write(scored("p", [(Utterance(id, f"word {n}"), "word") for n, id in enumerate(ids)]))
    page.open(path, "#r1-utterances?view=raw")
    page.click(".more")
    links = page.each(".list .id", "e.hash")
    for number in (30, 32):
        page.open(path, links[number])
        assert page.texts(".chosen .reference .words") == [f"word {number}"]
        assert page.is_in_sight(".chosen .id")
        assert page.each("[name=view]:checked", "e.value") == ["raw"]


def test_section_links_scroll_and_keep_the_view(page, clinic_page):
    page.open(clinic_page, "#r1-normalization")
    assert page.is_in_sight(".normalization .section-title")
    page.search("warfarin")
    page.click("nav a", "Groups")
    assert page.is_in_sight(".groups .section-title")
    assert (page.address(), page.ids()) == ("#r1-groups?search=warfarin", ["ana-02", "ben-05"])


def test_several_results_each_keep_their_own_view(page, scored, write):
    results = {"<b>中文": scored("p", [("今天很好", "今天好"), ("再见", "再见")], "zh")}
    results["English"] = scored("p", [("a b", "a c"), ("d", "d")])
    page.open(path := write(results, title="</title>"))
    assert page.texts("title, .result-title") == ["</title>", *results]
    page.search("再见", "#r1")
    page.click("#r2 .panel a")
    assert (page.ids("#r1"), page.ids("#r2")) == (["u2"], ["u1"])
    page.open(path, page.address())
    assert (page.ids("#r1"), page.ids("#r2")) == (["u2"], ["u1"])
    assert page.is_in_sight("#r2 .current")


def test_a_malformed_address_does_no_harm(page, clinic_page):
    usual = page.open(clinic_page).js(SHOWN)
    for address in (
        "#%E0%A4%A",
        "#r9-utterances?search=x",
        "#r1-utterances?show=constructor&sort=__proto__&view=%00&hit=-1&run=1e9&system=nobody&print=x",
        "#r1-utterances?of=nobody&said=x&table=0.99.up&table=x&table=7.1.up&confusions=%&&&==",
    ):
        page.paste(address)
        assert page.js(SHOWN) == usual
    page.open(clinic_page, "#r1-utterances?utterance=<img src=x>&field=speaker&group=<img src=x>")
    assert page.status() == "0 of 18 utterances match; 0 shown. The utterance <img src=x> is not among them."
    assert page.texts("img") == []


def test_the_form_shows_a_choice_that_only_an_earlier_report_offered(page, scored, write):
    page.open(write(scored("p", [("a", "b")])), "#r1-utterances?show=missing&sort=gap")
    assert page.texts("form option:checked") == ["Missing from a system", "Widest gap"]
    assert page.each("option[hidden]", "e.value") == ["differing", "missing", "gap"]
