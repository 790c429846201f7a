format: 2
name: wo
description: Wolof.
depth: script
extends: shared/script.yaml
