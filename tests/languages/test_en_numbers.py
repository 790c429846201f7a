"""English forms with digits. Each pair is scored with either side as the reference."""

import pytest

import normwer

# For each kind, one pair a line.
SAME = {
    "currency code in a range": """
        EUR 40 million to EUR 70 million | €40 million to €70 million
        EUR 10 to EUR 20 | €10 to €20
        USD 20 to USD 30 | $20 to $30
        between GBP 3 and GBP 4.5 | between £3 and £4.5
        EUR 40 to 70 million | €40 to €70 million
        USD 5-8 million | $5-8 million
        USD 5 million to USD 8 million | five to eight million dollars
        CHF 10 to CHF 20 | c h f ten to c h f twenty
        10 to 20 EUR | €10 to €20
        eur ten to eur twenty | €10 to €20
        USD 1.20 to USD 1.35 | $1.20 to $1.35
        USD 5 and EUR 6 | five dollars and six euros
        $5 and €6 | five dollars and six euros
    """,
    "currency code on either side": """
        eur five million | €5 million
        USD two million | $2 million
        SEK 25 million | 25 million SEK
        CHF 12 million | 12 million CHF
        usd 300 | $300
        300 USD | $300
        300 usd | three hundred dollars
        forty two million GBP | £42 million
        gbp a hundred and five | £105
        NOK seven billion | 7 billion NOK
        PLN 80 | eighty zlotys
        12.50 EUR | €12.50
        USD 4.99 | $4.99
        USD 0.50 | $0.50
        1.25 USD | $1.25
        USD 1 | one dollar
        $5 USD | five US dollars
        $5 million USD | $5 million
        USD $70 | $70
        RMB twenty eight point four million | 28.4 million RMB
        in 2020 RMB 5 million | in twenty twenty five million yuan
        INR 2.5 | I N R two point five
    """,
    "filler inside money": """
        $5, uh, million | $5 million
        £12, um, billion | twelve billion pounds
        $3.5 uh million | $3.5 million
        €7... er, um, thousand | €7 thousand
        $5 to $6, uh, million | $5 to $6 million
        EUR 9, uh, million | €9 million
    """,
    "trailing zero in money": """
        $1.6 to $1.89 | $1.60 to $1.89
        £4.5 to £4.95 | £4.50 to £4.95
        $2.15 to $2.3 | $2.15 to $2.30
        $1.5 to $1.8 | $1.50 to $1.80
        $0.4 to $0.45 | $0.40 to $0.45
        $3.2-$3.45 | $3.20-$3.45
        $3.2-3.45 | $3.20-3.45
        $2.45 to $2.55 | two forty five to two fifty five
        $1.15 to $1.25 | a dollar fifteen to a dollar twenty five
        $2.5 | two dollars fifty
        $3.01 | three dollars and one cent
        $2.3 million or $0.27 | two point three million dollars or twenty seven cents
    """,
    "weight": """
        5 lb | five pounds
        1 lb | one pound
        130 lbs | 130 lb
        eight lb | eight pounds
        £5 | five pounds
    """,
    "dotted time": """
        at 5.30 | at five thirty
        at 7.45 | at quarter to eight
        by 10.05 | by ten oh five
        at 6.00 | at six o'clock
        the 9.15 train | the nine fifteen train
        from 9.15 to 10.45 | from 9:15 to 10:45
        at 9.20 | at twenty past nine
        19.99 | nineteen ninety nine
        at 14.30 | at 14:30
        at 5.30 | at five point three
        at 2.50% | at 2.5%
    """,
    "air traffic": """
        118.7 | one one eight decimal seven
        121.9 | one two one decimal niner
        124.35 | 124 decimal 35
        132.05 | one tree two decimal zero fife
        heading 090 | heading zero niner zero
        runway 29 | runway two niner
        heading 350 | heading tree fife zero
        FL350 | flight level three five zero
        FL 080 | flight level eight zero
        FL240 | flight level 240
        FL100 | flight level one hundred
        runway 27L | runway two seven left
        RWY 4R | runway four right
        ILS 18C | ILS one eight centre
        12 kt | one two knots
        250 kts | 250 knots
        10,000 ft | one zero thousand feet
        11500 | one one thousand five hundred
        squawk 7421 | squawk seven four two one
        QNH 1013 hPa | q n h one zero one three hectopascals
        altimeter 29.92 | altimeter two niner niner two
        5 NM | five nautical miles
        1430Z | one four three zero zulu
    """,
    "two for to": """
        B2B | B to B
        P2P | p two p
        D2C | D-to-C
        b2b2c | b to b to c
    """,
    "fraction and decimal": """
        2.25% | two and a quarter percent
        3.75% | 3¾%
        4.125% | 4 1/8%
        2.5 times | 2 1/2 times
        1.5 tablets | 1½ tablets
        0.5 mg | 1/2 mg
        0.75 | 3/4
        0.25% | a quarter of a percent
        0.5% | half of one percent
        0.75% | three quarters of a percent
        6 1/4 | six point two five
        $2½ million | $2.5 million
        $1 1/4 billion | one and a quarter billion dollars
        $1.75 million | one and three quarters million dollars
        250,000 | a quarter of a million
        1.5 hours | an hour and a half
        1½ years | a year and a half
    """,
    "keypad": """
        *67 | star six seven
        1234# | one two three four pound
        1234# | 1234 hash
        *#06# | star hash zero six hash
        *72*5 | star seven two star five
        a 5* hotel | a five star hotel
        2*3 | two times three
        *5* or **6** | five or six
    """,
    "doses and signs": """
        5 mg/mL | five milligrams per milliliter
        250 mg/5 mL | two fifty milligrams per five milliliters
        20 mEq | twenty milliequivalents
        5.5 mmol/L | five point five millimoles per liter
        12 g/dL | twelve grams per deciliter
        4 ng/mL | four nanograms per milliliter
        2 mcg/kg/min | two micrograms per kilogram per minute
        10U | ten units
        1000 IU | a thousand units
        oriented x3 | oriented times three
        q6h | every six hours
        q4-6h | q four to six hours
        q8h | q 8 h
        120/80 | one twenty over eighty
        37.5C | thirty seven point five degrees celsius
        2x daily | twice daily
        3x | 3 times
        45 y/o | forty five year old
        5 mL | five mils
        6 wks | six weeks
    """,
    "phone numbers and codes": """
        1-800-555-0199 | one eight hundred five five five oh one nine nine
        415-555-2277 | four one five triple five double two double seven
        07700 900123 | oh double seven double oh nine double oh one two three
        +1 212 555 0100 | plus one two one two five five five oh one hundred
        +44 20 7946 0958 | plus four four two zero seven nine four six zero nine five eight
        1-800 Flowers | one eight hundred flowers
        94105-1234 | nine four one oh five one two three four
        94105-1234 | nine four one zero five dash one two three four
        flat 4B | flat four b
        AB-4491 | a b dash four four nine one
        9am-5pm | nine a m to five p m
        09/27 | oh nine twenty seven
        09/27 | zero nine slash two seven
        11/28 | one one two eight
        03/2029 | march twenty twenty nine
        x204 | extension two oh four
    """,
    "finance": """
        401(k) | four oh one k
        401(k) | 401k
        FY21 | fiscal year twenty one
        FY2021 | fiscal twenty twenty one
        3Q20 | three q twenty
        Q3'20 | q three twenty
        +/- 5% | plus or minus five percent
        $5k | five grand
        25 bp | twenty five bips
        2.5x | two and a half times
        $2.39 cents | two dollars thirty nine cents
    """,
    "year beside another number": """
        June 30, 2021 | June thirty, two thousand twenty one
        2020, 2021 | two thousand twenty, two thousand and twenty one
        in 2015 dollars | in two thousand fifteen dollars
    """,
    "time without a colon": """
        9:15 AM | 915 AM
        10:30 a.m. | 1030 a.m.
        430pm | four thirty p m
        7 pm | 700 pm
    """,
    "digits of a code with marks": """
        Four, eight, two. Nine, one, three. | 482913
    """,
    "prose": """
        Micah 6:6-8 | Micah chapter six verses six to eight
        Oct . 5 , 2010 | october fifth twenty ten
        the 22d of June | the twenty second of june
        3d printing | 3D printing
        2:03.45 | two minutes three point four five seconds
        5 ft 6 in | five feet six inches
        45° N | forty five degrees north
        Rs . 100 crore | one hundred crore rupees
        John 3:16 | John three sixteen
        381.2/km² | three hundred eighty one point two per square kilometer
        the 1990 's | the nineteen nineties
    """,
}

