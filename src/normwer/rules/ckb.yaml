format: 2
name: ckb
description: Central Kurdish. Arabic forms of its letters.
depth: script
extends: shared/script.yaml
steps:
  # Before the non-joiner goes: with it, he stands for the vowel ae.
  - {name: ae, type: replace, before: unicode, anywhere: true, words: {"ه\u200c": ە}}
  - name: unicode
    characters: {يى: ی, ك: ک, ھ: ه, "\u200c": ""}
examples:
  - same: [کوردی, كوردي]
  - same: [ئەمە, "ئه\u200cمه\u200c"]
  - different: [شێر, شیر]
