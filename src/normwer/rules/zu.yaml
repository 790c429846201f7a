format: 2
name: zu
description: Zulu.
depth: script
extends: shared/script.yaml
