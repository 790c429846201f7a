format: 2
name: pa
description: Punjabi.
depth: script
extends: shared/script.yaml
