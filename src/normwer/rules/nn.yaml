format: 2
name: nn
description: Norwegian Nynorsk.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: nn}, {cldr: "no"}]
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
