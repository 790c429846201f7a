format: 2
name: ka
description: Georgian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: ka}]
    parts: {ordinal_prefix: 'მე-', ordinal_ending: '-(?:ე|ლი|ელი)', word_end: '$'}
    tables:
      sign: {",": &mark [მთელი, მძიმე, წერტილი], ".": *mark, "-": მინუს, "%": [პროცენტი, პროცენტს, პროცენტით]}
      oblique: {ი: ""}
      irregular_ordinal: {1: [პირველი, პირველ]}
    forms:
      own_ordinal: [{match: '[2-9]|\d\d+', say: ["{0:spell:wrapped}"]}]
      # The two halves of the ordinal's mark go around the last word.
      wrapped: [{match: '(?P<a>.*(?:და| |(?<!დ)ას(?=..))|)(?P<stem>.+)[ია]', say: ["{a}მე{stem}ე"]}]
      attached: [{match: '(?P<stem>.+)ი\|(?P<b>.+)', say: ["{stem}{b}"]}]
      and_a_half: [{say: ["{0:spell:in_oblique}( |)ნახევარი"]}]
examples:
  - same: ["21", ოცდაერთი]
  - same: ["5%", ხუთი პროცენტი]
  - same: [მე-3, მესამე]
