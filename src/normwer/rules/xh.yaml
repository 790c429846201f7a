format: 2
name: xh
description: Xhosa.
depth: script
extends: shared/script.yaml
