format: 2
name: jw
description: Javanese.
depth: script
extends: shared/script.yaml
