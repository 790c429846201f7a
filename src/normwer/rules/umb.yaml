format: 2
name: umb
description: Umbundu.
depth: script
extends: shared/script.yaml
