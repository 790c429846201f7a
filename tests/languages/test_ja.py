import csv
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance.Levenshtein import distance

import normwer

SAME = {
    "kana and kanji": [
        ("いぬが走る", "犬がはしる"),
        ("はしを渡る", "橋を渡る"),
        ("はしで食べる", "箸で食べる"),
        ("ウサギがいる", "兎がいる"),
        ("ケータイ", "携帯"),
        ("あさおきてかおをあらいます", "朝起きて顔を洗います"),
        ("はがいたい", "歯が痛い"),
        ("ちちとはは", "父と母"),
    ],
    "several readings": [
        ("あすは晴れ", "明日は晴れ"),
        ("あしたは晴れ", "明日は晴れ"),
        ("わたしの本", "私の本"),
        ("にほんご", "日本語"),
        ("あさって", "明後日"),
    ],
    "hiragana and katakana": [("ばななを買う", "バナナを買う"), ("らーめん", "ラーメン")],
    "okurigana": [
        ("振込の手続", "振り込みの手続き"),
        ("立入禁止", "立ち入り禁止"),
        ("日が暮れて生れる", "日が暮れて生まれる"),
    ],
    "mixed spellings": [
        ("子供達", "子どもたち"),
        ("子ども達", "子供たち"),
        ("石鹸", "石けん"),
        ("皮膚", "皮ふ"),
        ("買い替える", "買いかえる"),
    ],
    "drawn-out vowels": [
        ("まあいいか", "まぁいいか"),
        ("すごいなぁ", "すごいなー"),
        ("おはよう", "おはよー"),
    ],
    "numbers": [("3本", "さんぼん"), ("600円", "ろっぴゃくえん"), ("4月8日", "しがつようか")],
    "beside other readings": [
        ("この時計", "このとけい"),
        ("その様子", "そのようす"),
        ("ねこが9:30に来た", "猫が九時半にきた"),
        ("3kmあるく", "三キロ歩く"),
    ],
    "events": [
        ("（笑い声と拍手）どうも", "どうも"),
        ("どうも（会場から笑い）", "どうも"),
        ("（拍手・歓声）どうも", "どうも"),
        ("（ドアが閉まる音）どうも", "どうも"),
        ("［音楽が流れる］どうも", "どうも"),
    ],
    "bracketed speech": [("【彼は駅へ走った】", "彼は駅へ走った"), ("［それが本音］", "それが本音")],
    "addresses": [
        ("taro@gmail.comまで", "taroアットマークジーメールドットコムまで"),
        ("example.jp/news", "exampleドットジェーピースラッシュnews"),
    ],
}
DIFFERENT = [
    ("暑い", "熱い"),
    ("早く走る", "速く走る"),
    ("私立の学校", "市立の学校"),
    ("細い", "細かい"),
    ("上る", "上がる"),
    ("行為", "行い"),
    ("猿がいる", "ざるがいる"),
    ("火を消す", "かを消す"),
    ("ファン", "フアン"),
    ("おばさん", "おばぁさん"),
    ("きって", "きつて"),
    ("本を読む", "本お読む"),
    ("子供", "子どもたち"),
    ("1:30", "130"),
    ("（音楽が好きです）はい", "はい"),
    ("example.com", "exampleドットネット"),
]


def errors(reference, hypothesis, profile="ja"):
    return normwer.score(reference, hypothesis, profile).pairs[0].counts.errors


@pytest.mark.parametrize(("one", "other"), [pair for pairs in SAME.values() for pair in pairs])
def test_the_same_speech_has_no_error(one, other):
    assert errors(one, other) == errors(other, one) == 0


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_other_speech_has_an_error(one, other):
    assert errors(one, other) and errors(other, one)


def test_shared_cases(shared):
    with (shared / "cases" / "languages.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row[0] == "ja"]
    assert rows and [row for row in rows if (errors(*row[3:]) == 0) != (row[1] == "same")] == []


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        # Kanji gain nothing by sounding alike, or nearly alike.
        ("行為をする", "好意をする", 2),
        ("機構がある", "技巧がある", 2),
        ("ねこが橋を渡る", "猫が箸をわたる", 1),
        # Nor by sounding like a piece of another word.
        ("リッチモンドに行く", "立地問題に行く", 6),
        ("ヒバリのさえずり", "日張りのさえずり", 2),
        ("りんごを食べる", "リンコを食べる", 1),
        # A function word or a loan word is not the kanji that sound like it.
        ("かような世界", "可用な世界", 3),
        ("私は行く", "私歯行く", 1),
    ],
)
def test_only_the_same_word_is_forgiven(reference, hypothesis, expected):
    assert errors(reference, hypothesis) == expected


def test_the_reference_keeps_its_own_spelling():
    result = normwer.score(["昨日くすりを飲んだ"], {"a": ["きのう薬をのんだ"], "b": ["機能薬"]}, "ja")
    assert ["".join(system.pairs[0].reference_words) for system in result.systems] == [
        "昨日くすりを飲んだ"
    ] * 2
    assert normwer.load_profile("ja")("昨日リンゴ") == "昨 日 リ ン ゴ"


@pytest.mark.parametrize(
    ("reference", "hypothesis"),
    [("猫が庭で魚を食べた", "ねこがにわでさかなをたべた"), ("バナナとリンゴ", "ばななトりんご")],
)
def test_a_long_line_matches_throughout(reference, hypothesis):
    assert errors(reference * 300, hypothesis * 300) == 0


def test_characters_that_mecab_cannot_read():
    assert errors("猫\0が\ud800いる\U000f0000", "ねこ\0が\ud800いる\U000f0000") == 0


texts = st.text("猫ねこネコ橋箸はし子供ども達たち受付けーぇ々3a \U00020bb7\u3099", max_size=20)


@given(texts, texts)
def test_matching_never_adds_an_error(reference, hypothesis):
    ja = normwer.load_profile("ja")
    plain = [ja(text).replace(" ", "") for text in (reference, hypothesis)]
    assert errors(reference, hypothesis) <= distance(*plain)


def test_a_profile_can_add_readings(tmp_path):
    (path := tmp_path / "own.yaml").write_text(
        "extends: ja\nsteps: [{name: kana, words: {宇宙: そら}}]\n", encoding="utf-8"
    )
    assert errors("宇宙を飛ぶ", "そらを飛ぶ") == 2
    assert errors("宇宙を飛ぶ", "そらを飛ぶ", path) == 0


def test_the_dictionary_is_in_the_signature():
    signature = str(normwer.score("猫", "猫", "ja").signature)
    assert "|fugashi:" in signature and "|unidic-lite:" in signature


def test_without_the_extra_scoring_is_refused_unless_the_step_is_off(monkeypatch, cli, tmp_path):
    monkeypatch.setitem(sys.modules, "fugashi", None)
    files = tmp_path / "ref.txt", tmp_path / "hyp.txt"
    files[0].write_text("ねこがいる", encoding="utf-8")
    files[1].write_text("猫がいる", encoding="utf-8")
    # A profile of its own, since aligners are kept for each profile.
    (path := tmp_path / "own.yaml").write_text("extends: ja\n")
    refused = cli("score", *files, "-p", path)
    assert refused.exit_code == 2
    assert "pip install 'normwer[ja]'" in refused.stderr and "kana.enabled=false" in refused.stderr
    assert "40.00" in cli("score", *files, "-p", path, "--set", "kana.enabled=false").stdout


def test_loading_and_normalizing_import_no_dictionary():
    script = "import normwer, sys; normwer.load_profile('ja')('猫'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"fugashi", "unidic_lite"} & set(loaded.split())
