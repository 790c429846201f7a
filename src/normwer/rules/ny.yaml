format: 2
name: ny
description: Nyanja.
depth: script
extends: shared/script.yaml
