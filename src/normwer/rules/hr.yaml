format: 2
name: hr
description: Croatian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: hr}, {num2words: sr}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [zarez, cijela, cijelih, cijelo, zapeta, tačka, točka], ".": *mark, "-": minus}
      range: {"-": do}
    forms:
      percent: [{say: ["{0} (posto|postotaka|postotka|postotak)"]}]
      declined: [{match: '(?P<stem>.+?)(?:i)', say: ["{stem}(i|a|o|e|u|og|oga|om|oj|im|ih|eg|em)"]}]
examples:
  - same: ["25", dvadeset pet]
  - same: ["3. svibnja", trećeg svibnja]
