import json
import pickle
import random
import subprocess
import sys

import jiwer
import pytest

import normwer
from normwer.base.errors import InputError, ProfileError
from normwer.normalizers.segmenters import SEGMENTERS, Segmenter


def zh(**scoring):
    return normwer.load_profile("zh", {f"scoring.{key}": value for key, value in scoring.items()})


def words(reference, hypothesis, profile="zh"):
    pair = normwer.score(reference, hypothesis, profile).pairs[0]
    return " ".join(pair.reference_words), " ".join(pair.hypothesis_words)


def in_pairs(text):
    return [text[start : start + 2] for start in range(0, len(text), 2)]


@pytest.fixture
def register(monkeypatch):
    monkeypatch.setattr(SEGMENTERS, "registered", {})
    monkeypatch.setattr(SEGMENTERS, "_loaded", {})
    return lambda name, plugin: normwer.register("segmenter", name, plugin)


@pytest.mark.parametrize(
    ("hypothesis", "cut"),
    [
        ("南京市长江大乔很漂亮", "南京市 长江大乔 很漂亮"),
        ("南京市长江桥很漂亮", "南京市 长江桥 很漂亮"),
        ("南京市很漂亮", "南京市 很漂亮"),
        ("南京市长江的大桥很漂亮", "南京市 长江的大桥 很漂亮"),
        ("南京市的长江大桥很漂亮", "南京市 的 长江大桥 很漂亮"),
        ("南京市长江大瞧瞧很漂亮", "南京市 长江大瞧瞧 很漂亮"),
        ("南京市长江大桥很漂亮谢谢观看", "南京市 长江大桥 很漂亮 谢谢 观看"),
        ("", ""),
    ],
)
def test_the_hypothesis_takes_the_boundaries_of_the_reference(hypothesis, cut):
    assert words("南京市长江大桥很漂亮", hypothesis) == ("南京市 长江大桥 很漂亮", cut)


def test_an_empty_reference_leaves_the_hypothesis_its_own_words():
    assert words("", "谢谢观看") == ("", "谢谢 观看")


def test_latin_words_stay_whole():
    plain = normwer.load_profile("zh", {"english.enabled": False, "accents.enabled": False})
    found = words("喜欢café和don't", "喜欢cafe和do not", plain)
    assert found == (
        "喜欢 café 和 don't",
        "喜欢 cafe 和 do not",
    )
    assert words("喜欢苹果手机", "喜欢iphone")[1] == "喜欢 iphone"


def random_pairs(count):
    rng = random.Random(0)
    vocabulary = ["我们", "今天", "研究生", "生命", "起源", "的", "北京大学", "学生", "很", "喜欢", "电脑"]
    references = ["".join(rng.choices(vocabulary, k=rng.choice([1, 4, 8, 200]))) for _ in range(count)]
    slips = ["", "的", "大", "学生", "天天天"]
    return references, [
        "".join(c if rng.random() < 0.85 else rng.choice(slips) for c in r) for r in references
    ]


def test_a_wrong_character_never_costs_more_than_one_word():
    for pair in normwer.score(*random_pairs(300), "zh").pairs:
        assert bool(pair.characters.errors) <= pair.words.errors <= pair.characters.errors
        assert "".join(pair.hypothesis_words) == pair.hypothesis.text


def test_separate_boundaries_give_what_jieba_and_jiwer_give():
    import rjieba

    sides = random_pairs(60)
    theirs = jiwer.wer(*([" ".join(rjieba.cut(text)) for text in side] for side in sides))
    assert normwer.wer(*sides, zh(boundaries="separate")) == pytest.approx(theirs)
    assert normwer.wer(*sides, "zh") < theirs


def test_characters_and_whitespace():
    assert words("打开 wifi 好吗", "打开wifi好", zh(segmenter="characters")) == (
        "打 开 wifi 好 吗",
        "打 开 wifi 好",
    )
    spaced = zh(segmenter="whitespace")
    assert words("這個 問題 有 25 個", "这 个问题有二十个", spaced) == (
        "这个 问题 有 二十五 个",
        "这个 问题 有 二十 个",
    )
    assert (
        words("今天 天气", "今 天天气", zh(segmenter="whitespace", boundaries="separate"))[1] == "今 天天气"
    )


@pytest.mark.parametrize("segmenter", ["jieba", "characters"])
def test_a_user_dictionary_is_normalized_and_signed(tmp_path, segmenter):
    (tmp_path / "terms.txt").write_text("雲原生網關 50 n\r\n5G套餐\r\n", encoding="utf-8-sig")
    path = tmp_path / "zh.yaml"
    path.write_text(f"extends: zh\nscoring:\n  segmenter: {segmenter}\n  dictionary: {{files: terms.txt}}\n")
    text = "云原生网关和5G套餐"
    assert words(text, text, path)[0] == "云原生网关 和 五g套餐"
    assert words(text, text)[0] != "云原生网关 和 五g套餐"
    before = normwer.score(text, text, path).signature
    (tmp_path / "terms.txt").write_text("网关\n", encoding="utf-8")
    assert normwer.score(text, text, path).signature != before


