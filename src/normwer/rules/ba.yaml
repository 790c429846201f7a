format: 2
name: ba
description: Bashkir.
depth: script
extends: shared/script.yaml
