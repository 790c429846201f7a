format: 2
name: oc
description: Occitan.
depth: script
extends: shared/script.yaml
