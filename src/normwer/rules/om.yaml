format: 2
name: om
description: Oromo.
depth: script
extends: shared/script.yaml
