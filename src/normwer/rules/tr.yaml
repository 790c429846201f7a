format: 2
name: tr
description: Turkish. Dotted and dotless I, and the apostrophe before an ending.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    # num2words only runs CLDR's words together, and drops a digit of numbers such as 101001.
    sources: [{cldr: tr}]
    parts: {ordinal_stop: '\.', ordinal_ending: '''?[ıiuü]?nc[ıiuü]', percent_first: ''}
    tables:
      sign: {",": &mark [virgül, nokta], ".": *mark, "-": eksi, "%": yüzde}
      range: {"-": ila}
    forms:
      percent: [{say: ["yüzde {0}"]}]
      fraction: [{match: 1/2, say: [yarım]}]
      and_a_half: [{say: ["{0:spell} buçuk"]}]
      attached: [{match: '(?P<a>.*)dört\|(?P<b>[eü].*)', say: ["{a}dörd{b}"]}]
  - name: dotted i
    type: rules
    before: lowercase
    rules:
      - name: capital without a dot
        match: 'I'
        write: "ı"
        example: KIR -> kır
      # Lower case by the rules of other languages leaves a second dot.
      - name: capital with a dot
        match: 'İ|i\u0307'
        write: "i"
        example: İL -> il
  - name: apostrophes
    type: rules
    after: punctuation
    rules:
      - name: apostrophe before an ending
        match: ''''
        write: ""
        example: Ankara'da -> ankarada
  # Most writers leave the circumflex out.
  - name: letters
    type: unicode
    after: lowercase
    form: NFC
    characters: {â: a, î: i, û: u}
examples:
  - same: ["120 kişi", yüz yirmi kişi]
  - same: ["%20", yüzde yirmi]
  - same: ["1990'da", bin dokuz yüz doksanda]
  - same: [Işık, ışık]
  - different: [KIR, kir]
  - same: [Ankara'da, Ankarada]
  - same: ["%4'ü", yüzde dördü]
  - different: ["3'ü", üçüncü]
