import pytest

from normwer.utterance import Utterance

# For each line, each row's name and its cells: their text, their kind, and where they start and end.
LINES = """() => [...document.querySelectorAll(".line")].map((line) => [...line.children].map((row) => ({
    name: row.querySelector(".name").textContent,
    cells: [...row.querySelectorAll(".cell")].map((cell) => {
        const { left, right } = cell.getBoundingClientRect();
        const edges = line.dir === "rtl" ? [-right, -left] : [left, right];
        return [cell.firstChild.textContent, cell.firstChild.classList[1] ?? "", ...edges.map(Math.round)];
    }),
})))"""
# Words that stick out of their cells, and cells that stick out of their lines.
SPILLS = """() => [...document.querySelectorAll(".cell")].filter((cell) => {
    const nodes = [cell.firstChild, cell, cell.closest(".line")];
    const [word, own, line] = nodes.map((node) => node.getBoundingClientRect());
    return word.width > own.width + 1 || own.left < line.left - 1 || own.right > line.right + 1;
}).map((cell) => cell.textContent)"""


def under_the_reference(page, row):
    """Each cell of a system's row, after the reference's text that starts where it does."""
    pairs = []
    for line in page.js(LINES):
        above = {start: text for text, _, start, _ in line[0]["cells"]}
        pairs += [(above.get(start), text, kind) for text, kind, start, _ in line[row]["cells"]]
    return pairs


def test_each_word_is_under_its_reference_word(page, scored, write):
    rows = [
        ("the extraordinary cat sat", "the odd cat sat down", "well the cat just now sat", "the cat then sat")
    ]
    page.open(write(scored("pqr", rows)), "#r1-utterances")
    rows = {row["name"]: number for number, row in enumerate(page.js(LINES)[0])}
    assert under_the_reference(page, rows["p"]) == [
        ("the", "the", ""),
        ("extraordinary", "odd", "S"),
        ("cat", "cat", ""),
        ("sat", "sat", ""),
        (None, "down", "I"),
    ]
    assert ("extraordinary", "", "D") in under_the_reference(page, rows["r"])
    # What two systems insert at one place shares its columns.
    starts = {text: start for row in page.js(LINES)[0] for text, _, start, _ in row["cells"]}
    assert starts["cat"] < starts["just"] == starts["then"] < starts["now"] < starts["sat"]


@pytest.mark.parametrize("view", ["raw", "rules"])
def test_raw_text_covers_the_words_that_it_became(page, scored, write, view):
    rows = [("Um, it's $25 today.", "it is twenty nine dollars today", "It's, uh, today!")]
    page.open(write(scored("pq", rows, "en")), f"#r1-utterances?view={view}")
    said, p, q = ({text: (start, end) for text, _, start, end in row["cells"]} for row in page.js(LINES)[0])
    assert said["it's"] == q["It's,"] == (p["it"][0], p["is"][1])
    assert said["$25"] == q[""] == (p["twenty"][0], p["dollars"][1])
    assert said["today."] == p["today"] == q["today!"]
    assert (page.texts(".list .S"), page.texts(".list .removed")) == (["nine"], ["Um,", "uh,"])
    assert any("numbers" in rule for rule in page.texts(".rule")) == (view == "rules")
    assert page.js(SPILLS) == []


def test_chinese_does_not_drift_and_is_not_struck_through(page, scored, write):
    said = "他吃了饭就去学校上课" * 8
    page.open(write(scored("p", [(said, "他吃饭就去了学校上客" * 8)], "zh")), "#r1-utterances")
    pairs = under_the_reference(page, 1)
    assert len(page.js(LINES)) > 1
    assert "".join(above or "" for above, _, _ in pairs) == said
    assert {pair for pair in pairs if pair[0] != pair[1]} == {
        ("了", "", "D"),
        (None, "了", "I"),
        ("课", "客", "S"),
    }
    assert set(page.each(".list *", "getComputedStyle(e).textDecorationLine")) == {"none"}
    assert set(page.each(".words", "e.lang")) == {"zh"}


