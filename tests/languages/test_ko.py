import random

import pytest
from num2words import num2words
from unicode_rbnf import RbnfEngine

import normwer

SAME = [
    # Numbers, ordinals and fractions
    ("11100", "일만 일천 일백"),
    ("1억", "일억"),
    ("2.5만 명", "이만 오천 명"),
    ("25000", "2만 5천"),
    ("25,000", "2.5만"),
    ("사과 21", "사과 스물하나"),
    ("120살", "백스무 살"),
    ("3일 뒤", "사흘 뒤"),
    ("1째", "첫째"),
    ("12째", "열두째"),
    ("제3회", "제삼회"),
    ("2 1/3", "이와 삼분의 일"),
    ("½", "절반"),
    ("2/7은", "칠분의 이는"),
    ("√3/2", "이분의 루트 삼"),
    ("5 1/√2", "오와 루트 이분의 일"),
    ("3/4분기", "삼사분기"),
    # Dates and times
    ("1999-12-31", "천구백구십구년 십이월 삼십일일"),
    ("2021. 10. 3.", "2021년 10월 3일"),
    ("21.06.09", "이십일년 유월 구일"),
    ("12/25/2019", "이천십구년 십이월 이십오일"),
    ("25.12.2019", "2019-12-25"),
    ("2024.3.3 일요일", "이천이십사년 삼월 삼일 일요일"),
    ("4~8일(월~금)", "사에서 팔일 월요일부터 금요일까지"),
    ("2022.03", "이천이십이년 삼월"),
    ("5/5", "오월 오일"),
    ("7/14(목)", "칠월 십사일 목요일"),
    ("09월 02일", "구월 이일"),
    ("2020.1.1~2020.2.1", "이천이십년 일월 일일부터 이천이십년 이월 일일까지"),
    ("3월 2일(월)∼6일(금)", "삼월 이일 월요일부터 육일 금요일까지"),
    ("5·18 민주화 운동", "오일팔 민주화 운동"),
    ("BC 200년", "기원전 이백 년"),
    ("07시 05분", "일곱 시 오 분"),
    ("8시 30분", "여덟 시 반"),
    ("19:20", "저녁 일곱 시 이십 분"),
    ("19:20", "십구 시 이십 분"),
    ("1:02:03", "한 시간 이 분 삼 초"),
    ("3:30 분명히", "세 시 삼십 분 분명히"),
    ("9 am", "오전 아홉 시"),
    ("09:00~18:00", "아홉 시부터 십팔 시까지"),
    ("10:00~11:30", "열 시에서 열한 시 반"),
    # Ranges and scores
    ("2~3개", "두세 개"),
    ("5~6명", "대여섯 명"),
    ("20~30대", "이삼십 대"),
    ("10kg~15kg", "십 킬로에서 십오 킬로"),
    ("2:1", "이 대 일"),
    ("2-1로", "이 대 일로"),
    # Money and measures
    ("₩1억 2000만", "일억 이천만 원"),
    ("₩700원", "칠백 원"),
    ("$4.25", "사 달러 이십오 센트"),
    ("USD 3백만", "삼백만 달러"),
    ("$5 조금 넘게", "오 달러 조금 넘게"),
    ("50€", "오십 유로"),
    ("-$5", "마이너스 오 달러"),
    ("60km/h", "시속 육십 킬로미터"),
    ("시속 60km/h", "시속 60km"),
    ("-4℃", "영하 사 도"),
    ("70°F", "화씨 칠십 도"),
    ("84㎡", "팔십사 제곱미터"),
    ("0.5%p", "영 점 오 퍼센트포인트"),
    ("220V", "이백이십 볼트"),
    ("9mg/dL", "구 밀리그램 퍼 데시리터"),
    # Codes, letters, addresses and hesitations
    ("010-9876-5432", "공일공에 구팔칠육에 오사삼이"),
    ("010 9876 5432", "01098765432"),
    ("+82-2-765-4321", "플러스 팔이 이 칠육오 사삼이일"),
    ("1577-2468", "일오칠칠에 이사육팔"),
    ("123-4번지", "백이십삼 다시 사 번지"),
    ("코로나-19", "코로나 십구"),
    ("KBS 뉴스", "케이비에스 뉴스"),
    ("비타민 C", "비타민 씨"),
    ("기자(Giza)의", "기자의"),
    ("㈜한빛", "주식회사 한빛"),
    ("www.naver.com", "더블유 더블유 더블유 점 네이버 닷컴"),
    ("abc@daum.net", "에이비씨 골뱅이 다음 점 넷"),
    ("어... 저는 음, 몰라요", "저는 몰라요"),
    ("어 머니", "어머니"),
]
DIFFERENT = [
    ("1001만", "천만"),
    ("10000000", "천일만"),
    ("2.5만", "이만 오백"),
    ("3월 2일", "삼월 이틀"),
    ("2번째", "첫 번째"),
    ("2/3", "이분의 삼"),
    ("2024-07-23", "2024-07-24"),
    ("19:20", "7:20"),
    ("9 am", "오후 아홉 시"),
    ("5일", "오일까지"),
    ("2~3개", "23개"),
    ("$5", "오 원"),
    ("30°C", "화씨 삼십 도"),
    ("5%", "5%p"),
    ("010-9876-5432", "공일공 구팔칠육 오사삼삼"),
    ("KBS", "엠비씨"),
    ("먹어", "먹"),
    ("다음 주", "다 주"),
]


@pytest.mark.parametrize(("written", "said"), SAME)
def test_the_same_speech_has_no_error(written, said):
    assert normwer.cer([written, said], [said, written], "ko") == 0


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_other_speech_has_an_error(one, other):
    assert normwer.ser([one, other], [other, one], "ko") == 1


def cldr(rule_set):
    engine = RbnfEngine.for_language("ko")
    return lambda number: engine.format_number(number, ruleset_names=[f"spellout-{rule_set}"]).text


def assert_only_its_own_number_matches(written, spell, numbers):
    said = list(map(spell, numbers))
    assert normwer.ser([written.format(number) for number in numbers], said, "ko") == 0
    assert normwer.ser([written.format(number + 1) for number in numbers], said, "ko") == 1


@pytest.mark.parametrize(
    ("written", "spell"),
    [
        ("{}", lambda number: num2words(number, lang="ko")),
        ("{}", cldr("numbering")),
        ("{}", cldr("cardinal-sinokorean")),
        ("{}", cldr("cardinal-native")),
        ("{}", cldr("cardinal-native-attributive")),
        ("{}", cldr("cardinal-financial")),
        ("{}번째", cldr("ordinal-sinokorean-count")),
        ("{}번째", cldr("ordinal-native-count")),
        ("{}째", cldr("ordinal-sinokorean")),
        ("{}째", cldr("ordinal-native")),
    ],
)
def test_a_spelling_matches_its_number_and_not_the_next(written, spell):
    rng = random.Random(0)
    large = [int("".join(rng.choices("0001123456789", k=rng.randint(3, 16)))) for _ in range(100)]
    assert_only_its_own_number_matches(written, spell, [*range(130), *large])


def test_the_ordinals_of_num2words_match():
    numbers = [number for number in range(1, 400) if number % 100]
    assert_only_its_own_number_matches("{}번째", lambda n: num2words(n, lang="ko", to="ordinal"), numbers)
