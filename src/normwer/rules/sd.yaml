format: 2
name: sd
description: Sindhi. Other forms of its letters, and vowel marks.
depth: script
extends: shared/script.yaml
steps:
  # ڪ and ک are two sounds. The words ۽ and ۾ count as symbols, so each becomes a letter with its two strokes.
  - name: unicode
    characters:
      {ی: ي, ك: ڪ, ہھ: ه, ۽: "ء\u0348", ۾: "م\u0348", "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0670\u200c": ""}
examples:
  - same: [ڪِتاب, كتاب]
  - same: [آھي, آهي]
  - different: [ڪل, کل]
  - different: [گهر ۾, گهر]
