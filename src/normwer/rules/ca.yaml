format: 2
name: ca
description: Catalan. Other ways to type the middle dot.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: ca}, {cldr: ca}]
    parts: {ordinal_ending: '[rnt]s?|è|[rnt]?(?:a|es)', last_letters: '[rnt]?(?:a|es)'}
    rules:
      - name: number after an apostrophe
        entity:
          - {when: {n: '(?:1[5-9]|20)\d\d(?<![5-8]00)'}, entity: date}
          - number
        match: '{start}(?P<word>[LlDd]'')(?P<n>{decimal})(?![:/]?\d|\p{L})'
        say: ["{word}{n:number}"]
        example: l'11 -> l'onze
    tables:
      sign: {",": &mark [coma, punt], ".": *mark, "-": menys, "%": per cent}
      range: {"-": a}
      variant:
        {dos-cents: [dos-cents, dues-centes], cents: [cents, centes], vuit: [vuit, huit], vuitanta: [vuitanta, huitanta],
         disset: [disset, dèsset], divuit: [divuit, díhuit], dinou: [dinou, dènou]}
    forms:
      declined: [{match: '(?P<stem>.+)è', say: ["{stem}(ena|ens|enes)"]}, {match: '.+[rnt]', say: ["{0}(s|a|es)"]}]
      and_a_half: [{say: ["{0:whole} i (mig|mitja)"]}]
  - name: middle dot
    type: rules
    after: lowercase
    rules:
      - name: other mark between two l
        match: '(?<=[aeiouàèéíòóú]l)[.•∙](?=l[aeiouàèéíòóú])'
        write: "·"
        example: col.legi -> col·legi
examples:
  - same: ["35 anys", trenta-cinc anys]
  - same: [la 2a, la segona]
  - same: ["2,5%", dos coma cinc per cent]
