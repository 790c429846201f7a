format: 2
name: cs
description: Czech.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: cs}, {num2words: cs}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [celá, celé, celých, čárka, tečka], ".": *mark, "-": [minus, mínus]}
      range: {"-": až}
    forms:
      percent: [{say: ["{0} (procent|procenta|procento|procenty|procentech)"]}]
examples:
  - same: ["22", dvacet dva, dvacet dvě]
  - same: ["2,5%", dvě celé pět procenta]
