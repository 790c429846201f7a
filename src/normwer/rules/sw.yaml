format: 2
name: sw
description: Swahili.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: sw}]
    parts:
      grouped: '{grouped_by_commas}'
      decimals_as_number: '(?!)'
      bare_ordinal: '[12]'
      word_end: '$'
      percent_first: ''
    tables:
      sign: {",": &mark [nukta, pointi], ".": *mark, "-": [hasi, kasoro], "%": asilimia}
      range: {"-": hadi}
      # Six of the numbers agree with their noun.
      oblique:
        {moja: [mmoja, kimoja], mbili: [wawili, miwili, viwili, mawili], tatu: [watatu, mitatu, vitatu, matatu],
         nne: [wanne, minne, vinne, manne], tano: [watano, mitano, vitano, matano], nane: [wanane, minane, vinane, manane]}
    forms:
      percent: [{say: ["asilimia {0}"]}]
      own_cardinal:
        - {match: '(?=.[1-9][1-9]){hundreds}', say: ["mia {a:spell} {b:spell}"]}
        - {match: '(?=.{4}$){thousands}(?<=[1-9]..|[1-9][1-9])', say: ["elfu {a:spell} {b:spell}"]}
        - {match: '(?P<a>[1-9])0{5}', say: ["laki {a:spell}"]}
      other_ways:
        - {match: '(?=.{4}$){thousands}(?<!000)', say: ["elfu {a:spell} na {b:spell}"]}
        - {match: '(?P<a>[1-9])(?=\d{5}$){rest}', say: ["laki {a:spell} (|na ){b:spell}"]}
      and_a_half: [{say: ["{0:whole} na nusu"]}]
examples:
  - same: ["23", ishirini na tatu]
  - same: ["5%", asilimia tano]
