"""Russian."""

import random
import re

import pytest
from num2words import num2words
from unicode_rbnf import RbnfEngine

import normwer

_random = random.Random(13)
NUMBERS = [
    *range(45),
    *(digit * 10**power for digit in (1, 2, 5, 9) for power in range(1, 10)),
    *(1001, 1003, 1021, 2003, 21_000, 101_000, 1_001_001),
    *(_random.randrange(10**size) for size in range(2, 13) for _ in range(4)),
]
CLDR = RbnfEngine.for_language("ru")
CASES = ["nominative", "genitive", "dative", "accusative", "instrumental", "prepositional"]
GENDERS = [{"gender": "m"}, {"gender": "f"}, {"gender": "n"}, {"plural": True}]


def errors(reference, hypothesis):
    return normwer.score(reference, hypothesis, profile="ru").words.errors


def mismatches(references, hypotheses):
    pairs = normwer.score(list(references), list(hypotheses), profile="ru").pairs
    return [(p.reference.text, p.hypothesis.text) for p in pairs if p.reference_words != p.hypothesis_words]


def assert_only_their_numbers_match(spoken, write=lambda n, words: str(n)):
    assert len(spoken) > 40
    assert mismatches((write(n, words) for n, words in spoken), (words for _, words in spoken)) == []
    wrong = mismatches((write(n + 1, words) for n, words in spoken), (words for _, words in spoken))
    assert len(wrong) == len(spoken)


def with_ending(number, words):
    return f"{number}-{words[-2:] if words.endswith(('го', 'му', 'ми')) else words[-1]}"


def cldr(ruleset):
    return [(n, "".join(CLDR.iter_format_number(n, ruleset))) for n in NUMBERS]


def is_sound_in_num2words(number, kind):
    """It gives millions the gender of what is counted, and in the plural says "двадцать двое"."""
    if "plural" in kind:
        return number < 22
    return number < 10**6 or kind == {"gender": "m"}


@pytest.mark.parametrize("case", CASES)
def test_cardinals_of_num2words(case):
    spoken = {
        (n, num2words(n, lang="ru", case=case, animate=animate, **kind))
        for n in NUMBERS
        for kind in GENDERS
        # With `animate` it also declines the count of thousands: "двух тысячи".
        for animate in {False, n < 1000}
        if is_sound_in_num2words(n, kind)
    }
    assert_only_their_numbers_match(sorted(spoken))


@pytest.mark.parametrize("case", CASES)
def test_ordinals_of_num2words(case):
    # Above these it may make an ordinal of the count of thousands: "семнадцатый тысяч шестьдесят седьмой".
    numbers = [n for n in NUMBERS if n < 10_000 or (n < 10**9 and len(str(n).rstrip("0")) == 1)]
    spoken = {(n, num2words(n, lang="ru", to="ordinal", case=case, **g)) for n in numbers for g in GENDERS}
    assert_only_their_numbers_match(sorted(spoken), with_ending)


@pytest.mark.parametrize("ruleset", [name for name in CLDR.rulesets if name.startswith("spellout-cardinal")])
def test_cardinals_of_cldr(ruleset):
    assert_only_their_numbers_match(cldr(ruleset))


@pytest.mark.parametrize("ruleset", [name for name in CLDR.rulesets if name.startswith("spellout-ordinal")])
def test_ordinals_of_cldr(ruleset):
    # CLDR leaves large ordinals in digits, gives some round ones as cardinals, and misspells "третьему".
    unsound = re.compile(r"\d.*|.*(?:ноль|двести|ста|сот|тысячи?|третьому)")
    spoken = [(n, words) for n, words in cldr(ruleset) if not unsound.fullmatch(words)]
    assert_only_their_numbers_match(spoken, with_ending)


