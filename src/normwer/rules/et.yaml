format: 2
name: et
description: Estonian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: et, gives: [cardinal]}]
    parts: {ordinal_stop: '\.', word_end: ''}
    tables:
      sign: {",": &mark [koma, punkt], ".": *mark, "-": miinus, "%": [protsenti, protsent, protsendi]}
      range: {"-": kuni}
      opening: {üks tuhat: [tuhat, üks tuhat], üks miljon: [miljon, üks miljon]}
      variant: {ükssada: [sada, ükssada]}
      oblique:
        {üks: ühe, kaks: kahe, kolm: kolme, neli: nelja, viis: viie, kuus: kuue, seitse: seitsme, kümme: kümne,
         kümmend: kümne, teist: teistkümne, sada: saja, tuhat: tuhande, miljonit: miljoni}
      ordinal_word:
        {ühe: esimene, kahe: teine, kolme: kolmas, nelja: neljas, viie: viies, kuue: kuues, seitsme: seitsmes,
         ksa: ksas, kümne: kümnes, saja: sajas, tuhande: tuhandes}
    forms:
      own_ordinal: [{say: ["{0:spell:in_oblique:last_as_ordinal}"], only: true}]
      declined:
        - {match: '(?P<stem>.+)s', say: ["{stem}nda(|l|t|le|st|ks|s|te|tel)"]}
        - {match: '(?P<stem>.+)ne', say: ["{stem}(se|sel|st|sele|sest|seks|ses)"]}
      # An ending goes on the genitive.
      words_and_ending: [{match: '(?P<n>\d{1,9})-(?P<ending>\p{L}+)', say: ['{n:spell:in_oblique}\|{ending}']}]
      and_a_half: [{match: "1", say: [poolteist]}, {say: ["{0:spell} ja pool"]}]
examples:
  - same: ["25", kakskümmend viis]
  - same: ["2,5%", kaks koma viis protsenti]
  - same: ["21. mail", kahekümne esimesel mail]
