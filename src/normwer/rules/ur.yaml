format: 2
name: ur
description: Urdu. Arabic forms of its letters, and vowel marks.
depth: script
extends: shared/script.yaml
steps:
  # Arabic forms of its letters, vowel marks and the non-joiner.
  - name: unicode
    characters: {يى: ی, ك: ک, ه: ہ, ة: ۃ, "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0670\u200c": ""}
examples:
  - same: [کِتاب, كتاب]
  - different: [ہے, ہی]
