# What zh, ja, ko and th share: they are scored by character, and their spacing never counts.
format: 2
extends: basic

scoring:
  unit: characters
  spaces: false
  metrics: [cer, ser]

steps:
  - name: spacing
    type: rules
    after: lowercase
    rules:
      - name: space
        write: ""
        # A space stays between two words of a cased script, and between two numbers. Letters and digits
        # that stand one by one are joined, as is the 10 000 of print.
        match: |-
          (?x) [ ]
          (?<! [\p{Ll}'\#][ ] (?=[\p{Ll}']) | \d[ ] (?=\d) )
          | [ ] (?<=(?<![\p{Ll}'])\p{Ll}[ ]) (?=\p{Ll}(?![\p{Ll}']))
          | [ ] (?<=(?<!\d[.,:/]?)\d[ ]) (?=\d(?![.,:/]?\d))
          | [ ] (?<=(?<![\d.])[1-9]\d{0,2}(?:[ ]0\d\d){0,4}[ ]) (?=0\d\d(?!\d))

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
    rules:
      - name: gloss
        match: '\((?<=[\p{Lo}ー]\p{M}*["」』》]?\()(\p{Ll}(?:\p{Latin}|[ .''-]){1,60})\)'
        say: ['{1}', ""]

  # The steps after this one see the same text wherever the punctuation was.
  - name: joining
    type: rules
    after: punctuation
    rules:
      - name: space
        write: ""
        match: |-
          (?x) [ ] (?<! [\p{Ll}\#][ ] (?=\p{Ll}) )
          | [ ] (?<=(?<![\p{Ll}'])\p{Ll}[ ]) (?=\p{Ll}(?![\p{Ll}']))
      - name: quotation mark
        match: "'(?<!\\p{Ll}'(?=\\p{Ll}))"
        write: ""

  # As in basic, with Hangul and symbols too. It writes only the spaces that are missing, which is faster.
  - name: characters
    parts:
      alone: '[一-鿿\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}\p{Yi}\p{Sc}\p{No}%‰&+=×÷±°@]'
    rules:
      - name: unspaced script
        match: '(?<=[^ \n])(?:(?={alone})(?!\p{M})|(?=[^\s\p{M}])(?<={alone}\p{M}*))'
        write: " "
