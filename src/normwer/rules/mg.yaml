format: 2
name: mg
description: Malagasy. An apostrophe with or without a space.
depth: script
extends: shared/script.yaml
steps:
  - name: apostrophes
    type: rules
    after: punctuation
    rules:
      - {name: apostrophe, match: '''', write: " ", example: amin'ny -> amin ny}
examples:
  - same: [amin'ny, amin' ny]
