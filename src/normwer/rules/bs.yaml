format: 2
name: bs
description: Bosnian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: sr}, {cldr: bs}, {cldr: hr}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [zarez, cijela, cijelih, cijelo, zapeta, tačka, točka], ".": *mark, "-": minus}
      range: {"-": do}
    forms:
      percent: [{say: ["{0} (posto|odsto|procenata|procenta|procenat)"]}]
      declined: [{match: '(?P<stem>.+?)(?:i)', say: ["{stem}(i|a|o|e|u|og|oga|om|oj|im|ih|eg|em)"]}]
examples:
  - same: ["25", dvadeset pet]
  - same: ["3. maja", trećeg maja]
