format: 2
name: or
description: Odia. Two encodings of one letter.
depth: script
extends: shared/script.yaml
steps:
  - {name: letters, type: replace, after: joiners, anywhere: true, words: {ଅା: ଆ}}
examples:
  - same: [ଅାଜି, ଆଜି]
