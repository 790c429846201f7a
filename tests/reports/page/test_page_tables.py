import pytest

import normwer
from normwer.reports.terminal import UNPRINTABLE
from normwer.scoring.significance import CompareOptions
from normwer.utterance import Corpus, Turn, Utterance


def test_the_sections(page, clinic_page):
    page.open(clinic_page)
    assert page.texts("nav a") == [
        "Systems",
        "Significance",
        "Groups",
        "Confusions",
        "Normalization",
        "Utterances",
    ]
    assert page.texts(".ranking tbody th") == ["aspen", "birch", "cedar"]
    assert len(page.texts(".whisker")) == 3
    assert page.texts(".matrix tbody tr:first-child td")[2].startswith("▲ better")
    assert page.texts(".groups thead th:first-child") == ["speaker", "microphone"]
    assert "numbers" in page.texts(".effects tbody th")


def test_counts_and_effects_are_named_in_plain_words(page, clinic_page):
    page.open(clinic_page)
    headings = ["Words substituted", "Words deleted", "Words inserted", "Reference words"]
    assert page.texts(".ranking thead th")[-4:] == headings
    assert page.texts(".effects thead th")[-1] == "Differences that it forgives"
    assert "1.50 lower with the step than without it" in page.texts(".normalization .note")[0]


@pytest.mark.parametrize(
    ("metrics", "asked", "named", "best"),
    [
        ("cer", None, "CER", "typos"),
        ("ser", None, "SER", "rare"),
        ("wip", None, "WIP", "gaps"),
        ("cer,wer", None, "WER", "gaps"),
        ("wer", "cer", "CER", "typos"),
    ],
)
def test_one_metric_ranks_groups_and_decides(page, scored, write, metrics, asked, named, best):
    said = "alphabetical betamax gammaray deltawing"
    rows = [
        (
            Utterance(f"u{n}", said, {"room": "ab"[n % 2]}),
            "alphabetica betama gammaray deltawing",
            said[13:],
            rare,
        )
        for n, rare in enumerate(["x", "x", said] * 20)
    ]
    result = scored(["typos", "gaps", "rare"], rows, metrics=metrics)
    page.open(write(result, options=CompareOptions(metric=asked, samples=500)))
    assert page.texts(".ranking tbody th")[0] == best
    assert page.texts(".systems .note")[0].startswith(f"Ranked by {named}")
    assert page.texts(".groups .note")[0].startswith(f"{named} % in each group")
    assert all(f" in {named} (" in verdict for verdict in page.texts(".significance .prose"))
    assert [cell[:8] for cell in page.texts(".matrix tbody tr:first-child td")] == [
        "",
        "▲ better",
        "▲ better",
    ]
    # Both rooms are as the whole.
    scores = page.each(".headline", "e.firstChild.textContent.trim()")
    assert page.texts(".groups tbody .meter") == scores * 2
    bars = page.each(".stack", "e.getBoundingClientRect().width")
    assert [bar / bars[0] for bar in bars] == pytest.approx(
        [float(s) / float(scores[0]) for s in scores], rel=0.03
    )


def test_chinese_is_ranked_by_characters_and_meetings_by_speakers(page, scored, write):

    def meeting(*turns):
        return Utterance("m", " ".join(text for _, text in turns), turns=[Turn(*turn) for turn in turns])

    row = meeting(("A", "a b"), ("B", "c d")), meeting(("1", "a b c d")), meeting(("1", "a x"), ("2", "c d"))
    results = {
        "zh": scored("pq", [(Utterance("1", "今天很好", {"speaker": "A"}), "今天", "今天好")], "zh"),
        "meeting": normwer.score_corpus(
            Corpus(["p", "q"], [row]), normwer.load_profile("none"), metrics="cpwer,wer"
        ),
    }
    page.open(write(results, by="speaker"))
    assert page.texts("header tbody td:last-child") == ["q, CER 25.00%", "q, CPWER 25.00%"]
    assert page.texts(".ranking tbody th") == [*"qpqp"]
    assert [note.split()[0] for note in page.texts(".groups .note")] == ["CER", "CPWER"]


