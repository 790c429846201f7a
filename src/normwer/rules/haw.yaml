format: 2
name: haw
description: Hawaiian. The okina.
depth: script
extends: shared/script.yaml
steps:
  # The okina is typed as any apostrophe.
  - name: unicode
    characters: {ʻ: "'"}
examples:
  - same: [Hawaiʻi, Hawai'i]
