# French numbers, dates, times, money and measures. The profile is ../fr.yaml.
format: 2
extends: ../shared/numbers.yaml
steps:
  - name: numbers
    language: fr
    parts:
      feminine_noun: '(?i:h|min|mn|s|sec|ms|t|k?cal|£|gbp|livres?|₹|inr|₺)'
    rules:
      - name: time
        entity: time
        match: |-
          (?x) (?P<time> {hour} (?: :{minute}(?::{minute})? (?!:?\d)
                                  | [ ]?[hH] (?:[ ]?{minute}(?![.,]?\d))? | (?<=\b\d\d?) [ ](?i:heures?) [ ]00 ) )
          (?:(?<=\d)[ ]?(?:h|min){end})? {end}
        say: ["{time:clock}"]
        example: 21 h 30 -> vingt et une heures trente
      - name: day
        entity: date
        match: '(?P<day>{day})(?:er)? {named_month}'
        say: ["{day:day} {month:month_name}"]
        example: le 1er janv. -> le premier janvier
      - name: month
        entity: date
        match: '{start}{named_month}'
        followed_by: [" {four_digit_year}"]
        say: ["{month:month_name}"]
        example: déc. 2020 -> décembre deux mille vingt
      - name: ordinal
        entity: number
        match: '(?P<n>{integer})-?(?:(?P<feminine>[èe]?re)|i?[èée]me|i?er|me|e|è|º)(?P<plural>s)?{end}'
        say:
          - when: {feminine: ""}
            say: ["{n:bare:nth}{plural}"]
          - "{n:bare:nth_feminine}{plural}"
        example: la 1re et le 3e -> la première et le troisième
      - name: second
        entity: number
        match: '(?<!\d)2n?d(?P<ending>e?s?){end}'
        say: ["second{ending}"]
        example: la 2nde -> la seconde
      - name: decade
        entity: date
        match: "(?P<n>(?:19|20)?\\d0)'?s{end}"
        say: ["{n:decade}"]
        example: les 60s -> les soixante
      - name: page
        match: '(?<![\p{L}.])p\.'
        followed_by: ["{digits}"]
        say: [page, p]
        example: p. 12 -> page douze
      - name: numero
        match: '{start}[nN] ?[°ºo]'
        followed_by: ["{digits}"]
        say: [numéro]
        example: n° 5 -> numéro cinq
    forms:
      spell: [{match: '\d{1,24}', say: ["{0:cardinal}"]}]
      whole:
        # The likelier variants first, since a long number has more than can be kept.
        - {say: ["{0:spell:regional}", "{0:spell:belgian:with_and:singular_scales}", "{0:spell:regional:singular_scales}",
                 "{0:spell:regional:with_and}"]}
        - {match: '(?P<a>1[1-9])(?P<b>\d\d)', say: ["{a:spell} cent {b:after_hundred:regional}"]}
        - {match: '1(?P<rest>[1-9]\d\d)', say: ["mil {rest:spell}"]}
      after_hundred: [{match: "00", say: [" "], only: true}, {say: ["{0:plain}"]}]
      regional:
        - {say: ["{0}"]}
        - match: '(?P<a>.*?)soixante(?:-| et )(?P<teen>{teen})(?P<b>.*)'
          say: ["{a}septante {teen:teen}{b:regional}"]
        - match: '(?P<a>.*?)quatre-vingt-(?P<teen>{teen})(?P<b>.*)'
          say: ["{a}nonante {teen:teen}{b:regional}"]
        - match: '(?P<a>.*?)quatre-vingts?+(?!-{teen})(?:-(?P<one>un))?(?P<b>.*)'
          say: ["{a}(huitante|octante) {one:and} {one}{b:regional}"]
      # As in France, or with septante and nonante throughout.
      belgian: [{say: ["{0}", "{0:regional:only_belgian}"]}]
      only_belgian: [{match: '(?!.*(?:huitante|octante|(?:soixante|vingt)(?:-| et ){teen})).*', say: ["{0}"]}]
      # The plural s of "millions" is silent, and often misplaced.
      singular_scales:
        - {say: ["{0}"]}
        - {match: '(?P<a>.*?illi(?:on|ard))s?+(?P<b>.*)', say: ["{a}(|s){b:singular_scales}"]}
      with_and:
        - match: '(?P<a>.*?(?:cent|mille|quatre-vingt|illions?|illiards?))s?[ -](?P<one>un|onze)\b(?P<b>.*)'
          say: ["{a} et {one}{b}", "{a} (et|) {one}{b:with_and}"]
        - {match: '(?P<a>.*) et (?P<b>un|onze)', say: ["{a} {b}"]}
      feminine: [{match: '(?P<a>.*\bun) *', say: ["{a}e"], only: true}]
      decimals: [{match: '0*[1-9]\d{0,2}', say: ["{0:as_number}"]}]
      as_number: [{match: '(?P<zeros>0*)(?P<n>\d+)', say: ["{zeros:each.digit} {n:whole}"]}]
      nth:
        - {match: "1", say: [premier], only: true}
        - {match: "2", say: [deuxième, second, seconde], only: true}
        - {say: ["{0:whole:ieme}"]}
        - {match: '\d{25,}', say: ["{0:each.digit}"]}
      nth_feminine: [{match: "1", say: [première], only: true}, {say: ["{0:nth}"]}]
      ieme:
        - {match: '(?P<a>.*)cinq *', say: ["{a}cinquième"], only: true}
        - {match: '(?P<a>.*)neuf *', say: ["{a}neuvième"], only: true}
        - {match: 'un (?P<a>\w+illi\w+)', say: ["{a}ième"]}
        - {match: '(?P<a>.*?)(?:e|(?<!troi)s)? *', say: ["{a}ième"]}
        # As num2words writes them.
        - {match: '(?P<a>.*(?:cent|vingt|illion|illiard))s? *', say: ["{a}sième"]}
      decade:
        - {say: ["{0:plain}", "{0:english_decade}", "{0:plain} (secondes|s)"]}
      fraction:
        - {match: '(?P<n>\d+) 1/2', say: ["{n:count} et (demi|demie)"], only: true}
        - {match: '(?P<n>\d+) 1/4', say: ["{n:count} et (un|) quart"], only: true}
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:count} (et|) {f:fraction}"]}
        - {match: "1/2", say: ["(un|une|) (demi|demie)", "(la|une|) moitié"]}
        - {match: '1/(?P<b>.+)', say: ["(un|une) {b:bare:part}"]}
        - {match: '(?P<a>\d+)/(?P<b>.+)', say: ["{a:count} {b:bare:parts}", "{a:plain} sur {b:bare:whole}"]}
      part:
        - {match: "2", say: [demi, demie]}
        - {match: "3", say: [tiers]}
        - {match: "4", say: [quart]}
        - {match: '(?![12]$)\d+', say: ["{0:nth}"]}
      parts: [{match: "3", say: [tiers]}, {say: ["{0:part}(s|)"]}]
      day:
        - {match: "0?1", say: [premier, un], only: true}
        - {say: ["{0:plain}"]}
      date:
        - match: '(?P<d>{day})[./-](?P<m>{month_number})(?:[./-](?P<y>\d{4}|\d\d))?'
          say: ["{d:day} {m:unpadded:month} {y:amount}"]
      clock:
        - {match: '(?P<h>\d+)\D*(?:00)?(?::00)?', say: ["{h:hours} {h:day_part}", "{h:hours_of_12}", "{h:hours} zéro zéro"]}
        - match: '(?P<h>\d+)\D+(?P<m>(?!00)\d\d)'
          say:
            - "{h:hours} {m:past} {h:day_part}"
            - "{h:any_hours} {m:quarters}"
            - "{h:noon} {m:past}"
            - "{h:unpadded:next_hour:any_hours} moins {m:minutes_left:to}"
            - "{h:hour_of_12:hours} {m:past} {h:late_part}"
            - "{h:next_hour_of_12:hours} moins {m:minutes_left:to} ({h:late_part}|{h:day_part})"
        - match: '(?P<h>\d+):(?P<m>\d\d):(?P<s>\d\d)'
          say: ["{h:hours} {m:plain:feminine} (minutes|minute) (|et) {s:plain:feminine} (secondes|seconde)"]
      hours:
        - {match: '0?[01]', say: ["{0:plain:feminine} heure"]}
        - {say: ["{0:plain:feminine} (heures|heure)", "{0:plain} heures"]}
      noon: [{match: "12", say: [midi]}, {match: "0?0|24", say: [minuit]}]
      hours_of_12: [{say: ["{0:noon}", "{0:hour_of_12:hours} {0:late_part}"]}]
      any_hours: [{say: ["{0:noon}", "{0:hour_of_12:hours}", "{0:hours}"]}]
      day_part:
        - {say: [""]}
        - {match: '0?[1-9]|1[01]', say: [du matin]}
      late_part:
        - {match: '1[2-8]', say: [de l'après-midi]}
        - {match: '1[6-9]|2[0-3]', say: [du soir]}
      quarters:
        - {match: "15", say: [et quart, un quart, et un quart]}
        - {match: "30", say: [et demie, et demi]}
        - {match: "45", say: [trois quarts, et trois quarts]}
      past:
        - {say: ["{0:plain:inflected}", "{0:quarters}", "(|et) {0:plain:feminine} (minutes|minute)", "{0:digits}"]}
      to: [{match: "15", say: ["(le|un|) quart"]}, {say: ["{0:spell:inflected}"]}]
      cent:
        - {match: '(?i)£|gbp|livres?', say: [pence, penny], only: true}
        - {match: '(?i).*\$.*|usd|cad|dollars?', say: [cents, sous]}
        - {say: [centimes, centime, cents, centimes d'euro]}
      and: [{say: [et, ""]}]
      of: [{say: [de, "d'", ""]}]
      per: [{say: [par, "à l'", à la, au, ""]}]
      between:
        - {match: "-", say: [à, au, moins]}
        - {match: ":", say: [à, sur, pour, contre]}
        - {match: "[x×]", say: [fois, par, sur, x]}
      measure:
        - {match: '(?P<n>\d+)(?: 1/2|,5) ?(?P<u>\D+?)\.?', say: ["{n:count} ({u:unit}|{u:scale}) et (demi|demie)"]}
        - {match: '(?P<n>\d+),(?P<d>\d\d?) ?(?P<u>m|kg|km|l|°)', say: ["{n:count} {u:unit} {d:digits}"]}
    tables:
      link: [de]
      digit: {0: zéro, 1: un, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf}
      sign: {",": [virgule, point], ".": [point, virgule], "-": moins, /: [slash, barre]}
      teen:
        {dix: "", onze: [et un, un], douze: deux, treize: trois, quatorze: quatre, quinze: cinq, seize: six,
         dix-sept: sept, dix-huit: huit, dix-neuf: neuf}
      english_decade:
        {20: twenties, 30: thirties, 40: forties, 50: fifties, 60: sixties, 70: seventies, 80: eighties,
         90: nineties}
      month:
        {1: janvier, 2: février, 3: mars, 4: avril, 5: mai, 6: juin, 7: juillet, 8: août, 9: septembre,
         10: octobre, 11: novembre, 12: décembre}
      month_name:
        {janvier: janvier, février: février, mars: mars, avril: avril, mai: mai, juin: juin, juillet: juillet,
         août: août, septembre: septembre, octobre: octobre, novembre: novembre, décembre: décembre,
         janv: janvier, fév: février, févr: février, avr: avril, juil: juillet, juill: juillet, oct: octobre,
         nov: novembre, déc: décembre}
    nouns:
      scale:
        {million: million(s), millions: million(s), milliard: milliard(s), milliards: milliard(s),
         billion: billion(s), billions: billion(s), billiard: billiard(s), billiards: billiard(s),
         md: milliard(s), mds: milliard(s), mrd: milliard(s)}
      currency:
        {€: euro(s), eur: euro(s), euro: euro(s), euros: euro(s), $: dollar(s), dollar: dollar(s),
         dollars: dollar(s), usd: [dollar(s) américain(s), dollar(s)], $ US: [dollar(s) américain(s), dollar(s) us],
         us$: [dollar(s) américain(s), dollar(s)], cad: [dollar(s) canadien(s), dollar(s)],
         $ CA: dollar(s) canadien(s), aud: dollar(s) australien(s), £: [livre(s), livre(s) sterling],
         gbp: [livre(s) sterling, livre(s)], chf: [franc(s) suisse(s), franc(s)], francs: franc(s),
         fcfa: franc(s) cfa, ¥: [yen(s), yuan(s)], jpy: yen(s), cny: yuan(s), ₩: won(s), krw: won(s),
         ₽: rouble(s), ₹: roupie(s), inr: roupie(s), ₺: livre(s) turque(s), ₿: bitcoin(s), ¢: [cent(s), centime(s)],
         k€: mille euros, M€: million(s) d'euros, Md€: milliard(s) d'euros, M$: million(s) de dollars}
      unit:
        {"%": pour cent, ‰: pour mille, °: degré(s), °C: [degré(s) celsius, degré(s)],
         ° C: [degré(s) celsius, degré(s)], °F: degré(s) fahrenheit, ° F: degré(s) fahrenheit,
         nm: nanomètre(s), μm: micromètre(s), mm: millimètre(s), cm: centimètre(s), dm: décimètre(s), m: mètre(s),
         km: kilomètre(s), ft: pied(s), mm²: millimètre(s) carré(s), cm²: centimètre(s) carré(s),
         m²: mètre(s) carré(s), m2: mètre(s) carré(s), km²: kilomètre(s) carré(s), km2: kilomètre(s) carré(s),
         mm³: millimètre(s) cube(s), cm³: centimètre(s) cube(s), cm3: centimètre(s) cube(s), m³: mètre(s) cube(s),
         m3: mètre(s) cube(s), km³: kilomètre(s) cube(s), ha: hectare(s), ml: millilitre(s), cl: centilitre(s),
         dl: décilitre(s), l: litre(s), hl: hectolitre(s), μg: microgramme(s), mg: milligramme(s), g: gramme(s),
         kg: [kilogramme(s), kilo(s)], t: tonne(s), lb: livre(s), ms: milliseconde(s), s: seconde(s),
         sec: seconde(s), min: minute(s), mn: minute(s), h: heure(s),
         kmh: [kilomètre(s) par heure, kilomètre(s) heure], mph: [mile(s) par heure, mile(s) à l'heure],
         Hz: hertz, kHz: kilohertz, MHz: mégahertz, GHz: gigahertz, mV: millivolt(s), V: volt(s), kV: kilovolt(s),
         W: watt(s), kW: kilowatt(s), MW: mégawatt(s), mW: milliwatt(s), GW: gigawatt(s),
         kWh: [kilowattheure(s), kilowatt(s) heure], MWh: [mégawattheure(s), mégawatt(s) heure], kJ: kilojoule(s),
         kcal: kilocalorie(s), hPa: hectopascal(s), dB: décibel(s), ko: [kilooctet(s), kilo octet(s)],
         Mo: [mégaoctet(s), méga(s)], Go: [gigaoctet(s), giga(s)], To: téraoctet(s), Mbit: mégabit(s),
         Gbit: gigabit(s)}
    entity_words:
      - {name: other measures, after: number, match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure,
         words: [an(s|), années, mois, semaine(s|), jour(s|), miles]}
      - {name: currencies, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: amount, words: ["(de |d'|){currency}"]}
      - {name: units, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure, words: ["(de |d'|){unit}"]}
