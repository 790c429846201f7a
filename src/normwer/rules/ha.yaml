format: 2
name: ha
description: Hausa. Two ways to write the hooked y.
depth: script
extends: shared/script.yaml
steps:
  - name: letters
    type: rules
    after: lowercase
    rules:
      - {name: hooked y, match: '''y', write: ƴ, example: "'ya -> ƴa"}
examples:
  - same: ["'yan", ƴan, ʼYan]
  - different: ["'ya", ya]
