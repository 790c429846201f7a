format: 2
name: sw
description: Swahili.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: sw}]
    parts: {grouped: '{grouped_by_commas}'}
    tables:
      sign: {",": &mark [nukta, pointi], ".": *mark, "-": [hasi, kasoro]}
      range: {"-": hadi}
    forms:
      percent: [{say: ["asilimia {0}"]}]
examples:
  - same: ["23", ishirini na tatu]
  - same: ["5%", asilimia tano]
