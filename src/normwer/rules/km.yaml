format: 2
name: km
description: Khmer. Scored by character.
depth: numbers
extends: shared/library.yaml
scoring: {unit: characters, spaces: false, metrics: [cer, ser]}
steps:
  - name: numbers
    sources: [{cldr: km}]
    parts: {grouped: '{grouped_by_commas}'}
    tables:
      sign: {",": &mark [ក្បៀស, ចុច], ".": *mark, "-": ដក}
      range: {"-": ដល់}
    forms:
      percent: [{say: ["{0} ភាគរយ"]}]
examples:
  - same: [២១, ម្ភៃមួយ]
