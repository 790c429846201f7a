format: 2
name: hu
description: Hungarian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: hu}, {cldr: hu}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [egész, pont, vessző], ".": *mark, "-": mínusz}
    forms:
      percent: [{say: ["{0} százalék"]}]
      other_ways: [{match: '\d*2', say: ["{0:spell:before_noun}"]}]
      before_noun: [{match: '(?P<a>.*)kettő', say: ["{a}két"]}]
      decimals: [{match: '\d', say: ["{0:spell} (|tized)"]}, {match: '[1-9]\d', say: ["{0:spell} (|század)"]}]
examples:
  - same: ["25", huszonöt]
  - same: ["2", kettő, két]
  - same: [a 3. nap, a harmadik nap]
  - same: ["20-ban", húszban]
  - same: ["2,5", két egész öt tized]