@pytest.mark.parametrize(("name", "language"), [("my-rules", ""), ("yue-clinic", "yue")])
def test_the_language_of_a_users_profile(page, scored, write, tmp_path, name, language):
    (path := tmp_path / f"{name}.yaml").write_text(f"name: {name}\nextends: basic\n", encoding="utf-8")
    page.open(write(scored("p", [("a", "b")], path)))
    assert set(page.each(".words", "e.lang")) == {language}


def test_combining_marks_stay_on_their_letters(page, scored, write):
    page.open(write(scored("p", [("ที่นี่น้ำ", "ทีนี่น้ำ")], "th", "cer")), "#r1-utterances")
    said, heard = ([text for text, *_ in row["cells"]] for row in page.js(LINES)[0])
    assert (said, heard) == (["ที่", "นี่", "น้ำ"], ["ที", "", "นี่", "น้ำ"])


def test_right_to_left(page, scored, write):
    page.open(write(scored("p", [("OK ذهب الولد إلى المدرسة", "OK ذهب البنت المدرسة")])), "#r1-utterances")
    assert page.each(".line", "e.dir") == ["rtl"]
    assert " ".join(above for above, _, _ in under_the_reference(page, 1)) == "OK ذهب الولد إلى المدرسة"
    lefts = page.each(".reference .cell", "e.getBoundingClientRect().left")
    assert lefts == sorted(lefts, reverse=True)


def test_each_system_stands_under_its_own_reference(page, scored, write):
    page.open(write(scored("pq", [(Utterance("1", "a b", other_references=("x y",)), "a b", "x z")])))
    assert page.texts(".list .words") == ["a b", "a b", "x y", "x z"]
    assert page.texts(".list .name") == ["Reference", "p", "Reference", "q"]


def test_the_marks_are_the_counts(page, clinic_page):
    page.open(clinic_page)
    counts = [sum(map(int, page.texts(f".ranking tbody td:nth-last-child({n})"))) for n in (4, 3, 2)]
    assert [len(page.texts(f".list .{kind}")) for kind in "SDI"] == counts


def test_lines_are_wrapped_anew_for_a_phone_and_each_names_its_rows(page, scored, write):
    names = [f"whisper-large-{middle}-turbo-english" for middle in ("v2", "v3")]
    said = "one two three four five six seven eight nine ten " * 3 + "x" * 120
    page.open(write(scored(names, [(said, said, said.replace("five", "fifty"))])), "#r1-utterances")
    wide = page.js(LINES)
    page.resize(*page.phone)
    narrow = page.js(LINES)
    assert len(narrow) > len(wide) > 1
    assert all(len({row["name"] for row in line}) == 3 for line in wide + narrow)
    assert [above for above, _, _ in under_the_reference(page, 2)] == said.split()
    assert page.js(SPILLS) == []


def test_a_call_is_folded_and_opens_without_being_drawn_whole(page, call_page):
    page.open(call_page, "#r1-utterances")
    assert [len(line) for line in page.js(LINES)] == [8, 8, 8]
    page.click(".opener")
    page.js("() => scrollTo(0, document.body.scrollHeight)")
    page.until("() => document.querySelector('.passage > :last-child .line')")
    assert page.texts(".reference .word")[-1] == "w993xyyyy"
    assert len(page.texts(".reference .word")) < 2000
    assert page.is_in_sight(".opener") and page.js(SPILLS) == []


def test_resizing_keeps_the_place_in_a_call(page, call_page):
    page.open(call_page, "#r1-utterances?search=lost3&utterance=u1&open=u1")
    page.js("() => document.querySelector('.current').closest('.line').scrollIntoView()")
    page.resize(900, 800)
    assert -200 < page.each(".current", "e.getBoundingClientRect().top")[0] < 800


def test_many_utterances_are_drawn_a_few_at_a_time(page, scored, write):
    said = [f"w{n} and v{n}" for n in range(3000)]
    page.open(write(scored("p", list(zip(said, said, strict=True)), metrics="wer")))
    page.click(".more")
    assert page.texts(".reference .words") == said[:40]
    page.paste("#r1-utterances?utterance=u2991")
    assert page.texts(".reference .words") == said[2990:]
    page.click(".earlier")
    assert page.texts(".reference .words") == said[2970:]
