import random

import pytest
from num2words import num2words

import normwer

SAME = [
    ("ja", "10000000円", "一千万円"),
    ("ja", "1,500円", "千五百円"),
    ("ja", "2024/3/5(火)", "二千二十四年三月五日火曜日"),
    ("ja", "R6.4.1", "令和六年四月一日"),
    ("ja", "7月初旬〜9月", "七月初旬から九月"),
    ("ja", "PM3:05", "午後三時五分"),
    ("ja", "3:2で勝った", "三対二で勝った"),
    ("ja", "03-1234-5678", "ゼロ三の一二三四の五六七八"),
    ("ja", "1 3/4", "一と四分の三"),
    ("ja", "60km/h", "時速六十キロ"),
    ("ja", "５０％", "五十パーセント"),
    ("ja", "$3.5", "三点五ドル"),
    ("ja", "3つ", "みっつ"),
    ("ja", "お待ち下さい（笑）", "お待ち ください"),
    ("ja", "ヴァイオリン", "バイオリン"),
    ("ko", "20살", "스무 살"),
    ("ko", "3개월", "삼 개월"),
    ("ko", "10월 1일", "시월 일일"),
    ("ko", "1번째", "첫 번째"),
    ("ko", "₩1,500", "천오백 원"),
    ("ko", "3.5%", "삼 점 오 프로"),
    ("ko", "010-1234-5678", "공일공 일이삼사 오육칠팔"),
    ("ko", "깁슨(Gibson)은", "깁슨은"),
    ("th", "๑๐๑", "หนึ่งร้อยเอ็ด"),
    ("th", "2.5 กม.", "สองจุดห้ากิโลเมตร"),
    ("th", "9.30 น.", "เก้านาฬิกาสามสิบนาที"),
    ("th", "5 ม.ค.", "ห้ามกราคม"),
    ("th", "น\u0e4d\u0e49\u0e32", "น้ำ"),
    ("th", "เเมว", "แมว"),
    ("th", "กรุงเทพฯ", "กรุงเทพ"),
]
DIFFERENT = [
    ("ja", "1.5", "十五"),
    ("ja", "-5度", "五度"),
    ("ja", "おばあさん", "おばさん"),
    ("ja", "その本", "本"),
    ("ja", "橋", "箸"),
    ("ko", "15", "오십"),
    ("ko", "-5도", "오 도"),
    ("th", "ไม่", "ไม้"),
    ("th", "1.5", "สิบห้า"),
]


@pytest.mark.parametrize(("profile", "written", "said"), SAME)
def test_the_same_speech_has_no_error(profile, written, said):
    assert normwer.cer([written, said], [said, written], profile) == 0


@pytest.mark.parametrize(("profile", "one", "other"), DIFFERENT)
def test_other_speech_has_an_error(profile, one, other):
    assert normwer.ser([one, other], [other, one], profile) == 1


def test_japanese_cardinals_match_num2words():
    rng = random.Random(0)
    numbers = [int("".join(rng.choices("000123456789", k=rng.randint(1, 18)))) for _ in range(300)]
    assert normwer.ser(list(map(str, numbers)), [num2words(n, lang="ja") for n in numbers], "ja") == 0


def test_korean_words_are_those_of_the_reference():
    pair = normwer.score("간격은 15m이며 통행 금지는", "간격 은 십오 미터 이며 통행금지도", "ko").pairs[0]
    assert pair.reference_words == ["간격은", "십오미터이며", "통행", "금지는"]
    assert pair.hypothesis_words == ["간격은", "십오미터이며", "통행", "금지도"]
