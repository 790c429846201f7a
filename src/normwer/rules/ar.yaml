format: 2
name: ar
description: Arabic. Letter variants, hamza seats, clitics, numbers also in dialect, dates, times, money and measures.
depth: full
extends: ar/measures.yaml
scoring:
  # Names, negations and pronouns are written open or closed: عبد الله, ما فيش, جات لك.
  joins: true
  # Short vowels are not written, so these would spell words that sound otherwise: عن ده is not عنده.
  apart: [ده, دي, مش, لم, لن, قد, هل, ثم, او لا, او لي, او ان, ان هي, ان تم, ان قل, لا حق, ما شي, من ال, من حه, من طق,
    من زل, من ظر, من هج, من صب, مع نا, مع ني, مع رف, مع لوم, مع مل, مع دن, كل مه, كل يه, يا سر, يا بس, بس مه]
steps:
  - name: unicode
    characters: {ک: ك, ی: ي, "،": ",", "\u0640\u200c\u200d": ""}

  # Vowel signs, shadda, sukun and the signs of Quranic recitation.
  - name: diacritics
    type: rules
    after: unicode
    rules:
      - name: diacritic
        match: '[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed]+'
        write: ""
        example: كَتَبَ -> كتب

  - name: addresses
    tables:
      mark:
        {".": [نقطة, دوت], "@": [آت, علامة آت], /: [سلاش, شرطة مائلة], "-": [شرطة, داش], _: [شرطة سفلية, أندرسكور],
         ":": [نقطتان, نقطتين]}
      label:
        {www: [دبليو دبليو دبليو], com: كوم, net: نت, org: [أورغ, أورج], gov: [غوف, جوف], edu: إيدو, info: إنفو,
         http: إتش تي تي بي, https: إتش تي تي بي إس, gmail: [جيميل, جي ميل], hotmail: [هوتميل, هوت ميل], yahoo: ياهو,
         outlook: أوتلوك, google: [جوجل, غوغل], sa: إس إيه, eg: إي جي, ae: إيه إي}

  - name: symbols
    words:
      "%": [بالمئة, في المئة]
      $: [دولار, دولارا, دولارات]
      €: [يورو]
      £: [جنيه, جنيها, جنيهات]
      "&": [و, آند]
      +: [زائد, زايد, بلس]
      "=": [يساوي, تساوي]
      ×: [في, ضرب]
      ÷: [على, تقسيم, قسمة]
      °: [درجة, درجات]

  - name: brackets
    notes: [ضحك, تصفيق, موسيقى, ضجيج, صمت, ضحكات, يضحك, تضحك, سعال, ضوضاء]

  # These need their dots, brackets or capitals. The bare letters may be prefixes or labels.
  - name: short forms
    type: rules
    after: numbers
    parts:
      start: '(?<![\p{L}.])'
    rules:
      - name: dotted
        match: '{start}(?P<short>{dotted})(?!\.?\p{L}\b|\p{L})'
        say: ["{short:dotted}"]
        example: ص.ب -> صندوق بريد
      - name: title
        match: '{start}(?P<and>و?)(?P<short>{title})[./](?=[ ]?\p{Arabic}{2})'
        not_preceded_by: ["{labelled} "]
        say: ["{and}(|ال){short:title}", "{and}{short}"]
        example: د. أحمد -> دكتور احمد
      - name: blessing
        match: '\((?P<short>{blessing})\)'
        not_preceded_by: ["{labelled} "]
        say: ["{short:blessing}", "{short}"]
        example: النبي (ص) -> النبي صلي الله عليه وسلم
      - name: Latin letters
        match: '(?<![\p{L}\p{N}])[A-Z]{2,5}(?![\p{L}\p{N}])'
        say: ["{0}", "{0:each.letter}"]
        written: false
        example: BBC -> bbc
    tables:
      dotted:
        {ص.ب: [صندوق بريد, صندوق البريد], ق.م: قبل الميلاد, ذ.م.م: ذات مسؤولية محدودة, ش.م.م: شركة مساهمة مصرية,
         ج.م.ع: جمهورية مصر العربية, أ.ف.ب: [أ ف ب, فرانس برس]}
      title:
        {د: [دكتور, دكتورة], أ: [أستاذ, أستاذة], م: [مهندس, مهندسة],
         أ.د: [أستاذ دكتور, أستاذ الدكتور, أستاذة دكتورة, أستاذة الدكتورة],
         أ. د: [أستاذ دكتور, أستاذ الدكتور, أستاذة دكتورة, أستاذة الدكتورة]}
      blessing: {ص: صلى الله عليه وسلم, ع: [عليه السلام, عليها السلام], رض: [رضي الله عنه, رضي الله عنها]}
      # What a single letter may name.
      labelled: [فيتامين, الفقرة, المجموعة, الفئة, البند, الخيار, النقطة, حرف, الحرف]
      letter:
        {A: [إيه, أي], B: بي, C: سي, D: دي, E: إي, F: إف, G: جي, H: إتش, I: آي, J: [جيه, جي], K: [كيه, كي], L: إل, M: إم,
         N: إن, O: أو, P: بي, Q: كيو, R: آر, S: إس, T: تي, U: يو, V: في, W: دبليو, X: إكس, Y: واي, Z: [زد, زي]}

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

  # Without اه, which is "yes" in Egypt and the Levant.
  - name: fillers
    after: hundred
    words: [ا, اا, ااا, اااا, ااااا, ااه, امم, اممم, امممم, ممم, مممم, هممم]
    # The first letter of the alphabet, as a label.
    unless: [فيتامين ا, الفقره ا, المجموعه ا, الفئه ا, البند ا, الخيار ا, النقطه ا, حرف ا, الحرف ا, النوع ا, الخطه ا,
      القسم ا, الملحق ا, المنطقه ا, الشكل ا, الجزء ا, من ا الي]

  - {name: roman numerals, drop: true}

  # These are written on the next word, except before digits and by some systems.
  - name: prefixes
    type: rules
    after: fillers
    parts:
      prefix: '[وف]?(?:[بك]?ال|لل|[بلك])|[وف]'
    rules:
      - name: prefix
        match: '(?<!\S)(?:{prefix} ){1,8}\p{Arabic}\S*'
        say: ["{0:closed}", "{0:other_prefix}"]
        written: false
        example: و ال كتاب -> والكتاب
    forms:
      closed:
        - {match: '(?P<a>\S+) (?P<b>.+)', say: ["{a}{b:closed}"], only: true}
        - {say: ["{0}"]}
      other_prefix:
        # A lone ف is also how في is written in Egypt.
        - {match: '(?P<and>و?) ?ف (?P<rest>.+)', say: ["{and}في {rest:closed}"]}
        # The article loses its alif after ل.
        - {match: '(?P<and>[وف]?) ?ل ال(?P<rest>.+)', say: ["{and}لل{rest:closed}"]}

  - name: abbreviations
    after: prefixes
    words:
      الخ: [الي اخره, الخ]
      صلعم: [صلي الله عليه وسلم]

  # Spellings of the same sounds, of which one is printed.
  - name: spelling
    type: rules
    after: abbreviations
    in_turn: true
    parts:
      word_start: '\b[وف]?(?:[بك]?ال|لل|[بلك])?'
    rules:
      # Not in مئوي, whose و is a consonant. Elsewhere the seat shows a vowel: ابناؤه, ابناءه and ابنائه are three cases.
      - name: hamza before u
        match: '(?<=\p{L})[ئء](?=و(?!ي))'
        write: ؤ
        example: مسئول -> مسؤول
      - name: hamza beside i
        match: '(?<=\p{L})ء(?=ي)|(?<=ي)ء(?=\p{L})'
        write: ئ
        example: جزءين -> جزئين
      - name: hamza between alifs
        match: '(?<=ا)ئ(?=ات)'
        write: ء
        example: إجرائات -> اجراءات
      - name: hundreds
        match: '(?<={word_start}{hundreds}) (?=(?:مئه|ميه|ميت)\b)'
        write: ""
        example: ثلاث مائة -> ثلاثمئه
      - name: stem
        match: '{stem}'
        write: "{0:stem}"
        example: التليفزيون -> التلفزيون
      # Egyptians often write this short u out.
      - name: hollow verb
        match: '(?<=\b[وف]?)(?P<verb>{hollow_verb})(?=ت(?:ي|وا?)?(?:ل?(?:ك|ه|ها|هم|كم|ي))?ش?\b)'
        write: "{verb:hollow_verb}"
        example: قولت -> قلت
      - name: metric prefix
        match: '(?<={word_start})(?P<times>{metric_prefix}) ?(?P<unit>{metric_unit})(?=(?:ا|ات|ان|ين)?\b)'
        write: "{times:metric_prefix}{unit:metric_unit}"
        example: كيلو جرام -> كيلوغرام
    tables:
      stem:
        {ثمانيمئه: ثمانمئه, مسؤل: مسؤول, مسئله: مساله, قرءان: قران, توءم: توام, تليفزيون: تلفزيون, تليفون: تلفون,
         كومبيوتر: كمبيوتر, ديموقراط: ديمقراط, ديكتاتور: دكتاتور, اوكسجين: اكسجين, اوكسيجين: اكسجين,
         انكليز: انجليز, انغليز: انجليز, انكلتر: انجلتر, انغلتر: انجلتر, اوربا: اوروبا, اوربي: اوروبي,
         ترليون: تريليون, الرحمان: الرحمن, داوود: داود, فهرنهيت: فهرنهايت, سلزيوس: سيلسيوس, سلسيوس: سيلسيوس}
      hollow_verb: {قول: قل, شوف: شف}
      hundreds: [ثلاث, اربع, خمس, ست, سبع, ثمان, ثماني, تسع, تلت, تلات, ربع, تمن, تمان]
      metric_prefix:
        {كيلو: كيلو, سنتي: سنتي, ملي: ملي, ميلي: ملي, مللي: ملي, ميللي: ملي, ميكرو: ميكرو, نانو: نانو, ميغا: ميغا,
         ميجا: ميغا, غيغا: غيغا, جيجا: غيغا, جيغا: غيغا, تيرا: تيرا}
      metric_unit:
        {متر: متر, غرام: غرام, جرام: غرام, لتر: لتر, ليتر: لتر, واط: واط, وات: واط, هرتز: هرتز, هيرتز: هرتز,
         بايت: بايت, فولت: فولت}

  - name: spellings
    type: replace
    after: spelling
    files: [ar/spellings.tsv]

  # Here the other spelling may be another word, so each stays as it is written.
  - name: other spellings
    type: rules
    after: spellings
    rules:
      - name: last hamza
        match: '\b(?P<stem>\p{Arabic}+?)(?:ي?يء|يئ)\b'
        say: ["{0}", "{stem}(ئ|يء|يئ)"]
        written: false
        example: شيء -> شيء
      - name: hamza before a plural ending
        match: '\b(?P<stem>\p{Arabic}{2,}(?<!ا))ؤ(?P<ending>وا|ون|وه|وها)\b'
        say: ["{0}", "{stem}ا{ending}"]
        written: false
        example: قرؤوا -> قرؤوا
      - name: negation
        match: '\b(?P<and>[وف]?)(?!{noun_in_sh}\b)ما?(?P<verb>\p{Arabic}{2,}ش)\b'
        say: ["{0}", "{and}(ما |ما|م|ما ا){verb}"]
        written: false
        example: مفيش -> مفيش
      - name: future
        match: '\b(?P<and>[وف]?)(?P<will>[هح])ا(?: |(?!تف|تي|تو|نو))(?P<verb>[ينت]\p{Arabic}{3,})\b'
        say: ["{0}", "{and}{will}{verb}"]
        written: false
        example: ها نروح -> ها نروح
      - name: plural before a pronoun
        match: '\b(?P<verb>\p{Arabic}{3,}و)ا (?P<pronoun>{to_pronoun})\b'
        say: ["{0}", "{verb}( |){pronoun}"]
        written: false
        example: قالوا لك -> قالوا لك
      - name: silent alif
        match: '\b(?![وفبكل]?{noun_in_w}ا\b)(?P<verb>\p{Arabic}{3,}و)ا\b'
        say: ["{0}", "{verb}"]
        written: false
        example: كانوا -> كانوا
      # Two lams are said as one long one. With other pronouns that would be "say it".
      - name: say to
        match: |-
          (?x) \b (?P<verb>[وف]?(?:قا|(?:[بهح]ا?)?[اينت]?قو)) ل [ ] (?P<pronoun>لك|لكم|لكوا) \b
             | \b (?P<verb>[وف]?(?:قا|[بهح]?يقو)) ل [ ] (?P<pronoun>لي|لنا) \b
        say: ["{0}", "{verb}{pronoun}"]
        written: false
        example: قال لي -> قال لي
    tables:
      to_pronoun: [لي, لك, لكي, له, لها, لنا, لكم, لكوا, لهم]
      noun_in_sh: [مفتش, مدهش, منعش, مشوش, متوحش, موحش, مهمش, مراكش, معاش, مناقش, مفروش, منقوش, مشمش, مفرش, ماتش]
      # Their alif is an ending that is said.
      noun_in_w: [عضو, نمو, عفو, عدو, حلو, سهو, نحو, غزو, لهو, صحو, علو, خلو, مدعو, مرجو]

examples:
  - {text: "كَتَبَ ٢٥ رسـالة، و3 كتب.", becomes: كتب خمسه وعشرون رساله وثلاثه كتب}
  - same: [أحمد, احمد]
  - same: [مدرسة, مدرسه]
  - same: [ﻻ, لا]
  - same: ["25", خمسة وعشرون, خمس و عشرين]
  - same: ["1984", ألف وتسعمائة وأربعة وثمانين]
  - same: [٥٠٪, خمسين في المائة]
  - same: [الساعة 3:30, الساعة الثالثة والنصف]
  - same: [القرن 21, القرن الحادي والعشرين]
  - same: [عبد الله, عبدالله]
  - different: [كتب, كتاب]
  - different: [سئل, سيل]
  - different: [١٫٥, ١٥]
  - different: [آه أنا موافق, أنا موافق]
  - different: [عن ده, عنده]
