format: 2
name: jw
description: Javanese. The accents of e, which most leave out.
depth: script
extends: shared/script.yaml
steps:
  - {name: letters, type: unicode, after: lowercase, form: NFC, characters: {éèê: e}}
examples:
  - same: [déné, dene]
