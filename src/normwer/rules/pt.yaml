format: 2
name: pt
description: Portuguese, lightly. Numbers in both genders, Brazilian and European, common money and measures, and fillers.
extends: shared/numbers.yaml
scoring:
  joins: true
  apart: [o, a, os, as, um, uma, de, do, da, em, no, na, ao, à, e, é, ou, que, se, não, com, sem, por, para, sobre,
    me, te, tão, mais]
steps:
  - name: symbols
    words: {"%": [por cento], "&": [e], +: [mais]}

  - name: brackets
    notes: [risos, risadas, aplausos, música, tosse, ruído, silêncio, inaudível]
    # A note has no "I" or "you", and is no reply.
    speech: '(?i).*\b(?:eu|tu|você|nós|me|te)\b.*|(?:(?:sim|não|claro|é|tá|então|e|mas)\b[ ,]*)+'

  - name: numbers
    language: pt_BR
    tidy: {",": ""}
    parts:
      feminine_noun: '(?i:h|t|£)'
      # The C of 20º C, where º stands for the degree sign.
      temperature_scale: '[CF]\b'
    rules:
      - name: time
        match: '{hour}(?::{minute}(?!:?\d)h?|h{minute}(?:min)?){end}'
        say: ["{0:clock}"]
        example: às 14h30 -> às catorze e trinta
      - name: ordinal
        match: '(?P<n>[1-9]\d{0,2})\.?º'
        not_followed_by: ["{temperature_scale}"]
        say: ["{n:ordinal}", "{n:ordinal:feminine_ordinal}"]
        example: o 2.º lugar -> o segundo lugar
      - name: feminine ordinal
        kind: ordinal
        match: '(?P<n>[1-9]\d{0,2})\.?ª'
        say: ["{n:ordinal:feminine_ordinal}"]
        example: a 3.ª vez -> a terceira vez
    forms:
      spell: [{match: '\d{1,15}', say: ["{0:cardinal}"]}]
      whole:
        - {say: ["{0:spell:european}"]}
        - {match: '1\d{3}', say: ["um {0:spell}"]}
      european:
        - {say: ["{0}"]}
        - {match: 'um bilhão(?P<rest>.*)', say: ["mil milhões{rest}"]}
        - {match: '(?P<a>.*) bilhões(?P<rest>.*)', say: ["{a} mil milhões{rest}"]}
      # Millions stay masculine, whatever they count.
      feminine:
        - {match: '(?P<a>.*lh(?:ão|ões))(?P<b>.*)', say: ["{a}{b:feminine}"], only: true}
        - {match: '(?P<a>.*?)\b(?P<word>um|dois|\w+entos)\b(?P<b>.*)', say: ["{a}{word:feminine_word}{b:feminine}"], only: true}
      feminine_word: [{match: um, say: [uma]}, {match: dois, say: [duas]}, {match: '(?P<a>.+)os', say: ["{a}as"]}]
      feminine_ordinal: [{match: '(?P<a>\S+)o(?: (?P<b>.+))?', say: ["{a}a {b:feminine_ordinal}"]}]
      decimals: [{match: '[1-9]\d', say: ["{0:spell}"]}]
      fraction:
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:amount:inflected} e {f:fraction}"]}
        - {match: "1/2", say: [meio, meia, um meio]}
        - {match: '1/(?P<b>\d\d?)', say: ["um {b:part}"]}
        - {match: '(?P<a>\d+)/(?P<b>[2-9]|10)', say: ["{a:plain} {b:part}s"]}
      part:
        - {match: "2", say: [meio], only: true}
        - {match: "3", say: [terço], only: true}
        - {match: '[4-9]|10', say: ["{0:ordinal}"], only: true}
        - {say: ["{0:spell} avos"]}
      clock:
        - {match: '(?P<h>\d+)\D00\D*', say: ["{h:plain:feminine} (horas|hora|)"]}
        - {match: '(?P<h>\d+)\D(?P<m>(?!00)\d\d)\D*', say: ["{h:plain:feminine} (|horas|hora) e {m:plain} (|minutos)"]}
        - {match: '(?P<h>\d+)\D30\D*', say: ["({h:plain:feminine}|{h:hour_of_12:spell:feminine}) e meia"]}
      and_cents: [{match: '\d+', say: ["e {0:sum}"]}]
      cent: [{say: [centavos, centavo, cêntimos, cêntimo]}]
      and: [{say: [e, ""]}]
      of: [{match: "(?i)mil", say: [""], only: true}, {say: [de, ""]}]
      number: [{match: "1", say: [um, primeiro]}]
      per: [{say: [por, ""]}]
      between: [{match: "[-:]", say: [a]}, {match: "[x×]", say: [por, vezes, a, x]}]
    tables:
      link: [de]
      digit: {0: zero, 1: um, 2: dois, 3: três, 4: quatro, 5: cinco, 6: [seis, meia], 7: sete, 8: oito, 9: nove}
      sign: {",": [vírgula, ponto], ".": [ponto, vírgula], "-": menos, /: barra}
    nouns:
      scale:
        {mil: mil, milhão: milhão/milhões, milhões: milhão/milhões, mil milhões: mil milhões,
         bilhão: bilhão/bilhões, bilhões: bilhão/bilhões, trilhão: trilhão/trilhões, trilhões: trilhão/trilhões}
      currency: {R$: real/reais, €: euro(s), $: dólar(es), US$: dólar(es), £: libra(s)}
      unit:
        {"%": por cento, °: grau(s), °C: [grau(s) celsius, grau(s)], ºC: [grau(s) celsius, grau(s)],
         mm: milímetro(s), cm: centímetro(s), m: metro(s), km: quilômetro(s), m²: metro(s) quadrado(s),
         km²: quilômetro(s) quadrado(s), ml: mililitro(s), l: litro(s), mg: miligrama(s), g: grama(s),
         kg: [quilograma(s), quilo(s)], t: tonelada(s), s: segundo(s), min: minuto(s), h: hora(s)}

  - name: fillers
    words: [ahn, ãh, hã, éh, eh, hum, hm, hmm, uhm]

  - name: abbreviations
    words:
      {km: [quilômetros, quilômetro], sr: [senhor], sra: [senhora],
       dr: [doutor], dra: [doutora], etc: [et cetera]}

  # Brazilian and European spellings of the words that numbers use.
  - name: spellings
    type: replace
    after: abbreviations
    words:
      {quatorze: catorze, dezasseis: dezesseis, dezassete: dezessete, dezanove: dezenove, cinqüenta: cinquenta,
       quilómetro: quilômetro, quilómetros: quilômetros, porcento: por cento}

  - name: roman numerals
    language: pt_BR
    rules:
      - {name: verb, words: [vi], say: [], example: eu vi -> eu vi}
    forms:
      rank: [{say: ["{0:ordinal:either_gender}"]}]
      either_gender: [{match: '(?P<stem>.+)o', say: ["{stem}(o|a)"]}]

examples:
  - {text: "O 2.º custou R$ 1.250,50, hum, 10% a mais.", becomes: o segundo custou mil duzentos e cinquenta reais e cinquenta dez por cento a mais}
  - same: [202 casas, duzentas e duas casas]
  - same: ["16", dezesseis, dezasseis]
  - same: [às 14h30, às duas e meia]
  - same: ["1,5 km", um vírgula cinco quilómetros]
  - different: [avó, avô]
  - different: [é, e]
  - different: [eu vi, eu seis]
  - different: ["1,5", "15"]
