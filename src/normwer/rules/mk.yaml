format: 2
name: mk
description: Macedonian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: mk}]
    tidy: {еднасто: сто}
    tables:
      sign: {",": &mark [запирка, точка], ".": *mark, "-": минус}
      range: {"-": до}
    forms:
      percent: [{say: ["{0} (проценти|процент|отсто|насто)"]}]
examples:
  - same: ["22", дваесет и два, дваесет и две]
  - same: ["100", сто]
