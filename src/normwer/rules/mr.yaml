format: 2
name: mr
description: Marathi.
depth: script
extends: shared/script.yaml
