format: 2
name: la
description: Latin. Ligatures, and the length marks that most leave out.
depth: script
extends: shared/script.yaml
steps:
  - {name: accents, after: lowercase, letters: {æ: ae, œ: oe}}
examples:
  - same: [Cæsar Rōmam, Caesar Romam]
