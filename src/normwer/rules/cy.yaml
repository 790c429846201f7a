format: 2
name: cy
description: Welsh.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: cy}, {num2words: cy}]
    parts: {grouped: '{grouped_by_commas}', ordinal_ending: 'af|il|ydd|edd|ed|fed|eg|ain', decimals_as_number: '(?!)'}
    tables:
      sign: {",": pwynt, ".": pwynt, "-": [minws, meinws], "%": y cant}
      range: {"-": i}
      opening: {un cant: [cant, can, un cant], un mil: [mil, un mil], dim: [dim, sero]}
      variant:
        {dau cant: [dau gant, dau gan], tri cant: [tri chant, tri chan], chwe cant: [chwe chant, chwe chan], un cant: cant,
         dau mil: dwy fil, dwy mil: dwy fil, dau miliwn: dwy filiwn, pump: [pump, pum], chwech: [chwech, chwe],
         tri: [tri, tair], pedwar: [pedwar, pedair]}
    forms:
      own_cardinal: [{match: "10", say: [deg, deng]}]
      other_ways:
        - {match: '1(?P<rest>[1-9]\d\d)', say: ["mil {rest:each.digit}"]}
        - {match: '{hundreds_and_one_word}', say: ["{a:hundredfold:spell} (a|ac) {b:whole}"]}
      and_a_half: [{say: ["{0:whole} a hanner"]}]
examples:
  - same: ["23", tri ar hugain, dau ddeg tri]
  - same: ["3ydd", trydydd]
