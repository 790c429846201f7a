format: 2
name: so
description: Somali.
depth: script
extends: shared/script.yaml
