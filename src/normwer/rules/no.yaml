format: 2
name: "no"
description: Norwegian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: "no"}, {num2words: "no"}]
    tidy: {é: e}
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [komma, punktum], ".": *mark, "-": minus}
      range: {"-": til}
    forms:
      percent: [{say: ["{0} prosent"]}]
      other_ways: [{match: '(?P<a>[1-9][1-9])(?:00|0?(?P<b>\d\d?))', say: ["{a:spell}( |)hundre( | og ){b:any-cardinal}"]}]
examples:
  - same: ["25", tjuefem]
  - same: [den 3. mai, den tredje mai]
