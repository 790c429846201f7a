format: 2
name: pt
description: Portuguese, Brazilian and European. Numbers in both genders, dates, times, money, measures, old spellings and fillers.
depth: full
extends: pt/numbers.yaml
scoring:
  joins: true
  apart: [o, a, os, as, um, uma, de, do, da, em, no, na, ao, à, e, é, ou, que, se, não, com, sem, por, para, sobre,
    me, te, tão, mais]
steps:
  - name: addresses
    tables:
      mark:
        {".": [ponto], "@": [arroba], /: [barra], ":": [dois pontos], "-": [hífen, traço, tracinho, ""],
         _: [underline, underscore, sublinhado, traço baixo]}
      label: {www: [w w w, dáblio dáblio dáblio, dabliu dabliu dabliu], br: [bê erre], pt: [pê tê], gmail: [gê mail]}

  - name: symbols
    words:
      "%": [por cento]
      r$: [reais, real]
      €: [euros, euro]
      $: [dólares, dólar]
      £: [libras, libra]
      §: [parágrafo, ""]
      "&": [e]
      +: [mais]
      "=": [igual a, é igual a, igual, são, é]
      ×: [vezes, por]
      °: [graus, grau]
      "@": [arroba]

  - name: brackets
    notes: [risos, risadas, aplausos, palmas, música, tosse, suspiro, ruído, silêncio, inaudível, ininteligível]
    # A note has no "I" or "you", and is no reply.
    speech: '(?i).*\b(?:eu|tu|você|nós|me|te)\b.*|(?:(?:sim|não|claro|é|tá|então|e|mas)\b[ ,]*)+'

  # A prefix that loses its hyphen doubles an r or s: anti-social, antissocial. A pronoun does not: fala-se, falasse.
  - name: hyphens
    forms:
      open_or_closed:
        - {match: '(?P<a>{prefix})-(?P<b>(?P<first>[rs])[^-]+)', say: ["{a}( |{first}){b}"]}
    tables:
      prefix: [ante, anti, arqui, auto, bio, co, contra, eco, extra, infra, intra, macro, mega, micro, mini, multi, neo,
               pseudo, semi, sobre, supra, tele, ultra]

  - name: fillers
    words: [ahn, ãh, hã, éh, eh, hum, hm, hmm, uhm]

  - name: letters
    after: fillers
    words: [a, e, o]

  - name: abbreviations
    words:
      km: [quilômetros, quilômetro]
      km h: [quilômetros por hora, quilômetro por hora]
      kg: [quilogramas, quilograma, quilos, quilo]
      cm: [centímetros, centímetro]
      ghz: [gigahertz]
      sr: [senhor]
      srs: [senhores]
      sra: [senhora]
      srª: [senhora]
      sr ª: [senhora]
      sras: [senhoras]
      srta: [senhorita]
      dr: [doutor]
      drs: [doutores]
      dra: [doutora]
      drª: [doutora]
      dr ª: [doutora]
      prof: [professor, professora, prof]
      profa: [professora]
      profª: [professora]
      prof ª: [professora]
      eng: [engenheiro, engenheira]
      exmo: [excelentíssimo]
      exma: [excelentíssima]
      v exa: [vossa excelência]
      jr: [júnior]
      sto: [santo]
      sta: [santa]
      av: [avenida]
      pça: [praça]
      pág: [página]
      págs: [páginas]
      séc: [século]
      art: [art, artigo]
      cap: [cap, capítulo, capitão]
      vol: [vol, volume]
      tel: [tel, telefone]
      obs: [obs, observação]
      depto: [departamento]
      ltda: [limitada]
      lda: [limitada]
      cia: [cia, companhia]
      aprox: [aproximadamente]
      p ex: [por exemplo]
      vs: [versus]
      eua: [eua, estados unidos]
      etc: [et cetera]

  # Quick speech, which one transcriber writes as heard and another in full.
  - name: reductions
    type: replace
    after: abbreviations
    words:
      {pra: [para, para a], prá: [para, para a], pras: para as, pro: [pro, para o], pros: para os, prum: para um,
       pruma: para uma, tá: está, tás: estás, tô: estou, tou: estou, tamos: estamos, tamo: estamos, tava: estava,
       tavas: estavas, tavam: estavam, távamos: estávamos, cê: você, cês: vocês, ocê: você, vc: você,
       né: [né, não é], vamo: vamos, peraí: [peraí, espera aí]}

  # One word in two spellings.
  - name: spellings
    type: replace
    after: reductions
    words:
      {quatorze: catorze, dezasseis: dezesseis, dezassete: dezessete, dezanove: dezenove, cinqüenta: cinquenta,
       quilómetro: quilômetro, quilómetros: quilômetros, porcento: por cento, kilo: quilo, kilos: quilos,
       pára: para, pêlo: pelo, pêlos: pelos, pólo: polo, pólos: polos, pêra: pera, pêras: peras, bebé: bebê,
       bebés: bebês, puré: purê, húmido: úmido, húmida: úmida, húmidos: úmidos, húmidas: úmidas, humidade: umidade,
       connosco: conosco, quota: cota, quotas: cotas, quotidiano: cotidiano, quotidiana: cotidiana,
       cingapura: singapura, yoga: ioga, rugby: rúgbi, hockey: hóquei, etcétera: et cetera, etcetera: et cetera,
       ok: okay, oquei: okay}

  # The agreement of 1990 dropped silent consonants and some accents. Where the two standards still differ in
  # writing, the Brazilian one is printed. Facto and fato stay apart, since that c is said.
  - name: orthography
    type: rules
    after: spellings
    rules:
      # Not in English words, such as "project" and "collection".
      - name: silent consonant
        match: '(?:{old_stem}|\b{old_word_start})(?!(?<=ct)(?:s?\b|ion|ed\b|ing\b))|\b{old_word}s?\b'
        write: "{0:without_consonant}"
        example: a direcção actual -> a direção atual
      - name: consonant that Brazil says
        match: '\b{european_start}'
        write: "{0:european_start}"
        example: a receção -> a recepção
      - name: vowel before a nasal
        match: '[éó](?=[mn][aeiou])(?!(?<=\bdé)mos\b|mon\b)'
        write: "{0:closed}"
        example: o prémio económico -> o prêmio econômico
      - name: dropped accent
        match: '(?<=[gq])ü|é(?=i(?:[ao]|c[ao])s?\b)|ó(?=i(?:[aoe]m?|c[ao]|d[ae])s?\b)|ô(?=os?\b)|ê(?=em\b)'
        write: "{0:unaccented}"
        example: a idéia do vôo -> a ideia do voo
    forms:
      without_consonant: [{match: '(?P<a>.*)[cp](?P<b>[cçt].*)', say: ["{a}{b}"]}]
    tables:
      closed: {é: ê, ó: ô}
      unaccented: {ü: u, é: e, ó: o, ô: o, ê: e}
      old_stem: [activ, actual, tracç, tractiv, tractor, reacç, reaccion, reactor, redacç, redactor, fracç, fraccion,
                 fractur, factur, exact, didáct, recç, direccion, direct, correct, lecç, leccion, colect, select,
                 protecç, proteccion, protect, jecç, ject, eléctr, electr, arquitect, afect, efect, insect, inspecç,
                 inspeccion, inspector, lectiv, reflect, espectác, espectacul, dialect, dialéct, predilect, nocturn,
                 óptim, optim, adopç, adopt, baptis, baptiz, excepç, excepto, exceptu]
      old_word_start: [acç, accion, actor, actriz, actu, inacç, interacç, transacç, coacç, abstract, extracto, infractor,
                       factor, olfact, táctic, táctil, sector, vector, rectâng, rectang, rectific, desinfect, óptic,
                       céptic, cepticis, sumptuo, assumpç]
      old_word: [acto, acta, tacto, jacto, tecto, recto, recta, detective, carácter, egipto]
      european_start:
        {receç: recepç, rececion: recepcion, recetor: receptor, recetiv: receptiv, conceç: concepç, deceç: decepç,
         dececion: decepcion, perceç: percepç, percetív: perceptív, excecion: excepcion, contracetiv: contraceptiv,
         aspeto: aspecto, perspetiv: perspectiv, respetiv: respectiv, retrospetiv: retrospectiv,
         expetativ: expectativ, espetro: espectro, espetador: espectador, infeç: infecç, infecios: infeccios,
         infeta: infecta, confeç: confecç, deteç: detecç, deteta: detecta, deteto: detecto, carateri: caracteri,
         caraterí: caracterí}

  - name: roman numerals
    language: pt_BR
    rules:
      # Up to the tenth, a century has its ordinal.
      - name: century
        preceded_by: ["século ", "séculos "]
        match: '(?:{numeral}|[ivx])(?!\S)'
        say: ["{0:roman:century}"]
        written: false
        example: o século XXI -> o século vinte e um
      - {name: verb, words: [vi], say: [], example: eu vi -> eu vi}
    forms:
      century: [{match: '\d|10', say: ["{0:ordinal}"]}, {say: ["{0:cardinal}", "{0:ordinal}"]}]
      rank: [{say: ["{0:ordinal:either_gender}"]}]
      either_gender:
        - {match: '(?P<stem>\S+)o', say: ["{stem}(o|a)"]}
        - {match: '(?P<tens>\S+)o (?P<stem>\S+)o', say: ["{0}", "{tens}a {stem}a"]}

examples:
  - {text: "O 2.º custou R$ 1.250,50, hum, 10% a mais.", becomes: o segundo custou mil duzentos e cinquenta reais e cinquenta dez por cento a mais}
  - same: [202 casas, duzentas e duas casas]
  - same: ["16", dezesseis, dezasseis]
  - same: [às 14h30, às duas e meia]
  - same: ["às 12:00", ao meio-dia]
  - same: ["1,5 km", um vírgula cinco quilómetros]
  - same: [07/09/1822, sete de setembro de mil oitocentos e vinte e dois]
  - same: [o projecto eléctrico, o projeto elétrico]
  - same: [tô indo pro Rio, estou indo para o Rio]
  - same: [ana@exemplo.pt, ana arroba exemplo ponto pt]
  - different: [avó, avô]
  - different: [é, e]
  - different: [facto, fato]
  - different: [pôde, pode]
  - different: [fala-se, falasse]
  - different: [eu vi, eu seis]
  - different: [3.ª, terceiro]
  - different: [às 14h, às duas horas]
  - different: ["1,5", "15"]
  - different: [-R$ 5, R$ 5]