DIFFERENT = {
    "currency": """
        EUR 5 million | $5 million
        5 million SEK | 5 million NOK
        usd five million | $5 billion
        $5 CAD | $5 USD
        $5 to €10 | $5 to $10
        USD 5 to EUR 10 | $5 to $10
        usd five to eur ten | $5 to $10
        EUR 10 to EUR 20 | €10 to €30
        USD 300 | 300
        $5, uh, million | $5
        $5, uh, million | five bucks
        $1.06 to $1.89 | $1.6 to $1.89
        $1.6 million | one dollar sixty
    """,
    "dotted time": """
        1.25 mg | one twenty five mg
        at 5.30% | at five thirty percent
        2.45 million | two forty five million
        at 5.30 | at 530
        at 5.30 | at five thirteen
    """,
    "air traffic": """
        plant one tree | plant one three
        two decimal places | two point places
        runway 27L | runway two seven right
        give 2L | give two left
        FL350 | flight level three four zero
        118.7 | one one eight seven
        Miami FL 33101 | Miami flight level 33101
    """,
    "two for to": """
        H2O | h to o
        B2B | B2C
    """,
    "fraction and decimal": """
        2.25 | two and a half
        1/2 | 1.2
        3/4 | 34
        1 1/2 | 11/2
        0.25 | 0.75
        2.5 hours | an hour and a half
    """,
    "keypad": """
        1234# | 1234
        *67 | 67
        *67 | #67
        1234# | 1234*
    """,
    "an estimate is no code": """
        take 23 tablets | take two three tablets
        give 12 mg | give one two milligrams
        up 34% | up three four percent
        $56 | five six dollars
    """,
    "two numbers are not one": """
        thirty 5 mg tablets | 35 mg tablets
        two $20 bills | $220 bills
        350 5th Ave | 355th Ave
        at 9-10 | at 9:10
    """,
    "doses and codes": """
        q6h | every eight hours
        5 mg/mL | 5 mg/dL
        4 ng | 4 mg
        2x daily | once daily
        37.5C | 37.5F
        455 | four double four
        09/27 | 09/28
        20- 5 | 25
    """,
}


