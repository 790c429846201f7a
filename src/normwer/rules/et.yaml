format: 2
name: et
description: Estonian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: et}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [koma, punkt], ".": *mark, "-": miinus}
      range: {"-": kuni}
    forms:
      percent: [{say: ["{0} (protsenti|protsent|protsendi)"]}]
examples:
  - same: ["25", kakskümmend viis]
  - same: ["2,5%", kaks koma viis protsenti]
