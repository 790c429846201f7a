format: 2
name: az
description: Azerbaijani. Dotted and dotless I.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: az}, {cldr: az}]
    parts: {ordinal_ending: '-?[ıiuü]?n?c[ıiuü]'}
    tables:
      sign: {",": &mark [tam, nöqtə, vergül], ".": *mark, "-": [mənfi, minus]}
    forms:
      percent: [{say: ["{0} faiz"]}]
  - name: dotted i
    type: rules
    before: lowercase
    rules:
      - name: capital without a dot
        match: 'I'
        write: "ı"
        example: KIR -> kır
      # Lower case by the rules of other languages leaves a second dot.
      - name: capital with a dot
        match: 'İ|i\u0307'
        write: "i"
        example: İL -> il
examples:
  - same: ["120", yüz iyirmi]
  - same: ["3-cü", üçüncü]
  - same: [İl, il]
  - different: [QIZ, qiz]
