format: 2
name: fo
description: Faroese.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: fo}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [komma, punktum], ".": *mark, "-": minus}
      range: {"-": til}
    forms:
      percent: [{say: ["{0} prosent"]}]
examples:
  - same: ["12", tólv]
  - same: ["2,5%", tvey komma fimm prosent]
