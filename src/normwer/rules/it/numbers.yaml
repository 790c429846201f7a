# Italian numbers, dates, times, money and measures. The profile is ../it.yaml.
format: 2
extends: ../shared/numbers.yaml
steps:
  # Newspapers write thousands half in digits.
  - name: thousands
    type: rules
    before: numbers
    rules:
      - name: mila
        match: '(?<![\d.,])(?P<n>[2-9]|[1-9]\d\d?) ?(?i:mila)\b'
        write: "{n}.000"
        example: 3 mila -> tremila

  - name: numbers
    language: it
    tidy: {dicotto: diciotto, dicottes: diciottes}
    parts:
      feminine_noun: '(?i:t|£|₤|gbp|itl|sterlin[ae]|lire|lbs?|oz|k?cal|atm|m?mol|yd|₹|inr|₺|sek|nok|dkk|czk|₴)'
      # The C of 20º C, where º stands for the degree sign.
      temperature_scale: '[CF]\b'
      half_day: '(?i:[ap]\.?m\b\.?|d(?:el|i|ella)[ ](?:mattin[ao]|pomeriggio|sera|notte)\b)'
      zone: '(?i:gmt|utc|ces?t|[cemp][sd]t|in[ ]punto)\b'
      dotted_time: '{hour}\.{minute}(?:\.{minute})?'
      # What makes a quantity of 10.30.
      counted: '[ ]?(?:[%°\p{Sc}]|(?i:(?!h\b){unit}|{scale}|euro|dollari|sterline|\w*metri){end})'
    rules:
      # The article is taken in, since "alle 12:00" is also "a mezzogiorno".
      # 9.30 is a time only with an article or a word of time, and 9,30 only after "alle" or "ore".
      - name: time
        entity: time
        match: |-
          (?x) (?: \b(?P<article>(?i:{article})) (?:[ ]|(?<=')) )?
          (?: (?P<time>{hour}:{minute}(?::{minute})?) (?!:?\d)
            | (?P<time>{hour}[ ]?h[ ]?{minute}) (?:[ ]?min|m)? (?![.,]\d) \b
            | (?P<time> (?(article)|(?<=\b(?i:ore|h\.?)[ ])) {dotted_time}
                      | (?=\d\d){dotted_time} | {dotted_time} (?=[ ]?(?:{half_day}|{zone}))
                      | (?<=\b(?i:d?alle|ore)[ ]) {hour},{minute} ) (?![.,]?\d|{counted})
            | (?P<time>{hour}) (?=[ ]?(?i:[ap]\.?m)\b) )
          (?: [ ]?h\b )? (?: [ ]?(?P<half>{half_day}) )?
        say:
          - "{article} {time:clock} {half:half_day}"
          - "{article:article} {time:clock:with_other_article} {half:half_day}"
          - when: {half: ""}
            say: ["{article:article} {time:twelve_hour_clock} {time:late_part}", "{article} {time:series}",
                  "{article} {time:as_decimal}"]
          - when: {half: '(?i)p.*|.*(?:pomeriggio|sera|notte)'}
            say: ["{article:article} {time:twelve_hour_clock} {half:half_day}"]
        example: alle 18.45 -> alle diciotto e quarantacinque
      - name: day
        entity: date
        match: '(?P<day>{day})[º°]?[ /-]{named_month}(?:[/-](?P<year>\d{4})\b)?'
        say: ["{day:day} {month:month_name} {year:amount}"]
        example: 1 ott. 2020 -> primo ottobre duemilaventi
      - name: month
        entity: date
        match: '{start}{named_month}'
        followed_by: [" {four_digit_year}"]
        say: ["{month:month_name}"]
        example: dic. 2020 -> dicembre duemilaventi
      # The shapes that are neither a fraction nor a whole date with its day first.
      - name: other date
        kind: date
        entity: date
        match: |-
          (?x) (?: {day}/0[1-9] | (?:0[1-9]|1[3-9]|2\d|3[01])/1[0-2] | (?:0[1-9]|1[0-2])/(?:19|20)\d\d
                 | \d{4}/{month_number}/{day} ) (?![./-]?\d)
        say: ["{0:date}", "{0:series}", "{0:fraction}"]
        example: il 25/04 -> il venticinque aprile
      - name: ordinal
        entity: number
        match: '(?P<n>{integer})(?:º|o\b)'
        not_followed_by: ["{temperature_scale}"]
        say: ["{n:bare:nth}", "{n:bare:nth:feminine_ordinal}", "{n:bare:nth:plural}", "{0:degrees}"]
        example: il 2º posto -> il secondo posto
      - name: feminine ordinal
        kind: ordinal
        entity: number
        match: '(?P<n>{integer})(?:[ª^](?!\d)|(?P<letter>a)\b)'
        say:
          - "{n:bare:nth:feminine_ordinal}"
          - "{n:bare:nth:feminine_ordinal:plural}"
          - when: {letter: a}
            say: ["{n:number} a"]
        example: la 3ª volta -> la terza volta
      # Keyboards have the degree sign and no ordinal mark. A singular article or the noun shows which is meant.
      - name: ordinal with a degree sign
        kind: ordinal
        entity: number
        match: |-
          (?x) (?: (?<=\b(?i:il|[dn]el|d?al|sul|un|suo|(?:[dn]el|d?al|sul)?l')[ ]?) (?P<n>[1-9]\d{0,3})°
                 | (?P<n>[1-9]\d{0,3})° (?=[ ](?i:{ranked})\b) )
        not_followed_by: ["{temperature_scale}"]
        say: ["{n:nth}", "{n:nth:feminine_ordinal}", "{0:degrees}"]
        example: al 3° piano -> al terzo piano
      # 20esimo, 18enne
      - name: derived word
        entity: number
        match: '(?P<n>[1-9]\d{0,3})-?(?:e?sim(?P<vowel>[oaie])|m(?P<vowel>o)|(?P<ending>enn[ei]|ennal[ei])){end}'
        say:
          - when: {ending: ""}
            say: ["{n:nth:stem}{vowel}"]
          - when: {vowel: ""}
            say: ["{n:spell:stem}{ending}"]
        example: un 18enne -> un diciottenne
      # A decimal before a scale is also said as its parts: "due milioni e mezzo".
      - name: money in parts
        kind: money
        entity: amount
        match: |-
          (?x) (?: (?<!\p{L}) (?P<c>\p{Sc}) [ ]? )? (?P<sum> (?P<n>\d{1,3}[.,]\d{1,3}) {scaled} )
          (?(c)| (?:[ ]di)? [ ] (?P<c>\p{Sc}|euro|dollari|sterline) {end} )
        say: ["{n:scale_count} {s:scale} {s:of} {c:currency}", "{sum:measure} {s:of} {c:currency}"]
        example: 2,5 mld € -> due virgola cinque miliardi di euro
      - name: price per unit
        entity: amount
        match: '(?<=[\d\p{Sc}]|euro|dollari)/(?P<per>\p{L}{1,9}[²³]?){end}'
        say: ["{per:per} {per:period}", "{per:per} {per:unit.one}"]
        example: 5 €/kg -> cinque euro al chilogrammo
      # "Ha", "mi" and "ma" are far more often words.
      - name: letter that may be a unit
        preceded_by: ["{digits}"]
        match: '(?![Ad]\. ?[Cc]\b)(?:[ABCFGHJKMNTdkq]|ha|mi|mA|Pa){end}'
        say: ["{0}", "{0:letter_unit}"]
        written: false
        example: 15 A -> quindici a
      # An area code and its number, which are no range.
      - name: hyphen in a code
        entity: code
        match: '(?<=(?<![\d.,])(?:0\d{1,3}|3\d\d))-(?=\d{5,8}\b)'
        say: ["", trattino]
        example: 06-5551234
      - name: numero
        match: '{start}(?i:n\.?[°º]|num\.|nr\.?|n\.|no\.(?=\d))'
        followed_by: ["{digits}"]
        say: [numero]
        example: n. 5 -> numero cinque
      - name: page
        match: '(?<![\p{L}.])p\.?'
        followed_by: ["{digits}"]
        not_preceded_by: ["{digits}"]
        say: [pagina, p]
        example: p. 12 -> pagina dodici
      # Washington D.C. has capitals, and no number before it.
      - name: era
        entity: date
        match: '{start}(?:(?P<era>[ad])\. ?[Cc]|(?<=(?:[\dIVX]|secolo) )(?i:(?P<era>[ad])(?:\. ?)?c)){end}'
        say: ["{era:era}", "{era}c", "{era} c"]
        example: 300 d.C. -> trecento dopo cristo
      - name: initial that may be a title
        match: '(?<![\p{L}.])S\.'
        followed_by: ["{capitalized}"]
        say: [s, san, santa, santo, sant]
        written: false
        example: S. Marco -> s marco
      # In lower case these are a pronoun and an article.
      - name: numeral in capitals
        match: '\b(?:VI|(?<=\p{Lu}\p{Ll}{2,20} )I|I(?= (?i:guerra))){end}'
        say: ["{0}", "{0:roman:nth}", "{0:roman:nth:feminine_ordinal}"]
        written: false
        example: Paolo VI -> paolo vi
      - name: ordinal mark after a numeral
        match: '(?<=\b[IVX]{1,7})[°ºª]'
        write: " "
        example: il XX° secolo -> il ventesimo secolo
    forms:
      spell: [{match: '\d{1,15}', say: ["{0:cardinal}"]}]
      whole:
        - {say: ["{0:spell:shortened}", "{0:spell:shortened:split}"]}
        # Millions and thousands of millions may be counted in thousands.
        - {match: '(?P<n>\d{4,6})(?P<rest>\d{6})', say: ["{n:spell:joined_or_split} milioni {rest:remainder}"]}
        - {match: '(?P<n>\d{4,6})(?P<rest>\d{9})', say: ["{n:spell:joined_or_split} miliardi {rest:remainder}"]}
        - {say: ["{0:spell:apart}"]}
        - {match: '(?P<n>[1-9]\d{0,2})500000', say: ["{n:scale_count} (milioni|milione) e mezzo"]}
        - {match: '(?P<n>[1-9]\d{0,2})500000000', say: ["{n:scale_count} (miliardi|miliardo) e mezzo"]}
        - {match: "500000", say: [mezzo milione]}
      remainder: [{match: '0+', say: [""], only: true}, {say: ["(|e) {0:plain:shortened:joined_or_split}"]}]
      # What may be said or left out inside a number: centouno and centuno, ventunomila and ventunmila.
      shortened:
        - match: '(?P<a>.*?)(?P<part>cento?(?=ott|un)|uno(?=mila| [mb]ili)| e )(?P<b>.*)'
          say: ["{a}({part}|{part:other_way}){b:shortened}"]
          only: true
        - {say: ["{0}"]}
      other_way:
        - {match: cento, say: [cent]}
        - {match: cent, say: [cento]}
        - {match: uno, say: [un]}
        - {match: " e ", say: [" "]}
      # After every hundred and thousand. The form `apart` has the ways between, of which a long number has too many.
      split:
        - {match: 'tré(?P<b>.*)', say: ["tre{b:split}"], only: true}
        - {match: '(?P<a>.*?)(?:cent(?=ott)|cento(?!tt))(?P<b>(?!mila)\w.*)', say: ["{a:split}cento {b:split}"], only: true}
        - {match: '(?P<a>.*?(?:mille|mila))(?P<b>\w.*|)', say: ["{a} {b:split}"], only: true}
        - {say: ["{0}"]}
      joined_or_split: [{say: ["{0}", "{0:split}"]}]
      apart:
        - {match: 'tré', say: [tre]}
        - {say: ["{0}"]}
        - {match: '(?P<a>.*?) e (?P<b>.*)', say: ["{a} (e|) {b:apart}"], only: true}
        - {match: '(?P<a>.*?(?:mille|mila|cento))(?P<b>[^ t].*|t[^ta].*)', say: ["{a}(| | e ){b:apart}"]}
        - {match: '(?P<a>.*)cent(?P<b>ott.*)', say: ["{a}cento(| ){b}"]}
        - {match: '(?P<a>\w+)mila', say: ["{a} mila"]}
        - {match: '(?P<a>\w+)mila(?P<b>\w+)', say: ["{a} mila (|e) {b:apart}"]}
        - {match: '(?P<a>\w{3,7})cento(?P<b>(?!tt)\w*)', say: ["{a} cento {b:apart}"]}
      masculine: [{match: 'uno', say: [un], only: true}, {match: '(?P<a>.+un)o', say: ["{0}", "{a}"], only: true}]
      feminine: [{match: 'uno', say: [una], only: true}, {match: '(?P<a>.+un)o', say: ["{a}(o|a|)"], only: true}]
      decimals:
        - {match: '[1-9]\d', say: ["{0:spell}"]}
        - match: '(?P<zeros>0*)(?P<n>[1-9]\d{2,11})'
          say: ["{0:each.digit}", "{zeros:each.digit} {n:spell:shortened:joined_or_split}", "{0:telephone}"]
      number:
        - {match: "1", say: [uno, primo]}
        - {match: '0[.,]5', say: ["{0:amount}", mezzo, mezza]}
        - {match: '0\d{5,9}', say: ["{0:each.digit}", "{0:telephone}"]}
        - {match: '[1-9]\d{5,9}|[1-9]\d\d \d{3} \d{3}', say: ["{0:bare:spell}", "{0:bare:telephone}", "{0:bare:each.digit}"]}
      # In twos and threes, none of which may run into the next: 100 12 is not 112.
      telephone:
        - {match: '\d{2,3}', say: ["{0:group}"], only: true}
        - {match: '(?P<a>\d\d(?:\d(?<!00))?)(?P<b>\d\d+)', say: ["{a:group} {b:telephone}"]}
        - {match: '(?P<a>\d\d)(?P<b>\d\d+)', say: ["{a:group} {b:telephone}"]}

      nth:
        - {match: '0+|\d{13,}', say: ["{0:amount}"], only: true}
        - {match: "1000000", say: [milionesimo]}
        - {match: "1000000000", say: [miliardesimo]}
        - {say: ["{0:ordinal:shortened}"]}
        - {match: '1(?P<n>[1-9])', say: ["decimo(| ){n:ordinal}"]}
        - {match: '(?P<a>\d+)(?P<n>0[1-9]|10)', say: ["({a:hundreds:spell}|{a:hundreds:ordinal} ){n:ordinal}"]}
        # As CLDR writes them, mistakes included.
        - {match: '\d{4,}', say: ["{0:spellout-ordinal-masculine}"]}
      hundreds: [{say: ["{0}00"]}]
      feminine_ordinal:
        - {match: '(?P<a>.+esim|decim)o (?P<b>.+)o', say: ["{a}a {b}a"], only: true}
        - {match: '(?P<a>.+)o', say: ["{a:feminine_ones}a"], only: true}
        - {say: ["{0}"]}
      feminine_ones:
        - {match: '(?P<a>.*?)(?P<one>uno?)(?P<b>mil.*)', say: ["{a}({one}|una){b:feminine_ones}"], only: true}
        - {say: ["{0}"]}
      plural: [{match: '(?P<a>.+)o', say: ["{a}i"]}, {match: '(?P<a>.+)a', say: ["{a}e"]}]
      stem:
        - {match: '(?P<a>.+)tré', say: ["{a}tre"], only: true}
        - {match: '.*(?:sei|tre)', say: ["{0}"], only: true}
        - {match: '(?P<a>.+)mila', say: ["{a}mill"], only: true}
        - {match: '(?P<a>.+).', say: ["{a}"]}
      degrees: [{match: '(?P<n>\d+)[º°]', say: ["{n:count} (gradi|grado)"]}]
      fraction:
        - {match: '(?P<n>\d+) 1/2', say: ["{n:amount:inflected} e (mezzo|mezza|un mezzo)"], only: true}
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:amount:inflected} e {f:fraction}"]}
        - {match: "1/2", say: [mezzo, mezza, un mezzo, mezz, metà]}
        - {match: '(?P<a>(?!1/)\d+)/2', say: ["{a:plain} mezzi"]}
        - {match: '1/(?P<b>(?![12]$)[\d.]+)', say: ["un {b:bare:nth}"]}
        - {match: '(?P<a>(?!1/)\d+)/(?P<b>(?![12]$)[1-9][\d.]*)', say: ["{a:plain} {b:bare:nth:plural}"]}
        - {match: '(?P<a>\d+)/(?P<b>[\d.]+)', say: ["{a:plain} (su|fratto|diviso) {b:bare:plain}"]}
        # The number and year of a law.
        - {match: '(?P<a>\d+)/(?P<b>(?:19|20)\d\d)', say: ["{a:plain} del {b:whole}"]}

      day: [{match: "0?1", say: [primo, uno], only: true}, {say: ["{0:plain}", "{0:digits}"]}]
      of_year:
        - {say: ["(|del) {0:amount}"]}
        - {match: '\d\d', say: ["(|del) {0:with_century:spell}"]}
      with_century: [{say: ["(19|20){0}"]}]
      date:
        - match: '(?P<d>{day})[./-](?P<m>{month_number})(?:[./-](?P<y>\d{4}|\d\d))?'
          say: ["{d:day} ({m:unpadded:month}|di {m:unpadded:month}|{m:plain}) {y:of_year}"]
          only: true
        - {match: '(?P<m>\d\d)/(?P<y>\d{4})', say: ["{m:unpadded:month} {y:of_year}"]}
        - {match: '\d{4}/\d+/\d+', say: ["{0:year_last:date}"]}
      year_last: [{match: '(?P<y>\d+)/(?P<m>\d+)/(?P<d>\d+)', say: ["{d}/{m}/{y}"]}]

      clock:
        - match: '(?P<h>\d+)(?:\D+00){0,2}'
          say: ["({h:hour}|{h:noon}) (|in punto)", "{h:hour} (e|) zero zero", "{h:hour} e zero minuti", "{h:hours}"]
        - match: '(?P<h>\d+)\D+(?P<m>(?!00)\d\d)'
          say:
            - "({h:hour}|{h:noon}|{h:hours}) (e|) {m:past}"
            - "{h:hour_of_12:hour} e {m:quarters}"
            - "{h:unpadded:next_hour:any_hour} meno {m:minutes_left:to}"
            - "{m:minutes_left:to} (alle|all'|a) {h:unpadded:next_hour:any_hour}"
        - match: '(?P<h>\d+)\D(?P<m>\d\d)\D(?P<s>\d\d)'
          say:
            - "({h:hour}|{h:hours}|{h:noon}) (e|) ({m:unpadded:minutes}|{m:plain}|{m:quarters}) (e|) ({s:unpadded:seconds}|{s:plain})"
      twelve_hour_clock:
        - {match: '(?P<h>1[3-9]|2[0-3])(?:\D+00)?', say: ["{h:hour_of_12:hour}"]}
        - {match: '(?P<h>1[3-9]|2[0-3])\D+(?P<m>(?!00)\d\d)',
           say: ["{h:hour_of_12:hour} e {m:past}", "{h:next_hour_of_12:hour} meno {m:minutes_left:to}"]}
      # The readings that do not start with the written hour, so that its article may not fit.
      with_other_article: [{match: '(?:mezz\w+|una)\b.*|.* (?:meno|alle|all''|a) .*', say: ["{0}"]}]
      as_decimal: [{match: '\d+[.,]\d\d', say: ["{0:number}"]}]
      hour: [{say: ["{0:plain:feminine}", "{0:plain}"]}]
      hours: [{match: '0?1', say: [un'ora], only: true}, {say: ["{0:plain} ore"]}]
      minutes: [{match: "1", say: [un minuto], only: true}, {say: ["{0:spell:masculine} minuti"]}]
      seconds: [{match: "1", say: [un secondo], only: true}, {say: ["{0:spell:masculine} secondi"]}]
      noon: [{match: "12", say: [mezzogiorno]}, {match: "0?0|24", say: [mezzanotte]}]
      any_hour: [{say: ["{0:noon}", "{0:hour_of_12:hour}", "{0:hour}"]}]
      quarters: [{match: "15", say: [un quarto]}, {match: "30", say: [mezza, mezzo]}, {match: "45", say: [tre quarti]}]
      past:
        - {say: ["{0:plain}", "{0:quarters}", "{0:unpadded:minutes}"]}
        - {match: '0\d', say: ["{0:digits}"]}
      to: [{say: ["{0:spell}", "{0:minutes}"]}, {match: "15", say: [un quarto]}]
      late_part: [{match: '1[3-8].*', say: ["(del|di) pomeriggio"]}, {match: '(?:1[7-9]|2\d).*', say: ["(di|della) sera"]}]
      half_day:
        - {match: '(?i)a.*', say: [del mattino, di mattina, di notte, am, a m], only: true}
        - {match: '(?i)p.*', say: [del pomeriggio, di pomeriggio, di sera, pm], only: true}
        - {say: ["{0}"]}

      and_cents: [{match: '\d+', say: ["e {0:sum}"]}]
      cent:
        - {match: '(?i)£|gbp|sterlin[ae]', say: [penny, pence]}
        - {match: '(?i)₽|rub|rubli', say: [copechi, copeco, copeche, copeca]}
        - {match: '(?i)€|eur|euro', say: ["(centesimi|centesimo) (|di euro)"]}
        - {say: [centesimi, centesimo, cent]}
      and: [{say: [e, ""]}]
      of: [{match: "(?i)mila", say: [""], only: true}, {say: [di, "d'", ""]}]
      per:
        - {match: '(?i)h|ora|anno', say: ["all'", per, "l'", ""], only: true}
        - {say: [al, per, a, ""]}
      between:
        - {match: "-", say: [a, al, e, meno, trattino]}
        - {match: ":", say: [a, diviso]}
        - {match: "[x×]", say: [per, x]}
      measure:
        - {match: '(?P<n>[\d.,]+) ?(?P<u>(?i:km|mi))/?[hH]', say: ["{n:count} {u:hourly}"]}
        - {match: '(?P<n>[1-9]\d*)(?: 1/2|[.,]5) ?(?P<u>\D+?)\.?', say: ["{n:count} ({u:unit}|{u:scale}) e (mezzo|mezza)"]}
        - {match: '0[.,]5 ?(?P<u>\D+?)\.?', say: ["(mezzo|mezza|mezz') ({u:unit.one}|{u:scale.one})"]}
        - match: '(?P<n>[1-9]\d*)[.,](?P<d>\d{1,3}) ?(?P<u>(?i:{smaller}))\.?'
          say: ["{n:count} ({u:scale}|{u:unit}) (e|) {d:thousandths:plain}(|{u:smaller}| {u:smaller})"]
        - {match: '(?P<n>[12])[.,](?P<d>\d\d) ?m', say: ["{n:count} (metro|metri|) e {d:plain} (|centimetri)"]}
        - {match: '(?P<n>\d+/\d+) ?(?P<u>[^\d ]\D*)', say: ["{n:fraction} (di|d') {u:unit.one}"]}
        - {match: '(?P<n>[1-9]\d{0,3})°', say: ["{n:nth}", "{n:nth:feminine_ordinal}"]}
      thousandths: [{match: '\d', say: ["{0}00"]}, {match: '\d\d', say: ["{0}0"]}, {match: '\d{3}', say: ["{0}"]}]
    tables:
      link: [di]
      digit: {0: zero, 1: uno, 2: due, 3: tre, 4: quattro, 5: cinque, 6: sei, 7: sette, 8: otto, 9: nove}
      sign: {",": [virgola, punto], ".": [punto, virgola], "-": meno, /: barra}
      article:
        {le: [le, "l'", ""], "l'": ["l'", le], alle: [alle, "all'", a], "all'": ["all'", alle, a],
         dalle: [dalle, "dall'", da], "dall'": ["dall'", dalle], delle: [delle, "dell'", di], "dell'": ["dell'", delle]}
      era: {a: avanti cristo, d: dopo cristo}
      period: [ora, giorno, settimana, mese, anno, notte, persona, litro, chilo]
      hourly: {km: [chilometri orari, chilometro orario], mi: miglia orarie}
      # Nouns that follow an ordinal and never a number of degrees.
      ranked: [posto, piano, anno, giorno, mese, secolo, anniversario, compleanno, semestre, trimestre, turno, tempo,
               classificato, grado, reggimento, congresso, festival, premio, titolo, minuto, giro, livello]
      letter_unit:
        {A: ampere, B: byte, C: [celsius, gradi celsius], F: [fahrenheit, gradi fahrenheit, farad], G: giga, H: [ore, ora],
         J: joule, K: [kelvin, mila], M: [milioni, milione, metri], N: newton, T: [tonnellate, tesla], d: [giorni, giorno],
         k: mila, q: [quintali, quintale], ha: [ettari, ettaro], mi: [miglia, miglio], mA: milliampere, Pa: pascal}
      # What a thousandth of each is called.
      smaller: {milione: mila, milioni: mila, mln: mila, miliardo: milioni, miliardi: milioni, mld: milioni, kg: grammi, km: metri}
      month:
        {1: gennaio, 2: febbraio, 3: marzo, 4: aprile, 5: maggio, 6: giugno, 7: luglio, 8: agosto, 9: settembre,
         10: ottobre, 11: novembre, 12: dicembre}
      month_name:
        {gennaio: gennaio, febbraio: febbraio, marzo: marzo, aprile: aprile, maggio: maggio, giugno: giugno,
         luglio: luglio, agosto: agosto, settembre: settembre, ottobre: ottobre, novembre: novembre,
         dicembre: dicembre, gen: gennaio, genn: gennaio, feb: febbraio, febbr: febbraio, mar: marzo, apr: aprile,
         mag: maggio, giu: giugno, lug: luglio, ago: [agosto, ago], set: [set, settembre], sett: [settembre, settimane],
         ott: ottobre, nov: novembre, dic: dicembre}
    nouns:
      scale:
        {mila: mila, milione: milione/milioni, milioni: milione/milioni, mln: milione/milioni,
         miliardo: miliardo/miliardi, miliardi: miliardo/miliardi, mld: miliardo/miliardi, bilione: bilione/bilioni,
         bilioni: bilione/bilioni, trilione: trilione/trilioni, trilioni: trilione/trilioni}
      currency:
        {€: euro, eur: euro, euro: euro, $: dollaro/dollari, dollaro: dollaro/dollari, dollari: dollaro/dollari,
         us$: [dollaro/dollari, dollaro statunitense/dollari statunitensi, dollaro americano/dollari americani],
         usd: [dollaro/dollari, dollaro statunitense/dollari statunitensi, dollaro americano/dollari americani],
         cad: dollaro canadese/dollari canadesi, aud: dollaro australiano/dollari australiani,
         hk$: dollaro di hong kong/dollari di hong kong, £: [sterlina/sterline, lira/lire], gbp: sterlina/sterline,
         sterlina: sterlina/sterline, sterline: sterlina/sterline, ₤: [lira/lire, sterlina/sterline], itl: lira/lire,
         chf: [franco/franchi, franco svizzero/franchi svizzeri], ¥: [yen, yuan], jpy: yen, cny: yuan, ₩: won, krw: won,
         ₽: rublo/rubli, rub: rublo/rubli, ₹: rupia/rupie, inr: rupia/rupie, ₺: [lira turca/lire turche, lira/lire],
         ₴: grivnia/grivnie, ₪: shekel, ฿: [baht, bitcoin], ₿: bitcoin, r$: [real, real/reais], pln: zloty, zł: zloty,
         sek: [corona svedese/corone svedesi, corona/corone], nok: [corona norvegese/corone norvegesi, corona/corone],
         dkk: [corona danese/corone danesi, corona/corone], czk: [corona ceca/corone ceche, corona/corone],
         ¢: centesimo/centesimi, M€: milione di euro/milioni di euro}
      unit:
        {"%": per cento, ‰: per mille, °: grado/gradi,
         °C: [grado celsius/gradi celsius, grado centigrado/gradi centigradi, grado/gradi],
         ºC: [grado celsius/gradi celsius, grado centigrado/gradi centigradi, grado/gradi],
         ° C: [grado celsius/gradi celsius, grado centigrado/gradi centigradi, grado/gradi],
         º C: [grado celsius/gradi celsius, grado centigrado/gradi centigradi, grado/gradi],
         °F: grado fahrenheit/gradi fahrenheit, ºF: grado fahrenheit/gradi fahrenheit,
         ° F: grado fahrenheit/gradi fahrenheit, °K: [grado kelvin/gradi kelvin, kelvin], nm: nanometro/nanometri,
         μm: [micrometro/micrometri, micron], mm: millimetro/millimetri, cm: centimetro/centimetri,
         dm: decimetro/decimetri, m: metro/metri, mt: metro/metri, km: chilometro/chilometri, ft: piede/piedi,
         yd: iarda/iarde, mm²: [millimetro quadrato/millimetri quadrati, millimetro quadro/millimetri quadri],
         cm²: [centimetro quadrato/centimetri quadrati, centimetro quadro/centimetri quadri],
         cm2: [centimetro quadrato/centimetri quadrati, centimetro quadro/centimetri quadri],
         m²: [metro quadrato/metri quadrati, metro quadro/metri quadri],
         m2: [metro quadrato/metri quadrati, metro quadro/metri quadri],
         mq: [metro quadrato/metri quadrati, metro quadro/metri quadri],
         km²: [chilometro quadrato/chilometri quadrati, chilometro quadro/chilometri quadri],
         km2: [chilometro quadrato/chilometri quadrati, chilometro quadro/chilometri quadri],
         kmq: [chilometro quadrato/chilometri quadrati, chilometro quadro/chilometri quadri],
         mm³: millimetro cubo/millimetri cubi, cm³: [centimetro cubo/centimetri cubi, centimetro cubico/centimetri cubici],
         cm3: centimetro cubo/centimetri cubi, cc: [centimetro cubo/centimetri cubi, centimetro cubico/centimetri cubici],
         dm³: decimetro cubo/decimetri cubi, m³: [metro cubo/metri cubi, metro cubico/metri cubici],
         m3: metro cubo/metri cubi, mc: metro cubo/metri cubi, km³: chilometro cubo/chilometri cubi,
         ml: millilitro/millilitri, cl: centilitro/centilitri, dl: decilitro/decilitri, l: litro/litri,
         lt: litro/litri, hl: ettolitro/ettolitri, μg: microgrammo/microgrammi, mcg: microgrammo/microgrammi,
         mg: milligrammo/milligrammi, g: grammo/grammi, gr: grammo/grammi, hg: [ettogrammo/ettogrammi, etto/etti],
         kg: [chilogrammo/chilogrammi, chilo/chili], t: tonnellata/tonnellate, lb: libbra/libbre, lbs: libbra/libbre,
         oz: oncia/once, ns: nanosecondo/nanosecondi, μs: microsecondo/microsecondi, ms: millisecondo/millisecondi,
         s: secondo/secondi, sec: [secondo/secondi, secolo/secoli], min: minuto/minuti, h: ora/ore, gg: giorno/giorni,
         kmh: [chilometro all'ora/chilometri all'ora, chilometro per ora/chilometri per ora],
         mph: [miglio all'ora/miglia all'ora, miglio orario/miglia orarie, miglio per ora/miglia per ora],
         rpm: giro al minuto/giri al minuto, bpm: battito al minuto/battiti al minuto, Hz: hertz,
         kHz: [kilohertz, chilohertz], MHz: megahertz, GHz: gigahertz, mV: millivolt, V: volt,
         kV: [kilovolt, chilovolt], mAh: [milliamperora, milliampere ora], Ω: ohm, W: watt, kW: [kilowatt, chilowatt],
         MW: megawatt, mW: milliwatt, GW: gigawatt, Wh: wattora, kWh: [kilowattora, chilowattora, kilowatt ora],
         MWh: megawattora, GWh: gigawattora, cv: cavallo/cavalli, kJ: [kilojoule, chilojoule], cal: caloria/calorie,
         kcal: [chilocaloria/chilocalorie, kilocaloria/kilocalorie, caloria/calorie], hPa: ettopascal,
         kPa: [kilopascal, chilopascal], atm: atmosfera/atmosfere, mmHg: millimetro di mercurio/millimetri di mercurio,
         dB: decibel, kB: [kilobyte, chilobyte], MB: [megabyte, mega], GB: [gigabyte, giga], TB: [terabyte, tera],
         Mbit: megabit, Gbit: gigabit, kbps: kilobit al secondo, Mbps: [megabit al secondo, megabit per secondo, mega],
         Gbps: [gigabit al secondo, gigabit per secondo], PB: petabyte, TW: terawatt, TWh: terawattora, MJ: megajoule,
         hp: [cavallo/cavalli, cavallo vapore/cavalli vapore], kN: [kilonewton, chilonewton], MPa: megapascal,
         GPa: gigapascal, mbar: millibar, eV: elettronvolt, mSv: millisievert, Sv: sievert, Gy: gray, Bq: becquerel,
         lm: lumen, lx: lux, rad: radiante/radianti, mol: mole/moli, mmol: millimole/millimoli, ng: nanogrammo/nanogrammi,
         dag: decagrammo/decagrammi, dam: decametro/decametri, kl: chilolitro/chilolitri,
         ft²: piede quadrato/piedi quadrati, mi²: miglio quadrato/miglia quadrate}
    entity_words:
      - {name: other measures, after: number, match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure,
         words: [ann(i|o), mes(i|e), settiman(e|a), giorn(i|o), miglia]}
      - {name: currencies, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: amount, words: ["(di |){currency}"]}
      - {name: units, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure, words: ["(di |){unit}"]}
