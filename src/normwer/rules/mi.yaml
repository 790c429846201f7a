format: 2
name: mi
description: Maori.
depth: script
extends: shared/script.yaml
