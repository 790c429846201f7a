format: 2
name: mt
description: Maltese.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: mt}]
    parts: {grouped: '{grouped_by_commas}', decimals_as_number: '(?!)', bare_ordinal: '[1-9]'}
    tables:
      sign: {",": punt, ".": punt, "-": [minus, nieqes], "%": fil-mija}
      range: {"-": sa}
      irregular_ordinal: {1: ewwel, 2: tieni, 3: tielet, 4: raba', 5: ħames, 6: sitt, 7: seba', 8: tmien, 9: disa', 10: għaxar}
    forms:
      other_ways: [{match: '1[1-9]', say: ["{0:spell}-il"]}]
      and_a_half: [{say: ["{0:whole} u nofs"]}]
examples:
  - same: ["21", wieħed u għoxrin]
  - same: ["5%", ħamsa fil-mija]
  - same: [it-2 darba, it-tieni darba]
