format: 2
name: ms
description: Malay.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: ms}, {cldr: id}]
    parts: {grouped: '{grouped_by_commas}', ordinal_prefix: 'ke-?', decimals_as_number: '(?!)'}
    tables:
      sign: {",": &mark [perpuluhan, titik], ".": *mark, "-": [negatif, minus], "%": [peratus, persen]}
      range: {"-": hingga}
      opening: {seribu: [seribu, satu ribu], kosong: [kosong, sifar], pertama: [pertama, kesatu]}
    forms:
      and_a_half: [{say: ["{0:spell} setengah"]}]
examples:
  - same: ["28", dua puluh lapan]
  - same: [ke-3, ketiga]
