format: 2
name: my
description: Burmese. Scored by character.
depth: numbers
extends: shared/library.yaml
scoring: {unit: characters, spaces: false, metrics: [cer, ser]}
steps:
  - name: numbers
    sources: [{cldr: my}]
    parts: {grouped: '{grouped_by_commas}'}
    tables:
      sign: {",": ဒသမ, ".": ဒသမ, "-": အနုတ်}
    forms:
      percent: [{say: ["{0} ရာခိုင်နှုန်း"]}]
examples:
  - same: [၂၁, နှစ်ဆယ်တစ်]
