format: 2
name: si
description: Sinhala.
depth: script
extends: shared/script.yaml
