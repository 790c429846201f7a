format: 2
name: nl
description: Dutch.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: nl}, {cldr: nl}]
    tidy: {één: een}
    parts: {ordinal_ending: 'e|de|ste'}
    tables:
      sign: {",": &mark [komma, punt], ".": *mark, "-": [min, minus]}
      range: {"-": tot}
    forms:
      percent: [{say: ["{0} (procent|percent)"]}]
      other_ways: [{match: '(?P<a>[1-9][1-9])(?:00|0?(?P<b>\d\d?))', say: ["{a:spell}( |)honderd( |){b:any-cardinal}"]}]
  - name: spellings
    type: replace
    after: punctuation
    words: {één: een}
examples:
  - same: ["23 mensen", drieëntwintig mensen]
  - same: [de 3e, de derde]
  - same: ["1984", negentienhonderd vierentachtig]
  - same: ["2,5%", twee komma vijf procent]
