# What zh, ja, ko and th share: they are scored by character, and their spacing never counts.
format: 1
extends: basic

scoring:
  unit: characters
  spaces: false
  metrics: [cer, ser]

steps:
  - name: spacing
    type: pattern
    after: lowercase
    rules:
      - name: space
        to: ""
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

  # The steps after this one see the same text wherever the punctuation was.
  - name: joining
    type: pattern
    after: punctuation
    rules:
      - name: space
        to: ""
        match: |-
          (?x) [ ] (?<! [\p{Ll}\#][ ] (?=\p{Ll}) )
          | [ ] (?<=(?<![\p{Ll}'])\p{Ll}[ ]) (?=\p{Ll}(?![\p{Ll}']))

  - name: characters
    rules:
      - name: syllable or symbol
        match: '[\p{Hangul}\p{Sc}%‰&+=×÷±°@]'
        to: ' \g<0> '
