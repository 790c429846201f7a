format: 2
name: tl
description: Tagalog. Accents, which few write.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: fil}]
    parts: {grouped: '{grouped_by_commas}', ordinal_prefix: 'ika-?'}
    tables:
      sign: {",": &mark [tuldok, punto], ".": *mark, "-": [negatibo, minus]}
      range: {"-": hanggang}
    forms:
      percent: [{say: ["{0} (porsiyento|porsyento|bahagdan)"]}]
  - {name: accents, after: lowercase}
examples:
  - same: ["2", dalawa]
  - same: [ika-5, ikalima]
