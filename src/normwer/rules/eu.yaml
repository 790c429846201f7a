format: 2
name: eu
description: Basque.
depth: script
extends: shared/script.yaml
