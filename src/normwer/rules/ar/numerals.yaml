# The words for Arabic numbers. The rules that find numbers are in numbers.yaml, and the profile is ../ar.yaml.
#
# A number has too many readings to vary each word freely. So forms say it in the nominative, and `oblique` and
# `inflected` then put the whole phrase in the other case, or in a dialect.
format: 2
extends: ../shared/numbers.yaml
steps:
  - name: numbers
    language: ar
    # The libraries write one vowel sign, and the step that removes those has passed.
    tidy: {"\u064b": ""}
    parts:
      grouped: '[1-9]\d{0,2}(?:(?:,\d{3}){1,5}(?!,?\d)|(?:\.\d{3}){2,5}(?!\.?\d)|(?:[ ]000){1,5}(?!\d))'
      # The counts that take a plural noun.
      few: '[3-9]|\d*(?:0[3-9]|10)'
      # A phrase up to one of its words, less that word's prefixes. A very long one is a row of digits.
      lead: '(?=.{1,300}$).*?\b[وب]?(?:ال)?'
    forms:
      formal:
        - {match: '\d|10|[1-9]00|[2-9]0|1[12]', say: ["{0:numeral}"], only: true}
        - {match: '1(?P<n>\d)', say: ["{n:numeral} عشر"]}
        - {match: '(?P<tens>[2-9])(?P<n>\d)', say: ["{n:before_tens} و{tens:times_ten:numeral}"]}
        - {match: '(?P<n>[1-9])(?P<rest>\d\d)', say: ["{n:times_ten:times_ten:numeral}{rest:remainder}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{3})', say: ["{n:thousands}{rest:remainder}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{6})', say: ["{n:millions}{rest:remainder}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{9})', say: ["{n:billions}{rest:remainder}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{12})', say: ["{n:trillions}{rest:remainder}"]}
      spell: [{say: ["{0:formal}", "{0:formal:feminine}"]}]
      whole: [{say: ["{0:spell}", "{0:formal:construct}"]}]
      times_ten: [{say: ["{0}0"]}]
      before_tens: [{say: ["{0:numeral}"]}]
      remainder: [{match: "0+", say: [""], only: true}, {say: [" و{0:unpadded:formal}"]}]
      thousands:
        - {match: "1", say: [ألف], only: true}
        - {match: "2", say: [ألفان], only: true}
        - {match: "{few}", say: ["{0:spell} آلاف", "{0:formal} ألف"], only: true}
        - {say: ["{0:multiplier} (ألف|ألفا)"]}
      millions:
        - {match: "1", say: [مليون], only: true}
        - {match: "2", say: [مليونان, اثنان مليون], only: true}
        - {match: "{few}", say: ["{0:spell} ملايين", "{0:formal} مليون"], only: true}
        - {say: ["{0:multiplier} (مليون|مليونا)"]}
      billions:
        - {match: "1", say: [مليار, بليون], only: true}
        - {match: "2", say: [ملياران, اثنان مليار], only: true}
        - {match: "{few}", say: ["{0:spell} مليارات", "{0:formal} (مليار|بلايين)"], only: true}
        - {say: ["{0:multiplier} (مليار|مليارا|بليون)"]}
      trillions:
        - {match: "1", say: [تريليون], only: true}
        - {match: "2", say: [تريليونان, اثنان تريليون], only: true}
        - {match: "{few}", say: ["{0:formal} (تريليونات|تريليون)"], only: true}
        - {say: ["{0:formal} (تريليون|تريليونا)"]}
      multiplier: [{say: ["{0:formal}", "{0:formal:construct}"]}, {match: '\d\d', say: ["{0:spell}"]}]
      # A dual loses its ن before the thing counted.
      construct: [{match: '(?P<stem>.*(?:مئت|ألف|مليون|مليار|تريليون))ان', say: ["{stem}(ا|ي)"]}]
      # Only the last units agree with the thing counted.
      feminine:
        - match: '(?P<before>(?:.* و)?)(?P<units>{feminine_numeral})(?P<tens>(?: و\w+ون)?)'
          say: ["{before}{units:feminine_numeral}{tens}"]
        - {match: '(?P<before>(?:.* و)?)واحد(?P<tens> و\w+ون)', say: ["{before}إحدى{tens}"]}
        - match: '(?P<before>(?:.* و)?)(?P<units>{feminine_numeral}) عشر'
          say: ["{before}{units:feminine_numeral} (عشرة|عشر)", "{before}{units} عشرة"]

      either_case: [{say: ["{0}", "{0:oblique}"]}]
      oblique:
        - match: '(?P<a>{lead})(?P<word>{oblique_numeral})\b(?P<b>.*)'
          say: ["{a}{word:oblique_numeral}{b:oblique}"]
          only: true
        - {say: ["{0}"]}
      egyptian:
        - match: '(?P<a>{lead})(?P<word>{egyptian_numeral})\b(?P<b>.*)'
          say: ["{a}{word:egyptian_numeral}{b:egyptian}"]
          only: true
        - {say: ["{0}"]}
      gulf:
        - {match: '(?P<a>{lead})(?P<word>{gulf_numeral})\b(?P<b>.*)', say: ["{a}{word:gulf_numeral}{b:gulf}"], only: true}
        - {say: ["{0}"]}
      inflected:
        - {say: ["{0}", "{0:oblique}", "{0:oblique:egyptian}", "{0:oblique:gulf}"]}
        # Speakers often change case after a dual.
        - {match: '(?P<a>.*?ان) (?P<b>.+)', say: ["{a:oblique} {b}", "{a} {b:oblique}"]}

      # Ordinals, with their article.
      nth:
        - {match: '\d|10', say: ["ال{0:ordinal_word}"], only: true}
        - {match: '1(?P<n>\d)', say: ["ال{n:ordinal_units} عشر"], only: true}
        - {match: '(?P<tens>\d)(?P<n>[1-9])', say: ["ال{n:ordinal_units} وال{tens:times_ten:numeral}"], only: true}
        - {match: '\d{2,4}', say: ["{0:formal:definite}", "ال{0:formal}"]}
        - match: '(?P<hundreds>\d\d?)(?P<n>(?!00)\d\d)'
          say: ["{n:unpadded:nth} بعد {hundreds:times_ten:times_ten:formal:definite:oblique}",
                "{hundreds:times_ten:times_ten:formal:definite} و{n:unpadded:nth}"]
      ordinal_units: [{match: "1", say: [حادي, واحد], only: true}, {say: ["{0:ordinal_word}"]}]
      feminine_nth:
        - {match: '(?P<a>.*)أول(?P<b>.*)', say: ["{a}أولى{b}"], only: true}
        - {match: '(?P<a>.*(?:{ordinal_stem})) عشر\b(?P<b>.*)', say: ["{a}ة (عشرة|عشر){b}"], only: true}
        - {match: '(?P<a>.*(?:{ordinal_stem}))\b(?P<b>.*)', say: ["{a}ة{b}"]}
      either_nth: [{say: ["{0:nth}", "{0:nth:feminine_nth}"]}]
      definite:
        - {match: '(?P<a>.+?) و(?P<b>.+)', say: ["ال{a} و{b:definite}"], only: true}
        - {say: ["ال{0}"]}
      without_article: [{match: 'ال(?P<rest>.+)', say: ["{rest}"], only: true}, {say: ["{0}"]}]

      # What num2words and CLDR say, which is not always good grammar.
      library_cardinal:
        - say: ["{0:cardinal}", "{0:spellout-numbering}", "{0:spellout-cardinal-masculine}",
                "{0:spellout-cardinal-feminine}"]
      library_ordinal:
        - {say: ["{0:ordinal}", "{0:spellout-ordinal-masculine}", "{0:spellout-ordinal-feminine}"]}

      amount:
        # In North Africa this comma is the decimal mark.
        - match: '(?P<n>[1-9]\d{0,2}),(?P<d>(?!000)\d{3})'
          say: ["{0:bare:whole}", "{0:decimal_fraction}", "{n:formal} فاصلة {d:as_number}"]
        - match: '(?!{grouped}$)(?P<n>{integer})(?P<mark>[.,])(?P<d>\d+)'
          say:
            - "{n:bare:unpadded:formal} فاصلة {d:decimals}"
            - "{0:quarters}"
            - "{0:decimal_fraction}"
            - "{0:without_zero}"
            - "{n:units_of_decimal} {mark:sign} {d:decimals}"
          only: true
      units_of_decimal:
        - {match: '\d\d?', say: ["{0:plain}"], only: true}
        - {say: ["{0:bare:unpadded:formal}"], only: true}
      without_zero:
        - {match: '(?P<n>.+)[.,]0+', say: ["{n:bare:unpadded:spell}"]}
        - {match: '0(?P<mark>[.,])(?P<d>\d+)', say: ["{mark:sign} {d:decimals}"]}
      # The scorer itself finds the other groupings of a long code.
      digits:
        - match: '(?P<zeros>0*)(?P<n>\d{5,})'
          say: ["{0:each.digit}", "{zeros:each.digit} {n:formal}"]
          only: true
      decimals:
        - {match: '[1-9]', say: ["{0:spell}"]}
        - {match: '[1-9]\d', say: ["{0:formal}"]}
        - {say: ["{0:each.digit}", "{0:as_number}"]}
        - {match: '(?P<a>[1-9]\d)(?P<b>[1-9]\d)', say: ["{a:formal} {b:formal}"]}
        - {match: '(?P<n>\d{0,5}[1-9])0+', say: ["{n:decimals}"]}
        - {say: ["{0:each.digit}"], only: true}
      as_number: [{match: '(?P<zeros>0*)(?P<n>[1-9]\d{0,5})', say: ["{zeros:each.digit} {n:formal}"]}]
      # 3.5 as "three and five of ten".
      decimal_fraction:
        - {match: '(?P<n>.+)[.,](?P<d>(?!0+$)\d{1,6})', say: ["{n:units_of_decimal} و{d:of_ten}"]}
        - {match: '0[.,](?P<d>(?!0+$)\d{1,6})', say: ["{d:of_ten}"]}
      of_ten:
        - {say: ["{0:unpadded:formal} من {0:power_of_ten}"]}
        - {match: '\d', say: ["{0:spell} من (عشرة|عشر|العشرة)"]}
        - {match: '[3-9]', say: ["{0:formal} أعشار"]}
        - {match: '\d\d', say: ["{0:unpadded:formal} من المئة", "{0:plain} من مئة"]}
        - {match: '\d{3}', say: ["{0:unpadded:formal} من الألف"]}
      power_of_ten:
        - {match: '\d', say: [عشرة]}
        - {match: '\d{2}', say: [مئة]}
        - {match: '\d{3}', say: [ألف]}
        - {match: '\d{4}', say: [عشرة آلاف]}
        - {match: '\d{5}', say: [مئة ألف]}
        - {match: '\d{6}', say: [مليون]}
      quarters:
        - {match: '0[.,](?P<d>{quarter})', say: ["{d:quarter}"], only: true}
        - {match: '(?P<n>\d+)[.,](?P<d>{quarter})', say: ["{n:plain} و{d:quarter}"]}
      fraction:
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:plain} و{f:fraction}"], only: true}
        - {match: '1/(?P<b>[234])', say: ["{b:part}"]}
        - {match: '(?P<a>\d+)/(?P<b>.+)', say: ["{a:unpadded:formal} (على|من) {b:bare:spell}"]}
        - {match: '1/(?P<b>\d+)', say: ["(|ال){b:part}"]}
        - {match: '2/(?P<b>\d+)', say: ["{b:part}(ان|ين|ا|ي)"]}
        - {match: '(?P<a>[3-9]|10)/(?P<b>\d+)', say: ["{a:spell} {b:parts_of}"]}
    tables:
      digit: {0: صفر, 1: واحد, 2: [اثنان, اثنين], 3: ثلاثة, 4: أربعة, 5: خمسة, 6: ستة, 7: سبعة, 8: ثمانية, 9: تسعة}
      sign: {".": [فاصلة, فاصل, نقطة], ",": [فاصلة, فاصل], "-": [سالب, ناقص], /: [على, سلاش]}
      numeral:
        {0: صفر, 1: واحد, 2: اثنان, 3: ثلاثة, 4: أربعة, 5: خمسة, 6: ستة, 7: سبعة, 8: ثمانية, 9: تسعة, 10: عشرة,
         11: أحد عشر, 12: اثنا عشر, 20: عشرون, 30: ثلاثون, 40: أربعون, 50: خمسون, 60: ستون, 70: سبعون, 80: ثمانون,
         90: تسعون, 100: مئة, 200: مئتان, 300: ثلاثمئة, 400: أربعمئة, 500: خمسمئة, 600: ستمئة, 700: سبعمئة,
         800: ثمانمئة, 900: تسعمئة}
      feminine_numeral:
        {واحد: واحدة, أحد: إحدى, اثنان: اثنتان, اثنا: اثنتا, ثلاثة: ثلاث, أربعة: أربع, خمسة: خمس, ستة: ست, سبعة: سبع,
         ثمانية: [ثماني, ثمان], تسعة: تسع, عشرة: عشر}
      oblique_numeral:
        {اثنان: اثنين, اثنتان: اثنتين, اثنا: اثني, اثنتا: اثنتي, عشرون: عشرين, ثلاثون: ثلاثين, أربعون: أربعين,
         خمسون: خمسين, ستون: ستين, سبعون: سبعين, ثمانون: ثمانين, تسعون: تسعين, مئتان: مئتين, ألفان: ألفين,
         مليونان: مليونين, ملياران: مليارين, تريليونان: تريليونين}
      # With the Levant's, which differ in the teens.
      egyptian_numeral:
        {اثنين: [اتنين, تنين], اثنتين: تنتين, ثلاثة: تلاتة, ثلاث: [تلات, تلت], ثمانية: [تمانية, تمنية], ثماني: تمن, ثمان: تمان,
         أحد عشر: [حداشر, احداشر, حدعش, ايدعش], اثني عشر: [اتناشر, اطناشر, اتنعش, طنعش],
         ثلاثة عشر: [تلتاشر, تلاتاشر, تلتعش, تلطعش], أربعة عشر: [أربعتاشر, أربعطاشر, أربعتعش],
         خمسة عشر: [خمستاشر, خمسطاشر, خمستعش], ستة عشر: [ستاشر, سطاشر, ستعش], سبعة عشر: [سبعتاشر, سبعطاشر, سبعتعش],
         ثمانية عشر: [تمنتاشر, تمانتاشر, تمنطاشر, تمنتعش], تسعة عشر: [تسعتاشر, تسعطاشر, تسعتعش],
         ثلاثين: تلاتين, ثمانين: تمانين, مئة: [مية, ميت], مئتين: [ميتين, متين], ثلاثمئة: [تلتمية, تلاتمية, تلتميت],
         أربعمئة: [ربعمية, أربعمية, ربعميت], خمسمئة: [خمسمية, خمسميت], ستمئة: [ستمية, ستميت], سبعمئة: [سبعمية, سبعميت],
         ثمانمئة: [تمنمية, تمانمية, تمنميت], تسعمئة: [تسعمية, تسعميت], آلاف: [آلاف, تلاف],
         ثاني: تاني, ثانية: تانية, ثالث: تالت, ثالثة: تالتة, ثامن: تامن, ثامنة: تامنة,
         نصف: نص, ثلث: تلت, ثلثين: تلتين, ثمن: تمن, دقائق: دقايق}
      gulf_numeral:
        {اثنين: [اثنين, ثنين], اثنتين: ثنتين, أحد عشر: احدعش, اثني عشر: [اثنعش, ثنعش], ثلاثة عشر: [ثلاثطعش, ثلطعش],
         أربعة عشر: أربعطعش, خمسة عشر: خمسطعش, ستة عشر: [سطعش, ستطعش], سبعة عشر: سبعطعش,
         ثمانية عشر: [ثمنطعش, ثمانطعش], تسعة عشر: تسعطعش, مئة: مية, مئتين: ميتين, ثلاثمئة: ثلاثمية, أربعمئة: أربعمية,
         خمسمئة: خمسمية, ستمئة: ستمية, سبعمئة: سبعمية, ثمانمئة: [ثمانمية, ثمنمية], تسعمئة: تسعمية, نصف: نص,
         دقائق: دقايق}
      ordinal_word: {1: أول, 2: ثاني, 3: ثالث, 4: رابع, 5: خامس, 6: سادس, 7: سابع, 8: ثامن, 9: تاسع, 10: عاشر}
      ordinal_stem: [حادي, واحد, ثاني, ثالث, رابع, خامس, سادس, سابع, ثامن, تاسع, عاشر]
      part: {2: نصف, 3: ثلث, 4: ربع, 5: خمس, 6: سدس, 7: سبع, 8: ثمن, 9: تسع, 10: عشر}
      parts_of: {2: أنصاف, 3: أثلاث, 4: أرباع, 5: أخماس, 6: أسداس, 7: أسباع, 8: أثمان, 9: أتساع, 10: أعشار}
      quarter: {25: ربع, 5: نصف, 50: نصف, 75: ثلاثة أرباع}
