format: 2
name: as
description: Assamese. The Bengali ra, and two encodings of one letter.
depth: script
extends: shared/script.yaml
steps:
  # The last is a numeral that is typed for the full stop.
  - {name: letters, type: replace, after: joiners, anywhere: true, words: {র: ৰ, অা: আ, ৷: ।}}
examples:
  - same: [ভাৰত৷, ভারত]