SAME = """
это было 05.03.2020 | это было пятого марта две тысячи двадцатого
12.04.2011 года | двенадцатого апреля две тысячи одиннадцатого года
12.04.2011 г. | 12 апреля 2011 года
2011-04-12 | двенадцатое апреля две тысячи одиннадцатого года
03.03.03 | третье марта ноль третьего года
09.05.1945 | ноль девятое ноль пятое одна тысяча девятьсот сорок пятого
к 23 февраля | к двадцать третьему февраля
7 окт. 1952 г. | седьмого октября тысяча девятьсот пятьдесят второго года
в 1941—1945 гг. | в тысяча девятьсот сорок первом тысяча девятьсот сорок пятом годах
к 2030 г. | к две тысячи тридцатому году
с 2019 г. | с две тысячи девятнадцатым годом
в 2020-м г. | в две тысячи двадцатом году
в XIX в. | в девятнадцатом веке
в XIX-XX вв. | в девятнадцатом двадцатом веках
при Петре I | при Петре Первом
в 14:30 | в половине третьего
в 14:30 | в полтретьего
в 10.30 | в 10:30
до 12.05 | до двенадцатого мая
до 2.50 кг | до двух целых пятидесяти сотых килограмма
2020/05/01 | первое мая две тысячи двадцатого года
01.05.20 | первое мая две тысячи двадцатого года
в ХХ веке | в XX веке
в ХIХ веке | в девятнадцатом веке
1 млн руб. | миллион рублей
2х3 м | два на три метра
1001,5 | тысяча одна целая пять десятых
25-12-91 | двадцать пятое декабря девяносто первого
30 \u0070уб. | тридцать рублей
з\u00e1мок | замок
3 кг | три килограма
6:15 | четверть седьмого
8:10 | десять минут девятого
12:55 | без пяти час
в 19:00 | в семь часов вечера
в 1:00 | в час
в 00:00 | в полночь
21:01 | двадцать один час одна минута
09:05 | ноль девять ноль пять
10:20:31 | десять часов двадцать минут тридцать одна секунда
40 руб. 50 коп. | сорок рублей пятьдесят копеек
2,03 руб. | две целых и три сотых рубля
121,22 ₽ | сто двадцать один рубль двадцать две копейки
99,90 ₽ | девяносто девять рублей девяносто
$0,99 | девяносто девять центов
около 300 грн | около трехсот гривен
500 р. | пятьсот рублей
5 тыс.руб. | пять тысяч рублей
$2,5 миллиарда | два с половиной миллиарда долларов
80 руб./кг | восемьдесят рублей за килограмм
20 CHF | двадцать швейцарских франков
площадь 40 м² | площадь сорок квадратных метров
21 кв. м | двадцать один квадратный метр
с 3 м³ | с тремя кубическими метрами
150 л. с. | сто пятьдесят лошадиных сил
10 м/с | десять метров в секунду
5 г/л | пять граммов на литр
5 г/л | пять грамм в литре
3000 об/мин | три тысячи оборотов в минуту
100 кВт·ч | сто киловатт-часов
220 В | двести двадцать вольт
за 5 с | за пять секунд
0,5 л | пол-литра
0,5 л | ноль пять литра
36,6 °С | тридцать шесть и шесть градуса
+5°C | плюс пять градусов Цельсия
760 мм рт. ст. | семьсот шестьдесят миллиметров ртутного столба
до 0,25% | до ноля целых двадцати пяти сотых процента
1,00005 | одна целая пять стотысячных
1500 | полторы тысячи
2 детей | двое детей
4/3 | четыре третьих
1/2 | половина
2 3/8 | две целых три восьмых
к 5/6 | к пяти шестым
3-ая строка | третья строка
3-ий раз | третий раз
23-его | двадцать третьего
17017-й | семнадцать тысяч семнадцатый
2017000-я | два миллиона семнадцатитысячная
13-ая | тринадцатая
2-ой | второй
в 90х | в девяностых
из 5-ти | из пяти
с 2-мя | с двумя
1-Й | первый
2-х комнатная | двухкомнатная
21-летний | двадцатиоднолетний
1000-летие | тысячелетие
1,5-литровый | полуторалитровый
5-балльной | пятибалльной
5%-ный | пятипроцентный
+7 (916) 123-45-07 | плюс семь девятьсот шестнадцать сто двадцать три сорок пять ноль семь
8 800 555 35 35 | 8-800-555-35-35
89161234567 | восемь девять один шесть один два три четыре пять шесть семь
индекс 125009 | индекс сто двадцать пять ноль ноль девять
г-жа Иванова | госпожа Иванова
для г-на Петрова | для господина Петрова
в г. Туле на ул. Мира, д. 5, кв. 7 | в городе Туле на улице Мира дом пять квартира семь
на рис. 3 | на рисунке три
театр им. Пушкина | театр имени Пушкина
книги и др. | книги и другие
и т. д. | и так далее
пять тыс. руб. | пять тысяч рублей
кабель USB | кабель ю эс би
www.yandex.ru/news | вэ вэ вэ точка яндекс точка ру слэш news
в оффлайне | в офлайне
"""
DIFFERENT = """
05.03.2020 | пятого апреля две тысячи двадцатого
12.04.2011 года | двенадцатого апреля две тысячи одиннадцатого
5 мая | пятая мая
14:30 | половина второго
6:15 | без четверти шесть
19:00 | семь утра
14:00 | 2:00
1:30 | 130
40 руб. | сорок копеек
20,5 | двадцать пять
100,25 | сто двадцать пять
0,5 | пять сотых
40 м³ | сорок квадратных метров
5 МВт | пять милливатт
5 °F | пять градусов Цельсия
-5 | пять
3-ий | третья
5-ти | пятый
2/3 | три вторых
8 916 123 45 67 | 8 916 123 45 76
г-ну Петрову | господин Петров
он помог им потом | он помог имени потом
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("written", "spoken"), rows(SAME))
def test_the_same_speech_has_no_errors(written, spoken):
    assert mismatches([written, spoken], [spoken, written]) == []


@pytest.mark.parametrize(("written", "spoken"), rows(DIFFERENT))
def test_other_speech_has_errors(written, spoken):
    assert errors(written, spoken) > 0
    assert errors(spoken, written) > 0


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("1 т, 22 мин, 5 шт.", "одна тонна двадцать две минуты пять штук"),
        ("2 тыс. км, 21 тыс. ₽", "две тысячи километров двадцать одна тысяча рублей"),
        ("1 м², 2 м², 5 м²", "один квадратный метр два квадратных метра пять квадратных метров"),
        ("1 л. с., 2 л. с., 5 л. с.", "одна лошадиная сила две лошадиных силы пять лошадиных сил"),
        ("2,01 ₽, 5 Вт, 2.5 кг", "два рубля одна копейка пять ватт две целых пять десятых килограмма"),
        ("5 с половиной, 2 в день, 3 к 1", "пять с половиной два в день три к один"),
        ("из 2-х разных, 8-ми, 2-й", "из двух разных восьми второй"),
        ("А. С. Пушкин ел рис.", "а с пушкин ел рис"),
    ],
)
def test_default_reading(written, printed):
    assert normwer.load_profile("ru")(written) == printed


def test_a_misheard_word_in_a_date_is_one_error():
    assert errors("05.03.2020 г.", "шестое марта две тысячи двадцатого года") == 1


def test_ordinary_words_are_normalized_one_by_one():
    words = ["мы", "долго", "говорили", "о", "погоде", "и", "о", "работе"]
    assert normwer.load_profile("ru").normalizer.cut([" ".join(words)]) == [*words, "\n"]
