format: 2
name: ml
description: Malayalam. Two encodings of one letter.
depth: script
extends: shared/script.yaml
steps:
  - {name: spellings, type: replace, after: joiners, anywhere: true, words: {ൻ്റ: ന്റ, ൻറ: ന്റ, ൌ: ൗ}}
examples:
  - same: [എന്റെ, എൻ്റെ]
  - same: ["എന്\u200dറെ", എന്റെ]
