"""English inside Chinese, and the unit `mixed`. The pairs are model-labelled."""

import json
import pickle
import random
import subprocess
import sys

import jiwer
import pytest

import normwer
from normwer.normalizers.profile import Profile


def mixed():
    return normwer.load_profile("zh", {"scoring.unit": "mixed"})


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("zh", "我订了 twenty five 个座位", "我订了25个座位"),
        ("zh", "我订了二十五个座位", "我订了25个座位"),
        ("zh", "我买了iPhone fifteen Pro", "我买了 iPhone 15 Pro"),
        ("zh", "我买了iPhone十五", "我买了 iPhone15"),
        ("zh", "Windows eleven很好", "Windows 11很好"),
        ("zh", "这是我的 twenty first birthday", "这是我的21st birthday"),
        ("zh", "我觉得I don't know啊", "我觉得 I do not know 啊"),
        ("zh", "he's been 很忙", "he has been 很忙"),
        ("zh", "这个colour很好, I'm gonna买", "这个color很好 I am going to 买"),
        ("zh", "okay 那就这样", "OK那就这样"),
        ("zh", "MR. WANG来了", "mister wang 来了"),
        ("zh", "中国vs日本", "中国 versus 日本"),
        ("zh", "Ⅲ期临床", "三期临床"),
        ("zh", "World War II的历史", "world war two 的历史"),
        ("zh", "O.K.那就这样", "OK那就这样"),
        ("zh", "这个um我想想uh可以", "这个我想想可以"),
        ("zh", "这是 B to B 业务", "这是B2B业务"),
        ("zh", "这是 P to P 平台", "这是P2P平台"),
        ("zh", "涨了 fifty percent", "涨了50%"),
        ("zh", "涨了百分之五十", "涨了50%"),
        ("zh", "要 five dollars", "要$5"),
        ("zh", "在twenty twenty four的时候", "在2024的时候"),
        ("zh", "version two point five", "version 2.5"),
        ("zh", "five G网络", "5G网络"),
        ("zh", "五G网络", "5G网络"),
        ("zh", "五克盐", "5g盐"),
        ("zh", "五毫米", "5 mm"),
        ("zh", "每小时一百二十公里", "120 km/h"),
        ("zh", "找 Dr. Wang", "找 doctor Wang"),
        ("zh", "找Mr. Li", "找mister Li"),
        ("zh", "C E O来了", "CEO来了"),
        ("zh", "U.S.A.很大", "USA很大"),
        ("zh", "R&D部门", "R and D部门"),
        ("zh", "at three p.m. 开会", "at 3 pm 开会"),
        ("zh", "at three thirty 开会", "at 3:30 开会"),
        ("zh", "I have two dogs 啊", "I have 2 dogs 啊"),
        ("zh", "a hundred and five 个", "105个"),
        ("zh", "[laugh]你好<unk>", "你好"),
        ("zh", "[inaudible]你好", "啊你好"),
        ("zh", "吉萨 (Giza) 金字塔", "吉萨金字塔"),
        ("zh", "打开Wi-Fi", "打开wifi"),
        ("zh", "X光", "x光"),
        ("zh", "这个 er 我想想 ah 可以 hmm", "这个我想想可以"),
        ("zh", "这个, Er, 我想想", "这个 er 我想想"),
        ("zh", "五mm", "5mm"),
        ("zh", "五km", "5km"),
        ("zh", "维生素C和A", "维生素c和a"),
        ("zh", "去ER看", "去er看"),
        ("zh", "C++和C#", "c++和c#"),
        ("yue", "我有 twenty five 蚊", "我有25蚊"),
        ("yue", "I don't know喎", "I do not know喎"),
        ("zh", "café很好", "cafe很好"),
        ("zh", "Xi'an很好", "xi'an很好"),
        ("zh", "MP3和A4纸", "mp三和A四纸"),
        ("zh", "Henry VIII是国王", "Henry the eighth是国王"),
    ],
)
def test_the_same_speech_has_no_errors(language, one, other):
    assert normwer.ser([one, other], [other, one], language) == 0


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("zh", "我订了 twenty five 个座位", "我订了二十五个座位"),
        ("zh", "我订了 twenty six 个座位", "我订了25个座位"),
        ("zh", "五克网络", "5G网络"),
        ("zh", "we're 好", "were 好"),
        ("zh", "130个", "1:30个"),
        ("zh", "去ER看", "去看"),
        ("zh", "五mm", "五"),
        ("zh", "AH股", "股"),
    ],
)
def test_other_speech_has_errors(language, one, other):
    assert normwer.ser([one, other], [other, one], language) == 1


@pytest.mark.parametrize(("said", "heard"), [("的117名", "的1117名"), ("来了20", "来了人"), ("好", "好1117")])
def test_english_readings_need_english_words_on_the_other_side(said, heard):
    without = normwer.load_profile("zh", {"scoring.unit": "mixed", "english.enabled": False})
    assert normwer.score(said, heard, mixed()).metrics == normwer.score(said, heard, without).metrics


def test_an_acronym_is_printed_as_it_is():
    assert normwer.load_profile("zh")("办ETC, 说'colour'或yes/gonna") == "办 etc 说 color 或 yes going to"
    assert normwer.load_profile("zh")("DR和MR") == "dr 和 mr"


