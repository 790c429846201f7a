format: 2
name: sa
description: Sanskrit.
depth: script
extends: shared/script.yaml
