format: 2
name: ast
description: Asturian.
depth: script
extends: shared/script.yaml
