format: 2
name: te
description: Telugu.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: te}]
    parts: {grouped: '{grouped_by_commas}', ordinal_ending: 'వ'}
    tables:
      sign: {",": &mark [బిందువు, పాయింట్], ".": *mark, "-": మైనస్}
      range: {"-": నుండి}
    forms:
      percent: [{say: ["{0} శాతం"]}]
examples:
  - same: ["3", మూడు]
