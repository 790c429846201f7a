"""A note in brackets goes, and speech in brackets stays."""

import pytest

import normwer
from normwer.normalizers.loading.names import built_in_names

WITH_BRACKETS = [n for n in built_in_names() if "brackets" in normwer.load_profile(n).step_types.values()]
NOTES = [
    "<inaudible>",
    "[laughter]",
    "[inaudible 00:01:02]",
    "[background noise]",
    "[ Music ]",
    "[BLANK_AUDIO]",
    "[dog barking in the distance]",
    "[00:00:01.000 --> 00:00:04.000]",
    "[?]",
    "[...]",
    "[<laugh>]",
    "<UNIN/>",
    "<i>",
    '<span style="color: red; font-size: 12px; font-weight: bold">',
]
STRAY = [
    "Hello [inaudible we opened nine stores.",
    "Sales rose in every region.",
    "Costs fell laughs] thanks.",
]


def unbracketed(text):
    return text.translate(dict.fromkeys(map(ord, "[]<>【】〔〕＜＞（）「」"), " "))


@pytest.mark.parametrize("name", WITH_BRACKETS)
def test_notes_go_under_every_profile(name):
    profile = normwer.load_profile(name)
    assert [note for note in NOTES if profile(f"go {note} home") != profile("go home")] == []
    assert profile("go <UNSURE>right now</UNSURE>") == profile("go right now")


@pytest.mark.parametrize("name", WITH_BRACKETS)
@pytest.mark.parametrize(
    "text",
    [
        "[I was going to say that.]",
        "[Really?]",
        "[sales rose in every region last winter]",
        "<sales rose in every region last winter>",
        "[" + "long-" * 50 + "word]",
    ],
)
def test_what_is_long_or_a_sentence_stays_under_every_profile(name, text):
    profile = normwer.load_profile(name)
    assert profile(text) == profile(unbracketed(text)) != ""


@pytest.mark.parametrize("name", WITH_BRACKETS)
@pytest.mark.parametrize("pair", ["[]", "<>"])
def test_lines_with_stray_brackets_give_the_same_alone_and_joined(name, pair):
    profile = normwer.load_profile(name)
    lines = [line.replace("[", pair[0]).replace("]", pair[1]) for line in STRAY]
    assert profile(" ".join(lines)) == " ".join(profile.normalize_all(lines))


def test_a_note_of_several_words_does_not_change_its_line():
    en = normwer.load_profile("en")
    assert en("a 3d printer [background noise]") == en("a 3d printer")
    assert en("on 3d May [background noise]") == en("on 3d May") == "on third may"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *[("en", t) for t in ("[yeah]", "[uh-huh]", "[you know]", "[and then]", "[it's fine]", "[Tuesday,]")],
        *[
            ("ja", t)
            for t in ("＜そして翌日＞", "＜東京・新宿＞", "【はい】", "〔どうして？〕", "（いいですね）")
        ],
        ("ja", "＜3年前の夏、事件は起きた＞"),
        *[("zh", t) for t in ("[对]", "[我知道]", "【天气很好。】", "【今天天气很好大家都出去玩了】")],
        ("ko", "[안녕하세요]"),
        ("th", "[วันนี้อากาศดีมากเราจะไปเที่ยวทะเลกัน]"),
        ("de", "[ich weiß]"),
        ("fr", "[Quoi ?]"),
        ("es", "[sí, claro]"),
        ("it", "[esatto]"),
        ("pt", "[eu sei]"),
        ("ru", "[да]"),
        ("hi", "[यह सच है।]"),
        ("ar", "[ماذا؟]"),
    ],
)
def test_short_speech_stays(name, text):
    profile = normwer.load_profile(name)
    assert profile(text) == profile(unbracketed(text)) != ""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *[("en", t) for t in ("[Laughter and applause.]", "[she laughs]", "[no speech]", "[Dr. Smith]")],
        *[("ja", t) for t in ("【拍手】", "【ドアが開く音】", "[笑い声]", "＜雑音＞", "[聞き取り不能]")],
        *[("zh", t) for t in ("【观众鼓掌】", "[听不清 00:01:02]", "<SPOKEN_NOISE>")],
        ("ko", "[문이 닫힌다]"),
        ("th", "[เสียงดนตรีบรรเลง]"),
        ("de", "[Tür fällt zu]"),
        ("es", "[no se entiende]"),
    ],
)
def test_notes_in_the_language_go(name, text):
    assert normwer.load_profile(name)(text) == ""


def test_notes_inside_speech_and_inside_words():
    assert normwer.load_profile("en")("[Yeah. <laugh>] th[at]- that") == "yeah th that"


def test_a_profile_that_only_names_its_pairs_is_safe(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "extends: basic\nsteps: [{type: brackets, after: unicode, pairs: ['[]']}]"
    )
    own = normwer.load_profile(tmp_path / "own.yaml")
    assert own(" ".join([*STRAY, "[door slams]"])) == normwer.load_profile("basic")(" ".join(STRAY))
