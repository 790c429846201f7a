format: 2
name: ps
description: Pashto. Arabic forms of its letters, and vowel marks.
depth: script
extends: shared/script.yaml
steps:
  # Arabic and Persian forms of its letters, vowel marks and the non-joiner. Its kinds of ye are different sounds.
  - name: unicode
    characters: {ك: ک, گ: ګ, ى: ی, "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0670\u200c": ""}
  - name: ye
    type: rules
    after: unicode
    rules:
      # Only at the end of a word do these two differ.
      - {name: ye inside a word, match: 'ی(?=\p{L})', write: ي, example: سیند -> سيند}
examples:
  - same: [کِتاب, كتاب]
  - different: [سړی, سړي]
