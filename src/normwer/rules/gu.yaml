format: 2
name: gu
description: Gujarati.
depth: script
extends: shared/script.yaml
