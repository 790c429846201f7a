import random

import pytest
from num2words import num2words
from unicode_rbnf import RbnfEngine

import normwer

SAME = [
    # Spelling
    ("hoà bình khoẻ mạnh tuỳ ý", "hòa bình khỏe mạnh tùy ý"),
    ("UỶ BAN", "ủy ban"),
    ("qúa gìa", "quá già"),
    ("gĩưa gìơ", "giữa giờ"),
    ("ngòai ra Hùynh", "ngoài ra Huỳnh"),
    ("ngừơi cuả tíêng", "người của tiếng"),
    ("kỹ thuật vật lý kỳ lạ", "kĩ thuật vật lí kì lạ"),
    ("qui định quí giá", "quy định quý giá"),
    ("Ðà Nẵng", "Đà Nẵng"),
    ("ti vi", "tivi"),
    ("ki-lô-mét", "kilomet"),
    # Whole numbers
    ("hai ngàn lẻ bẩy", "hai nghìn linh bảy"),
    ("ba mươi nhăm", "ba mươi lăm"),
    ("ba mươi bốn", "ba mươi tư"),
    ("71", "bảy mốt"),
    ("24", "hăm bốn"),
    ("30", "ba chục"),
    ("304", "ba trăm lẻ tư"),
    ("250", "hai trăm rưỡi"),
    ("150", "trăm rưỡi"),
    ("1200", "một ngàn hai"),
    ("2024", "hai không hai tư"),
    ("1986", "một chín tám mươi sáu"),
    ("30.000", "ba vạn"),
    ("2,000", "2.000"),
    ("3.200.000", "3,2 triệu"),
    ("3.200.000", "3 triệu 200 nghìn"),
    ("7tr2", "bảy triệu hai"),
    ("45k", "bốn lăm ngàn"),
    ("2,5 nghìn tỉ", "hai nghìn rưỡi tỷ"),
    ("8,25", "tám phẩy hai mươi lăm"),
    ("8,25", "8.25"),
    ("6,4", "sáu phẩy tư"),
    ("3t", "ba tỷ"),
    ("-7", "âm bảy"),
    # Ordinals, fractions and ranges
    ("thứ 2", "thứ nhì"),
    ("hạng 1", "hạng nhất"),
    ("thế kỷ XIX", "thế kỉ 19"),
    ("khóa XIII", "khoá mười ba"),
    ("3/4", "ba phần tư"),
    ("½", "một nửa"),
    ("2 1/2", "hai rưỡi"),
    ("5-7 ngày", "năm đến bảy ngày"),
    ("10%-15%", "mười phần trăm tới mười lăm phần trăm"),
    ("thắng 3-1", "thắng ba một"),
    # Dates and times
    ("05/01/2021", "ngày mùng năm tháng giêng năm hai nghìn không trăm hai mốt"),
    ("ngày 30-4-1975", "ngày 30 tháng 4 năm 1975"),
    ("2020-12-24", "hai tư tháng mười hai năm hai không hai mươi"),
    ("sáng 20.11", "sáng hai mươi tháng mười một"),
    ("ngày 3-5", "ngày ba đến năm"),
    ("tháng 6/2005", "tháng sáu năm hai ngàn lẻ năm"),
    ("quý IV/2020", "quý 4 năm 2020"),
    ("năm 2019-2020", "năm 2019 đến 2020"),
    ("7h45", "tám giờ kém mười lăm"),
    ("7g30", "bảy rưỡi"),
    ("7h30", "7:30"),
    ("7h30", "7 giờ 30 phút"),
    ("20h tối", "tám giờ tối"),
    ("7h-9h", "bảy giờ đến chín giờ"),
    ("08:00-17:30", "tám giờ đến mười bảy giờ ba mươi"),
    ("6:15 PM", "sáu giờ mười lăm chiều"),
    ("1h20p15s", "một giờ hai mươi phút mười lăm giây"),
    ("2p30s", "hai phút rưỡi"),
    ("7p00s", "bảy phút"),
    ("6 giờ 30 phút", "sáu giờ rưỡi"),
    ("6 giờ 30 phút", "6h30"),
    ("tháng 5, 2010", "tháng năm năm hai nghìn mười"),
    ("48h", "bốn mươi tám tiếng"),
    # Money and measures
    ("25.000 VNĐ", "25 nghìn đồng"),
    ("$3 triệu", "ba triệu đô"),
    ("3 triệu USD", "ba triệu đô la Mỹ"),
    ("€4,20", "bốn ơ rô hai mươi xu"),
    ("RM20", "hai mươi ringgit"),
    ("9 triệu đồng/tháng", "chín triệu đồng một tháng"),
    ("60 km/h", "sáu mươi cây số một giờ"),
    ("1,5 kg", "một cân rưỡi"),
    ("1m68", "một mét sáu tám"),
    ("80 m2", "tám mươi mét vuông"),
    ("-3°C", "âm ba độ xê"),
    ("4 mi li lít", "4 ml"),
    ("16 GB", "mười sáu gigabyte"),
    # Codes, addresses, abbreviations and fillers
    ("0903 123 456", "không chín không ba một hai ba bốn năm sáu"),
    ("0903 123 456", "0903123456"),
    ("+84 903 123 456", "cộng tám tư chín không ba một hai ba bốn năm sáu"),
    ("lan@vidu.com.vn", "lan a còng vidu chấm com chấm vê nờ"),
    ("UBND TP. Huế", "uỷ ban nhân dân thành phố Huế"),
    ("PGS.TS. Lan", "phó giáo sư tiến sỹ Lan"),
    ("táo, cam, v.v.", "táo cam vân vân"),
    ("ờ tôi ừm đồng ý", "tôi đồng ý"),
    ("[vỗ tay] cảm ơn", "cảm ơn"),
]
DIFFERENT = [
    ("quả", "của"),
    ("gịa", "giạ"),
    ("túy", "túi"),
    ("may", "mai"),
    ("đòn bẩy", "đòn bảy"),
    ("bán lẻ hai cái", "bán linh hai cái"),
    ("tư nhân", "bốn nhân"),
    ("xi măng", "mười một măng"),
    ("ừ", "à"),
    ("15", "mười năm"),
    ("105", "một trăm năm"),
    ("101", "một trăm mốt"),
    ("150", "105"),
    ("1.200.000", "1.000.200"),
    ("1.500", "1,5"),
    ("2-3 ngày", "23 ngày"),
    ("1/4", "4/1"),
    ("7h45", "bảy giờ kém mười lăm"),
    ("8h sáng", "8h tối"),
    ("5 km", "5 kg"),
    ("5 m2", "5 m3"),
    ("5 mW", "5 MW"),
    ("-5", "năm"),
    ("5$", "5€"),
]


