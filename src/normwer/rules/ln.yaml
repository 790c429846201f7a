format: 2
name: ln
description: Lingala.
depth: script
extends: shared/script.yaml
