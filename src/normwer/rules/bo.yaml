format: 2
name: bo
description: Tibetan. Scored by character.
depth: script
extends: shared/script.yaml
scoring: {unit: characters, spaces: false, metrics: [cer, ser]}
