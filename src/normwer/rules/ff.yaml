format: 2
name: ff
description: Fula.
depth: script
extends: shared/script.yaml
