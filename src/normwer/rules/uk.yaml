format: 2
name: uk
description: Ukrainian. Stress marks, and a Latin i among its letters.
depth: numbers
extends: shared/cyrillic.yaml
steps:
  - name: numbers
    sources:
      - {cldr: uk}
      - {num2words: uk}
      - {num2words: uk, variants: {gender: [masculine, feminine], case: [genitive, dative, instrumental, locative]}}
    parts:
      bare_ordinal: '{day_or_year}'
      ordinal_ending: '-(?:[иі]?й|о?го|о?му|[иі]?м|(?<=0-)[иі]?х|о?ї|[шгт]?[аеу]|т?[яєю])'
      last_letters: '-\p{L}{1,3}'
    tables:
      sign:
        {",": &mark [кома, цілих, ціла, цілі, крапка], ".": *mark, "-": мінус,
         "%": [відсотків, відсотки, відсотка, відсоток, відсотками, відсотках, процентів, проценти]}
      range: {"-": до}
      opening: {одна тисяча: [тисяча, одна тисяча, тисячу], один мільйон: [один мільйон, мільйон]}
      oblique: {один: одну}
      denominator: {10: [десятих, десята, десяті], 100: [сотих, сота, соті], 1000: [тисячних, тисячна]}
    forms:
      declined:
        - {match: '(?P<stem>.+)ий', say: ["{stem}(ого|ому|им|а|ої|ій|у|ою|е|і|их)"]}
        - {match: '(?P<stem>.+)ій', say: ["{stem}(ього|ьому|ім|я|ьої|ю|ьою|є|і|іх)"]}
      ending_so:
        - {match: '(?P<stem>.+)ий\|о?(?P<b>го|му|ї)', say: ["{stem}о{b}"]}
        - {match: '(?P<stem>.+)ій\|о?(?P<b>го|му|ї)', say: ["{stem}ьо{b}"]}
        - {match: '(?P<stem>.+[иі])й\|[иі]?(?P<b>[мх])', say: ["{stem}{b}"]}
        - {match: '(?P<stem>.+)[иі]й\|[шгт]?(?P<b>[аеуяєю])', say: ["{stem}{b}"]}
      and_a_half: [{match: "1", say: [півтора, півтори]}, {say: ["{0:whole} з половиною"]}]
examples:
  - same: ["30 днів", тридцять днів]
  - same: [з 5 людьми, з п'ятьма людьми]
  - same: ["3-го", третього]
  - different: ["3-го", третій]
