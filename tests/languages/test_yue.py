import pytest

import normwer

# A written form, and then other ways to write the same speech.
SAME = """
噉樣 咁樣 咁样
畀佢 俾佢 比佢
好喇 好啦 好嘞
係囉 系咯 系啰
得㗎 得噶 得嘎 得架
嗰個 𠮶个 果個
係呀 係啊 係吖
點呢 點咧
乜嘢 乜野
食咗 食左
我嘅 我既
佢哋 佢地
冇錢 無錢
出嚟 出來 出黎
返工 翻工 番工
喺度 係度
鍾意 中意
而家 依家 宜家
唔使 唔駛 唔洗
搵食 揾食
快啲 快D
睇下 睇吓
搞掂 攪掂
冚唪唥 冚棒唥
覆我 复我
其他 其它
誒，我諗下 嗯，我諗下 呃，我諗下 我諗下
呃，我諗下 呃我諗下
好【聽唔清】 好
23 廿三 二十三
35 卅五 三十五 三呀五 卅呀五
45蚊 四廿五蚊 四十五文 $45
150蚊 百五蚊 一百五蚊 百五十蚊
125 百廿五 一百廿五
12000 萬二 1.2萬 一萬二千
$1.5 個半 蚊半 1.5蚊
$3.2 三個二 三蚊兩毫
$0.5 五毫 五毫子
HK$20 廿蚊 二十港元
$50蚊 五十蚊
1.5個鐘 個半鐘 一個半鐘
2日 兩日
3月2日 三月二號
2:00 兩點 兩點鐘 兩點正
3:05 三點一 三點一個字 三點搭一 三點零五分 三點五分
3:15 三點三 三點三個字 三點一個骨 三點十五分
3:30 三點半
15:45 下晝三點九
8pm 夜晚八點
5% 百分之五 五個percent 五巴仙
800呎 八百尺 800ft
www.hk01.com www點hk01點com
"""
DIFFERENT = """
你唔好呃我 你唔好我
呃人 人
唔，好 好
唔我 我
好喎 好
我嘅 我的
係 是
佢 他
冇 沒有
睇 看
俾 被
喺屋企 係屋企
得㗎 得啦
好啦 好囉
野生 嘢生
左手 咗手
無論 冇論
原來 原嚟
打架 打㗎
翻譯 返譯
叫做 叫作
乞兒 乞
點兒 點
廿三 卅三
23 卅三
45 四五
星期三廿五 星期三十五
150 百四
2月 兩月
3:05 三點五
3:25 三點五分
$1.5 兩個半
"""


def rows(table):
    return [line.split() for line in table.strip().splitlines()]


@pytest.mark.parametrize(("written", "said"), [(row[0], said) for row in rows(SAME) for said in row[1:]])
def test_the_same_speech_has_no_error(written, said):
    for pair in ((written, said), (said, written)):
        assert normwer.score(*pair, profile="yue").metrics == {"cer": 0, "wer": 0, "ser": 0}


@pytest.mark.parametrize(("one", "other"), rows(DIFFERENT))
def test_other_speech_has_an_error(one, other):
    assert normwer.ser([one, other], [other, one], profile="yue") == 1


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("佢喺嗰部𨋢度食緊餸喎", "佢喺嗰部𨋢度食紧餸喎"),
        ("哎呀，喇叭好嘈㗎喇", "哎呀喇叭好嘈㗎啦"),
        ("野豬無論左右都出來", "野猪无论左右都出来"),
        ("$20買2kg，2:30 pm攞", "二十蚊买两公斤下昼两点三十分攞"),
    ],
)
def test_cantonese_is_printed_as_simplified_cantonese_is_written(text, printed):
    yue = normwer.load_profile("yue")
    assert yue(text) == yue(printed) == " ".join(printed)


def test_a_wrong_number_costs_the_same_however_it_is_written():
    assert [normwer.cer("23度", heard, "yue") for heard in ("24度", "廿四度", "二十四度")] == [1 / 4] * 3


def test_words_are_cantonese_words():
    assert normwer.wer("點解佢哋而家返工", "點解佢哋聽日返工", "yue") == 1 / 4
