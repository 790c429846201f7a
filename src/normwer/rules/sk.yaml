format: 2
name: sk
description: Slovak.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: sk}, {cldr: sk}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [celá, celé, celých, čiarka, bodka], ".": *mark, "-": mínus}
      range: {"-": až}
    forms:
      percent: [{say: ["{0} (percent|percentá|percenta|percento)"]}]
examples:
  - same: ["22", dvadsaťdva, dvadsať dve]
