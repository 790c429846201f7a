format: 2
name: uk
description: Ukrainian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources:
      - {cldr: uk}
      - {num2words: uk}
      - {num2words: uk, variants: {gender: [masculine, feminine], case: [genitive, dative, instrumental, locative]}}
    parts: {bare_ordinal: '{day_or_year}', ordinal_ending: '-(?:й|ий|ій|го|му|м|ша|га|тя|та|ше|ге|тє|те|ї|ої)'}
    tables:
      sign: {",": &mark [кома, цілих, ціла, цілі, крапка], ".": *mark, "-": мінус}
      range: {"-": до}
    forms:
      percent: [{say: ["{0} (відсотків|відсотки|відсотка|відсоток|процентів)"]}]
      declined:
        - {match: '(?P<stem>.+)ий', say: ["{stem}(ого|ому|им|а|ої|ій|у|ою|е|і|их)"]}
        - {match: '(?P<stem>.+)ій', say: ["{stem}(ього|ьому|ім|я|ьої|ю|ьою|є|і|іх)"]}
examples:
  - same: ["30 днів", тридцять днів]
  - same: [з 5 людьми, з п'ятьма людьми]
  - same: ["3-го", третього]
