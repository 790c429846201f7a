format: 2
name: ga
description: Irish.
depth: script
extends: shared/script.yaml
