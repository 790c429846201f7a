format: 2
name: is
description: Icelandic.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: is}, {cldr: is}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [komma, punktur], ".": *mark, "-": mínus}
      range: {"-": til}
    forms:
      percent: [{say: ["{0} prósent"]}]
examples:
  - same: ["2", tveir, tvær, tvö]
  - same: ["2,5%", tvö komma fimm prósent]
