format: 2
name: tk
description: Turkmen. Stand-ins for its letters.
depth: script
extends: shared/script.yaml
steps:
  - {name: letters, type: unicode, after: lowercase, form: NFC, characters: {ÿ: ý, ñ: ň, ș: ş}}
examples:
  - same: [meniñ, meniň]
