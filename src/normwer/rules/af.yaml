format: 2
name: af
description: Afrikaans.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: af}]
    parts: {ordinal_ending: 'ste|de'}
    tables:
      sign: {",": &mark [komma, punt], ".": *mark, "-": [minus, min], "%": persent}
      range: {"-": tot}
      opening: {honderd: [honderd, eenhonderd], duisend: [duisend, eenduisend]}
      variant: {agtde: [agtste, agste], negentig: [negentig, neëntig], negentien: [negentien, neëntien]}
    forms:
      other_ways:
        - {match: '{many_hundreds}', say: ["{a:spell}( |)honderd {b:spell}"]}
        - {match: '{hundreds_and_one_word}', say: ["{a:hundredfold:spell} en {b:spell}"]}
      own_cardinal: [{match: '(?=1){many_hundreds}', say: ["{a:spell}honderd{b:then}"]}]
      and_a_half: [{say: ["{0:spell} en 'n (half|halwe)"]}]
examples:
  - same: ["23 mense", drie-en-twintig mense]
  - same: [die 3de, die derde]
  - same: ["2,5%", twee komma vyf persent]
