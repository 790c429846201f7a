format: 2
name: basic
description: Unicode forms, case and punctuation. No language rules; safe for every script.
scoring:
  # The `characters` step sets these scripts apart with spaces that nobody wrote.
  uncounted_spaces: '{unspaced}\p{M}*\K '
steps:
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

  - name: lowercase

  - name: punctuation
    type: rules
    rules:
      - name: punctuation
        write: " "
        # Kept: marks inside numbers, a sign before one, an apostrophe or middle dot inside a word, and
        # symbols that are said.
        match: |-
          (?x) [^a-z \n] (?<=[^\p{L}\p{M}\p{N}\s\p{Sc}\p{Co}\p{Cn}\u200c\u200d%‰٪&+=×÷±°@≤≥≠⁺⁻၌-၏])
          (?<! \d [.,:/٫٬] (?=\d)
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
