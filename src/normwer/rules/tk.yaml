format: 2
name: tk
description: Turkmen.
depth: script
extends: shared/script.yaml
