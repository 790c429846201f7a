format: 2
name: sq
description: Albanian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: sq}]
    tables:
      sign: {",": &mark [presje, pikë], ".": *mark, "-": minus}
      range: {"-": deri}
    forms:
      percent: [{say: ["{0} (për qind|përqind)"]}]
examples:
  - same: ["21", njëzet e një]
  - same: ["5%", pesë përqind]
