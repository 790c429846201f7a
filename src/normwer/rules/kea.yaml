format: 2
name: kea
description: Kabuverdianu.
depth: script
extends: shared/script.yaml
