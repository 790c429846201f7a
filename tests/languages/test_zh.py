import random
import subprocess
import sys

import pytest

import normwer
from normwer.base.errors import InputError, ProfileError

SAME = """
100100000 一亿零一十万 一亿零十万
1000000000000 一万亿
2222个 两千两百二十二个 二千二百二十二个
150块 一百五十块 一百五块
1.5万人 一点五万人 一万五千人 一万五人
20,000 两万 2万
10_000人 一万人
第2名 第二名
2月2日 二月二日 二月二号
1998年 一九九八年 一千九百九十八年
公元618年 公元六一八年 公元六百一十八年
1990-1995年 一九九零到一九九五年 一九九零至一九九五年
2019/20赛季 二零一九二零赛季
2024-03-05 二零二四年三月五号 2024年3月5日
80年代 八十年代
90后 九零后
8:05 八点零五分 八点五分 八点零五
2:00 两点 两点整 两点钟
7:45pm 晚上七点三刻 下午七点四十五分
比分3:2 比分三比二
100% 百分之百 百分之一百 百分百
10-20% 百分之十到二十 百分之十至百分之二十
-5% 负百分之五 百分之负五
0.70% 百分之零点七
50% 百分之50
5‰ 千分之五
2¾ 二又四分之三
1_1/2 一又二分之一
$20 二十美元 20美元 二十美金
$5美元 五美元
¥12.35 十二块三毛五 十二元三角五分
HK$3万 三万港币
2kg 两公斤 两千克 2公斤
3-5km 三到五公里 三至五千米
120km/h 每小时一百二十公里 一百二十公里每小时
80㎡ 八十平方米 八十平米
-3℃ 零下三度 零下三摄氏度 摄氏零下三度
5G网络 五G网络
500g 五百克
1m78 一米七八 1米78
2^10 二的十次方
138_1234_5678 幺三八幺二三四五六七八 一三八一二三四五六七八
010-6403 零幺零六四零三
拨打110 拨打幺幺零
302室 三零二室
192.168.1.1 幺九二点幺六八点一点一
歼-20 歼二十 歼二零
COVID-19 covid十九
3+2=5 三加二等于五
3<5且7>2 三小于五且七大于二
baidu.com baidu点com
两百 二百
壹佰贰拾元 一百二十元
一点儿 一点
那儿子呢 那儿子呢。
妳看著他 你看着他
著名 着名
吉萨(Giza)高原 吉萨高原 吉萨giza高原
真正的'自由' 真正的自由
嗯，啊，好的 好的
62000 六点二万 6.2万 六万二 62,000
1.2亿 一亿两千万 一亿二 120000000 12000万 1亿2000万
12.5万 十二万五 十二万五千 125000
0.35亿 3500万 三千五百万
1.25万亿 一万两千五百亿
1.5万米 一万五千米
1.5千克 1.5kg
$1.2亿 一亿两千万美元
2.5个小时 两个半小时
23 廿三 贰拾叁 貳拾參
45元 肆拾伍元
www.baidu.com 三w点baidu点com www点baidu点com
zhang@163.com zhang艾特幺六三点com
example.com/news example点com斜杠news
哎哟 哎呦 唉哟 哎唷
噢，对 哦，对 喔，对
好呀 好啊
恩，好的 嗯，好的
剩馀 剩余 剩餘 賸餘
其它 其他
身分证 身份证
計畫 计划
加班儿 加班
哥们儿 哥们
打个滚儿 打个滚
【噪音】好<unk>的[laugh]（笑） 好的
"""
DIFFERENT = """
105 一百五
3+5 三五
1.5 15
.5 5
1:30 130
-5度 5度
第2名 第两名
2月 两月
三四个 34个
十分好 10分钟好
5% 5‰
$5 5欧元
5km 5米
婴儿 婴
儿子 子
那儿子 那子
女儿 女
额外 外
好啊 好
他说（不行） 他说
《红楼梦》好看 好看
陆续 六续
老幺 老一
62000 六点二亿
60200 六点二万
1.2亿 一亿两百万
2.5个 三个半
队伍 队5
参加 三加
哎哟 哎呀
哦 啊哈
他们 它们
必须 必需
恩人 人
孤儿 孤
新生儿 新生
我的儿 我的
赵灵儿 赵灵
鹿儿岛 鹿岛
台儿庄 台庄
"""


