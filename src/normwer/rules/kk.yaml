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
      sign: {",": &mark [бүтін, үтір, нүкте], ".": *mark, "-": минус}
    forms:
      percent: [{say: ["{0} (пайыз|процент)"]}]
examples:
  - same: ["23", жиырма үш]
  - same: ["3-ші", үшінші]
