format: 2
name: pl
description: Polish.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: pl}, {num2words: pl}]
    parts: {ordinal_stop: '\.', bare_ordinal: '{day_or_year}', last_letters: '-\p{L}{1,3}', declined_tens: 'ty'}
    tables:
      sign:
        {",": &mark [przecinek, i, kropka], ".": *mark, "-": minus,
         "%": [procent, procenta, procentach, procentami]}
      range: {"-": do}
      opening: {tysiąc: [tysiąc, jeden tysiąc, tysiąca], milion: [milion, jeden milion, miliona]}
      denominator: {10: [dziesiątych, dziesiąte, dziesiąta], 100: [setnych, setne, setna]}
    forms:
      declined:
        - {match: '(?P<stem>.+)y', say: ["{stem}(ego|emu|ym|a|ej|ą|e|ych)"]}
        - {match: '(?P<stem>.+g)i', say: ["{stem}(iego|iemu|im|a|iej|ą|ie|ich)"]}
        - {match: '.+ci', say: ["{0}(ego|emu|m|a|ej|ą|e|ch)"]}
      ending_so: [{match: '(?P<stem>.+?)y?(?<=[yi])\|e?go', say: ["{stem}ego"]}]
      attached: [{match: '(?P<stem>.+(?:ci|st|mi))u\|(?P<b>.+)', say: ["{stem}o{b}"]}]
      and_a_half: [{match: "1", say: [półtora, półtorej]}, {say: ["{0:whole} i pół"]}]
examples:
  - same: ["25 osób", dwadzieścia pięć osób]
  - different: ["25 osób", dwadzieścia sześć osób]
  - same: ["23 maja", dwudziestego trzeciego maja]
