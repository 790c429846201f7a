format: 2
name: ht
description: Haitian Creole.
depth: script
extends: shared/script.yaml
