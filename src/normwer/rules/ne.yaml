format: 2
name: ne
description: Nepali.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: ne}]
    parts: {grouped: '{grouped_by_commas}', ordinal_ending: 'औँ|औं'}
    tables:
      sign: {",": दशमलव, ".": दशमलव, "-": [माइनस, ऋणात्मक]}
      range: {"-": देखि}
    forms:
      percent: [{say: ["{0} प्रतिशत"]}]
examples:
  - same: [२१, एक्काइस]
  - same: [२३औँ, तेइसौँ]
