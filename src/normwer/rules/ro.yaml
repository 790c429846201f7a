format: 2
name: ro
description: Romanian. Cedillas for commas.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: ro}, {cldr: ro}]
    parts: {ordinal_prefix: 'al? (?=\d+-(?:lea|a))', ordinal_ending: '-(?:lea|a)'}
    tables:
      sign: {",": &mark [virgulă, punct], ".": *mark, "-": minus}
      range: {"-": [până la, la]}
    forms:
      percent: [{say: ["{0} (la sută|procente|de procente)"]}]
      declined:
        - {match: 'al (?P<a>.*)doilea', say: ["a {a}doua"]}
        - {match: 'al (?P<stem>.+?)[ue]?lea', say: ["a {stem}(a|ea)"]}
  # Older fonts and keyboards have a cedilla for the comma below.
  - name: letters
    type: unicode
    after: lowercase
    form: NFC
    characters: {ş: ș, ţ: ț}
examples:
  - same: ["17 ani", șaptesprezece ani]
  - same: [al 3-lea, al treilea]
  - same: [şi ţara, și țara]
