format: 2
name: br
description: Breton.
depth: script
extends: shared/script.yaml
