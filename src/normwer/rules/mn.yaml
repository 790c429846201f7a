format: 2
name: mn
description: Mongolian. Stand-ins for its letters.
depth: script
extends: shared/script.yaml
steps:
  # Older fonts had these two Ukrainian letters in their place.
  - {name: letters, type: unicode, after: lowercase, form: NFC, characters: {є: ө, ї: ү}}
examples:
  - same: [єдєр, өдөр]
