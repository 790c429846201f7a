format: 2
name: ky
description: Kyrgyz.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: ky}]
    parts: {bare_ordinal: '{day_or_year}', ordinal_ending: '-[ыиуү]?н?ч[ыиуү]', ordinal_stop: '-(?=\p{Cyrillic})'}
    tables:
      sign: {",": &mark [бүтүн, үтүр, чекит], ".": *mark, "-": минус, "%": [пайыз, процент]}
      opening: {бир жүз: [жүз, бир жүз], бир миң: [бир миң, миң]}
      denominator: {10: ондон, 100: жүздөн, 1000: миңден}
    forms:
      with_denominator: [{say: ["{0:power_of_ten:denominator} {0:plain}"]}]
      and_a_half: [{say: ["{0:spell} жарым"]}]
examples:
  - same: ["25", жыйырма беш]
  - same: [3-чү, үчүнчү]
  - same: [5-май, бешинчи май]
  - same: ["2,5%", эки бүтүн ондон беш пайыз]
  - different: ["1,5", "15"]
