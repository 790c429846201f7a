format: 2
name: sk
description: Slovak.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: sk}, {cldr: sk}]
    parts: {ordinal_stop: '\.', declined_tens: 'ty', word_end: ''}
    tables:
      sign:
        {",": &mark [celá, celé, celých, čiarka, bodka], ".": *mark, "-": mínus,
         "%": [percent, percentá, percenta, percento]}
      range: {"-": až}
      oblique:
        {jeden: [jedného, jednom, jednej, jednu, jedným], dva: [dvoch, dvoma, dvaja], tri: [troch, tromi, traja],
         štyri: [štyroch, štyrmi, štyria], päť: piatich, šesť: šiestich, sedem: siedmich, osem: ôsmich, deväť: deviatich,
         desať: desiatich, dvadsať: dvadsiatich, tridsať: tridsiatich, štyridsať: štyridsiatich}
      ordinal_word:
        {jeden: prvý, dva: druhý, tri: tretí, štyri: štvrtý, päť: piaty, šesť: šiesty, sedem: siedmy, osem: ôsmy,
         deväť: deviaty, sať: siaty, násť: násty, desiat: desiaty, sto: stý, tisíc: tisíci}
    forms:
      own_cardinal: [{match: '(?=.*[1-9]\d{0,5}$)(?P<a>[1-9]\d{0,5})(?=\d{6}$){rest}', say: ["{a:millionfold:spell} {b:spell}"]}]
      millionfold: [{say: ["{0}000000"]}]
      other_ways:
        - {match: '{many_hundreds}', say: ["{a:spell}sto {b:whole}"]}
        - {match: '1[1-9]|[5-9]0', say: ["{0:spell:soft_ending}"]}
        - {match: '(?=..$){tens}', say: ["{a:tenfold:whole} {b:whole}"]}
      soft_ending: [{match: '(?P<stem>.+)[ťt]', say: ["{stem}t(ich|imi)"]}]
      own_ordinal: [{match: '{tens}', say: ["{a:tenfold:ordinals} {b:ordinals}"], only: true}]
      declined:
        - {match: '(?P<stem>.+)ý', say: ["{stem}(ého|ému|om|ým|á|ej|ú|ou|é|ých)"]}
        - {match: '(?P<stem>.+)y', say: ["{stem}(eho|emu|om|ym|a|ej|u|ou|e|ych)"]}
        - {match: '(?P<a>.*)tretí', say: ["{a}tre(tieho|tiemu|ťom|tím|tia|tej|tiu|ťou|tie|tích)"]}
      and_a_half: [{say: ["{0:whole} a pol"]}]
examples:
  - same: ["22", dvadsaťdva, dvadsať dve]
  - same: ["23. mája", dvadsiateho tretieho mája]
