format: 2
name: "no"
description: Norwegian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: "no"}, {num2words: "no"}]
    tidy: {é: e}
    parts: {ordinal_stop: '\.', word_end: ''}
    tables:
      sign: {",": &mark [komma, punktum], ".": *mark, "-": minus, "%": prosent}
      range: {"-": til}
      opening: {enhundrede: hundrede, hundre: [hundre, ett hundre], tusen: [tusen, ett tusen], en: [en, én, ei]}
      variant:
        {sju: &seven [sju, syv], syv: *seven, tjueende: [tjuende, tyvende], tjue: [tjue, tyve], tretti: [tretti, tredve],
         andre: [andre, annen, annet], tusen og: [tusen og, tusen]}
    forms:
      other_ways:
        - {match: '{many_hundreds}', say: ["{a:spell} hundre{b:with_and}"]}
        # The older way puts the units first.
        - {match: '(?=..$){tens}', say: ["{b:spell}og{a:tenfold:spell}"]}
      own_cardinal: [{match: '(?=1){many_hundreds}', say: ["{a:spell} hundre{b:with_and}"]}]
      with_and: [{say: [" (og |){0:spell}"]}]
      and_a_half: [{match: "1", say: [halvannen, halvannet]}, {say: ["{0:whole} og (en halv|et halvt)"]}]
examples:
  - same: ["25", tjuefem]
  - same: [den 3. mai, den tredje mai]
  - same: ["27", tjuesju, tjuesyv, syvogtyve]
