format: 2
name: fr
description: French. Numbers with their Belgian and Swiss forms, dates, times, money, measures, elision and fillers.
depth: full
extends: fr/numbers.yaml
scoring:
  joins: true
  apart: [le, la, les, l, un, une, des, de, du, d, à, a, au, aux, en, y, et, ou, où, ne, n, que, qu, qui, si, se, s,
    ce, c, ces, ses, mes, tes, mon, ton, son, ma, ta, sa, me, m, te, t, je, j, il, on, par, pour, sur, sous, sans,
    dans, plus, bien, peut, quoi, quel, quelle, est]
steps:
  - name: unicode
    characters: {œ: oe, Œ: Oe, æ: ae, Æ: Ae}

  - name: addresses
    tables:
      mark:
        {".": [point], "@": [arobase, arrobase, arobas, at, a commercial], /: [slash, barre oblique], ":": [deux points],
         "-": [tiret, trait d'union, tiret du six, ""], _: [tiret bas, underscore, tiret du huit, tiret du bas]}
      label:
        {www: [w w w, double vé double vé double vé, double v double v double v, trois w, trois double vé],
         http: [h t t p], https: [h t t p s], fr: [f r], be: [b e], ca: [c a], ch: [c h], gmail: [g mail]}

  - name: symbols
    words:
      "%": [pour cent]
      €: [euros, euro]
      $: [dollars, dollar]
      §: [paragraphe, ""]
      £: [livres, livre]
      "&": [et]
      +: [plus]
      "=": [égale, égal, égalent, est égal à]
      ×: [fois]
      °: [degrés, degré]

  - name: brackets
    notes: [rire, rires, applaudissements, musique, toux, soupir, bruit, silence, inaudible, incompréhensible]
    # A note has no "I" or "you", and is no reply.
    speech: '(?i).*\b(?:je|j|tu|nous|vous|moi|toi|c''est)\b.*|(?:(?:oui|ouais|non|voilà|ok|bon|et|mais|donc)\b[ ,]*)+'

  # With their full stops, since the bare letters are other words.
  - name: titles
    type: replace
    before: punctuation
    words: {m.: [m, monsieur], mm.: [mm, messieurs]}

  # An elided word is a word of its own, so that "l'homme" for "l'ami" is one error in two words.
  - name: elision
    type: rules
    after: punctuation
    rules:
      - name: elision
        match: "(?<!\\baujourd(?='hui\\b))'"
        write: " "
        example: l'homme d'aujourd'hui -> l homme d aujourd'hui

  - name: fillers
    after: elision
    words: [euh, euhh, heu, euhm, hum, hm, hmm, mmh, mh]

  - name: abbreviations
    after: fillers
    words:
      km: [kilomètres, kilomètre]
      kg: [kilogrammes, kilogramme, kilos, kilo]
      cm: [centimètres, centimètre]
      ghz: [gigahertz]
      mr: [monsieur]
      mme: [madame]
      mmes: [mesdames]
      mlle: [mademoiselle]
      mgr: [monseigneur]
      dr: [docteur, docteure]
      pr: [professeur, professeure]
      st: [saint]
      ste: [sainte]
      bd: [bd, boulevard]
      etc: [et cetera]
      av j c: [avant jésus christ, avant j c]
      avant j c: [avant jésus christ, avant j c]
      apr j c: [après jésus christ, après j c]
      ap j c: [après jésus christ, après j c]
      après j c: [après jésus christ, après j c]
      c à d: [c est à dire]

  # One word in two spellings, most of them from the reform of 1990.
  - name: spellings
    type: replace
    after: abbreviations
    words:
      {de euros: d euros, vingts: vingt, cents: cent, pourcent: pour cent, pourcents: pour cent, aujourd hui: aujourd'hui,
       etcetera: et cetera, caetera: cetera, cétéra: cetera, ok: okay, blogue: blog, blogues: blogs,
       clef: clé, clefs: clés,
       évènement: événement, évènements: événements, connaitre: connaître, connait: connaît,
       reconnaitre: reconnaître, reconnait: reconnaît, paraitre: paraître, parait: paraît,
       apparaitre: apparaître, apparait: apparaît, disparaitre: disparaître, disparait: disparaît,
       naitre: naître, plait: plaît, maitre: maître, maitres: maîtres, maitrise: maîtrise, ile: île, iles: îles,
       chaine: chaîne, chaines: chaînes, boite: boîte, boites: boîtes, diner: dîner, fraiche: fraîche,
       entrainer: entraîner, entraine: entraîne, entrainement: entraînement, entraineur: entraîneur,
       cout: coût, couts: coûts, coute: coûte, couter: coûter, gout: goût, gouts: goûts, aout: août,
       bruler: brûler, ognon: oignon, ognons: oignons, weekend: week end, weekends: week ends,
       règlementation: réglementation, cuiller: cuillère, paye: paie, essaye: essaie, essayent: essaient,
       etat: état, etats: états, ecole: école, eglise: église, egypte: égypte, ecosse: écosse, etre: être}

  - name: roman numerals
    language: fr
    parts:
      ending: (?:[èe]me|e)
    rules:
      # "vie" is a word, unless a century follows.
      - name: sixth century
        kind: roman ordinal
        entity: number
        match: '(?<!\S)(?P<n>vi)e'
        followed_by: [" siècle", " siècles"]
        say: ["{n:roman:ordinal}", "{0}"]
        example: la vie au VIe siècle -> la vie au sixième siècle
      - name: roman ordinal
        entity: number
        match: '(?<!\S)(?!vie)(?P<n>{numeral}|[vx]){ending}(?!\S)'
        say: ["{n:roman:ordinal}", "{0}"]
        example: la Ve République -> la cinquième république
      - name: roman first
        entity: number
        match: '(?<!\S)ier(?!\S)'
        say: [premier]
        example: François Ier -> françois premier
    forms:
      rank: [{say: ["{0:cardinal}", "{0:ordinal}"]}]
    tidy: {"-": " "}

examples:
  - {text: "Le 1er mai, euh, à 21 h 30 : 3,50 €.", becomes: le premier mai à vingt et une heures trente trois euros cinquante}
  - {text: "Aujourd’hui, l’œuvre du XIXe siècle", becomes: aujourd'hui l oeuvre du dix neuvième siècle}
  - same: ["97", quatre-vingt-dix-sept, nonante-sept]
  - same: [21 voitures, vingt-et-une voitures]
  - same: [deux cents, deux-cent]
  - same: ["1984", dix-neuf cent quatre-vingt-quatre]
  - {text: "la 1re, le 2nd, les 3es, 2 000 000 €", becomes: la première le second les troisièmes deux millions d euros}
  - same: [80e, quatre-vingtième]
  - same: ["2,5 M€", deux virgule cinq millions d'euros]
  - same: [23h35, 23 h 35]
  - same: [11 h 45, midi moins le quart]
  - same: [70 km/h, soixante-dix kilomètres à l'heure]
  - same: [l'homme, l' homme]
  - same: [Louis XIV, Louis quatorze]
  - same: [anne@exemple.fr, anne arobase exemple point f r]
  - different: [l'a, la]
  - different: [ou, où]
  - different: [la vie, la sixième]
  - different: ["1,205", "1,25"]
  - different: ["420", quatre-vingts]
  - different: [20-2, "22"]
  - different: [14 h, 2 h]
