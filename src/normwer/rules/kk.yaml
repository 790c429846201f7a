format: 2
name: kk
description: Kazakh.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: kk}, {num2words: kz}]
    parts: {bare_ordinal: '{day_or_year}', ordinal_ending: '-?[ыі]?н?ш[ыі]'}
    tables:
      sign: {",": &mark [бүтін, үтір, нүкте], ".": *mark, "-": минус, "%": [пайыз, процент]}
      opening: {жүз: [жүз, бір жүз], мың: [мың, бір мың]}
      denominator: {10: оннан, 100: жүзден, 1000: мыңнан}
    forms:
      with_denominator: [{say: ["{0:power_of_ten:denominator} {0:plain}"]}]
      and_a_half: [{say: ["{0:spell} жарым"]}]
examples:
  - same: ["23", жиырма үш]
  - same: ["3-ші", үшінші]