def pairs(kinds):
    rows = [(kind, line.strip()) for kind, lines in kinds.items() for line in lines.strip().splitlines()]
    return [pytest.param(*line.split(" | "), id=f"{kind}: {line}") for kind, line in rows]


def errors(one, other):
    texts = [f"Yes {one} then", f"Yes {other} then"]
    return [pair.counts.errors for pair in normwer.score(texts, texts[::-1], profile="en").pairs]


@pytest.mark.parametrize(("one", "other"), pairs(SAME))
def test_same_speech_costs_nothing(one, other):
    assert errors(one, other) == [0, 0]


@pytest.mark.parametrize(("one", "other"), pairs(DIFFERENT))
def test_real_error_is_counted(one, other):
    assert all(errors(one, other))


def test_normalizing_twice_changes_nothing():
    en = normwer.load_profile("en")
    once = en.normalize_all([text for pair in pairs(SAME) + pairs(DIFFERENT) for text in pair.values])
    assert en.normalize_all(once) == once


def test_filler_inside_money_can_be_kept(tmp_path):
    path = tmp_path / "keep.yaml"
    path.write_text("format: 2\nextends: en\nsteps:\n  - {name: fillers, mode: keep}\n")
    assert normwer.load_profile(path)("$5, uh, million") == "five uh million dollars"
