format: 2
name: sv
description: Swedish.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: sv}, {num2words: sv}]
    parts: {bare_ordinal: '{day}', ordinal_ending: ':[ae]'}
    tables:
      sign: {",": &mark [komma, punkt], ".": *mark, "-": minus}
      range: {"-": till}
    forms:
      percent: [{say: ["{0} procent"]}]
      other_ways: [{match: '(?P<a>[1-9][1-9])(?:00|0?(?P<b>\d\d?))', say: ["{a:spell}( |)hundra( |){b:any-cardinal}"]}]
examples:
  - same: ["42 år", fyrtiotvå år]
  - different: ["42 år", tjugofyra år]
  - same: ["3:e", tredje]
  - same: [den 3 maj, den tredje maj]