def test_a_sorted_table_shows_its_top(page, scored, write):
    rows = [(Utterance(f"u{n}", "a " * 50, {"room": str(n // 2)}), "a " * (50 - n // 2)) for n in range(100)]
    page.open(write(scored("p", rows)), "#r1-groups")
    page.js("() => document.querySelector('.tall').scrollTo(0, 600)")
    page.click(".sortable th:last-child button")
    assert page.texts(".sortable tbody th")[:2] == ["49", "48"]
    assert page.is_in_sight(".sortable tbody th")


def test_tables_on_a_phone_keep_the_names_of_their_rows(page, clinic_page):
    page.open(clinic_page)
    page.resize(*page.phone)
    page.click(".significance summary")
    assert page.js("() => document.documentElement.scrollWidth <= innerWidth")
    scrolled = page.each(".scroll", "(e.scrollTo(9999, 0), e.scrollLeft && e.ariaLabel)")
    assert {"Systems", "Effect of each step"} <= set(scrolled)
    for label in filter(None, scrolled):
        name = f"[aria-label='{label}'] tbody :is(th, .names)"
        page.js("(s) => document.querySelector(s).closest('.scroll').scrollIntoView()", name)
        assert page.is_in_sight(name), label


def test_by_keyboard_alone(page, clinic_page):
    def tab_to(selector):
        for _ in range(60):
            page.press("Tab")
            if page.js("(selector) => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"the Tab key does not reach {selector}")

    page.open(clinic_page, "#r1-groups")
    tab_to(".sortable th:last-child button")
    page.press("Enter")
    assert page.texts(".sortable tbody th")[:3] == ["ben", "ana", "chen"]
    tab_to(".panel-switch input")
    page.press("ArrowRight")
    page.press("ArrowRight")
    tab_to(".runs a")
    page.press("Enter")
    assert page.texts(".chosen .id") == ["ben-02"]
    tab_to(".group")
    page.press("Enter")
    assert {id[:3] for id in page.ids()} == {"ben"}
    tab_to("[name=view]")
    page.press("ArrowRight")
    assert page.texts(".reference .words")[0].startswith("[coughs] Take")


def test_hostile_text_stays_text(page, cli, hostile, tmp_path):
    cli("score", *hostile, "--html", path := tmp_path / "r.html", "--by", "speaker", "--no-effects")
    assert not UNPRINTABLE.search(path.read_text(encoding="utf-8").replace("\n", ""))
    page.open(path, "#r1-utterances?view=raw")
    lines = page.each(
        ".list li", "[...e.querySelectorAll('.reference .words')].map((w) => w.textContent).join('')"
    )
    assert "</script><script>window.ran=1</script> Same " in lines
    assert '{{ 7*7 }} <!-- " Same ' in lines
    assert "\\x1b[31mred\\x9b\\u202e Same " in lines
    assert "=<img src=x onerror=window.ran=1>\\x1b[1m" in page.texts(".ranking tbody th")
    # Every link finds what it names, whatever characters that has.
    assert all(page.each(".leads a", "(e.click(), document.querySelectorAll('.list .hit').length)"))
    assert page.js("() => [window.ran ?? null, document.images.length, document.scripts.length]") == [
        None,
        0,
        2,
    ]


def test_the_ranking_is_whole_in_half_a_screen(page, clinic_page):
    page.open(clinic_page)
    page.resize(900, 800)
    assert page.each("[aria-label=Systems]", "e.scrollWidth - e.clientWidth") == [0]


@pytest.mark.parametrize(("speakers", "words"), [(0, "Utterances are resampled."), (12, "Whole speakers")])
def test_what_is_resampled_is_said_once(page, scored, write, speakers, words):
    rows = [(Utterance(f"u{n}", "a b", {"speaker": f"s{n}"} if speakers else None), "a") for n in range(12)]
    note = page.open(write(scored("p", rows))).texts(".systems .note")[0]
    assert words in note and note.count("resampl") == 1


def test_steps_without_effect_make_no_empty_table(page, scored, write):
    page.open(write(scored("p", [("a b", "a c")], "basic"), effects=True))
    assert page.texts(".normalization :is(p, table)") == ["No step of normalization changes a score here."]


def test_groups_show_the_error_rate_where_the_metric_has_no_value_for_them(page, write):
    said = Utterance("m", "a b c d", turns=[Turn("A", "a b"), Turn("B", "c d")])
    corpus = Corpus(["p"], [(said, Utterance("m", "a b c x", turns=[Turn("1", "a b c x")]))])
    result = normwer.score_corpus(corpus, normwer.load_profile("none"), metrics="orcwer")
    page.open(write(result, by="speaker"))
    assert page.texts(".groups .note")[1] == "ORCWER has no value by speaker, so this table shows WER %."
    assert page.texts(".groups tbody .meter") == ["0.00", "50.00"]
