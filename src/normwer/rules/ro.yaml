format: 2
name: ro
description: Romanian. Cedillas for commas.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: ro}, {cldr: ro}]
    parts:
      ordinal_prefix: 'al?[ ](?=\d+-?(?:lea|a)\b)'
      ordinal_ending: '-?lea|-a'
      # num2words gives every count of a million millions as one.
      sayable: '\d{1,12}|1\d{12}'
      last_letters: '-?lea|-a'
      bare_ordinal: '1'
    rules:
      - name: roman ordinal
        kind: number
        entity: number
        match: '{start}(?:[Aa]l (?P<male>[IVX]{1,7})-lea|[Aa] (?P<female>[IVX]{1,7})-a){end}'
        say: ["{male:roman:ordinals}{female:roman:ordinals:declined}"]
        example: al XX-lea -> al douăzecilea
    tables:
      sign: {",": &mark [virgulă, punct], ".": *mark, "-": minus, "%": [la sută, procente, de procente]}
      range: {"-": [până la, la]}
      irregular_ordinal: {1: [primul, prima, întâi]}
      variant: {al o sutălea: [al o sutălea, al sutălea]}
    forms:
      declined:
        - {match: 'al (?P<a>.*)doilea', say: ["a {a}doua"], only: true}
        - {match: 'al (?P<a>.*)(?P<stem>cinc|zec)[ie]lea', say: ["a {a}{stem}ea"], only: true}
        - {match: 'al (?P<stem>.+?)[uă]?lea', say: ["a {stem}a"]}
      ending_so: [{match: '(?P<words>al .+)\|a', say: ["{words:declined}"]}]
      and_a_half: [{say: ["{0:whole} și jumătate"]}]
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
  - same: [a 2-a, a doua]
