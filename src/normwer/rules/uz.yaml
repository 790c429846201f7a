format: 2
name: uz
description: Uzbek. Apostrophes.
depth: script
extends: shared/script.yaml
steps:
  # The mark of oʻ and gʻ is typed as any apostrophe.
  - name: unicode
    characters: {ʻ: "'"}
examples:
  - same: [o'zbek, oʻzbek, o‘zbek]
  - different: [oʻt, ot]
