"""Hindi."""

import random

import pytest
from unicode_rbnf import RbnfEngine

import normwer

_random = random.Random(13)
NUMBERS = [
    *range(111),
    *(digit * 10**power for digit in (1, 7) for power in range(2, 18)),
    *(_random.randrange(10**size) for size in range(3, 18) for _ in range(6)),
]
CLDR = RbnfEngine.for_language("hi")


def mismatches(references, hypotheses):
    pairs = normwer.score(list(references), list(hypotheses), profile="hi").pairs
    return [(p.reference.text, p.hypothesis.text) for p in pairs if p.reference_words != p.hypothesis_words]


@pytest.mark.parametrize(
    ("ruleset", "ending"),
    [
        ("spellout-numbering", ""),
        ("spellout-numbering-year", ""),
        ("spellout-cardinal", ""),
        ("spellout-ordinal-masculine", "वाँ"),
        ("spellout-ordinal-feminine", "वीं"),
    ],
)
def test_what_cldr_spells_matches_its_number_and_not_the_next(ruleset, ending):
    spoken = ["".join(CLDR.iter_format_number(n, ruleset)) for n in NUMBERS]
    assert mismatches((f"{n}{ending}" for n in NUMBERS), spoken) == []
    assert len(mismatches((f"{n + 1}{ending}" for n in NUMBERS), spoken)) == len(NUMBERS)


