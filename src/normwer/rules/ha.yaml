format: 2
name: ha
description: Hausa.
depth: script
extends: shared/script.yaml
