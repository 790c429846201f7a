format: 2
name: tg
description: Tajik.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: tg}]
    parts: {bare_ordinal: '{day_or_year}', ordinal_ending: '-?[ую]м'}
    tables:
      sign: {",": &mark [нуқта, вергул, бутун], ".": *mark, "-": минус}
      range: {"-": то}
    forms:
      percent: [{say: ["{0} (фоиз|дарсад)"]}]
examples:
  - same: ["23", бисту се]
  - same: ["3-юм", сеюм]
