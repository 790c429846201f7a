format: 2
name: nso
description: Northern Sotho.
depth: script
extends: shared/script.yaml
