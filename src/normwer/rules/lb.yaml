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
      sign: {",": &mark [Komma, Punkt], ".": *mark, "-": minus, "%": Prozent}
      range: {"-": bis}
    forms:
      declined: [{match: '(?P<stem>.+?)(?:en)', say: ["{stem}(e|er|t)"]}]
      and_a_half: [{match: "1", say: [annerhallef]}, {say: ["{0:whole} an en halwen"]}]
examples:
  - same: ["23", dräianzwanzeg]
  - same: [den 3. Mee, den drëtten Mee]
