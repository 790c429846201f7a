format: 2
name: yo
description: Yoruba.
depth: script
extends: shared/script.yaml