@pytest.mark.parametrize("language", ["zh", "yue"])
@pytest.mark.parametrize(
    ("change", "printed"),
    [("mode: keep", "um"), ("enabled: false", "um"), ("drop: true", "um"), ("mode: unify", "uh")],
)
def test_english_fillers_go_the_way_of_chinese_ones(tmp_path, language, change, printed):
    (tmp_path / "own.yaml").write_text(f"extends: {language}\nsteps: [{{name: fillers, {change}}}]")
    profile = normwer.load_profile(tmp_path / "own.yaml")
    stored = Profile(json.loads(json.dumps(profile.document)))
    assert profile("我 um 去") == stored("我 um 去") == f"我 {printed} 去"
    assert profile.rules_digest == stored.rules_digest


def test_english_fillers_stay_where_the_step_is_left_out():
    whole = normwer.load_profile("zh")
    profile = whole.without_steps(["fillers"])
    assert profile("我 um 去") == "我 um 去"
    assert profile.rules_digest == Profile(profile.document).rules_digest
    assert whole.without_steps(["erhua"]).steps["english"] is whole.steps["english"]


def test_another_language_need_not_have_the_shared_step():
    assert (
        normwer.load_profile("zh", {"fillers.mode": "unify", "english.profile": "basic"})("我 um") == "我 um"
    )


def test_english_is_loaded_only_when_it_is_needed():
    script = "import normwer, sys; normwer.load_profile('zh')('来了25位'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "normwer.normalizers.steps.profile" in loaded and "steps.fragments" not in loaded


def test_a_stored_profile_holds_the_english_rules_that_it_had():
    zh = normwer.load_profile("zh")
    document = json.loads(json.dumps(zh.document))
    assert Profile(document).rules_digest == pickle.loads(pickle.dumps(zh)).rules_digest == zh.rules_digest
    english = next(step for step in document["steps"] if step["name"] == "english")["profile"]
    english["steps"] = [step for step in english["steps"] if step["name"] != "fillers"]
    changed = Profile(document)
    assert (zh("我 um 去"), changed("我 um 去")) == ("我 去", "我 um 去")
    assert changed.rules_digest != zh.rules_digest


def test_a_profile_may_name_its_own_english(tmp_path):
    (tmp_path / "shop.yaml").write_text("extends: en\nsteps: [{type: replace, words: {qty: quantity}}]")
    (tmp_path / "zh.yaml").write_text("extends: zh\nsteps: [{name: english, profile: shop.yaml}]")
    profile = normwer.load_profile(tmp_path / "zh.yaml")
    assert profile("改qty") == "改 quantity" and tmp_path / "shop.yaml" in profile.files


def test_a_second_english_takes_the_place_of_the_first(tmp_path):
    (tmp_path / "one.yaml").write_text("extends: en\nsteps: [{type: replace, words: {cat: dog}}]")
    (tmp_path / "two.yaml").write_text("extends: en")
    (tmp_path / "parent.yaml").write_text("extends: zh\nsteps: [{name: english, profile: one.yaml}]")
    (tmp_path / "child.yaml").write_text("extends: parent.yaml\nsteps: [{name: english, profile: two.yaml}]")
    assert normwer.load_profile(tmp_path / "child.yaml")("养cat") == "养 cat"


@pytest.mark.parametrize("part", ["{}", "{extends: en}", "{steps: []}", "{steps: [{a: b}], scoring: {}}"])
def test_part_of_a_profile_is_no_step(tmp_path, part):
    (tmp_path / "own.yaml").write_text(f"extends: zh\nsteps: [{{name: english, profile: {part}}}]")
    with pytest.raises(normwer.ProfileError, match=r"own.yaml:2: .*must be a name, a file"):
        normwer.load_profile(tmp_path / "own.yaml")


def test_a_profile_cannot_hold_itself(tmp_path):
    (tmp_path / "own.yaml").write_text("extends: zh\nsteps: [{name: english, profile: own.yaml}]")
    with pytest.raises(normwer.ProfileError, match=r"own.yaml:2: .*itself"):
        normwer.load_profile(tmp_path / "own.yaml")


def test_mixed_aligns_counts_and_confuses_whole_english_words():
    result = normwer.score("我喜欢machine learning课", "我欢machine earning课", mixed())
    assert result.pairs[0].operations == "CDCCSC"
    assert next(iter(result.metrics.items())) == ("mixed", 2 / 6)
    assert result.to_dict()["systems"][0]["mixed"]["reference"] == 6
    [confusion] = result.confusions().substitutions
    assert (confusion.reference, confusion.hypothesis) == ("learning", "earning")


def test_mixed_equals_jiwer_on_the_same_units():
    rng, units = random.Random(0), [*"我你他好天气", "apple", "river", "stone"]
    said, heard = ([" ".join(rng.choices(units, k=rng.randint(1, 9))) for _ in range(200)] for _ in range(2))
    assert normwer.score(said, heard, mixed()).metrics["mixed"] == pytest.approx(jiwer.wer(said, heard))


def test_every_command_takes_the_unit(cli, tmp_path):
    texts = {"ref": "我喜欢machine learning", "a": "我喜欢machine earning", "b": "你喜欢machine turning"}
    for name, text in texts.items():
        (tmp_path / f"{name}.txt").write_text(f"{text}\n" * 12, encoding="utf-8")
    given = [*(tmp_path / f"{name}.txt" for name in texts), "-p", "zh", "--set", "scoring.unit=mixed"]
    scores = json.loads(cli("score", *given, "--json", "--html", tmp_path / "report.html").stdout)
    assert [system["metrics"]["mixed"] for system in scores["systems"]] == [0.2, 0.4]
    assert "turning" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "MIXED" in cli("compare", *given).stdout
    assert "turning" in cli("errors", *given).stdout
