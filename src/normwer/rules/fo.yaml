format: 2
name: fo
description: Faroese.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    sources: [{cldr: fo}]
    tidy: {fýre: fýra, tusin: túsund, tjúgo: tjúgu, ióner: iónir, arder: ardir}
    parts: {ordinal_stop: '\.', word_end: ''}
    tables:
      sign: {",": &mark [komma, punktum], ".": *mark, "-": minus, "%": prosent}
      range: {"-": til}
      opening: {eitthundrað: [hundrað, eitt hundrað], eitt túsund: [túsund, eitt túsund]}
      variant:
        {tríati: [tríati, tretivu], fýrati: [fýrati, fjøruti], fimmti: [fimmti, fimti, hálvtrýss], seksti: [seksti, trýss],
         sjeyti: [sjeyti, hálvfjerðs], áttati: [áttati, fýrs], níti: [níti, hálvfems]}
      ordinal_word:
        {ein: fyrsti, tveir: annar, tríggir: triði, fýra: fjórði, fimm: fimti, seks: sætti, sjey: sjeyndi, átta: áttandi,
         ggju: ggjundi, ellivu: ellivti, tólv: tólvti, an: andi, tjúgu: tjúgundi, tríati: tríatiundi, tretivu: tretivundi}
    forms:
      other_ways: [{match: '(?=..$){tens}', say: ["{b:whole}og{a:tenfold:spell}"]}]
      own_ordinal: [{match: '(?=..$){tens}', say: ["{b:spell}og{a:tenfold:ordinals}"]}]
      declined: [{match: '(?P<stem>.+)i', say: ["{stem}(a|u)"]}, {match: annar, say: ["(onnur|annað|annan|aðru|øðrum)"]}]
examples:
  - same: ["12", tólv]
  - same: ["2,5%", tvey komma fimm prosent]
  - same: ["3. mai", triði mai]
