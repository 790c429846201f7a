format: 2
name: sq
description: Albanian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: sq}]
    parts: {ordinal_ending: '-?(?:rë|të)|-t'}
    tables:
      sign: {",": &mark [presje, pikë], ".": *mark, "-": minus, "%": [për qind, përqind]}
      range: {"-": deri}
      variant: {miliarë: miliardë, miliar: miliard}
      irregular_ordinal: {1: parë}
      ordinal_word: {një: njëtë, dy: dytë, tre: tretë, katër: katërt, pesë: pestë, të: të, zet: zetë, qind: qindtë, mijë: mijtë}
    forms:
      and_a_half: [{say: ["{0:whole} e gjysmë"]}]
      own_ordinal: [{match: '\d\d+', say: ["{0:spell:last_as_ordinal:closed}"]}]
      closed: [{match: '(?P<a>\S+) (?P<b>.+)', say: ["{a}{b:closed}"], only: true}, {say: ["{0}"]}]
examples:
  - same: ["21", njëzet e një]
  - same: ["5%", pesë përqind]
  - same: [i 3-të, i tretë]
