import json
import re

import pytest

import normwer
from normwer.utterance import Turn, Utterance

PASTE_IN_SEARCH = """(text) => {
    const box = document.querySelector("[name=search]");
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def marked(page):
    """Each utterance's id, with the marked words of its systems."""
    own = "[...e.querySelectorAll('.row:not(.reference) .hit')].map((hit) => hit.textContent)"
    return dict(page.each(".list li", f"[e.querySelector('.id').textContent, {own}]"))


@pytest.fixture(scope="module")
def confused_page(scored, write):
    rows = [
        ("the cat and the cat", "the hat and the hat", "the cat and the cat"),
        ("a cat in a hat", "a cat in a hat", "a hat in a hat"),
        ("so a cat sat so", "a bat sat so", "so a cat sat so"),
        ("my cat is", "my hat is so", "my cat is"),
    ]
    return write(scored("pq", rows))


def test_a_confusion_leads_to_exactly_its_places(page, confused_page):
    page.open(confused_page)
    page.click(".panel-switch label", "p")
    page.click(".panel:not(.unchosen) a", "cat → hat")
    assert marked(page) == {"u1": ["hat", "hat"], "u4": ["hat"]}
    assert page.status().startswith("2 of 4 utterances match, in 3 places")
    assert page.is_in_sight(".current")
    page.click(".panel:not(.unchosen) table:nth-child(2) a", "so")
    assert (marked(page), page.texts(".reference .hit")) == ({"u3": [""]}, ["so"])
    page.click(".panel:not(.unchosen) table:nth-child(3) .meter")
    assert (marked(page), page.texts(".reference .hit")) == ({"u4": ["so"]}, [])
    page.click(".chip button")
    assert len(page.ids()) == 4


def test_a_near_miss_is_found_by_the_word_that_was_said(page, scored, write):
    result = scored(
        "p",
        [("it's here", "its here"), ("it is here", "its is here"), ("It's 303.", "its three oh four")],
        "en",
    )
    counted = {f"{c.reference} → {c.hypothesis}": c.count for c in result.confusions().substitutions}
    assert any(batch.misheard for batch in result.only.batches) and "it's → its" in counted
    page.open(write(result))
    for confusion, count in counted.items():
        page.click(".panel a", confusion)
        assert sum(map(len, marked(page).values())) == count


@pytest.mark.parametrize(
    ("folder", "system", "profile"),
    [("earnings21/sentences", "amazon", "en"), ("commonvoice-zh", "owsm-ctc-v4", "zh")],
)
def test_every_confusion_of_real_systems_has_as_many_places_as_its_count(
    page, shared, write, folder, system, profile
):
    def texts(path):
        return dict(line.partition(" ")[::2] for line in path.read_text("utf-8").splitlines()[:300])

    said, heard = (texts(shared / "data" / folder / f"{name}.txt") for name in ("ref", system))
    page.open(write(normwer.score(said, heard, profile, "cer")))
    found = page.js("""() => [...document.querySelectorAll(".tallies .leads")].map((row) => {
        row.querySelector("a").click();
        return [row.cells[1].textContent, document.querySelector("[role=status]").textContent];
    })""")
    assert len(found) > 24
    assert [count for count, _ in found] == [re.search(r"in (\d+) place", status)[1] for _, status in found]


def test_a_link_lands_on_a_run_deep_in_a_call_and_shows_its_system(page, call_page):
    page.open(call_page, "#r1-confusions?system=system-a&confusions=system-g")
    assert "system-g" not in page.texts(".list .name")
    page.click(".panel:not(.unchosen) .runs a")
    assert page.texts(".reference .current") == [f"lost{n}" for n in range(12)]
    assert page.is_in_sight(".reference .current") and page.is_in_sight(".D.current")
    assert set(page.texts(".row:has(.D.current) .name")) == {"system-g"}
    assert page.texts("[aria-label='Systems shown'] label:has(:checked)") == ["system-g", "system-a"]


@pytest.mark.parametrize("unfolded", ["", "&open=u1"])
def test_next_and_previous_go_through_the_places_in_a_call(page, call_page, unfolded):
    def place():
        assert page.is_in_sight(".S.current") and page.is_in_sight(".next")
        words = page.each(".reference .word", "e.matches('.current') ? null : e.textContent")
        return page.texts(".counter")[0], words[words.index(None) + 1]

    page.open(call_page, f"#r1-utterances?of=system-g&said=needle&heard=noodle{unfolded}")
    assert place() == ("1 of 3", "first")
    page.click(".next")
    assert place() == ("2 of 3", "second")
    page.click(".previous")
    page.click(".previous")
    assert place() == ("3 of 3", "third")
    page.reload()
    assert place() == ("3 of 3", "third")
    page.open(call_page, page.address())
    assert place() == ("3 of 3", "third")


def test_a_search_of_a_call_lands_on_its_word(page, call_page):
    page.open(call_page)
    page.search("lost7")
    page.press("Enter")
    assert page.texts(".current") == ["lost7"] * 7
    assert page.is_in_sight(".current")


