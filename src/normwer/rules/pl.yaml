format: 2
name: pl
description: Polish.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: pl}, {num2words: pl}]
    parts: {ordinal_stop: '\.', bare_ordinal: '{day_or_year}'}
    tables:
      sign: {",": &mark [przecinek, i, kropka], ".": *mark, "-": minus}
      range: {"-": do}
    forms:
      percent: [{say: ["{0} (procent|procenta|procentach)"]}]
      # Tens and units both take the ending.
      declined:
        - {match: '(?P<a>(?:.* )?\S+t)y (?P<b>\S+?)(?:y|(?<=i))', say: ["{a}ego {b}ego", "{a}ym {b}(y|)m", "{a}ej {b}ej"]}
        - {match: '(?P<a>(?:.* )?\S+t)y (?P<b>\S+?)(?:y|(?<=g)i|(?<=ci))', say: ["{a}a {b}a", "{a}ą {b}ą", "{a}e {b}(|i)e"]}
        - {match: '(?P<stem>.+)y', say: ["{stem}(ego|emu|ym|a|ej|ą|e|ych)"]}
        - {match: '(?P<stem>.+)i', say: ["{stem}(iego|iemu|im|a|ia|iej|ą|ią|ie|ich)"]}
examples:
  - same: ["25 osób", dwadzieścia pięć osób]
  - different: ["25 osób", dwadzieścia sześć osób]
  - same: ["23 maja", dwudziestego trzeciego maja]
