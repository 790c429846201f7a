format: 2
name: haw
description: Hawaiian. The okina.
depth: script
extends: shared/script.yaml
steps:
  - name: unicode
    characters: {ʻ: "'"}
  # The okina is typed as any apostrophe. As a letter it also lasts at the start of a word.
  - name: letters
    type: rules
    after: lowercase
    rules:
      - {name: okina, match: '''(?=[aeiouāēīōū])', write: ʻ, example: "'ai -> ʻai"}
examples:
  - same: [Hawaiʻi, Hawai'i]
  - different: [ʻai, ai]
