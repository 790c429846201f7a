format: 2
name: it
description: Italian. Numbers in both genders, joined or split, dates, times, money, measures, elision and fillers.
depth: full
extends: it/numbers.yaml
scoring:
  joins: true
  apart: [il, lo, la, i, gli, le, l, un, uno, una, di, d, del, della, a, al, alla, da, in, con, su, per, tra, e, è, o,
    che, se, si, ci, ne, mi, ti, vi, non, ma, ha, ho]
steps:
  - name: addresses
    tables:
      mark:
        {".": [punto], "@": [chiocciola, at], /: [slash, barra], ":": [due punti], "-": [trattino, meno, ""],
         _: [trattino basso, underscore]}
      label: {www: [w w w, vu vu vu, vuvuvu, doppia vu doppia vu doppia vu], it: [i t, i ti], gmail: [g mail, gi mail]}

  - name: symbols
    words:
      "%": [per cento]
      €: [euro]
      $: [dollari, dollaro]
      £: [sterline, sterlina]
      §: [paragrafo, ""]
      "&": [e]
      +: [più]
      "=": [uguale, uguale a, è uguale a, fa]
      ×: [per]
      °: [gradi, grado]
      "@": [chiocciola]

  - name: brackets
    notes: [risate, risata, ride, applausi, musica, tosse, sospiro, rumore, silenzio, incomprensibile]
    # A note has no "I" or "you", and is no reply.
    speech: '(?i).*\b(?:io|tu|noi|voi|mi|ti)\b.*|(?:(?:sì|no|certo|esatto|ok|allora|e|ma)\b[ ,]*)+'

  # With their marks, since the bare letters are other words. An apostrophe stands for an accent that a keyboard lacks.
  - name: marked words
    type: replace
    before: punctuation
    words:
      {sig.ra: signora, sig.na: signorina, dott.ssa: dottoressa, dr.ssa: dottoressa, prof.ssa: professoressa,
       gent.mo: gentilissimo, gent.ma: gentilissima, spett.le: spettabile, f.lli: fratelli, p.za: piazza,
       p.zza: piazza, p.le: piazzale, v.le: viale, c.so: corso, l.go: largo, c.ca: circa, ca.: [circa, ca],
       on.: ["on", onorevole], sen.: [sen, senatore, senatrice], sec.: [secolo, secondi, sec],
       "perche'": perché, "poiche'": poiché, "cioe'": cioè, "piu'": più, "puo'": può, "gia'": già, "cosi'": così,
       "pero'": però, "cio'": ciò, "citta'": città}

  # An elided word is a word of its own. A number gets its vowel back, so that it matches its digits.
  - name: elision
    type: rules
    after: punctuation
    rules:
      - name: elided number
        match: '(?<=\b(?:\w*(?:cento|mil[la][ea]|venti?|[ae]nta?))?|\b\w{3,30}(?=cent))(?P<number>{elided})''(?=[aeiouh])'
        write: "{number:elided} "
        example: vent'anni -> venti anni
      - {name: elision, match: "'", write: " ", example: l'anno -> l anno}
    tables:
      elided:
        {quattr: quattro, cinqu: cinque, sett: sette, ott: otto, nov: nove, undic: undici, dodic: dodici,
         tredic: tredici, quattordic: quattordici, quindic: quindici, sedic: sedici, diciassett: diciassette,
         diciott: diciotto, diciannov: diciannove, vent: venti, trent: trenta, quarant: quaranta,
         cinquant: cinquanta, sessant: sessanta, settant: settanta, ottant: ottanta, novant: novanta, cent: cento,
         mill: mille}

  - name: fillers
    after: elision
    words: [ehm, eh, ehh, uhm, mh, mmh, mmm, hm, hmm]

  # C, d and l are elided words too.
  - name: letters
    after: fillers
    words: [a, e, i, o, c, d, l]

  - name: abbreviations
    after: letters
    words:
      km: [chilometri, chilometro]
      km h: [chilometri all ora, chilometri orari]
      kg: [chilogrammi, chilogrammo, chili, chilo]
      cm: [centimetri, centimetro]
      mq: [metri quadrati, metri quadri, metro quadrato, metro quadro]
      ghz: [gigahertz]
      mln: [milioni, milione]
      mld: [miliardi, miliardo]
      sig: [signor, signore]
      sigg: [signori]
      dott: [dottor, dottore]
      dr: [dottor, dottore]
      prof: [professor, professore, professoressa, prof]
      avv: [avvocato, avvocata]
      ing: [ingegner, ingegnere]
      arch: [arch, architetto]
      geom: [geometra]
      rag: [rag, ragionier, ragioniere]
      mons: [monsignor, monsignore]
      egr: [egregio]
      pag: [pagina]
      pagg: [pagine]
      art: [art, articolo]
      artt: [articoli]
      cap: [cap, capitolo]
      vol: [vol, volume]
      fig: [fig, figura]
      tel: [tel, telefono]
      cfr: [confronta]
      es: [es, esempio]
      p es: [per esempio]
      vs: [vs, versus, contro]
      ecc: [eccetera]
      etc: [eccetera, et cetera]

  # One word in two spellings.
  - name: spellings
    type: replace
    after: abbreviations
    words:
      {percento: per cento, perchè: perché, poichè: poiché, finchè: finché, affinchè: affinché, nè: né, sè: sé,
       benchè: benché, nonchè: nonché, purchè: purché, anzichè: anziché, sicchè: sicché, cioé: cioè, caffé: caffè,
       é: è, piú: più, cosí: così, sí: sì, pò: po, sé stesso: se stesso, sé stessa: se stessa, sé stessi: se stessi,
       sé stesse: se stesse, obbiettivo: obiettivo, obbiettivi: obiettivi, kilometro: chilometro,
       kilometri: chilometri, kilo: chilo, kili: chili, kilogrammo: chilogrammo, kilogrammi: chilogrammi,
       mezz ora: mezza ora, mezzora: mezza ora, ok: okay, okey: okay}

  - name: final tre
    type: rules
    after: spellings
    rules:
      - name: final tre
        match: '(?P<number>venti|[ae]nta|cento|mille|mila)tre\b'
        write: "{number}tré"
        example: ventitre -> ventitré
      - name: other accent on tre
        match: '(?<=venti|[ae]nta|cento|mille|mila)tr(?:è\b|[éè](?P<rest>mila))'
        write: "{0:accented}"
        example: ventitrè, ventitrémila -> ventitré ventitremila
      # As num2words writes it.
      - name: eighteen without its i
        match: '(?<=cento|mille|mila)dicott'
        write: diciott
        example: centodicotto -> centodiciotto
    forms:
      accented: [{match: '.+mila', say: [tremila], only: true}, {say: [tré]}]

  - name: roman numerals
    language: it
    rules:
      - name: century
        match: '(?<!\S)(?:(?:{numeral}|[ivx])(?= secolo(?!\S))|(?<=(?<!\S)secolo )(?!vi )(?:{numeral}|[vx])(?!\S))'
        say: ["{0:roman:ordinal}"]
        written: false
        example: il XIX secolo -> il diciannovesimo secolo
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
  - same: [50mila, "50.000", cinquantamila]
  - same: ["alle 9:15", alle 9.15, alle nove e un quarto]
  - same: [70 km/h, settanta chilometri orari]
  - same: [cent'anni, 100 anni]
  - same: [la dott.ssa Neri, la dottoressa Neri]
  - same: [anna@esempio.it, anna chiocciola esempio punto it]
  - different: [è, e]
  - different: [vi dico, sei dico]
  - different: [l'una, luna]
  - different: [trent'anni, 20 anni]
  - different: ["alle 14:00", alle due]
  - different: [3ª, terzo]
  - different: ["1,5", "15"]
