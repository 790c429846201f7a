# What zh, ja, ko and th share: they are scored by character, and their spacing never counts.
format: 2
extends: ../shared/addresses.yaml

scoring:
  unit: characters
  spaces: false
  metrics: [cer, ser]

steps:
  - name: spacing
    type: rules
    after: lowercase
    parts:
      between_words: '(?<=[\p{Ll}''#]) (?=[\p{Ll}''])'
      between_numbers: '(?<=\d) (?=\d)'
      lone_letter: '(?<![\p{Ll}''])\p{Ll}(?![\p{Ll}''])'
      lone_digit: '(?<!\d[.,:/]?)\d(?![.,:/]?\d)'
      thousands: '(?<![\d.])[1-9]\d{0,2}(?: 0\d\d){0,4}'
      group_with_zero: '0\d\d(?!\d)'
    rules:
      # A space stays between two words of a cased script, and between two numbers.
      - name: space
        match: '(?!{between_words}|{between_numbers}) '
        write: ""
        example: ok 5
      - name: spelled letters
        kind: space
        match: " "
        preceded_by: ["{lone_letter}"]
        followed_by: ["{lone_letter}"]
        write: ""
        example: д н к
      - name: spelled digits
        kind: space
        match: " "
        preceded_by: ["{lone_digit}"]
        followed_by: ["{lone_digit}"]
        write: ""
        example: 1 1 9
      - name: space in thousands
        kind: space
        match: " "
        preceded_by: ["{thousands}"]
        followed_by: ["{group_with_zero}"]
        write: ""
        example: 10 000

  - name: brackets
    after: spacing
    pairs: ["[]", 【】, 〖〗, 〔〕, "<>"]
    spoken_pairs: ["()"]
    notes: [applause, cough, inaudible, laugh, laughter, music, noise, silence]
    unclear: [inaudible, unintelligible, unk]
    # What opens with an amount is no tag: 3<5且7>2.
    speech: '=?-?[\d.]+[\p{L}%,、;].*'

  # A name's spelling in Latin letters, as in 吉萨 (Giza), is for the eye. A reader may or may not say it.
  - name: glosses
    type: rules
    before: punctuation
    context: touching
    parts:
      native_name: '[\p{Lo}ー]\p{M}*["」』》]?'
    rules:
      - name: gloss
        match: '\((\p{Ll}(?:\p{Latin}|[ .''-]){1,60})\)'
        preceded_by: ["{native_name}"]
        say: ['{1}', ""]
        example: 吉萨 (Giza)

  # The steps after this one see the same text wherever the punctuation was.
  - name: joining
    type: rules
    after: punctuation
    parts:
      between_words: '(?<=[\p{Ll}#]) (?=\p{Ll})'
      lone_letter: '(?<![\p{Ll}''])\p{Ll}(?![\p{Ll}''])'
      apostrophe: '(?<=\p{Ll})''(?=\p{Ll})'
    rules:
      - name: space
        match: '(?!{between_words}) '
        write: ""
        example: 東京、大阪
      - name: spelled letters
        kind: space
        match: " "
        preceded_by: ["{lone_letter}"]
        followed_by: ["{lone_letter}"]
        write: ""
        example: С.Ш.А.
      - name: quotation mark
        match: "(?!{apostrophe})'"
        write: ""
        example: א'ב

  # As in basic, with Hangul and symbols too. Nearly every character stands alone here, so the rule matches the
  # places that lack a space: one on each side of every character would leave half of them to be taken out again.
  - name: characters
    parts:
      alone: '{counted_alone}|[\p{Sc}\p{No}%‰&+=×÷±°@]'
      change_of_script: '(?<=\p{Ll})(?=[\p{Lo}\p{Cn}\p{Co}])(?![ªº])|(?<=[\p{Lo}\p{Cn}\p{Co}])(?<![ªº])(?=\p{Ll})'
      between_characters: '(?<=[^ \n])(?=[^\s\p{M}])'
    rules:
      - name: unspaced script
        match: '{between_characters}(?:(?={alone})|(?<={alone}\p{M}*)|{change_of_script})'
        write: " "
        example: 東京
