format: 2
name: sl
description: Slovenian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: sl, gives: [cardinal, ordinal]}, {cldr: sl}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign:
        {",": &mark [celih, cela, celi, cele, vejica, pika], ".": *mark, "-": minus,
         "%": [odstotkov, odstotka, odstotek, odstotke, odstotki, procentov]}
      range: {"-": do}
      variant: {ena: [ena, en, eno, eden], dve: [dve, dva], tri: [tri, trije], štiri: [štiri, štirje]}
      oblique:
        {ena: [enega, enem, ene, eni, enim], dve: [dveh, dvema], tri: [treh, tremi], štiri: [štirih, štirimi],
         sedem: [sedmih, sedmimi], osem: [osmih, osmimi], t: [tih, timi]}
    forms:
      declined: [{match: '(?P<stem>.+?)(?:i)', say: ["{stem}(a|o|e|ega|emu|em|im|ih)"]}]
      other_ways: [{match: '{many_hundreds}', say: ["{a:spell}sto {b:spell}"]}]
      and_a_half: [{say: ["{0:whole} in pol"]}]
examples:
  - same: ["21", enaindvajset]
  - same: ["3. maja", tretjega maja]
