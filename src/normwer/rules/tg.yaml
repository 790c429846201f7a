format: 2
name: tg
description: Tajik.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: tg}]
    parts: {bare_ordinal: '{day_or_year}', ordinal_ending: '-?[ую]ми?', word_end: ''}
    tables:
      sign: {",": &mark [нуқта, вергул, бутун], ".": *mark, "-": минус, "%": [фоиз, дарсад]}
      range: {"-": то}
      opening: {як ҳазор: [ҳазор, як ҳазор], яксад: [яксад, сад], сад: [сад, яксад]}
      variant: {нӯҳ: [нуҳ, нӯҳ], чор: [чор, чаҳор], дуюм: [дуюм, дуввум], сеюм: [сеюм, саввум]}
    forms:
      declined: [{say: ["{0}(и|ин)"]}]
examples:
  - same: ["23", бисту се]
  - same: ["3-юм", сеюм]
