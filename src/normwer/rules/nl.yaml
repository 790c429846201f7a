format: 2
name: nl
description: Dutch.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: nl}, {cldr: nl}]
    tidy: {één: een}
    parts: {ordinal_ending: 'e|de|ste', word_end: ''}
    tables:
      sign: {",": &mark [komma, punt], ".": *mark, "-": [min, minus], "%": [procent, percent]}
      range: {"-": tot}
      opening: {honderd: [honderd, eenhonderd], duizend: [duizend, eenduizend]}
    forms:
      other_ways:
        - {match: '{many_hundreds}', say: ["{a:spell}( |)honderd {b:spell}"]}
        - {match: '{hundreds_and_one_word}', say: ["{a:hundredfold:spell} en {b:spell}"]}
      own_cardinal:
        - {match: '(?=1){many_hundreds}', say: ["{a:spell}honderd{b:spell}", "duizend {0:last_three:plain}"]}
        - {match: '(?=1...$){thousands}', say: ["(|een)duizend{b:then}"], only: true}
        - {match: '{thousands}', say: ["{a:spell}duizend{b:then}"]}
      and_a_half: [{match: "1", say: [anderhalf, anderhalve]}, {say: ["{0:spell}( en een |eneen|ëneen|en|ën)(half|halve)"]}]
      last_three: [{match: '\d(?P<rest>\d{3})', say: ["{rest}"]}]
  - name: spellings
    type: replace
    after: punctuation
    words: {één: een}
examples:
  - same: ["23 mensen", drieëntwintig mensen]
  - same: [de 3e, de derde]
  - same: ["1984", negentienhonderd vierentachtig]
  - same: ["2,5%", twee komma vijf procent]
