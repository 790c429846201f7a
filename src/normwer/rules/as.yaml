format: 2
name: as
description: Assamese.
depth: script
extends: shared/script.yaml