@pytest.fixture(scope="module")
def grouped_page(scored, write):
    rows = [
        ("a female nurse", {"gender": "female", "tags": ["loud", "fast"]}),
        ("good morning", {"gender": "male", "tags": ["fast"]}),
        ("Um, a Male nurse's 2.5 mg", {"gender": "female", "tags": []}),
        ("5 males", {"tags": ["loud"]}),
        ("今天天气很好 iPhone很贵", {"gender": "male & co #1"}),
    ]
    said = [Utterance(f"rec-{n}", text, fields) for n, (text, fields) in enumerate(rows, 1)]
    return write(scored("p", [(each, each.text) for each in said], "en"), by=["gender", "tags"])


def test_a_group_leads_to_exactly_its_utterances(page, grouped_page):
    page.open(grouped_page)
    for field, value, numbers in [
        ("gender", "male", [2]),
        ("gender", "male & co #1", [5]),
        ("gender", "(none)", [4]),
        ("tags", "loud", [1, 4]),
        ("tags", "(none)", [3, 5]),
    ]:
        page.click(f"[aria-label='By {field}'] a", value)
        assert page.ids() == [f"rec-{n}" for n in numbers]
        assert page.texts(".group.hit") == [f"{field}: {value}"] * len(numbers)
        assert page.is_in_sight(".list .id")


def test_a_speaker_leads_to_the_turns_that_are_theirs(page, scored, write):
    def meeting(id, *turns):
        return Utterance(id, " ".join(text for _, text in turns), turns=[Turn(*turn) for turn in turns])

    said = [
        meeting("m1", ("ana", "a b"), ("bo", "c d"), ("ana", "e")),
        meeting("m2", ("bo", "f"), ("cy", "g")),
    ]
    page.open(write(scored("p", [(each, each.text) for each in said]), by="speaker"))
    page.click(".groups a", "ana")
    assert (page.ids(), page.texts(".reference .hit"), page.texts(".counter")) == (
        ["m1"],
        [*"abe"],
        ["1 of 2"],
    )
    page.click(".groups a", "bo")
    assert (page.ids(), page.texts(".reference .hit")) == (["m1", "m2"], [*"cdf"])


def test_the_search_finds_whole_words_and_marks_them(page, grouped_page):
    page.open(grouped_page)
    for query, numbers, marks in [
        ("male", [2, 3, 5], ["gender: male", "male", "gender: male & co #1"]),
        ("fem", [], []),
        ("gender", [], []),
        ("tags: loud", [1, 4], ["tags: loud"] * 2),
        ("rec-4", [4], ["rec-4"]),
        ("5", [4, 5], ["five", "rec-5"]),
        ("2.5  MG", [3], ["two", "point", "five", "milligrams"]),
        ("point five", [3], ["point", "five"]),
        ("um", [3], ["Um,"]),
        ("天气", [5], ["天", "气"]),
        ("iphone", [5], ["iphone"]),
        ("(.*", [], []),
    ]:
        page.js(PASTE_IN_SEARCH, query)
        assert (page.ids(), page.texts(".about .hit, .reference .hit")) == (
            [f"rec-{n}" for n in numbers],
            marks,
        )


def test_systems_differ_where_their_words_do(page, scored, write):
    rows = [("a b", "a x", "a y"), ("a b", "A, x!", "a x"), ("a b", "a b", "a b"), ("a b", "a", "a b")]
    page.open(write(scored("pq", rows, "basic")))
    page.choose("[name=show]", "differing")
    assert page.ids() == ["u1", "u4"]


def test_missing_utterances_are_marked_and_are_no_runs(page, cli, tmp_path):
    said = "one two three four five six"
    rows = [{"id": "gone", "hyp1": None}, {"id": "silent", "hyp1": ""}, {"id": "fine", "hyp1": said}]
    lines = (json.dumps({**row, "ref": said, "hyp2": said}) + "\n" for row in rows)
    (tmp_path / "m.jsonl").write_text("".join(lines))
    cli("score", tmp_path / "m.jsonl", "--html", tmp_path / "r.html", "--no-effects")
    page.open(tmp_path / "r.html")
    assert page.texts(".runs tbody th") == ["silent"]
    assert page.texts(".ranking tbody th") == ["hyp2", "hyp11 missing"]
    page.choose("[name=show]", "runs")
    assert page.ids() == ["silent"]
    page.click(".ranking a")
    assert (page.ids(), page.texts(".list .flag")) == (["gone"], ["missing from hyp1"])
    assert page.texts(".list .figure") == ["", "0 / 6", "missing"]


def test_filters_and_sorting_count_the_systems_that_are_ticked(page, clinic_page):
    page.open(clinic_page)
    assert page.ids()[0] == "ben-02"
    page.choose("[name=sort]", "input")
    assert page.ids()[0] == "ana-01"
    page.choose("[name=show]", "runs")
    assert page.ids() == ["ben-02", "ben-03"]
    page.click("[aria-label='Systems shown'] label", "cedar")
    assert page.status() == "0 of 18 utterances match; 0 shown."


def test_a_large_report_searches_once_the_typing_pauses(page, scored, write):
    said = [f"w{n} " + "and so on " * 20 for n in range(3500)]
    page.open(write(scored("p", list(zip(said, said, strict=True)), metrics="wer")))
    page.search("w3499")
    page.until("() => location.hash.endsWith('search=w3499')")
    assert page.ids() == ["u3500"]
    page.back()
    assert page.status().startswith("3,500 of 3,500")
