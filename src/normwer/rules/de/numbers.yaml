# German numbers, dates, times, money and measures. The profile is ../de.yaml.
format: 2
extends: ../shared/numbers.yaml
steps:
  - name: numbers
    language: de
    tidy: {einstausend: eintausend, eins Mill: eine Mill, eins Bill: eine Bill}
    parts:
      # The article or preposition before an ordinal, if there is one. It shows the ending.
      lead: '(?<=\b(?i:(?P<weak>{weak_article})|(?P<oblique>{oblique_article})) )|'
      uhr: '(?i:uhr)'
      feminine_noun: '(?i:h|std|min|s|sek|ms|t|[km]?wh|k?cal|mph|dm|skr|dkk|sek|nok|czk|inr|₹)'
    rules:
      - name: time
        entity: time
        match: '(?P<time>{hour}:{minute}(?::{minute})?)(?!:?\d)(?: ?(?P<word>{uhr}|[hH]){end})?'
        say:
          - when: {word: ""}
            say: ["{time:full_hour}"]
          - "{time:clock}"
          - when: {word: ""}
            say: ["{time:series}"]
        example: um 14:30 Uhr -> um vierzehn uhr dreißig
      - name: day
        entity: date
        match: '{lead}(?P<day>{day})(?:\. ?| ){named_month}'
        say:
          - when: {weak: "", oblique: ""}
            say: ["{day:ordinal_stem}er {month:month_name}"]
          - when: {weak: ""}
            say: ["{day:ordinal_stem}en {month:month_name}"]
          - "{day:declined} {month:month_name}"
        example: am 3. Okt. -> am dritten oktober
      - name: day and month
        entity: date
        match: '{day}\.{month_number}\.(?!\d)'
        say: ["{0:date}", "{0:without_stop:number}"]
        example: am 24.12. -> am vierundzwanzigsten dezember
      # A zero in front and a month of two digits make up for the last full stop.
      - name: padded day and month
        kind: day and month
        entity: date
        match: '0[1-9]\.(?=\d\d){month_number}(?![.,]?\d)'
        not_followed_by: ["{uhr}"]
        say: ["{0:date}", "{0:without_stop:number}"]
        example: am 03.10 -> am dritten oktober
      - name: month
        entity: date
        match: '{start}{named_month}'
        followed_by: [" {four_digit_year}"]
        say: ["{month:month_name}"]
        example: Okt. 2020 -> oktober zweitausendzwanzig
      - name: century
        entity: date
        match: '{lead}(?P<n>\d\d?)(?:\. ?| )(?P<noun>(?i:jahrhunderts?|jahrtausends?|jhd?t?)){end}'
        say:
          - when: {weak: ""}
            say: ["{n:ordinal_stem}en {noun:century}"]
          - "{n:declined} {noun:century}"
        example: das 19. Jh. -> das neunzehnte jahrhundert
      - name: page
        match: '(?<![\p{L}.])S\.'
        followed_by: ["{digits}"]
        say: [seite, s]
        example: S. 12 -> seite zwölf
      - name: ordinal
        entity: number
        match: '(?P<n>{integer})\.?-?s?t(?P<ending>e[lmnrs]?){end}'
        say: ["{n:ordinal_stem}{ending}"]
        example: zum 20sten Mal -> zum zwanzigsten mal
      # 80er, 3-mal, 100%ig, 20-jährig
      - name: derived word
        entity:
          - {when: {percent: '%'}, entity: measure}
          - {when: {0: '(?:1\d|20)\d0.?ern?'}, entity: date}
          - number
        match: |-
          (?x) (?P<n>{integer}) (?: '?(?P<ending>ern?) | -?(?P<percent>%)-?(?P<ending>ig(?:e[mnrs]?)?)
            | -?(?P<ending>(?i:mal|(?:fach|malig|jährig|tägig|stündig|minütig|wöchig|monatig|köpfig|stellig
                                     |teilig|seitig|stöckig|prozentig)(?:e[mnrs]?)?)) ) {end}
        say: ["{n:bare:joining}{percent:unit}{ending}", "{n:bare:joining} {percent:unit}{ending}"]
        example: 20-jährig -> zwanzigjährig
      # In "8 Uhr 30" the minutes are still to come.
      - name: time without a colon
        kind: time
        entity: time
        match: '(?P<time>{hour}(?:\.{minute})?) ?{uhr}{end}'
        not_followed_by: [" {digits}"]
        say: ["{time:clock}"]
        example: 6.30 Uhr -> sechs uhr dreißig
      - name: list item
        kind: number
        entity: number
        match: '(?<![\p{L}\d(.,:/-])[1-9](?=\) )'
        say: ["{0:number}", "{0:list_item}"]
        example: 1) Plan -> eins plan
      # A full stop may mark an ordinal or end a sentence, and many systems write none.
      - name: number
        entity:
          - {when: {n: '(?:1[5-9]|20)\d\d(?<![5-8]00)'}, entity: date}
          - {when: {n: '0\d+'}, entity: code}
          - {when: {stopped: '(?:1[5-9]|20)\d\d(?<![5-8]00)'}, entity: date}
          - number
        match: '{lead}(?:(?P<stopped>{integer})\.(?!\d)|(?P<n>{decimal}|(?<![\p{L}\p{N}\p{P}%])\.\d++))'
        say:
          - when: {stopped: ""}
            say: ["{n:number}"]
          - when: {stopped: .+, oblique: .+}
            say: ["{stopped:rank:ordinal_stem}en", "{stopped:number}", "{stopped:declined}"]
          - when: {stopped: .+, weak: .+}
            say: ["{stopped:rank:ordinal_stem}e", "{stopped:number}", "{stopped:declined}"]
          - when: {stopped: .+, weak: "", oblique: ""}
            say: ["{stopped:number}", "{stopped:rank:ordinal_stem}en", "{stopped:rank:ordinal_stem}e",
                  "{stopped:declined}", "{stopped:list_item}"]
        code: '\d+\.?'
        example: im 2. Satz stand es 3. -> im zweiten satz stand es drei
    forms:
      spell: [{match: '\d{1,24}', say: ["{0:cardinal}"]}]
      whole:
        - {say: ["{0:spell:without_one:with_and}"]}
        - {match: '1[1-9]\d\d', say: ["{0:year:with_and}"]}
        - {match: '.*01(?:\d{3})+', say: ["{0:spell:uninflected}"]}
        - {match: '(?P<a>1[1-9]|20)(?P<b>[1-9]\d)', say: ["{a:spell} {b:spell}"]}
      number: [{match: '1[1-9]\d\d', say: ["{0:year}"]}]
      uninflected:
        - {match: '(?P<a>.*?hundert)ein[es]?(?P<b>tausend| [MBmb]ill)(?P<c>.*)', say: ["{a}(eins|ein|eine){b}{c:uninflected}"], only: true}
        - {say: ["{0}"]}
      without_one:
        - {say: ["{0}"]}
        - {match: '(?P<a>.*?)ein(?P<b>hundert|tausend)(?P<c>.*)', say: ["{a}(ein|){b}{c:without_one}"]}
      with_and:
        - {say: ["{0}"]}
        - {match: '(?P<a>.*(?:hundert|tausend))(?P<b>(?!.*(?:hundert|tausend))\w+)', say: ["{a}(und| und ){b}"]}
      masculine: [{match: '(?P<a>(?!.* (?:komma|punkt) ).*)eins', say: ["{a}ein"], only: true}]
      feminine: [{match: '(?P<a>(?!.* (?:komma|punkt) ).*)eins', say: ["{a}eine"], only: true}]
      inflected:
        - {match: '(?P<a>\S*|.*und |.*illi\w+ \S*)eins', say: ["{0}", "{a}(| )ein(|e|en|em|er|es)"], only: true}
      joining: [{say: ["{0:whole:masculine}", "{0:whole}", "{0:each.digit}"]}]
      scale_count: [{match: "1", say: ["(eine|einer|ein)"]}]
      rank: [{match: '\d{1,3}', say: ["{0}"]}]
      ordinal_stem:
        - {match: '.{1,15}', say: ["{0:bare:ordinal:without_e:with_one:without_one}"]}
        # As num2words and CLDR write them, mistakes included.
        - {match: '\d{0,9}01(?:\d{3})+', say: ["{0:ordinal:without_e:uninflected}"]}
        - {match: '\d{1,9}000000', say: ["{0:spell:uninflected}st"]}
      without_e: [{match: '(?P<stem>.+)e', say: ["{stem}"]}]
      with_one:
        - {match: '(?:hundert|tausend).*', say: ["{0}", "ein{0}"], only: true}
        - {say: ["{0}"]}
        - {match: '[mb]illi\w+', say: ["(ein|eine |ein ){0}"]}
        - {match: '(?P<a>.*)siebt', say: ["{a}siebent"]}
      declined: [{say: ["{0:ordinal_stem}(e|er|en|es|em)"]}]
      list_item: [{match: '[1-9]\d?', say: ["{0:ordinal_stem}ens"]}]
      without_stop: [{match: '(?P<n>.+?)\.?', say: ["{n}"]}]
      century:
        - {match: '(?i)jh.*', say: [jahrhundert(|s)], only: true}
        - {say: ["{0}"]}
      fraction:
        - {match: "1 1/2", say: [eineinhalb, anderthalb]}
        - {match: '(?P<n>\d+) 1/2', say: ["{n:spell:masculine}(einhalb|undeinhalb| einhalb| ein halb| und ein halb)"], only: true}
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:spell:masculine} (|und) {f:fraction}"]}
        - {match: "1/2", say: [ein halb, einhalb, "(|ein|eine|einen|einem|einer|eines) halb(|e|er|es|en|em)"]}
        - {match: "1/4", say: ["(ein|eine|einem|einer|) viertel"]}
        - {match: "3/4", say: [drei viertel, dreiviertel]}
        - {match: '(?P<a>\d+)/2', say: ["{a:count} (halbe|halb|zweitel)"]}
        - {match: '(?P<a>\d+)/1', say: ["{a:count} (eintel|ganze)"]}
        - {match: '(?P<a>\d+)/(?P<b>(?![12]$).+)', say: ["{a:count} {b:ordinal_stem}(el|eln)"]}
        - {match: '(?P<a>\d+)/(?P<b>.+)', say: ["{a:plain} (durch|von|zu) {b:bare:spell}"]}
      date:
        - match: '(?P<d>{day})[./-](?P<m>{month_number})(?:[./-](?P<y>\d{4}|\d\d)?)?'
          say: ["{d:ordinal_stem}(en|er|e|em) ({m:unpadded:month}|{m:ordinal_stem}(en|er|e)) {y:number}"]
      clock:
        - {match: '(?P<h>\d+)(?:\D00){0,2}', say: ["{h:hour} uhr"]}
        - {match: '(?P<h>\d+)\D00', say: ["{h:hour} uhr null null", "{h:plain}"]}
        - {match: '(?P<h>1[3-9]|2[0-3])(?:\D00)?', say: ["{h:hour_of_12:hour} uhr (nachmittags|abends|nachts)"]}
        - {match: '(?:0?0|24)(?:\D00)?', say: [mitternacht]}
        - match: '(?P<h>\d+)\D(?P<m>(?!00)\d\d)'
          say:
            - "{h:hour} uhr ({m:plain}|{m:digits})"
            - "{m:past} nach {h:hour_of_12:spell}"
            - "{m:minutes_left:past} vor {h:next_hour_of_12:spell}"
            - "{m:from_half} {h:next_hour_of_12:spell}"
            - "{h:hour} uhr (|und) {m:unpadded:count} (minuten|minute)"
            - "{h:plain} {m:plain}"
        - match: '(?P<h>\d+):(?P<m>\d\d):(?P<s>\d\d)'
          say: ["{h:hour} (uhr|stunden|stunde) {m:unpadded:minutes} (|und) {s:unpadded:seconds}"]
      full_hour: [{match: '(?P<h>\d+):00', say: ["{h:plain}"]}]
      hour: [{say: ["{0:plain:masculine}", "{0:plain:inflected}"]}]
      minutes: [{match: "1", say: [eine minute]}, {say: ["{0:spell} minuten"]}]
      seconds: [{match: "1", say: [eine sekunde]}, {say: ["{0:spell} sekunden"]}]
      past:
        - {match: "15", say: ["(|ein) viertel"]}
        - {say: ["{0:plain}", "{0:unpadded:minutes}"]}
      cent:
        - {match: '(?i)£|gbp|pfund', say: [pence, penny], only: true}
        - {match: '(?i)chf|s?fr\.?|franken', say: [rappen], only: true}
        - {match: '(?i)dm|mark', say: [pfennig], only: true}
        - {say: [cent, cents]}
      and: [{say: [und, ""]}]
      per: [{say: [pro, je, die, in der, ""]}]
      between:
        - {match: "-", say: [bis, zu, minus]}
        - {match: ":", say: [zu, durch]}
        - {match: "[x×]", say: [mal, x]}
      measure:
        - {match: '(?P<n>\d+),(?P<d>\d\d) ?m', say: ["{n:count} meter {d:plain}"]}
        - {match: '(?P<n>[\d.,]+) ?(?i:km/h)', say: ["{n:count} (stundenkilometer|stundenkilometern|kmh)"]}
    tables:
      weak_article: [der, die, das]
      oblique_article: [dem, den, des, am, im, vom, zum, zur, beim]
      digit: {0: "null", 1: eins, 2: zwei, 3: drei, 4: vier, 5: fünf, 6: sechs, 7: sieben, 8: acht, 9: neun}
      sign: {",": [komma, punkt], ".": [punkt, komma], "-": minus, /: [schrägstrich, strich]}
      from_half:
        {15: viertel, 20: zehn vor halb, 25: fünf vor halb, 26: vier vor halb, 27: drei vor halb,
         28: zwei vor halb, 29: eine minute vor halb, 30: halb, 31: eine minute nach halb, 32: zwei nach halb,
         33: drei nach halb, 34: vier nach halb, 35: fünf nach halb, 40: zehn nach halb,
         45: [dreiviertel, drei viertel]}
      month:
        {1: [januar, jänner], 2: februar, 3: märz, 4: april, 5: mai, 6: juni, 7: juli, 8: august, 9: september,
         10: oktober, 11: november, 12: dezember}
      month_name:
        {januar: januar, jänner: jänner, februar: februar, märz: märz, april: april, mai: mai, juni: juni,
         juli: juli, august: august, september: september, oktober: oktober, november: november,
         dezember: dezember, jan: januar, feb: februar, febr: februar, mär: märz, mrz: märz, apr: april,
         jun: juni, jul: juli, aug: august, sep: september, sept: september, okt: oktober, nov: november,
         dez: dezember}
    nouns:
      scale:
        {million: million(en), millionen: million(en), mio: million(en), mill: million(en),
         milliarde: milliarde(n), milliarden: milliarde(n), mrd: milliarde(n), mia: milliarde(n),
         billion: billion(en), billionen: billion(en), bio: billion(en), billiarde: billiarde(n),
         billiarden: billiarde(n), tsd: tausend}
      currency:
        {€: [euro, euros], eur: euro, euro: euro, $: [dollar, dollars, us dollar], dollar: dollar,
         us$: [us dollar, dollar], usd: [us dollar, dollar], £: [pfund, pfund sterling],
         gbp: [pfund, britische(s) pfund], pfund: pfund, chf: [franken, schweizer franken], franken: franken,
         sfr: [franken, schweizer franken], ¥: [yen, yuan], jpy: yen, cny: yuan, ₩: won, ₽: rubel,
         ₹: rupie(n), inr: rupie(n), DM: [mark, d mark, deutsche mark], ¢: cent, ct: cent, ₿: bitcoin,
         cad: kanadischer dollar/kanadische dollar, aud: australischer dollar/australische dollar,
         pln: złoty, czk: krone(n), dkk: krone(n), nok: krone(n), ₺: lira}
      unit:
        "%": prozent
        ‰: promille
        °: grad
        °C: [grad celsius, grad]
        ° C: [grad celsius, grad]
        °F: grad fahrenheit
        ° F: grad fahrenheit
        nm: [nanometer, nanometern]
        μm: [mikrometer, mikrometern]
        mm: [millimeter, millimetern]
        cm: [zentimeter, zentimetern]
        m: [meter, metern]
        km: [kilometer, kilometern]
        ft: fuß
        mm²: [quadratmillimeter, quadratmillimetern, quadrat millimeter]
        cm²: [quadratzentimeter, quadratzentimetern, quadrat zentimeter]
        m²: [quadratmeter, quadratmetern, quadrat meter]
        km²: [quadratkilometer, quadratkilometern, quadrat kilometer]
        cm³: [kubikzentimeter, kubikzentimetern, kubik zentimeter]
        m³: [kubikmeter, kubikmetern, kubik meter]
        mm³: [kubikmillimeter, kubikmillimetern, kubik millimeter]
        km³: [kubikkilometer, kubikkilometern, kubik kilometer]
        m2: [quadratmeter, quadratmetern, quadrat meter]
        qm: [quadratmeter, quadratmetern, quadrat meter]
        km2: [quadratkilometer, quadratkilometern, quadrat kilometer]
        qkm: [quadratkilometer, quadratkilometern, quadrat kilometer]
        m3: [kubikmeter, kubikmetern, kubik meter]
        ccm: [kubikzentimeter, kubikzentimetern, kubik zentimeter]
        ha: [hektar, hektaren]
        ml: [milliliter, millilitern]
        cl: zentiliter
        dl: deziliter
        l: [liter, litern]
        hl: hektoliter
        μg: mikrogramm
        mg: milligramm
        g: gramm
        kg: [kilogramm, kilo]
        t: tonne(n)
        lb: pfund
        oz: unze(n)
        ms: millisekunde(n)
        s: sekunde(n)
        sek: sekunde(n)
        min: minute(n)
        h: stunde(n)
        std: stunde(n)
        kmh: [kilometer pro stunde, stundenkilometer, stundenkilometern]
        mph: meile(n) pro stunde
        Hz: hertz
        kHz: kilohertz
        MHz: megahertz
        GHz: gigahertz
        mV: millivolt
        V: volt
        kV: kilovolt
        mA: milliampere
        mAh: milliamperestunde(n)
        W: watt
        kW: kilowatt
        MW: megawatt
        mW: milliwatt
        GW: gigawatt
        kWh: kilowattstunde(n)
        MWh: megawattstunde(n)
        kJ: kilojoule
        kcal: kilokalorie(n)
        hPa: hektopascal
        dB: dezibel
        kB: kilobyte
        MB: megabyte
        GB: gigabyte
        TB: terabyte
        Mbit: megabit
        Gbit: gigabit
    entity_words:
      - {name: times of day, after: number, entity: time, words: [Uhr]}
      - {name: other measures, after: number, match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure,
         words: [Jahr(e|en), Monat(e|en), Wochen, Tag(e|en)]}
