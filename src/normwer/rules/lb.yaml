format: 2
name: lb
description: Luxembourgish.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: lb}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [Komma, Punkt], ".": *mark, "-": minus}
      range: {"-": bis}
    forms:
      percent: [{say: ["{0} Prozent"]}]
      declined: [{match: '(?P<stem>.+?)(?:en)', say: ["{stem}(e|er|t)"]}]
examples:
  - same: ["23", dräianzwanzeg]
  - same: [den 3. Mee, den drëtten Mee]
