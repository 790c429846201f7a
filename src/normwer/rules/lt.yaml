format: 2
name: lt
description: Lithuanian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: lt}, {num2words: lt}]
    tables:
      sign: {",": &mark [kablelis, taškas], ".": *mark, "-": minus}
      range: {"-": iki}
    forms:
      percent: [{say: ["{0} (procentų|procentai|procento|procentas|procentus)"]}]
examples:
  - same: ["21", dvidešimt vienas, dvidešimt viena]
