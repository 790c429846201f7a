format: 2
name: kam
description: Kamba.
depth: script
extends: shared/script.yaml
