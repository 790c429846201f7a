format: 2
name: la
description: Latin.
depth: script
extends: shared/script.yaml
