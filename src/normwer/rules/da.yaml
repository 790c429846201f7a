format: 2
name: da
description: Danish.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: da}, {num2words: da}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [komma, punktum], ".": *mark, "-": minus}
      range: {"-": til}
    forms:
      percent: [{say: ["{0} procent"]}]
      other_ways: [{match: '(?P<a>[1-9][1-9])(?:00|0?(?P<b>\d\d?))', say: ["{a:spell}( |)hundrede( | og ){b:any-cardinal}"]}]
examples:
  - same: ["12 dage", tolv dage]
  - same: [den 3. maj, den tredje maj]
