format: 2
name: basic
description: Unicode forms, case and punctuation. No language rules; safe for every script.
scoring:
  # The `characters` step sets these scripts apart with spaces that nobody wrote.
  uncounted_spaces: '{unspaced}\p{M}*\K '
steps:
  # What recognizers leave in their output: languages, times, tasks and the ends of a text.
  - name: model tags
    type: rules
    rules:
      - name: tag
        match: |-
          (?x) <\|[^\s<>|]{1,40}\|> | <[a-z]{2,3} (?: [-_] (?:[A-Z][a-z]{3}|[A-Z]{2}|\d{3}) ){1,2}> | <\d{1,4}\.\d\d>
          | (?: <[a-z]{2,3}> )? <(?:asr|transcribe)> | </?(?:s|sos|eos|sos/eos|pad|blank|notimestamps|asr_text)>
        write: " "
        example: <|sv|>Hej <sv-SE>
      - name: language before the text
        match: '\blanguage (?:\p{Lu}\p{Ll}+,?){1,3}<asr_text>'
        write: " "
        example: language English<asr_text>Hello

  - name: unicode
    # NFKC would run these into the digit before them, split Thai and Lao vowels in two, or leave an accent
    # on a space.
    keep: "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻™℠ºªำຳ¨¯¸˘˙˚˛˜˝΄΅‗‾゛゜"
    characters:
      "‘’‛ʼ´`′׳": "'"
      "“”„″": '"'
      "‐‑‒–−": "-"
      "⁄": "/"
      # Soft hyphens, byte order marks, direction marks and emoji selectors are never seen or said.
      "\u00ad\ufeff\u2060\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufe0e\ufe0f": ""
      # Marks inside words: Hebrew gershayim, Armenian stress and question marks, and the Arabic tatweel.
      "״՛՜՞ـ": ""
      "\u200b": " "
      # The digits of other scripts, and the Arabic marks that go with them.
      "٠۰߀०০੦૦୦௦౦೦൦෦๐໐༠၀႐០᠐᱐꧐꯰": 0
      "١۱߁१১੧૧୧௧౧೧൧෧๑໑༡၁႑១᠑᱑꧑꯱": 1
      "٢۲߂२২੨૨୨௨౨೨൨෨๒໒༢၂႒២᠒᱒꧒꯲": 2
      "٣۳߃३৩੩૩୩௩౩೩൩෩๓໓༣၃႓៣᠓᱓꧓꯳": 3
      "٤۴߄४৪੪૪୪௪౪೪൪෪๔໔༤၄႔៤᠔᱔꧔꯴": 4
      "٥۵߅५৫੫૫୫௫౫೫൫෫๕໕༥၅႕៥᠕᱕꧕꯵": 5
      "٦۶߆६৬੬૬୬௬౬೬൬෬๖໖༦၆႖៦᠖᱖꧖꯶": 6
      "٧۷߇७৭੭૭୭௭౭೭൭෭๗໗༧၇႗៧᠗᱗꧗꯷": 7
      "٨۸߈८৮੮૮୮௮౮೮൮෮๘໘༨၈႘៨᠘᱘꧘꯸": 8
      "٩۹߉९৯੯૯୯௯౯೯൯෯๙໙༩၉႙៩᠙᱙꧙꯹": 9
      "٫": .
      "٬": ","
      "٪": "%"

  # In the scripts of India and Sri Lanka a joiner only picks a letter's shape.
  - name: joiners
    type: rules
    tables:
      # Letters that Unicode first wrote as a consonant, a virama and a joiner.
      final_letter: {ണ്: ൺ, ന്: ൻ, ര്: ർ, ല്: ൽ, ള്: ൾ, ക്: ൿ, ত্: ৎ}
    rules:
      - name: final letter
        match: '(?P<letter>{final_letter})\u200d[\u200c\u200d]*'
        write: "{letter:final_letter}"
        example: "അവന്\u200d"
      - name: joiner
        match: '(?<=[\u0900-\u0dff])[\u200c\u200d]+|[\u200c\u200d]{1,9}(?=[\u0900-\u0dff])'
        write: ""
        example: "ಕಾರ್\u200cನಲ್ಲಿ"

  - name: lowercase

  # Apart from the other tags, since a language's `brackets` step lets this one stand for a word of the hypothesis.
  - name: unknown words
    type: rules
    rules:
      - name: unknown word
        match: '<unk>|\[unk\]'
        write: " "
        example: <unk>

  - name: punctuation
    type: rules
    rules:
      - name: punctuation
        write: " "
        # Kept: marks inside numbers, a sign before one, an apostrophe or middle dot inside a word, and
        # symbols that are said.
        match: |-
          (?x) [^a-z \n] (?<=[^\p{L}\p{M}\p{N}\s\p{Sc}\p{Co}\p{Cn}\u200c\u200d%‰&+=×÷±°@≤≥≠⁺⁻၌-၏])
          (?<! \d [.,:/] (?=\d)
             | (?<![\p{Latin}\p{Greek}\p{Cyrillic}\p{N}\p{M}%.,-]) - (?=[\p{Sc}.]?\d)
             | (?<![\p{Latin}\p{Greek}\p{Cyrillic}\p{N}\p{M}%.,]) \. (?=\d)
             | (?=[!-\u0dff\p{Latin}\p{Greek}]) \p{L}\p{M}* ' (?=[!-\u0dff\p{Latin}\p{Greek}]) (?=\p{L})
             | (?<![<>-]) [<>] (?=[\p{Sc}=]?\d)
             | (?<!\S) [<>] (?!\S)
             | l · (?=l)
             | (?<!\S) [cf] \# )
        example: "Well, yes!"

  - name: characters
    type: rules
    rules:
      - name: unspaced script
        match: '{unspaced}\p{M}*'
        write: ' {0} '
        example: 今天

examples:
  - {text: "Well, it's -1.5 °C… or $5!", becomes: "well it's -1.5 °c or $5"}
  - {text: 今天OK吗？, becomes: 今 天 ok 吗}
  - same: [ÉCOLE, école]
  - same: ["Cafe\u0301", Café]
  - same: [we’re, we're]
  - same: [ＷｉＦｉ, wifi]
  - same: [3-4, 3 4]
  - different: [schön, schon]
  - different: [Maße, Masse]
  - different: [दिल, दाल]
  - different: [2½, 21/2]
  - different: ["1:30", "130"]
  - different: ["-5", "5"]
  - different: [".5", "5"]
  - different: ["-.5", ".5"]
  - different: [x<5, x>5]
  - different: [ဆရာ၏, ဆရာ]
  - same: [ג׳ירפה, ג'ירפה]
  - same: [Ինչո՞ւ, ինչու]
  - different: [we're, were]
  - same: [۱۲۳٫۵, १२३.५, "123.5"]
  - different: [१२, "21"]
  - same: ["അവന്\u200d", അവൻ]
  - different: [അവന്, അവൻ]
  - same: ["<|en|><|0.00|> stop<|1.20|>", <eng><asr><notimestamps> stop, <UNK> stop</s>, stop]
  - different: [language English stop, stop]
