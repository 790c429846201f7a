format: 2
name: el
description: Greek.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: el}]
    tidy: {χίλιάδες: χιλιάδες}
    parts: {ordinal_ending: 'ος|ου|ο|οι|ων|ους|η|ης|ες|α'}
    tables:
      sign: {",": &mark [κόμμα, τελεία], ".": *mark, "-": [μείον, πλην]}
      range: {"-": [έως, με]}
    forms:
      percent: [{say: ["{0} τοις εκατό"]}]
      declined: [{match: '(?P<stem>.+?)(?:ος)', say: ["{stem}(ου|οι|ων|ους|ης|ες|α)"]}]
examples:
  - same: ["3", τρία, τρεις]
  - same: ["2000", δύο χιλιάδες]
  - same: [ο 3ος, ο τρίτος]
