format: 2
name: de
description: German. Numbers in every case and gender, joined or split, dates, times, money, measures and fillers.
depth: full
extends: de/numbers.yaml
scoring:
  joins: true
  apart: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, ich, du, er, sie, es, wir, ihr, ihn, ihm, man,
    sich, mich, dich, uns, und, oder, aber, als, wie, so, da, wo, ob, in, im, an, am, zu, um, von, bei, mit, nach,
    vor, aus, auf, für, ist, war, hat, nicht, kein, wieder]
steps:
  - name: addresses
    tables:
      mark:
        {".": [punkt], "@": [at, ät, klammeraffe], /: [slash, schrägstrich], ":": [doppelpunkt],
         "-": [bindestrich, minus, strich, ""], _: [unterstrich]}
      label: {www: [w w w, we we we], gmail: [g mail]}

  - name: symbols
    words:
      "%": [prozent]
      €: [euro]
      $: [dollar]
      §: [paragraf, ""]
      £: [pfund]
      "&": [und]
      +: [plus, und]
      "=": [gleich, ist gleich, ist]
      ×: [mal]
      °: [grad]

  - name: brackets
    notes: [lachen, lacht, gelächter, applaus, beifall, musik, husten, hustet, räuspern, seufzt, geräusch,
            stille, unverständlich]
    # A note has no "I" or "you", and is no reply.
    speech: '(?i).*\b(?:ich|du|wir|mir|mich|dir|dich|uns)\b.*|(?:(?:ja|nein|genau|doch|okay|mhm|also|und|aber)\b[ ,]*)+'

  - name: fillers
    words: [äh, ähh, ähm, ähmm, äähm, ääh, öh, öhm, ehm, hm, hmm, hmmm, mmh, mh]

  - name: letters
    after: fillers
    alphabet: abcdefghijklmnopqrstuvwxyzäöü

  - name: abbreviations
    words:
      km: [kilometer, kilometern]
      kg: [kilogramm, kilo]
      cm: [zentimeter, zentimetern]
      ghz: [gigahertz]
      mio: [millionen, million]
      mrd: [milliarden, milliarde]
      zb: [zum beispiel]
      dh: [das heißt]
      bzw: [beziehungsweise]
      usw: [und so weiter]
      etc: [et cetera, etcetera]
      ca: [circa]
      ggf: [gegebenenfalls]
      evtl: [eventuell]
      inkl: [inklusive]
      bspw: [beispielsweise]
      vgl: [vergleiche]
      sog: [sog, sogenannte, sogenannten, sogenannter, sogenanntes]
      ua: [unter anderem, und andere]
      v chr: [vor christus, vor christi geburt]
      n chr: [nach christus, nach christi geburt]
      dr: [doktor]
      prof: [professor, professorin, prof]
      hr: [herr, herrn]
      nr: [nummer]
      str: [straße]
      st: [sankt, saint]
      abs: [abs, absatz]
      jh: [jahrhundert, jahrhunderts]

  # Stems whose ß the reform of 1996 made ss, and stems that keep it except in Switzerland.
  - name: sharp s
    type: rules
    after: abbreviations
    rules:
      - name: old spelling
        match: '(?!\bmuße\b|müßig)(?:{old_stem}|\b{old_word_start})'
        write: "{0:with_ss}"
        example: daß er mußte -> dass er musste
      - name: Swiss spelling
        match: '{swiss_stem}|\b{swiss_word_start}|\b{swiss_word}\b'
        write: "{0:with_sharp_s}"
        example: die grosse Strasse -> die große straße
    forms:
      with_ss: [{match: '(?P<a>.+)ß(?P<b>.*)', say: ["{a}ss{b}"]}]
      with_sharp_s: [{match: '(?P<a>.+)ss(?P<b>.*)', say: ["{a}ß{b}"]}]
    tables:
      old_stem: [muß, müß, läß, anlaß, erlaß, wuß, epaß, biß, schluß, fluß, schloß, prozeß, kongreß, faß, streß]
      old_word_start: [daß, paß, miß, rußland]
      swiss_stem: [gross, gröss, strass, heiss, äusser, schliess, fliess, geniess, schiess, dreissig, gemäss, mässig]
      swiss_word_start: [fuss, spass, ausserd, ausserg, ausserh]
      swiss_word: [weiss, weisse, weissem, weissen, weisser, weisses, weisst, aussen, ausser]

  # One word in two spellings.
  - name: spellings
    type: replace
    after: sharp s
    words:
      {laß: lass, paragraph: paragraf, calcium: kalzium, portrait: porträt, portraits: porträts, irgend ein: irgendein,
       irgend etwas: irgendetwas, irgend jemand: irgendjemand, fertig gestellt: fertiggestellt,
       kennen lernen: kennenlernen, kennen gelernt: kennengelernt, hong kong: hongkong,
       zwo: zwei, zirka: circa, potential: potenzial, potentiell: potenziell,
       potentielle: potenzielle, potentiellen: potenziellen, photo: foto, photos: fotos,
       photographie: fotografie, fotographie: fotografie, geographie: geografie, geographisch: geografisch,
       geographische: geografische, geographischen: geografischen, biographie: biografie, graphik: grafik,
       phantasie: fantasie, phantastisch: fantastisch, delphin: delfin, delphine: delfine,
       selbständig: selbstständig, aufwändig: aufwendig, so dass: sodass, sodaß: sodass,
       mit hilfe: mithilfe, auf grund: aufgrund, zu hause: zuhause, in frage: infrage,
       so genannte: sogenannte, so genannten: sogenannten, so genannter: sogenannter,
       so genanntes: sogenanntes, ok: okay, geht's: gehts, gibt's: gibts, wird's: wirds, für's: fürs,
       auf's: aufs}

  - name: roman numerals
    language: de
    forms:
      rank: [{say: ["(|der|die|dem|den|des) {0:ordinal}(|n|r|s)"]}]

  # A number below a million is one word, however the source split it.
  - name: number words
    type: rules
    after: roman numerals
    parts:
      one: ein|zwei|drei|vier|fünf|sechs|sieben|acht|neun
      teen: elf|zwölf|(?:drei|vier|fünf|sech|sieb|acht|neun)zehn
      ten: (?:zwan|vier|fünf|sech|sieb|acht|neun)zig|dreißig
      # "ein" after a space is the article, unless the number goes on.
      small: |-
        {one} ?und ?{ten}|{ten}|{teen}|zehn|eins|(?:ers|drit|sieb|ach)(?=te)|(?!\bein(?! ?tausend)){one}
      hundreds: '(?:(?:{teen}|{one}) ?)?hundert(?:(?:und| )?{small})?|{small}'
    rules:
      # Two numbers, which stay apart.
      - name: range
        preceded_by: ["zwischen "]
        match: '{one} und {ten}(?!\S)'
        not_followed_by: [" und"]
        say: []
        example: zwischen 5 und 20 -> zwischen fünf und zwanzig
      - name: number word
        match: |-
          (?<!\S)(?:(?:{hundreds} ?)?tausend(?:(?:und| )?{hundreds})?|{hundreds})(?:s?te[lmnrs]?|ern?|(?<=ein)e[mnrs]?)?(?!\S)
        say: ["{0:joined}", "{0:split}"]
        written: false
        example: zwei hundert ein und zwanzig -> zweihunderteinundzwanzig
    forms:
      split: [{match: '.+ .+', say: ["{0}"]}]
      joined: [{match: '(?P<a>\S+) (?P<b>.+)', say: ["{a}({b:joined}|{b})"]}]

examples:
  - {text: "Am 3. Mai 1994 kostete es 3,50 €.", becomes: am dritten mai neunzehnhundertvierundneunzig kostete es drei euro fünfzig}
  - {text: "Äh, ca. 1 km bis zum 2. Tor", becomes: circa ein kilometer bis zum zweiten tor}
  - {text: zwischen 5 und 20, becomes: zwischen fünf und zwanzig}
  - same: [21 Äpfel, ein und zwanzig Äpfel]
  - same: [einundzwanzig, ein und zwanzig]
  - same: ["1.250", tausendzweihundertfünfzig]
  - same: [mit 1 Katze, mit einer Katze]
  - same: ["um 14:30 Uhr", um halb drei]
  - same: ["6.30 Uhr", "6:30 Uhr"]
  - same: [in den 1960er-Jahren, in den neunzehnhundertsechziger Jahren]
  - same: ["2,5 Mio. €", zwei Komma fünf Millionen Euro]
  - same: [70 km/h, siebzig Stundenkilometer]
  - same: [Ludwig XIV., Ludwig der Vierzehnte]
  - same: [z. B., zum Beispiel]
  - same: ["3. Die Kosten", "Drittens: die Kosten"]
  - same: [info@beispiel.de, info at beispiel punkt de]
  - different: ["3. Die Kosten", "Viertens: die Kosten"]
  - different: [schön, schon]
  - different: [Maße, Masse]
  - different: ["1,5", "15"]
  - different: ["1.500", "1,5"]
  - different: ["14:00 Uhr", "2:00 Uhr"]
  - different: ["-5 °C", fünf Grad]
  - different: [3. Mai, drei Mai]
