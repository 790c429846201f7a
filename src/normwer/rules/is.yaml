format: 2
name: is
description: Icelandic.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{num2words: is}, {cldr: is}]
    parts: {ordinal_stop: '\.', declined_tens: 'asti'}
    tables:
      sign: {",": &mark [komma, punktur], ".": *mark, "-": mínus, "%": prósent}
      range: {"-": til}
      opening: {eitt hundrað: [hundrað, eitt hundrað], eitt þúsund: [þúsund, eitt þúsund]}
      oblique:
        {einn: [einum, einni, einu, eins, eina, einnar], tveir: [tvo, tveimur, tveim, tveggja],
         þrír: [þrjá, þremur, þrem, þriggja], fjórir: [fjóra, fjórum, fjögurra]}
      ordinal_word:
        {einn: fyrsti, tveir: annar, þrír: þriðji, fjórir: fjórði, fimm: fimmti, sex: sjötti, sjö: sjöundi, átta: áttundi,
         íu: íundi, ellefu: ellefti, tólf: tólfti, án: ándi, tuttugu: tuttugasti, þrjátíu: þrítugasti, fjörutíu: fertugasti,
         fimmtíu: fimmtugasti, sextíu: sextugasti, sjötíu: sjötugasti, áttatíu: áttugasti, níutíu: nítugasti, hundrað: hundraðasti}
    forms:
      other_ways: [{match: '{many_hundreds}', say: ["{a:spell} hundruð{b:with_and}"]}]
      with_and: [{say: [" (|og ){0:whole}"]}]
      own_ordinal: [{match: '{tens}', say: ["{a:tenfold:ordinals} og {b:ordinals}"], only: true}]
      declined:
        - {match: '(?P<stem>.+)i', say: ["{stem}(i|a|u)"]}
        - {match: annar, say: ["(annar|önnur|annað|annan|aðra|öðrum|öðru|annarri|annars)"]}
      and_a_half: [{say: ["{0:whole} og (hálfur|hálf|hálft|hálfan|hálfa)"]}]
examples:
  - same: ["2", tveir, tvær, tvö]
  - same: ["2,5%", tvö komma fimm prósent]
  - same: ["17. júní", sautjánda júní]
