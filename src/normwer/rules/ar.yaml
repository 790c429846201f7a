format: 2
name: ar
description: Arabic, lightly. Diacritics, letter variants, Arabic-Indic digits, and numbers in both genders and cases.
extends: shared/numbers.yaml
steps:
  - name: unicode
    characters:
      {٠۰: "0", ١۱: "1", ٢۲: "2", ٣۳: "3", ٤۴: "4", ٥۵: "5", ٦۶: "6", ٧۷: "7", ٨۸: "8", ٩۹: "9", ٫: ".", ٬: ",",
       ٪: "%", ک: ك, ی: ي, "\u0640\u200c\u200d": ""}

  # Vowel signs, shadda, sukun and the signs of Quranic recitation.
  - name: diacritics
    type: rules
    after: unicode
    rules:
      - name: diacritic
        match: '[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed]+'
        write: ""
        example: كَتَبَ -> كتب

  - name: symbols
    words: {"%": [بالمئة, في المئة]}

  - name: brackets
    notes: [ضحك, تصفيق, موسيقى, ضجيج, صمت]

  - name: numbers
    parts:
      grouped: '[1-9]\d{0,2}(?:,\d{3}){1,5}(?!,?\d)'
    forms:
      spell:
        - {match: '\d|10|[1-9]00|[2-9]0|1[12]', say: ["{0:numeral}"], only: true}
        - {match: '1(?P<n>\d)', say: ["{n:numeral} (عشر|عشرة)"]}
        - {match: '(?P<tens>[2-9])(?P<n>\d)', say: ["{n:before_tens} و{tens:times_ten:numeral}"]}
        - {match: '(?P<n>[1-9])(?P<rest>\d\d)', say: ["{n:times_ten:times_ten:numeral} {rest:remainder}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{3})', say: ["{n:thousands} {rest:remainder}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{6})', say: ["{n:millions} {rest:remainder}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{9})', say: ["{n:billions} {rest:remainder}"]}
      whole: [{say: ["{0:spell}"]}]
      times_ten: [{say: ["{0}0"]}]
      before_tens: [{say: ["{0:numeral}"]}, {match: "1", say: [إحدى]}]
      remainder: [{match: "0+", say: [""], only: true}, {say: ["و{0:plain}"]}]
      thousands:
        - {match: "1", say: [ألف], only: true}
        - {match: "2", say: [ألفان, ألفين, ألفا, ألفي], only: true}
        - {match: '[3-9]|\d?10|\d0[3-9]', say: ["{0:spell} آلاف"]}
        - {say: ["{0:spell} (ألف|ألفا)"]}
      millions:
        - {match: "1", say: [مليون], only: true}
        - {match: "2", say: [مليونان, مليونين, مليونا, مليوني], only: true}
        - {match: '[3-9]|\d?10|\d0[3-9]', say: ["{0:spell} ملايين"]}
        - {say: ["{0:spell} (مليون|مليونا)"]}
      billions:
        - {match: "1", say: [مليار], only: true}
        - {match: "2", say: [ملياران, مليارين, مليارا, ملياري], only: true}
        - {match: '[3-9]|\d?10|\d0[3-9]', say: ["{0:spell} مليارات"]}
        - {say: ["{0:spell} (مليار|مليارا)"]}
      decimals: [{match: '[1-9]\d', say: ["{0:spell}"]}]
      fraction:
        - {match: "1/2", say: [نصف]}
        - {match: "1/3", say: [ثلث]}
        - {match: "1/4", say: [ربع]}
        - {match: '(?P<n>\d+) (?P<f>1/[234])', say: ["{n:plain} و{f:fraction}"]}
        - {match: '(?P<a>\d+)/(?P<b>\d+)', say: ["{a:plain} على {b:plain}"]}
      and: [{say: [و]}]
      per: [{say: [في]}]
      between: [{match: "-", say: [إلى]}]
    tables:
      digit: {0: صفر, 1: واحد, 2: [اثنان, اثنين], 3: ثلاثة, 4: أربعة, 5: خمسة, 6: ستة, 7: سبعة, 8: ثمانية, 9: تسعة}
      sign: {".": [فاصلة, فاصل, نقطة], ",": [فاصلة, فاصل], "-": [سالب, ناقص]}
      numeral:
        0: صفر
        1: [واحد, واحدة]
        2: [اثنان, اثنين, اثنتان, اثنتين]
        3: [ثلاثة, ثلاث]
        4: [أربعة, أربع]
        5: [خمسة, خمس]
        6: [ستة, ست]
        7: [سبعة, سبع]
        8: [ثمانية, ثماني, ثمان]
        9: [تسعة, تسع]
        10: [عشرة, عشر]
        11: [أحد عشر, إحدى عشرة, إحدى عشر]
        12: [اثنا عشر, اثني عشر, اثنتا عشرة, اثنتي عشرة]
        20: [عشرون, عشرين]
        30: [ثلاثون, ثلاثين]
        40: [أربعون, أربعين]
        50: [خمسون, خمسين]
        60: [ستون, ستين]
        70: [سبعون, سبعين]
        80: [ثمانون, ثمانين]
        90: [تسعون, تسعين]
        100: مئة
        200: [مئتان, مئتين, مئتا, مئتي]
        300: [ثلاثمئة, ثلاث مئة]
        400: [أربعمئة, أربع مئة]
        500: [خمسمئة, خمس مئة]
        600: [ستمئة, ست مئة]
        700: [سبعمئة, سبع مئة]
        800: [ثمانمئة, ثمانيمئة, ثمان مئة, ثماني مئة]
        900: [تسعمئة, تسع مئة]
    nouns:
      scale: {ألف: [ألف, آلاف], مليون: [مليون, ملايين], مليار: [مليار, مليارات]}
      currency: {$: [دولار, دولارا, دولارات], €: يورو, £: [جنيه, جنيها, جنيهات]}
      unit:
        {"%": [بالمئة, في المئة], °: [درجة, درجات], °C: [درجة مئوية, درجات مئوية],
         km: [كيلومتر, كيلومترا, كيلومترات], كلم: [كيلومتر, كيلومترا, كيلومترات], كم: [كيلومتر, كيلومترا, كيلومترات],
         سم: [سنتيمتر, سنتيمترا, سنتيمترات], kg: [كيلوغرام, كيلوغراما, كيلوغرامات],
         كغ: [كيلوغرام, كيلوغراما, كيلوغرامات]}

  # Letters that writers often exchange. Drop this step to score spelling too.
  - name: letter variants
    type: unicode
    after: punctuation
    form: NFC
    characters: {أإآٱ: ا, ى: ي, ة: ه}

  - name: hundred
    type: rules
    after: letter variants
    rules:
      - name: hundred
        match: 'مائ(?=(?:[هة]|تان|تين|تا|تي)\b)'
        write: مئ
        example: مائة -> مئه

  - name: fillers
    after: hundred
    words: [اه, ااه, امم, اممم, ممم, اا, ااا]

  - {name: abbreviations, drop: true}
  - {name: roman numerals, drop: true}

  # These are written on the next word, except before digits and by some systems.
  - name: prefixes
    type: rules
    after: fillers
    parts:
      prefix: 'و?(?:ب?ال|لل|ب|ل)|و'
    rules:
      - name: prefix
        match: '(?<!\S)(?:{prefix} ){1,8}\p{Arabic}\S*'
        say: ["{0:closed}"]
        written: false
        example: و ال كتاب -> والكتاب
    forms:
      closed:
        - {match: '(?P<a>\S+) (?P<b>.+)', say: ["{a}{b:closed}"], only: true}
        - {say: ["{0}"]}

examples:
  - {text: "كَتَبَ ٢٥ رسـالة، و3 كتب.", becomes: كتب خمسه وعشرون رساله وثلاثه كتب}
  - same: [أحمد, احمد]
  - same: [مدرسة, مدرسه]
  - same: [ﻻ, لا]
  - same: ["25", خمسة وعشرون, خمس و عشرين]
  - same: ["1984", ألف وتسعمائة وأربعة وثمانين]
  - same: [٥٠٪, خمسين في المائة]
  - different: [كتب, كتاب]
  - different: [سئل, سيل]
  - different: [١٫٥, ١٥]
