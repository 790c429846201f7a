format: 2
name: ceb
description: Cebuano.
depth: script
extends: shared/script.yaml
