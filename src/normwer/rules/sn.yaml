format: 2
name: sn
description: Shona.
depth: script
extends: shared/script.yaml
