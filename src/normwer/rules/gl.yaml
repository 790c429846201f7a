format: 2
name: gl
description: Galician.
depth: script
extends: shared/script.yaml
