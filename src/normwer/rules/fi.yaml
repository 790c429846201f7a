format: 2
name: fi
description: Finnish.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: fi}, {num2words: fi}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [pilkku, piste], ".": *mark, "-": miinus}
      range: {"-": viiva}
    forms:
      percent: [{say: ["{0} (prosenttia|prosentti|prosentin|prosentilla|prosenttiin)"]}]
examples:
  - same: ["25", kaksikymmentäviisi]
  - same: ["5:n", viiden]
  - same: ["3. kerta", kolmas kerta]
