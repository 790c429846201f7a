format: 2
name: ca
description: Catalan.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: ca}, {cldr: ca}]
    parts: {ordinal_ending: 'r|n|t|è|a|na|ra'}
    tables:
      sign: {",": &mark [coma, punt], ".": *mark, "-": menys}
      range: {"-": a}
    forms:
      percent: [{say: ["{0} per cent"]}]
examples:
  - same: ["35 anys", trenta-cinc anys]
  - same: [la 2a, la segona]
  - same: ["2,5%", dos coma cinc per cent]
