format: 2
name: mn
description: Mongolian.
depth: script
extends: shared/script.yaml
