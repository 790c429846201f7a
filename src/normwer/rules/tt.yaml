format: 2
name: tt
description: Tatar.
depth: script
extends: shared/script.yaml
