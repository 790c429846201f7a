format: 2
name: ig
description: Igbo.
depth: script
extends: shared/script.yaml
