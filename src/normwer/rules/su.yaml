format: 2
name: su
description: Sundanese.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: su}]
    parts: {ordinal_prefix: 'ka-?'}
    tables:
      sign: {",": &mark [koma, titik], ".": *mark, "-": [minus, min]}
      range: {"-": nepi ka}
    forms:
      percent: [{say: ["{0} (persén|persen)"]}]
examples:
  - same: ["21", dua puluh hiji]
  - same: [ka-3, katilu]
