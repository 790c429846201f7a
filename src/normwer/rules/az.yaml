format: 2
name: az
description: Azerbaijani. Dotted and dotless I.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    # num2words says 21000 as 20000.
    sources: [{cldr: az}]
    tidy: {bin: min, bir yüz: yüz, atmış: altmış, səqsən: səksən}
    parts: {ordinal_ending: '-?[ıiuü]?n?c[ıiuü]'}
    tables:
      sign: {",": &mark [tam, nöqtə, vergül], ".": *mark, "-": [mənfi, minus], "%": faiz}
      opening: {bir min: [min, bir min]}
      denominator: {10: onda, 100: yüzdə, 1000: mində}
      ordinal_word: {səksən: səksəninci, yetmiş: yetmişinci, min: mininci}
    forms:
      with_denominator: [{say: ["{0:power_of_ten:denominator} {0:plain}"]}]
      and_a_half: [{say: ["{0:spell} yarım"]}]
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
  - {name: letters, type: unicode, after: lowercase, form: NFC, characters: {әǝ: ə}}
examples:
  - same: ["120", yüz iyirmi]
  - same: ["3-cü", üçüncü]
  - same: [İl, il]
  - different: [QIZ, qiz]
  - different: ["21000", iyirmi min]
