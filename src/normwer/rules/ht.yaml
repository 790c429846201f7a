format: 2
name: ht
description: Haitian Creole. An apostrophe for a space.
depth: script
extends: shared/script.yaml
steps:
  - name: apostrophes
    type: rules
    after: punctuation
    rules:
      - {name: apostrophe, match: '''', write: " ", example: m'ap -> m ap}
examples:
  - same: [m'ap, m ap]
