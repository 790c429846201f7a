format: 2
name: ms
description: Malay.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: ms}, {cldr: id}]
    parts: {grouped: '{grouped_by_commas}', ordinal_prefix: 'ke[- ]?'}
    tables:
      sign: {",": &mark [perpuluhan, titik], ".": *mark, "-": [negatif, minus]}
      range: {"-": hingga}
    forms:
      percent: [{say: ["{0} peratus"]}]
examples:
  - same: ["28", dua puluh lapan]
  - same: [ke-3, ketiga]
