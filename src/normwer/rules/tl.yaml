format: 2
name: tl
description: Tagalog. Accents, which few write.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    # Numbers are often said in English.
    sources: [{cldr: fil}, {cldr: en, gives: [cardinal, year]}]
    tidy: {á: a, â: a, í: i, ó: o, û: u, daan libo: daang libo}
    parts: {grouped: '{grouped_by_commas}', ordinal_prefix: 'ika-?', decimals_as_number: '(?!)', word_end: ''}
    tables:
      sign:
        {",": &mark [punto, tuldok, point], ".": *mark, "-": [negatibo, minus],
         "%": [porsiyento, porsyento, bahagdan, percent]}
      range: {"-": hanggang}
      opening: {wala: [sero, wala], isang libo: [isang libo, sanlibo]}
      variant:
        {dalawang pu: dalawampu, tatlong pu: tatlumpu, limang pu: limampu, pitong pu: pitumpu, walong pu: walumpu,
         apat na pu: apatnapu, anim na pu: animnapu, siyam na pu: siyamnapu, labing-d: labind, labing-t: labint,
         labing-l: labinl, labing-p: labimp, labing-s: labins, labing-w: labingw, na daan: [na raan, na daan],
         isang daan: [isang daan, sandaan]}
      irregular_ordinal: {1: [una, ikaisa], 2: [ikalawa, pangalawa], 3: [ikatlo, pangatlo]}
    forms:
      other_ways: [{say: ["{0:spell:linked}"]}]
      own_ordinal: [{match: '[4-9]|\d\d+', say: ["ika{0:spell}"]}]
      declined: [{say: ["{0:linked}"]}]
      linked: [{match: '(?P<stem>.+[aiou])n?', say: ["{stem}ng"], only: true}, {say: ["{0} na"]}]
  # Not ñ, which is a letter of its own.
  - {name: accents, type: unicode, after: lowercase, form: NFC, characters: {áàâ: a, éèê: e, íìî: i, óòô: o, úùû: u}}
examples:
  - same: ["2", dalawa]
  - same: [ika-5, ikalima]
  - same: ["25 tao", dalawampu't limang tao]
  - different: [Niño, nino]
