format: 2
name: it
description: Italian, lightly. Numbers in both genders, common money and measures, elision and fillers.
extends: shared/numbers.yaml
scoring:
  joins: true
  apart: [il, lo, la, i, gli, le, l, un, uno, una, di, d, del, della, a, al, alla, da, in, con, su, per, tra, e, è, o,
    che, se, si, ci, ne, mi, ti, vi, non, ma, ha, ho]
steps:
  - name: symbols
    words: {"%": [per cento], "&": [e], +: [più]}

  - name: brackets
    notes: [risate, risata, ride, applausi, musica, tosse, rumore, silenzio, incomprensibile]
    # A note has no "I" or "you", and is no reply.
    speech: '(?i).*\b(?:io|tu|noi|voi|mi|ti)\b.*|(?:(?:sì|no|certo|esatto|ok|allora|e|ma)\b[ ,]*)+'

  - name: numbers
    language: it
    tidy: {dicotto: diciotto}
    parts:
      feminine_noun: '(?i:t|£)'
      # The C of 20º C, where º stands for the degree sign.
      temperature_scale: '[CF]\b'
    rules:
      - name: ordinal
        match: '(?P<n>[1-9]\d{0,2})º'
        not_followed_by: ["{temperature_scale}"]
        say: ["{n:ordinal}", "{n:ordinal:feminine_ordinal}"]
        example: il 2º posto -> il secondo posto
      - name: feminine ordinal
        kind: ordinal
        match: '(?P<n>[1-9]\d{0,2})ª'
        say: ["{n:ordinal:feminine_ordinal}"]
        example: la 3ª volta -> la terza volta
    forms:
      spell: [{match: '\d{1,15}', say: ["{0:cardinal}"]}]
      whole: [{say: ["{0:spell:apart}", "{0:spell:shortened}"]}]
      shortened: [{match: '(?P<a>.*un)o(?P<b>mila.*| mili.*)', say: ["{a}{b}"]}]
      apart:
        - {say: ["{0}"]}
        - {match: '(?P<a>.*?(?:mille|mila|cento))(?P<b>[^ t].*|t[^ta].*)', say: ["{a}(| | e ){b:apart}"]}
        - {match: '(?P<a>.*)cent(?P<b>ott.*)', say: ["{a}cento(| ){b}"]}
        - {match: '(?P<a>.*?) e (?P<b>.*)', say: ["{a} (e|) {b:apart}"]}
        - {match: '(?P<a>\w+)mila', say: ["{a} mila"]}
      masculine: [{match: 'uno', say: [un], only: true}, {match: '(?P<a>.+un)o', say: ["{0}", "{a}"], only: true}]
      feminine: [{match: '(?P<a>.*un)o', say: ["{a}a"], only: true}]
      feminine_ordinal: [{match: '(?P<a>.+)o', say: ["{a}a"]}]
      decimals: [{match: '[1-9]\d', say: ["{0:spell}"]}]
      number: [{match: "1", say: [uno, primo]}]
      fraction:
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:amount:inflected} e {f:fraction}"]}
        - {match: "1/2", say: [mezzo, mezza, un mezzo]}
        - {match: '1/(?P<b>\d\d?)', say: ["un {b:ordinal}"]}
        - {match: '(?P<a>\d+)/(?P<b>[3-9]|\d\d)', say: ["{a:plain} {b:ordinal:plural}"]}
      plural: [{match: '(?P<a>.+)o', say: ["{a}i"]}]
      clock:
        - {match: '(?P<h>\d+)\D00', say: ["{h:plain:feminine}"]}
        - {match: '(?P<h>\d+)\D(?P<m>(?!00)\d\d)', say: ["{h:plain:feminine} (e|) {m:plain}"]}
        - {match: '(?P<h>\d+)\D15', say: ["({h:plain:feminine}|{h:hour_of_12:spell:feminine}) e un quarto"]}
        - {match: '(?P<h>\d+)\D30', say: ["({h:plain:feminine}|{h:hour_of_12:spell:feminine}) e (mezza|mezzo)"]}
      and_cents: [{match: '\d+', say: ["e {0:sum}"]}]
      cent: [{say: [centesimi, centesimo]}]
      and: [{say: [e, ""]}]
      of: [{say: [di, ""]}]
      per: [{say: [per, al, "all'", ""]}]
      between: [{match: "[-:]", say: [a]}, {match: "[x×]", say: [per, x]}]
      measure: [{match: '(?P<n>[1-9]\d{0,2})°', say: ["{n:ordinal}", "{n:ordinal:feminine_ordinal}"]}]
    tables:
      link: [di]
      digit: {0: zero, 1: uno, 2: due, 3: tre, 4: quattro, 5: cinque, 6: sei, 7: sette, 8: otto, 9: nove}
      sign: {",": [virgola, punto], ".": [punto, virgola], "-": meno, /: barra}
    nouns:
      scale:
        {milione: milione/milioni, milioni: milione/milioni, mln: milione/milioni, miliardo: miliardo/miliardi,
         miliardi: miliardo/miliardi, mld: miliardo/miliardi}
      currency: {€: euro, euro: euro, $: dollaro/dollari, £: sterlina/sterline, chf: franco/franchi}
      unit:
        {"%": per cento, °: grado/gradi, °C: [grado celsius/gradi celsius, grado centigrado/gradi centigradi, grado/gradi],
         mm: millimetro/millimetri, cm: centimetro/centimetri, m: metro/metri, km: chilometro/chilometri,
         m²: [metro quadrato/metri quadrati, metro quadro/metri quadri], km²: chilometro quadrato/chilometri quadrati,
         ml: millilitro/millilitri, l: litro/litri, mg: milligrammo/milligrammi, g: grammo/grammi,
         kg: [chilogrammo/chilogrammi, chilo/chili], t: tonnellata/tonnellate, s: secondo/secondi,
         min: minuto/minuti, h: ora/ore}

  # An elided word is a word of its own.
  - name: elision
    type: rules
    after: punctuation
    rules:
      - {name: elision, match: "'", write: " ", example: l'anno -> l anno}

  - name: fillers
    after: elision
    words: [ehm, eh, ehh, uhm, mh, mmh, mmm, hm, hmm]

  - name: abbreviations
    after: fillers
    words:
      {km: [chilometri, chilometro], sig: [signor, signore],
       dott: [dottor, dottore], prof: [professor, professore], ecc: [eccetera]}

  - name: spellings
    type: replace
    after: abbreviations
    words:
      {percento: per cento, perchè: perché, poichè: poiché, finchè: finché, affinchè: affinché, nè: né, sè: sé}

  - name: final tre
    type: rules
    after: spellings
    rules:
      - name: final tre
        match: '(?P<number>venti|[ae]nta|cento|mille|mila)tre\b'
        write: "{number}tré"
        example: ventitre -> ventitré

  - name: roman numerals
    language: it
    rules:
      - {name: pronoun, words: [vi], say: [], example: vi dico -> vi dico}
    forms:
      rank: [{say: ["{0:ordinal:either_gender}"]}]
      either_gender: [{match: '(?P<stem>.+)o', say: ["{stem}(o|a)"]}]

examples:
  - {text: "Ehm, l’anno 1984 costò 3,50 €.", becomes: l anno millenovecentottantaquattro costò tre euro e cinquanta}
  - same: [1 casa, una casa]
  - same: ["2023", duemilaventitré, duemila ventitre]
  - same: [il 3° piano, il terzo piano]
  - same: [2 milioni di €, due milioni di euro]
  - different: [è, e]
  - different: [vi dico, sei dico]
  - different: [l'una, luna]
  - different: ["1,5", "15"]
