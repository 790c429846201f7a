format: 2
name: hy
description: Armenian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: hy}]
    tidy: {մեկհարյուր: հարյուր}
    parts: {ordinal_ending: '-?(?:րդ|ին)'}
    tables:
      sign: {",": &mark [ամբողջ, ստորակետ, կետ], ".": *mark, "-": մինուս}
    forms:
      percent: [{say: ["{0} (տոկոս|տոկոսը|տոկոսով)"]}]
      rank: [{match: "1", say: [առաջին], only: true}, {say: ["{0:spell}երորդ"]}]
examples:
  - same: ["25", քսանհինգ]
  - same: ["5-րդ", հինգերորդ]
