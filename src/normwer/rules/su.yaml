format: 2
name: su
description: Sundanese. The accent of é, which many leave out.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: su}]
    parts: {ordinal_prefix: 'ka-?', decimals_as_number: '(?!)'}
    tables:
      sign: {",": &mark [koma, titik], ".": *mark, "-": [minus, min], "%": persen}
      range: {"-": nepi ka}
      opening: {nol: [nol, enol]}
  - {name: letters, type: unicode, after: lowercase, form: NFC, characters: {éè: e}}
examples:
  - same: ["21", dua puluh hiji]
  - same: [ka-3, katilu]
