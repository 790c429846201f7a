format: 2
name: sl
description: Slovenian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: sl}, {cldr: sl}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign: {",": &mark [celih, cela, celi, cele, vejica, pika], ".": *mark, "-": minus}
      range: {"-": do}
    forms:
      percent: [{say: ["{0} (odstotkov|odstotka|odstotek|odstotke|odstotki|procentov)"]}]
      declined: [{match: '(?P<stem>.+?)(?:i)', say: ["{stem}(a|o|e|ega|emu|em|im|ih)"]}]
examples:
  - same: ["21", enaindvajset]
  - same: ["3. maja", tretjega maja]
