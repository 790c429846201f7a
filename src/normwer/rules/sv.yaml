format: 2
name: sv
description: Swedish.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: sv}, {num2words: sv}]
    parts: {bare_ordinal: '{day}', ordinal_ending: ':[ae]', word_end: ''}
    tables:
      sign: {",": &mark [komma, punkt], ".": *mark, "-": minus, "%": procent}
      range: {"-": till}
      opening: {etthundra: [hundra, etthundra], ettusen: [tusen, ettusen, ett tusen]}
      variant: {fyrtio: [fyrtio, förtio], arton: [arton, aderton]}
    forms:
      other_ways: [{match: '{many_hundreds}|(?P<a>20)(?=\d\d$){rest}', say: ["{a:spell}( |)hundra {b:whole}"]}]
      own_cardinal: [{match: '(?=1){many_hundreds}', say: ["{a:spell}hundra{b:spell}"]}]
      and_a_half: [{say: ["{0:whole} och (en halv|ett halvt)"]}]
examples:
  - same: ["42 år", fyrtiotvå år]
  - different: ["42 år", tjugofyra år]
  - same: ["3:e", tredje]
  - same: [den 3 maj, den tredje maj]
