format: 2
name: luo
description: Luo.
depth: script
extends: shared/script.yaml
