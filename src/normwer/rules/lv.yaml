format: 2
name: lv
description: Latvian.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: lv}, {num2words: lv}]
    parts: {ordinal_stop: '\.'}
    tables:
      sign:
        {",": &mark [komats, punkts], ".": *mark, "-": mīnus,
         "%": [procenti, procentu, procents, procentiem, procentus]}
      range: {"-": līdz}
      oblique: {viens: [vienu, vienam, vienā, vienas], trīs: [trim, triju, trijos], i: [u, iem, us, os, ām, ās]}
      ordinal_word:
        {viens: pirmais, divi: otrais, trīs: trešais, četri: ceturtais, pieci: piektais, seši: sestais, septiņi: septītais,
         astoņi: astotais, deviņi: devītais, smit: smitais, simt: simtais, tūkstoš: tūkstošais, tūkstoši: tūkstošais}
    forms:
      declined: [{match: '(?P<stem>.+)ais', say: ["{stem}(ā|o|ajā|ajam|ajai|ās|ie|ajos|ajiem)"]}]
      and_a_half: [{match: "1", say: [pusotrs, pusotru, pusotra]}, {say: ["{0:whole} ar pusi"]}]
examples:
  - same: ["22", divdesmit divi, divdesmit divas]
  - same: ["3. maijā", trešajā maijā]
