format: 2
name: id
description: Indonesian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: id}, {num2words: id}]
    parts: {ordinal_prefix: 'ke-?', decimals_as_number: '(?!)'}
    rules:
      - name: one and a scale
        entity: number
        match: '(?<![\d.,])1 (?P<scale>ribu|juta|miliar|triliun)\b'
        say: ["satu {scale}", "se{scale}"]
        kind: number
        example: 1 juta
    tables:
      sign: {",": &mark [koma, titik], ".": *mark, "-": [minus, min, negatif], "%": persen}
      range: {"-": [sampai, hingga]}
      opening: {seribu: [seribu, satu ribu], satu juta: [satu juta, sejuta], nol: [nol, kosong], pertama: [pertama, kesatu]}
      variant: {miliar: [miliar, milyar]}
    forms:
      and_a_half: [{say: ["{0:spell} setengah"]}]
examples:
  - same: ["30 orang", tiga puluh orang]
  - same: [ke-3, ketiga]
  - same: [apa pun, apapun]
