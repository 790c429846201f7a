format: 2
name: lg
description: Ganda.
depth: script
extends: shared/script.yaml
