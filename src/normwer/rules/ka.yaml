format: 2
name: ka
description: Georgian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: ka}]
    tables:
      sign: {",": &mark [მთელი, მძიმე, წერტილი], ".": *mark, "-": მინუს}
    forms:
      percent: [{say: ["{0} (პროცენტი|პროცენტს|პროცენტით)"]}]
examples:
  - same: ["21", ოცდაერთი]
  - same: ["5%", ხუთი პროცენტი]
