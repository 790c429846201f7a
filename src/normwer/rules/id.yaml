format: 2
name: id
description: Indonesian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: id}, {num2words: id}]
    parts: {ordinal_prefix: 'ke[- ]?'}
    tables:
      sign: {",": &mark [koma, titik], ".": *mark, "-": [minus, min, negatif]}
      range: {"-": [sampai, hingga]}
    forms:
      percent: [{say: ["{0} persen"]}]
examples:
  - same: ["30 orang", tiga puluh orang]
  - same: [ke-3, ketiga]
  - same: [apa pun, apapun]