@pytest.mark.parametrize(("scale", "size"), [("सौ", 100), ("हज़ार", 1000), ("लाख", 10**5), ("करोड़", 10**7)])
@pytest.mark.parametrize(("word", "quarters"), [("सवा", 1), ("साढ़े", 2), ("पौने", -1)])
def test_quarters_of_a_scale(scale, size, word, quarters):
    counts = [3, 9, 10, 12, 20, 99]
    spoken = [f"{word} {''.join(CLDR.iter_format_number(n, 'spellout-cardinal'))} {scale}" for n in counts]
    values = [n * size + quarters * size // 4 for n in counts]
    assert mismatches(map(str, values), spoken) == []
    assert mismatches((f"{value / size} {scale}" for value in values), spoken) == []
    assert len(mismatches((str(value + size // 4) for value in values), spoken)) == len(counts)


SAME = """
15-08-2021 को | पंद्रह अगस्त दो हजार इक्कीस को
26/01/1950 | छब्बीस जनवरी उन्नीस सौ पचास
2021-10-02 | 2 अक्तूबर 2021
01.05.2020 | पहली मई दो हज़ार बीस
12-25-2020 | दिसम्बर पच्चीस दो हज़ार बीस
05-09 | पाँच सितंबर
03-2010 | मार्च दो हज़ार दस
1526 ई. | पंद्रह सौ छब्बीस ईस्वी
300 ई.पू. | तीन सौ ईसा पूर्व
सुबह 7:00 आना | सुबह सात बजे आना
7:00 बजे | 7 बजे
7:30 बजे | 7.30 बजे
15/8/47 | पंद्रह अगस्त सैंतालीस
100% | शत प्रतिशत
26-01-50 | छब्बीस जनवरी पचास
2:30 | ढाई घंटे
7/0 | सात बटा शून्य
9 km² | नौ वर्गकिलोमीटर
15 A | पंद्रह एम्पीयर
13:30 | डेढ़ बजे
1:15 बजे | सवा बजे
12:45 | पौन बजे
4:50 | पाँच बजने में दस मिनट
8:20 बजे | आठ बजकर बीस मिनट
2:05:09 | दो घंटे पाँच मिनट नौ सेकेंड
1250 रुपये | साढ़े बारह सौ रुपये
125 | सवा सौ
1,75,000 | पौने दो लाख
1,12,500 | एक लाख साढ़े बारह हज़ार
₹1.25 लाख करोड़ | सवा लाख करोड़ रुपए
₹500 रुपये | पाँच सौ रुपये
Rs. 99.50 | निन्यानबे रुपए पचास पैसे
£3.20 | तीन पाउंड बीस पेंस
50 AED | पचास दिरहम
$5 | पाँच डालर
500 sq ft | पाँच सौ वर्ग फुट
3 m³ | तीन घन मीटर
80 km/h | अस्सी किलोमीटर प्रति घंटा
80 कि.मी./घंटा | अस्सी किलोमीटर प्रति घंटा
40 रुपये/किलो | चालीस रुपये प्रति किलो
0.5 kg | आधा किलो
-4 °C | माइनस चार डिग्री सेल्सियस
10x12 ft | दस बाई बारह फ़ीट
3/4 | तीन चौथाई
2¼ | सवा दो
5 2/3 | पाँच सही दो बटा तीन
6ठा दिन | छठा दिन
6वीं | छठी
6वीं | छठवीं
1ले | पहले
4थी | चौथी
9वां | नवां
10 वीं | दसवीं
92वें | बानबेवें
21st | ट्वेंटी फ़र्स्ट
10th | दसवीं
2024 | ट्वेंटी ट्वेंटी फ़ोर
+91 98765 43210 | प्लस नौ एक नौ आठ सात छह पाँच चार तीन दो एक ज़ीरो
9876543210 | 98765-43210
9855512300 | नाइन एट ट्रिपल फाइव वन टू थ्री डबल ज़ीरो
011-23456789 | शून्य एक एक दो तीन चार पाँच छह सात आठ नौ
सब से अच्छा | सबसे अच्छा
उस ने कहा | उसने कहा
इस लिये | इसलिए
प्रधान मंत्री | प्रधानमंत्री
माता-पिता | माता पिता
वो घर गया | वह घर गया
वो आए | वे आए
ये बात | यह बात
डॉक्टर आया | डाक्टर आया
ऑफ़िस | आफिस
कॉलेजों | कालेजों
ऑस्ट्रेलिया | आस्ट्रेलिया
डॉ. राम | डाक्टर राम
आप बताइए | आप बताइये
कीजिएगा | कीजियेगा
जाएँगे | जायेंगे
दिखाई | दिखायी
दुःख | दु:ख
प्रातःकाल | प्रात:काल
अतः हम | अत: हम
सर्वतः | सर्वत:
छ: | 6
उसने कहा: चलो | उसने कहा चलो
यहfile खोलें | यह file खोलें
fileको | file को
5kmदूर | पाँच किलोमीटर दूर
प्रो० शर्मा | प्रोफ़ेसर शर्मा
बिल्कुल | बिलकुल
सन् 1947 | सन उन्नीस सौ सैंतालीस
ram@gmail.com | ram एट जीमेल डॉट कॉम
"""
DIFFERENT = """
15-08-2021 | पंद्रह सितंबर दो हजार इक्कीस
05-09 | नौ मई
7:00 | आठ बजे
7:15 | पौने सात बजे
7:30 | 730
250 | डेढ़ सौ
2.5 | साढ़े तीन
₹5 | पाँच डॉलर
3 m² | तीन घन मीटर
2/3 | तीन बटा दो
2रा | दूसरी
5वां | पाँचवीं
5वां | पाँच
98765 43210 | 98765 43201
हॉल | हाल
कॉफ़ी | काफ़ी
यह | वह
न दी | नदी
गए | गई
आए | आएं
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("written", "spoken"), rows(SAME))
def test_the_same_speech_has_no_errors(written, spoken):
    assert mismatches([written, spoken], [spoken, written]) == []


@pytest.mark.parametrize(("written", "spoken"), rows(DIFFERENT))
def test_other_speech_has_errors(written, spoken):
    assert len(mismatches([written, spoken], [spoken, written])) == 2


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("10-12 लोग, 21-12 से जीता", "दस से बारह लोग इक्कीस बारह से जीता"),
        ("नाम:राम, दु:शासन", "नाम राम दुःशासन"),
        ("1वां, 2रे, 11वीं", "पहला दूसरे ग्यारहवीं"),
        ("₹7500000000", "सात अरब पचास करोड़ रुपये"),
        ("वो डॉक्टर है", "वो डॉक्टर है"),
        ("रुपये, प्रत्येक, नायिका", "रुपये प्रत्येक नायिका"),
    ],
)
def test_default_reading(written, printed):
    assert normwer.load_profile("hi")(written) == printed


def test_ordinary_words_are_normalized_one_by_one():
    words = ["हम", "कल", "शाम", "को", "घर", "पर", "थे"]
    assert normwer.load_profile("hi").normalizer.cut([" ".join(words)]) == [*words, "\n"]
