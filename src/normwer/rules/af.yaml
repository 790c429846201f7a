format: 2
name: af
description: Afrikaans.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: af}]
    parts: {ordinal_ending: 'ste|de'}
    tables:
      sign: {",": &mark [komma, punt], ".": *mark, "-": [minus, min]}
      range: {"-": tot}
    forms:
      percent: [{say: ["{0} persent"]}]
      other_ways: [{match: '(?P<a>[1-9][1-9])(?:00|0?(?P<b>\d\d?))', say: ["{a:spell}( |)honderd( |){b:any-cardinal}"]}]
examples:
  - same: ["23 mense", drie-en-twintig mense]
  - same: [die 3de, die derde]
  - same: ["2,5%", twee komma vyf persent]