def rows(table):
    return [[text.replace("_", " ") for text in line.split()] for line in table.strip().splitlines()]


@pytest.mark.parametrize(("written", "said"), [(row[0], said) for row in rows(SAME) for said in row[1:]])
def test_the_same_speech_has_no_error(written, said):
    for pair in ((written, said), (said, written)):
        assert normwer.score(*pair, profile="zh").metrics == {"cer": 0, "wer": 0, "ser": 0}


@pytest.mark.parametrize(("one", "other"), rows(DIFFERENT))
def test_other_speech_has_an_error(one, other):
    assert normwer.ser([one, other], [other, one], profile="zh") == 1


def test_a_wrong_number_costs_the_same_in_digits_and_in_words():
    assert (
        normwer.cer("来了两百人", "来了300人", "zh") == normwer.cer("来了两百人", "来了三百人", "zh") == 1 / 5
    )


def value_of(numeral):
    for name, size in (("亿", 10**8), ("万", 10**4), ("千", 1000), ("百", 100), ("十", 10)):
        if name in numeral:
            head, _, rest = numeral.rpartition(name)
            return (value_of(head) or 1) * size + value_of(rest)
    return "零一二三四五六七八九".index(numeral[-1].replace("两", "二")) if numeral else 0


def test_cardinals_read_back_as_their_value_and_match_cldr():
    from unicode_rbnf import RbnfEngine

    rng = random.Random(0)
    numbers = [int("".join(rng.choices("000123456789", k=rng.randint(1, 16)))) for _ in range(500)]
    said = normwer.load_profile("zh").normalize_all(f"{number}个" for number in numbers)
    assert [value_of(text.replace(" ", "")[:-1]) for text in said] == numbers
    small = [number for number in numbers if number < 10**8]
    cldr = RbnfEngine.for_language("zh")
    spelled = [cldr.format_number(number, ruleset_names=["spellout-cardinal"]).text for number in small]
    assert normwer.ser(list(map(str, small)), spelled, profile="zh") == 0


@pytest.mark.parametrize(
    "text", ["自身分析", "全部份额", "过渡假期", "记录片段", "屠呦呦", "唉声叹气", "打个滚儿", "收拾陆续"]
)
def test_characters_that_may_be_other_words_are_printed_as_written(text):
    assert normwer.load_profile("zh")(text) == " ".join(text)


def test_a_misheard_character_of_a_variant_word_costs_one_error():
    assert normwer.cer(["其它问题", "其它问题"], ["起它问题", "起他问题"], "zh") == 1 / 4


@pytest.mark.parametrize(
    ("profile", "language"), [("zh", "zh"), ("zh", "zh_Hant"), ("yue", "yue"), ("yue", "yue_Hans")]
)
@pytest.mark.parametrize(
    "ruleset", ["numbering", "cardinal", "cardinal-alternate2", "cardinal-financial", "ordinal"]
)
def test_each_cldr_spelling_matches_its_number_and_not_the_next(profile, language, ruleset):
    from unicode_rbnf import RbnfEngine

    rng, cldr = random.Random(0), RbnfEngine.for_language(language)
    numbers = [
        *range(60),
        *(int("".join(rng.choices("000123456789", k=size % 14 + 1))) for size in range(84)),
    ]
    spelled = [cldr.format_number(number, ruleset_names=[f"spellout-{ruleset}"]).text for number in numbers]
    prefix = "第" if ruleset == "ordinal" else ""
    for step in (0, 1):
        written = [f"{prefix}{number + step}" for number in numbers]
        assert normwer.ser(written + spelled, spelled + written, profile) == step


