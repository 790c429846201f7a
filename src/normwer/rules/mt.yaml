format: 2
name: mt
description: Maltese.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: mt}]
    parts: {grouped: '{grouped_by_commas}'}
    tables:
      sign: {",": punt, ".": punt, "-": [minus, nieqes]}
      range: {"-": sa}
    forms:
      percent: [{say: ["{0} fil-mija"]}]
examples:
  - same: ["21", wieħed u għoxrin]
  - same: ["5%", ħamsa fil-mija]
