format: 2
name: cy
description: Welsh.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: cy}, {cldr: cy}]
    parts: {grouped: '{grouped_by_commas}', ordinal_ending: 'af|il|ydd|edd|ed|fed|eg|ain'}
    tables:
      sign: {",": pwynt, ".": pwynt, "-": minws}
      range: {"-": i}
    forms:
      percent: [{say: ["{0} y cant"]}]
examples:
  - same: ["23", tri ar hugain, dau ddeg tri]
  - same: ["3ydd", trydydd]
