format: 2
name: hr
description: Croatian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    # CLDR says 600th as sixth.
    sources: [{cldr: hr, gives: [cardinal]}, {num2words: sr}]
    parts:
      ordinal_stop: '\.'
      # num2words calls a thousand millions what CLDR calls a million millions.
      sayable: '\d{1,12}'
    tables:
      sign:
        {",": &mark [zarez, cijela, cijelih, cijelo, zapeta, tačka, točka], ".": *mark, "-": minus,
         "%": [posto, postotaka, postotka, postotak]}
      range: {"-": do}
      opening: {tisuću: [tisuću, tisuća, jedna tisuća], jedan milijun: [milijun, jedan milijun]}
      variant: {eset i: [eset, eset i], dvjesto: [dvjesto, dvjesta], tristo: [tristo, trista]}
      oblique: {jedan: [jednog, jednom, jednu, jedne, jednoj, jednim]}
      ordinal_word:
        {jedan: prvi, dva: drugi, tri: treći, četiri: četvrti, sedam: sedmi, osam: osmi, t: ti, sto: stoti, sta: stoti,
         tisuću: tisućiti, tisuće: tisućiti, hiljadu: hiljaditi, hiljade: hiljaditi}
    forms:
      declined: [{match: '(?P<stem>.+)i', say: ["{stem}(a|o|e|u|og|oga|om|oj|im|ih|eg|em)"]}]
      and_a_half: [{say: ["{0:whole} i (pol|po)"]}]
examples:
  - same: ["25", dvadeset pet]
  - same: ["3. svibnja", trećeg svibnja]
