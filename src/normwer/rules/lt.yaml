format: 2
name: lt
description: Lithuanian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: lt}, {cldr: lt}]
    parts: {bare_ordinal: '{day_or_year}', ordinal_ending: '-i?[aąoųu]\p{Ll}{0,7}|-ieji'}
    tables:
      sign:
        {",": &mark [kablelis, taškas], ".": *mark, "-": minus,
         "%": [procentų, procentai, procento, procentas, procentus]}
      range: {"-": iki}
      opening: {vienas tūkstantis: [tūkstantis, vienas tūkstantis], vienas milijonas: [milijonas, vienas milijonas]}
      variant: {vienas šimtas: [šimtas, vienas šimtas]}
      oblique:
        {vienas: [vieno, vieną, vienos, vienerių], du: [dviejų, dviem, dvejų], trys: [trijų, tris, trims, trejų],
         keturi: [keturių, keturis, keturias, ketverių], penki: [penkių, penkis, penkias, penkerių],
         šeši: [šešių, šešis, šešias, šešerių], yni: [ynių, ynis, ynias, ynerių], oni: [onių, onis, onias, onerių],
         dešimt: [dešimt, dešimties], lika: likos, šimtas: [šimto, šimtą], šimtai: [šimtų, šimtus],
         tūkstantis: [tūkstančio, tūkstantį], tūkstančiai: [tūkstančių, tūkstančius]}
      ordinal_word:
        {vienas: pirmas, du: antras, trys: trečias, keturi: ketvirtas, penki: penktas, šeši: šeštas, septyni: septintas,
         aštuoni: aštuntas, devyni: devintas, dešimt: dešimtas, lika: liktas, šimtas: šimtas, šimtai: šimtas,
         tūkstantis: tūkstantas, tūkstančiai: tūkstantas}
    forms:
      declined: [{match: '(?P<stem>.+)as', say: ["{stem}(a|o|ą|ame|oje|os|i|ais|ų|asis|oji|ojo|ąjį|ąją|osios|ajame|ieji|aisiais|ųjų)"]}]
      ending_so: [{match: '(?P<stem>.+)as\|(?:i(?!e))?(?P<b>.+)', say: ["{stem}{b}"]}]
      and_a_half: [{match: "1", say: [pusantro, pusantros]}, {say: ["{0:whole} su puse"]}]
examples:
  - same: ["21", dvidešimt vienas, dvidešimt viena]
  - same: ["2020-aisiais", du tūkstančiai dvidešimtaisiais]