def test_the_library_is_in_the_signature():
    assert "|rjieba:" in normwer.score("好", "好", "zh").signature
    assert "rjieba" not in normwer.score("好", "好", zh(segmenter="characters")).signature


def test_a_registered_function_travels_with_its_profile(register):
    register("pairs", in_pairs)
    profile = zh(segmenter="pairs")
    assert words("一二三四五", "一二三", profile) == ("一二 三四 五", "一二 三")
    stored = pickle.dumps(profile)
    SEGMENTERS.registered.clear()
    SEGMENTERS._loaded.clear()
    assert words("一二三四五", "", pickle.loads(stored))[0] == "一二 三四 五"


def test_a_segmenter_may_cut_inside_a_word_of_any_script(register):
    register("pairs", in_pairs)
    profile = normwer.load_profile("basic", {"scoring.segmenter": "pairs"})
    assert words("abcd", "abcd", profile) == ("ab cd", "ab cd")


def test_its_version_is_signed(register):
    signatures = set()
    for number in (1, 2):
        register("own", type("Own", (Segmenter,), {"version": number, "cut": lambda self, text: [text]}))
        signatures.add(normwer.score("好", "好", zh(segmenter="own")).signature)
    assert len(signatures) == 2


def test_an_entry_point(tmp_path):
    (tmp_path / "own.py").write_text("def cut(text):\n    return [text[:1], text[1:]]\n")
    (info := tmp_path / "own-1.5.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: own\nVersion: 1.5\n")
    (info / "entry_points.txt").write_text("[normwer.segmenters]\nown = own:cut\n")
    code = (
        "import normwer; own = normwer.load_profile('zh', {'scoring.segmenter': 'own'});"
        "r = normwer.score('一二三', '一二', own);"
        "print(r.metrics['wer'], '|own:1.5' in r.signature)"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout.split() == ["0.5", "True"], run.stderr


@pytest.mark.parametrize("plugin", [lambda text: [text[1:]], lambda text: None, lambda text: [(text, "n")]])
def test_a_segmenter_may_only_cut(register, plugin):
    register("broken", plugin)
    with pytest.raises(InputError, match="a segmenter"):
        normwer.wer("一二三", "一二", zh(segmenter="broken"))


def test_mistakes_in_a_profile_are_named(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("extends: zh\nscoring:\n  segmenter: jeiba\n")
    with pytest.raises(ProfileError, match=r"own.yaml:3: unknown segmenter 'jeiba'; did you mean 'jieba'"):
        normwer.load_profile(path)
    path.write_text("extends: basic\nscoring:\n  dictionary: {words: [a]}\n")
    with pytest.raises(ProfileError, match="needs a segmenter"):
        normwer.load_profile(path)


def test_mecab(package):
    package("fugashi")
    assert words("東京で寿司を食べた", "東京で寿司お食べた", "ja") == (
        "東京 で 寿司 を 食べ た",
        "東京 で 寿司 お 食べ た",
    )
    assert normwer.wer("東京で寿司を食べた" * 1500, "", "ja") == 1


def test_pythainlp(package):
    package("pythainlp")
    assert words("ฉันรักภาษาไทย", "ฉัน ลัก ภา ษาไทย", "th") == ("ฉัน รัก ภาษาไทย", "ฉัน ลัก ภาษาไทย")


@pytest.mark.parametrize(
    ("profile", "module", "text"), [("ja", "fugashi", "東京"), ("th", "pythainlp", "ไท")]
)
def test_without_the_extra_characters_work_and_words_name_it(
    monkeypatch, cli, tmp_path, profile, module, text
):
    monkeypatch.setitem(sys.modules, module, None)
    files = tmp_path / "ref.txt", tmp_path / "hyp.txt"
    files[0].write_text(text, encoding="utf-8")
    files[1].write_text(text[0], encoding="utf-8")
    # A profile of its own, since aligners are kept for each profile.
    steps = "steps: [{name: kana, drop: true}]\n" if profile == "ja" else ""
    (path := tmp_path / "own.yaml").write_text(f"extends: {profile}\n{steps}")
    report = json.loads(cli("score", *files, "-p", path, "--json").stdout)
    assert report["systems"][0]["metrics"] == {"cer": 0.5, "ser": 1}
    assert f"|{module}:" not in report["signature"]
    assert "words" not in report["systems"][0]
    refused = cli("score", *files, "-p", path, "--metrics", "wer")
    assert refused.exit_code == 2
    assert f"pip install 'normwer[{profile}]'" in refused.stderr