@pytest.mark.parametrize(("written", "said"), SAME)
def test_the_same_speech_has_no_error(written, said):
    assert normwer.wer([written, said], [said, written], "vi") == 0


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_other_speech_has_an_error(one, other):
    assert normwer.ser([one, other], [other, one], "vi") == 1


def test_a_tone_in_its_place_stays():
    text = "quà quý quốc quyền già gì gìn giếng giữa giường của mùa cứu hoàn xoáy khuỷu tuyết nghĩa thuở"
    assert normwer.load_profile("vi")(text) == text


def cldr(rule_set):
    engine = RbnfEngine.for_language("vi")
    return lambda number: engine.format_number(number, ruleset_names=[rule_set]).text


# From sixteen digits on, num2words gives the words of another number.
@pytest.mark.parametrize(
    ("written", "spell"),
    [
        ("{}", lambda number: num2words(number, lang="vi")),
        ("{}", cldr("spellout-cardinal")),
        ("thứ {}", cldr("spellout-ordinal")),
    ],
    ids=["num2words", "cardinal", "ordinal"],
)
def test_a_spelling_matches_its_number_and_not_the_next(written, spell):
    rng = random.Random(0)
    numbers = [
        *range(130),
        *(int("".join(rng.choices("0001123456789", k=rng.randint(3, 15)))) for _ in range(150)),
    ]
    said = list(map(spell, numbers))
    assert normwer.ser([written.format(number) for number in numbers], said, "vi") == 0
    assert normwer.ser([written.format(number + 1) for number in numbers], said, "vi") == 1


def test_ordinary_words_are_normalized_one_by_one():
    sentence = "hôm nay trời đẹp nên chúng tôi đi dạo"
    assert normwer.load_profile("vi").normalizer.cut([sentence]) == [*sentence.split(), "\n"]
