format: 2
name: mg
description: Malagasy.
depth: script
extends: shared/script.yaml