@pytest.mark.parametrize(
    ("reference", "hypothesis"),
    [
        ("2024年3月5日，金額是6.2%，女兒在這兒", "二零二四年三月六日金额是百分之六点二，女儿在那儿"),
        ("呃，他在呃逆，住了200年【笑】", "他在逆住了两百年"),
        ("我们12:30用wifi开会", "我门十二点半用WiFi开会了"),
    ],
)
def test_spacing_never_changes_a_score(reference, hypothesis):
    import rjieba

    spacings = [str, " ".join, "\u3000".join, lambda text: " ".join(rjieba.cut(text))]
    scores = [
        normwer.score(one(reference), other(hypothesis), profile="zh", metrics="cer,wer,mixed").metrics
        for one in spacings
        for other in spacings
    ]
    assert scores[0]["cer"] > 0
    assert scores == [scores[0]] * len(scores)


@pytest.mark.parametrize("profile", ["zh", "yue", "ja", "ko", "th"])
def test_a_recognizer_caught_in_a_loop_is_still_scored(profile):
    assert normwer.cer("100", "100," * 5000, profile) > 1000


def test_a_space_keeps_two_numbers_apart():
    assert normwer.cer("2019、2020年", "2019 2020年", "zh") == 0


def test_mixed_counts_characters_and_whole_latin_words():
    result = normwer.score("我喜欢 machine learning", "我喜欢machine earning", "zh", "mixed,cer")
    assert result.metrics == {"mixed": 1 / 5, "cer": 1 / 18}
    assert normwer.score("打开 wifi 吧", "打开 wi fi 把", "zh", "mixed").metrics == {"mixed": 1 / 4}
    assert normwer.score("用café的", "用cafe的", "none", "mixed").metrics == {"mixed": 1 / 3}


def test_homophones_by_pinyin(package):
    package("pypinyin")
    tones, toneless = (normwer.load_profile("zh", {"homophones.pinyin": by}) for by in ("tones", "toneless"))
    assert (
        normwer.cer(
            ["他的权利", "去银行", "慢慢地走", "有2个"], ["她的权力", "去银航", "慢慢的走", "有两个"], tones
        )
        == 0
    )
    assert normwer.cer("去银行", "去银河", tones) == 1 / 3
    assert (normwer.cer("买东西", "卖东西", tones), normwer.cer("买东西", "卖东西", toneless)) == (1 / 3, 0)
    assert tones("他的权利") == "他 的 权 利"
    assert "pypinyin:" in normwer.score("他", "她", tones).signature


def test_homophones_by_sets(tmp_path):
    path = tmp_path / "bank.yaml"
    path.write_text("extends: zh\nsteps:\n  - name: homophones\n    sets: [[登录, 登陆]]\n", encoding="utf-8")
    assert normwer.cer(["请登录", "登陸"], ["请登陆", "登录"], path) == 0
    assert normwer.cer("大陆", "大录", path) == 1 / 2
    path.write_text("extends: zh\nsteps:\n  - name: homophones\n    sets: [账户, 帐户]\n", encoding="utf-8")
    with pytest.raises(ProfileError, match=r"bank.yaml:4: a set needs two words"):
        normwer.load_profile(path)


def test_the_share_of_homophones(package):
    package("pypinyin")

    def share(metric):
        references, hypotheses = (
            ["他的权利", "买 ok 东西", "很好", "好"],
            ["啊他的权力", "卖 on 东西", "很坏", "好"],
        )
        return normwer.score(references, hypotheses, "zh", metric).metrics["homophones"]

    assert (share("homophones"), share("homophones=toneless")) == (1 / 3, 2 / 3)
    with pytest.raises(InputError, match="did you mean 'tones'"):
        share("homophones=tone")


def test_english_imports_nothing_chinese():
    code = "import normwer, sys; normwer.score('5', 'five', 'en').signature; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert [name for name in ("opencc", "jieba", "pinyin", "segmenters") if name in modules] == []
