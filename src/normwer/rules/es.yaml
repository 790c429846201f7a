format: 2
name: es
description: Spanish. Numbers in both genders and with either decimal mark, dates, times, money, measures and fillers.
depth: full
extends: es/numbers.yaml
scoring:
  joins: true
  apart: [el, la, los, las, lo, le, les, un, una, uno, de, del, a, al, en, y, e, o, u, que, qué, si, sí, no, se, me,
    te, mi, tu, su, con, sin, por, para, sobre, tan, más, es, ha, he, va]
steps:
  - name: addresses
    tables:
      mark:
        {".": [punto], "@": [arroba], /: [barra, diagonal, slash], ":": [dos puntos], "-": [guion, guion medio, ""],
         _: [guion bajo, barra baja]}
      label:
        {www: [w w w, uve doble uve doble uve doble, doble u doble u doble u, doble ve doble ve doble ve,
               triple uve doble, triple doble u, triple doble ve, tres uves dobles],
         es: [e s, e ese], mx: [eme equis], gmail: [g mail, ge mail]}

  - name: symbols
    words:
      "%": [por ciento]
      €: [euros, euro]
      $: [dólares, dólar, pesos, peso]
      £: [libras, libra]
      "&": [y]
      +: [más]
      "=": [igual a, es igual a, igual, son, es]
      ×: [por]
      °: [grados, grado]

  - name: brackets
    notes: [risa, risas, ríe, aplausos, música, tos, suspiro, ruido, silencio, inaudible, ininteligible]
    # A note has no "I" or "you", and is no reply.
    speech: '(?i).*\b(?:yo|tú|usted|nosotros|me|te|nos)\b.*|(?:(?:sí|no|claro|vale|bueno|ajá|y|pero|pues)\b[ ,]*)+'

  # With their full stops, since the bare letters may be words.
  - name: eras
    type: replace
    before: punctuation
    words:
      a.c: [antes de cristo, ac]
      a. c: [antes de cristo, ac]
      a. de c: [antes de cristo]
      d.c: [después de cristo, dc]
      d. c: [después de cristo, dc]
      d. de c: [después de cristo]

  - name: fillers
    words: [eh, ehh, ehm, em, emm, mmm, hm, hmm]

  # Without y, which is "and".
  - name: letters
    after: fillers
    alphabet: abcdefghijklmnñopqrstuvwxz
    words: [a, e, o, u]

  - name: abbreviations
    words:
      km: [kilómetros, kilómetro]
      kg: [kilogramos, kilogramo, kilos, kilo]
      cm: [centímetros, centímetro]
      ghz: [gigahercios, gigahertz]
      sr: [señor]
      sra: [señora]
      sres: [señores]
      srta: [señorita]
      dr: [doctor]
      dra: [doctora]
      dña: [doña]
      prof: [profesor, profesora]
      lic: [licenciado, licenciada]
      ing: [ingeniero, ingeniera]
      ud: [usted]
      uds: [ustedes]
      vd: [usted]
      vds: [ustedes]
      sta: [santa]
      sto: [santo]
      av: [avenida]
      avda: [avenida]
      pág: [página]
      págs: [páginas]
      núm: [número]
      aprox: [aproximadamente]
      etc: [etcétera]
      p ej: [por ejemplo]
      ee uu: [estados unidos]
      eeuu: [estados unidos]

  # One word in two spellings. The Academy dropped the accents of sólo and éste.
  - name: spellings
    type: replace
    after: abbreviations
    words:
      {sólo: solo, éste: este, ésta: esta, éstos: estos, éstas: estas, ése: ese, ésa: esa, ésos: esos, ésas: esas,
       aquél: aquel, aquélla: aquella, aquéllos: aquellos, aquéllas: aquellas, guión: guion, ó: o, fué: fue,
       dió: dio, vió: vio, período: periodo, períodos: periodos, vídeo: video, vídeos: videos, setiembre: septiembre,
       dieciseis: dieciséis, veintidos: veintidós, veintitres: veintitrés, veintiseis: veintiséis,
       veintiun: veintiún, porciento: por ciento, ok: okay, okey: okay, en seguida: enseguida, méjico: méxico,
       ícono: icono, íconos: iconos, ión: ion, en frente: enfrente, futbol: fútbol, afro americano: afroamericano}

  - name: roman numerals
    language: es
    rules:
      - name: century
        entity: date
        preceded_by: ["siglo ", "siglos "]
        match: '(?:{numeral}|[ivx])(?!\S)'
        say: ["{0:roman:cardinal}", "{0:roman:rank}"]
        example: el siglo XXI -> el siglo veintiuno
      - {name: verb, words: [vi], say: [], example: lo vi -> lo vi}
    forms:
      rank: [{say: ["{0:ordinal:either_gender}"]}]
      either_gender: [{match: '(?P<stem>.+)o', say: ["{stem}(o|a)"]}]

examples:
  - {text: "El 1 de mayo de 2021, eh, costó 3,50 €.", becomes: el uno de mayo de dos mil veintiuno costó tres euros cincuenta}
  - {text: La 3.ª vez en el siglo XXI, becomes: la tercera vez en el siglo veintiuno}
  - same: [21 casas, veintiuna casas]
  - same: [200 personas, doscientas personas]
  - same: ["21.000", veintiún mil]
  - same: ["2,4 GHz", 2.4 gigahercios]
  - same: ["1,500 pesos", mil quinientos pesos]
  - same: [$5 millones, cinco millones de dólares]
  - same: ["a las 11:35 p. m.", a las 11.35 pm]
  - same: ["a las 7:45", a las ocho menos cuarto]
  - same: [el 21.º piso, el vigesimoprimer piso]
  - same: [2/3, dos terceras partes]
  - same: [400 a. C., cuatrocientos antes de Cristo]
  - same: [la COP21, la COP veintiuno]
  - same: [sólo, solo]
  - same: ["912345678", noventa y uno doscientos treinta y cuatro cincuenta y seis setenta y ocho]
  - same: [ana@ejemplo.es, ana arroba ejemplo punto es]
  - different: ["912345678", noventa y uno doscientos treinta y cuatro cincuenta y seis setenta y nueve]
  - different: [sí, si]
  - different: [lo vi, lo seis]
  - different: [año, ano]
  - different: [y a, ya]
  - different: ["1,5", "15"]
  - different: ["2.500", "2,5"]
  - different: [3.ª, tercero]
  - different: ["5 a. m.", "5 p. m."]
