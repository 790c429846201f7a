format: 2
name: cs
description: Czech.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: cs}, {num2words: cs}]
    parts: {ordinal_stop: '\.', declined_tens: 'tý'}
    tables:
      sign:
        {",": &mark [celá, celé, celých, čárka, tečka], ".": *mark, "-": [minus, mínus],
         "%": [procent, procenta, procento, procenty, procentech]}
      range: {"-": až}
      opening: {jeden milión: [milion, jeden milion, milión], tisíc: [tisíc, jeden tisíc]}
      variant: {milión: [milion, milión], milióny: [miliony, milióny], miliónů: [milionů, miliónů], dva miliardy: dvě miliardy}
      oblique:
        {jeden: [jednoho, jednom, jedné, jednu, jedním, jednou], dva: [dvou, dvěma], tři: [tří, třech, třemi, třem],
         čtyři: [čtyř, čtyřech, čtyřmi, čtyřem], pět: pěti, šest: šesti, sedm: sedmi, osm: osmi, devět: devíti,
         deset: [deseti, desíti], náct: nácti, cet: ceti, desát: desáti, sto: [sto, sta, stu], stě: [set, stech],
         sta: [set, stech], tisíce: [tisíc, tisících]}
      ordinal_word:
        {jeden: první, dva: druhý, tři: třetí, čtyři: čtvrtý, pět: pátý, šest: šestý, sedm: sedmý, osm: osmý, devět: devátý,
         deset: desátý, náct: náctý, cet: cátý, desát: desátý, sto: stý, tisíc: tisící}
      denominator: {10: [desetin, desetiny, desetina], 100: [setin, setiny, setina]}
    forms:
      other_ways:
        - {match: '{many_hundreds}', say: ["{a:spell} set {b:whole}"]}
        - {match: '(?=..$){tens}', say: ["{b:spell}a{a:tenfold:whole}"]}
      own_ordinal:
        - {match: '{tens}', say: ["{a:tenfold:ordinals} {b:ordinals}"]}
        - {match: '(?=..$){tens}', say: ["{b:spell}a{a:tenfold:ordinals}"]}
      declined:
        - {match: '(?P<stem>.+)ý', say: ["{stem}(ého|ému|ém|ým|á|é|ou|ých)"]}
        - {match: '.+í', say: ["{0}(|ho|mu|m|ch)"]}
      and_a_half: [{say: ["{0:whole} a půl"]}]
examples:
  - same: ["22", dvacet dva, dvacet dvě]
  - same: ["2,5%", dvě celé pět procenta]
  - same: ["21. května", dvacátého prvního května, jedenadvacátého května]
