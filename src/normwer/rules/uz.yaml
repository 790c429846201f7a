format: 2
name: uz
description: Uzbek. Apostrophes.
depth: script
extends: shared/script.yaml
steps:
  - name: unicode
    characters: {ʻ: "'"}
  # The mark of oʻ and gʻ is typed as any apostrophe. As a letter it also lasts at the end of a word.
  - name: letters
    type: rules
    after: lowercase
    parts: {quoted_word: '(?<![\p{L}''])''[\p{L}'']{1,40}'}
    rules:
      - name: mark of o and g
        match: '(?<=[og])''(?:(?=[\p{L}''])|(?<!{quoted_word}))'
        write: ʻ
        example: tog' -> togʻ
examples:
  - same: [o'zbek, oʻzbek, o‘zbek]
  - different: [oʻt, ot]
  - same: [maʼno, ma'no, maʻno]
  - same: ["'kino'", kino]
  - different: [bogʻ, bog]
