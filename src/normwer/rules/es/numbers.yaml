# Spanish numbers, dates, times, money and measures. The profile is ../es.yaml.
format: 2
extends: ../shared/numbers.yaml
steps:
  - name: numbers
    language: es
    tidy:
      {veintiuno mil: veintiún mil, veintiuno bill: veintiún bill, veintiuno trill: veintiún trill,
       veintiuno cuatr: veintiún cuatr, uno mil: un mil, uno bill: un bill, uno trill: un trill,
       uno cuatr: un cuatr, dieciseis: dieciséis}
    parts:
      half_day: '(?i:[ap]\.?[ ]?m\b\.?)'
      o_clock: '(?i:h|hs|hrs?|horas)\b'
      zone: '(?i:gmt|utc|[cemp][sd]t|ces?t)\b'
      # What a time takes in, before and after its digits.
      with_article: '\b(?P<article>(?i:las?))[ ]'
      with_o_clock: '[ ]?(?P<hours>{o_clock})'
      with_half_day: '[ ]?(?P<half>{half_day})'
      dotted_time: '(?P<time>{hour}\.{minute})'
      de_or_del: 'del?'
      # The C of 20º C, where º stands for the degree sign.
      temperature_scale: '(?<=º )[CF]\b'
      feminine_noun: '(?i:h|t|mph|lbs?|oz|k?cal|£|gbp|libras?|₧|ptas|₹|inr|rs|₨|kr|[sn][eo]k|dkk|₺|₤)'
    rules:
      # 10.30 is a time only with an article or a word of time, and 10 only with a.m. or p.m.
      - name: time
        entity: time
        match: |-
          (?x) {with_article} {dotted_time} (?![.,]?\d) {with_o_clock}? {with_half_day}?
             | {with_article}?
               (?: (?: (?P<time>{hour}:{minute}(?::{minute})?) (?!:?\d)
                     | (?P<time>{hour}[ ]?h[ ]?{minute}(?:[ ]?min(?:[ ]{minute}[ ]?s(?:eg)?)?)?) \b )
                   {with_o_clock}? {with_half_day}?
                 | {dotted_time} {with_o_clock} {with_half_day}?
                 | (?P<time>{hour}(?:\.{minute})?) {with_half_day} )
        say:
          - "{article} {time:clock} {half:half_day}"
          - "{article:either_article} {time:hour_less} {half:half_day}"
          - "{time:until_hour} {half:half_day}"
          - "{article:either_article} {time:until_hour} {half:half_day}"
          - when: {half: "", hours: ""}
            say: ["{article} {time:series}"]
        example: a las 7.15 p. m. -> a las siete y quince de la tarde
      - name: day
        entity: date
        match: '(?P<day>{day})(?:\.?[º°])?(?: de |[ /-]){named_month}(?:(?:,| del?)?[ /-](?P<year>\d{4})\b)?'
        say: ["{day:day} (de|) {month:month_name} {year:of_year}"]
        example: 3 oct. 2020 -> tres de octubre de dos mil veinte
      - name: month first
        entity: date
        match: '{start}{named_month} (?P<day>{day})(?![.,:]?\d)\b(?:(?:,| del?)? (?P<year>\d{4})\b)?'
        say: ["{month:month_name} {day:day} {year:of_year}", "{day:day} de {month:month_name} {year:of_year}"]
        example: mayo 5, 2020 -> mayo cinco de dos mil veinte
      - name: month
        entity: date
        match: '{start}{named_month}'
        followed_by: [" {four_digit_year}", " {de_or_del} {four_digit_year}"]
        say: ["{month:month_name}"]
        example: dic. de 2020 -> diciembre de dos mil veinte
      - name: weekday
        match: '{start}(?P<name>(?i:{weekday}))\.,?'
        followed_by: [" {digits}"]
        say: ["{name:weekday}"]
        example: lun. 3 -> lunes tres
      - name: ordinal
        entity: number
        match: |-
          (?x) (?P<n>{integer}) \.? (?: (?P<short>er) | (?P<feminine>ª|(?:e?r|d|t|m|v|n)a|(?<=\.)a)
                                      | º | (?:e?r|d|t|m|v|n)o | (?<=\.)[o°] ) (?P<plural>s)? {end}
        not_followed_by: [" {temperature_scale}"]
        say:
          - when: {short: .+}
            say: ["{n:bare:nth:short_ordinal}"]
          - when: {feminine: .+}
            say: ["{n:bare:nth:feminine_ordinal}{plural}"]
          - when: {short: "", feminine: ""}
            say: ["{n:bare:nth}{plural}", "{n:bare:nth:feminine_ordinal}{plural}", "{n:bare:nth:short_ordinal}",
                  "{0:degrees}"]
          - when: {short: "", feminine: ""}
            say: ["{n:bare:library_ordinal}{plural}", "{n:bare:library_ordinal:short_ordinal}"]
          - when: {feminine: .+}
            say: ["{n:bare:library_feminine}{plural}"]
        example: el 1.er piso, la 3.ª vez -> el primer piso la tercera vez
      - name: page
        match: '(?<![\p{L}.])p\.'
        followed_by: ["{digits}"]
        say: [página, p]
        example: p. 12 -> página doce
      - name: numero
        match: '{start}(?i:n\.?[°º]|n[úu]m\.|no\.)'
        followed_by: ["{digits}"]
        say: [número, "{0}"]
        example: n.º 5 -> número cinco
      - name: time in a zone
        kind: time
        entity: time
        match: "{dotted_time}"
        followed_by: ["{zone}"]
        say: ["{time:clock}", "{time:hour_less}", "{time:until_hour}", "{time:series}"]
        example: 10.30 GMT -> diez y treinta gmt
    forms:
      spell: [{match: '\d{1,27}', say: ["{0:cardinal}"]}]
      whole:
        - {say: ["{0:spell}"]}
        - {match: '\d*1(?:\d{3})+', say: ["{0:spell:unshortened}"]}
        - {match: '2(?P<n>[1-9])', say: ["veinte y {n:spell}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{9})', say: ["{n:spell:masculine} (millardos|millardo) {rest:remainder}"]}
        - {match: '1(?P<rest>\d{3})', say: ["un mil {rest:remainder}"]}
        - {match: '(?P<n>\d+00)1', say: ["{n:tens:spell} y uno"]}
      # "Veintiuno mil" is frowned on, but often heard.
      unshortened:
        - {match: '(?P<a>.*?)(?P<one>[uú]n)(?P<b> (?:mil|\w+illones).*)', say: ["{a}({one}|uno){b:unshortened}"], only: true}
        - {say: ["{0}"]}
      remainder: [{match: "0+", say: [""], only: true}, {say: ["{0:plain}"]}]
      # Mexico and its neighbours swap the two marks.
      amount:
        - {match: '(?P<n>[1-9]\d{0,2})\.(?P<d>\d{3})', say: ["{0:bare:whole}", "{n:spell} punto {d:digits}"]}
        - {match: '(?P<n>[1-9]\d{0,2}),000', say: ["{0:bare:whole}", "{n:spell} coma cero cero cero"], only: true}
        - {match: '(?P<n>[1-9]\d{0,2}),(?P<d>\d{3})', say: ["{n:spell} coma {d:decimals}", "{0:bare:whole}"]}
      masculine:
        - {match: '(?P<a>.*)veintiuno *', say: ["{a}veintiún"], only: true}
        - {match: '(?P<a>.*)\buno *', say: ["{a}un"], only: true}
      # Millions stay masculine, whatever they count.
      feminine:
        - {match: '(?P<a>.*ll(?:ón|ones|ardos?))(?P<b>.*)', say: ["{a}{b:feminine}"], only: true}
        - {match: '(?P<a>.*?)ientos(?P<b>.*)', say: ["{a}ientas{b:feminine}"]}
        - {match: '(?P<a>.*ientos .*mil )(?P<b>.*)', say: ["{a}{b:feminine}"]}
        - {match: '.*ientos.*', say: [], only: true}
        - {match: '(?P<a>.*?)(?P<one>[uú]n)(?P<b> mil.*)', say: ["{a}({one}|una){b:feminine}"], only: true}
        - {match: '(?P<a>.*?)uno\b(?P<b>.*)', say: ["{a}una{b:feminine}"], only: true}
      number:
        - {match: '\d{8,10}|\d{3} \d{3} \d{3}', say: ["{0:amount:inflected}", "{0:bare:telephone}", "{0:bare:digits}"]}
      # In twos and threes, none of which may run into the next: 600 12 is not 612, unless it starts nine digits.
      telephone:
        - {match: '\d{2,3}', say: ["{0:group}"], only: true}
        - {match: '(?P<a>\d\d(?:\d(?<!00))?)(?P<b>\d\d+)', say: ["{a:group} {b:telephone}"]}
        - {match: '(?P<a>\d\d)(?P<b>\d\d+)', say: ["{a:group} {b:telephone}"]}
        - {match: '(?P<a>\d00)(?P<b>\d{6})', say: ["{a:group} {b:telephone}"]}
        - {match: '(?P<a>[1-9]\d[1-9])(?P<b>\d{6})', say: ["{a:spell} {b:pieces}"]}
      decimals: [{match: '0*[1-9]\d{0,2}', say: ["{0:as_number}"]}]
      as_number: [{match: '(?P<zeros>0*)(?P<n>\d+)', say: ["{zeros:each.digit} {n:spell}"]}]
      nth:
        - {match: "1000000000", say: [milmillonésimo], only: true}
        - {match: '[1-9]\d{9,11}', say: ["{0:spell}"], only: true}
        - {match: '0+|\d{10,}', say: ["{0:amount}"], only: true}
        - {match: '0+(?P<n>\d+)', say: ["{n:nth}"], only: true}
        - {match: "1000000", say: [millonésimo], only: true}
        - {match: '(?P<n>\d{1,3})000000', say: ["{n:spell:masculine:closed}millonésimo"], only: true}
        - {match: "11", say: [undécimo]}
        - {match: "12", say: [duodécimo]}
        - {match: "18", say: [decimoctavo]}
        - {match: "28", say: [vigésimo octavo, vigesimoctavo]}
        - {match: '1(?P<n>[1-9])', say: ["(decimo|décimo ){n:nth}"], only: true}
        - {match: '(?P<tens>[2-9])(?P<n>[1-9])', say: ["{tens:ordinal_tens}{n:nth}"], only: true}
        - {match: '(?P<h>\d+)(?P<n>(?!00)\d\d)', say: ["{h:hundreds:nth} {n:nth}"], only: true}
        - {match: '(?P<n>[2-9]|\d\d\d?)000', say: ["{n:spell:masculine:closed}milésimo", "{n:spell:masculine} milésimo"], only: true}
        - {match: '(?P<k>\d*[1-9])(?P<n>[1-9]00)', say: ["{k:thousands:nth} {n:nth}"], only: true}
        - {match: '\d{1,4}', say: ["{0:ordinal_word}"], only: true}
        - {say: ["{0:spell}"]}
      # As num2words and CLDR write them, mistakes included, but not num2words' billonésimo for a thousand millions.
      library_ordinal:
        - {match: '[1-9]\d{1,8}', say: ["{0:ordinal}"]}
        - {match: '[1-9]\d{2,11}', say: ["{0:spellout-ordinal-masculine}", "{0:spellout-ordinal-masculine-adjective}"]}
      library_feminine: [{match: '[1-9]\d{2,11}', say: ["{0:spellout-ordinal-feminine}"]}]
      tens: [{say: ["{0}0"]}]
      hundreds: [{say: ["{0}00"]}]
      thousands: [{say: ["{0}000"]}]
      closed:
        - {match: '(?P<a>.+?)(?P<and> y)? (?P<b>.+)', say: ["{a}{and:i}{b:closed}"], only: true}
        - {match: '(?P<a>.*)é(?P<b>.*)', say: ["{a}e{b}"], only: true}
        - {match: '(?P<a>.*)ó(?P<b>.*)', say: ["{a}o{b}"], only: true}
        - {match: '(?P<a>.*)ú(?P<b>.*)', say: ["{a}u{b}"], only: true}
        - {say: ["{0}"]}
      i: [{say: [i]}]
      feminine_ordinal:
        - {match: '(?P<a>.*?(?:[mrdtv]|en))o(?P<b>| .+)', say: ["{a}a{b:feminine_ordinal}"]}
        - {match: '(?P<a>\w+imo) (?P<b>\w+)o', say: ["{a} {b}a"], only: true}
        - {match: '.*o', say: [], only: true}
        - {say: ["{0}"]}
      short_ordinal:
        - {match: '(?P<a>.*(?:primer|tercer))o', say: ["{a}"], only: true}
        - {say: ["{0}"]}
      degrees: [{match: '(?P<n>\d+)º', say: ["{n:count} (grados|grado)"]}]
      fraction:
        - {match: '(?P<n>\d+) 1/2', say: ["{n:amount:inflected} y (medio|media)"], only: true}
        - {match: '(?P<n>\d+) 1/4', say: ["{n:amount:inflected} y (un|) cuarto"], only: true}
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:amount:inflected} y {f:fraction}"]}
        - {match: "1/2", say: [medio, media, un medio, "(la|una|) mitad"]}
        - {match: '1/(?P<b>.+)', say: ["un {b:bare:part}", "una {b:bare:feminine_part} (parte|)"]}
        - match: '(?P<a>\d+)/(?P<b>.+)'
          say: ["{a:count} {b:bare:part}s", "{a:feminine_count} {b:bare:feminine_part}s (partes|)",
                "{a:plain} (sobre|entre|de) {b:bare:spell}"]
      part:
        - {match: "2", say: [medio], only: true}
        - {match: "3", say: [tercio], only: true}
        - {match: '[4-9]|10|[1-9]00+', say: ["{0:nth}"]}
        - {match: "100", say: [centavo]}
        - {match: '(?!10$)[1-9]\d\d?', say: ["{0:spell:closed:avo}", "{0:nth}"]}
      avo:
        - {match: '(?P<a>.*)a', say: ["{a}avo"], only: true}
        - {match: '(?P<a>.*un)o', say: ["{a}(avo|oavo)"], only: true}
        - {match: '(?P<a>.*)ocho', say: ["{a}(ochoavo|ochavo)"], only: true}
        - {say: ["{0}avo"]}
      feminine_part:
        - {match: "3", say: [tercera], only: true}
        - {say: ["{0:part:feminine_ordinal}"]}
      day:
        - {match: "0?1", say: [uno, primero], only: true}
        - {say: ["{0:unpadded:whole}"]}
      of_year: [{say: ["(de|del|) {0:amount}"]}]
      date:
        - match: '(?P<d>{day})[./-](?P<m>{month_number})(?:[./-](?P<y>\d{4}|\d\d))?'
          say: ["{d:day} (de {m:unpadded:month}|del {m:plain}) {y:of_year}"]
      clock:
        - {match: '(?P<h>\d+)(?:\D+00){0,2}\D*', say: ["{h:hour} (|horas|hora|en punto|cero cero)", "{h:noon}", "{h:hour_of_12:hour} {h:late_part}"]}
        - match: '(?P<h>\d+)\D+(?P<m>(?!00)\d\d)\D*'
          say:
            - "{h:hour} (y|con|) {m:past} (|horas)"
            - "{h:hour_of_12:hour} y {m:quarters}"
            - "{h:hour} (horas|hora) (y|con|) {m:past}"
            - "{h:hour_of_12:hour} (y|) {m:past} {h:late_part}"
        - match: '(?P<h>\d+)\D+(?P<m>\d\d)\D+(?P<s>\d\d)\D*'
          say: ["{h:hour} (horas|hora) (|y) {m:plain:masculine} (minutos|minuto) (y|) {s:plain:masculine} (segundos|segundo)"]
      hour_less:
        - {match: '(?P<h>\d+)\D+(?P<m>\d\d)\D*', say: ["{h:unpadded:next_hour:any_hour} menos {m:minutes_left:to}"]}
      until_hour:
        - match: '(?P<h>\d+)\D+(?P<m>\d\d)\D*'
          say: ["{m:minutes_left:to} para (las|la) {h:unpadded:next_hour:any_hour}"]
      either_article: [{say: [las, la]}]
      hour: [{say: ["{0:plain:feminine}", "{0:plain:inflected}"]}]
      any_hour: [{say: ["{0:hour_of_12:hour}", "{0:hour}"]}]
      noon: [{match: "12", say: [mediodía, doce del mediodía]}, {match: "0?0|24", say: [medianoche]}]
      late_part:
        - {match: '1[3-9]|20', say: [de la tarde]}
        - {match: '19|2\d|0?0', say: [de la noche]}
      half_day:
        - {match: '(?i)a.*', say: [de la mañana, am, a eme, de la madrugada, de la noche]}
        - {match: '(?i)p.*', say: [de la tarde, pm, pe eme, de la noche, del mediodía]}
      quarters: [{match: "15", say: [cuarto]}, {match: "30", say: [media]}, {match: "45", say: [tres cuartos]}]
      past: [{say: ["{0:plain}", "{0:quarters}", "{0:plain:masculine} (minutos|minuto)", "{0:digits}"]}]
      to: [{match: "15", say: ["(|un) cuarto"]}, {say: ["{0:spell}", "{0:spell:masculine} (minutos|minuto)"]}]
      cent:
        - {match: '(?i)£|gbp|libras?', say: [peniques, penique], only: true}
        - {match: '(?i)€|eur|euros?|₧|₡|chf|fr\.?', say: [céntimos, céntimo]}
        - {say: [centavos, centavo, céntimos, céntimo]}
      and: [{say: [con, y, ""]}]
      of: [{match: "(?i)mil", say: [""], only: true}, {say: [de, ""]}]
      per: [{say: [por, a la, al, ""]}]
      between:
        - {match: "-", say: [a, al, y, menos]}
        - {match: ":", say: [a, entre]}
        - {match: "[x×]", say: [por, x]}
      measure:
        - {match: '(?P<n>\d+)(?: 1/2|[.,]5) ?(?P<u>\D+?)\.?', say: ["{n:count} ({u:unit}|{u:scale}) y (medio|media)"]}
        - {match: '100 ?%', say: [ciento por ciento]}
        - {match: '(?P<n>(?:\d+ )?\d+/\d+) ?(?P<u>[^\d ]\D*)', say: ["{n:fraction} de {u:unit.one}"]}
        - {match: '(?P<n>\d+)°', say: ["{n:nth}", "{n:nth:short_ordinal}"]}
    tables:
      link: [de]
      digit: {0: cero, 1: uno, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve}
      sign: {",": [coma, punto, con], ".": [punto, coma, con], "-": menos, /: [barra, diagonal]}
      ordinal_word:
        {1: primero, 2: segundo, 3: tercero, 4: cuarto, 5: quinto, 6: sexto, 7: [séptimo, sétimo], 8: octavo,
         9: [noveno, nono], 10: décimo, 20: vigésimo, 30: trigésimo, 40: cuadragésimo, 50: quincuagésimo,
         60: sexagésimo, 70: septuagésimo, 80: octogésimo, 90: nonagésimo, 100: centésimo, 200: ducentésimo,
         300: tricentésimo, 400: cuadringentésimo, 500: quingentésimo, 600: sexcentésimo, 700: septingentésimo,
         800: octingentésimo, 900: [noningentésimo, nongentésimo], 1000: milésimo}
      ordinal_tens:
        {2: ["vigésimo ", vigesimo], 3: ["trigésimo ", trigesimo], 4: ["cuadragésimo ", cuadragesimo],
         5: ["quincuagésimo ", quincuagesimo], 6: ["sexagésimo ", sexagesimo], 7: ["septuagésimo ", septuagesimo],
         8: ["octogésimo ", octogesimo], 9: ["nonagésimo ", nonagesimo]}
      month:
        {1: enero, 2: febrero, 3: marzo, 4: abril, 5: mayo, 6: junio, 7: julio, 8: agosto, 9: septiembre,
         10: octubre, 11: noviembre, 12: diciembre}
      month_name:
        {enero: enero, febrero: febrero, marzo: marzo, abril: abril, mayo: mayo, junio: junio, julio: julio,
         agosto: agosto, septiembre: septiembre, octubre: octubre, noviembre: noviembre, diciembre: diciembre,
         ene: enero, feb: febrero, mar: [mar, marzo, martes], abr: abril, may: mayo, jun: junio, jul: julio, ago: agosto,
         sep: septiembre, sept: septiembre, oct: octubre, nov: noviembre, dic: diciembre}
      weekday:
        {lun: lunes, mart: martes, mié: miércoles, miér: miércoles, miérc: miércoles, jue: jueves, juev: jueves,
         vie: viernes, vier: viernes, sáb: sábado, dom: domingo}
    nouns:
      scale:
        {mil: mil, millón: millón/millones, millones: millón/millones, mill: millón/millones,
         mil millones: mil millones, billón: billón/billones, billones: billón/billones,
         trillón: trillón/trillones, trillones: trillón/trillones, millardo: millardo(s), millardos: millardo(s),
         cuatrillón: cuatrillón/cuatrillones, cuatrillones: cuatrillón/cuatrillones}
      currency:
        {€: euro(s), eur: euro(s), euro: euro(s), euros: euro(s), $: [dólar(es), peso(s)], dólar: dólar(es),
         dólares: dólar(es), peso: peso(s), pesos: peso(s), us$: [dólar(es) estadounidense(s), dólar(es)],
         usd: [dólar(es) estadounidense(s), dólar(es), dólar(es) americano(s)], u$s: dólar(es),
         cad: dólar(es) canadiense(s), aud: dólar(es) australiano(s), hkd: dólar(es) de hong kong,
         hk$: dólar(es) de hong kong, nzd: dólar neozelandés/dólares neozelandeses, sgd: dólar(es) de singapur,
         £: [libra(s), libra(s) esterlina(s)], gbp: [libra(s) esterlina(s), libra(s)],
         chf: [franco(s) suizo(s), franco(s)], fr: franco(s), kr: corona(s),
         rs: rupia(s), ₨: rupia(s), ƒ: florín/florines, awg: florín arubeño/florines arubeños,
         mex$: peso(s) mexicano(s), col$: peso(s) colombiano(s), ar$: peso(s) argentino(s),
         bzd: dólar(es) beliceño(s), sek: corona(s) sueca(s), nok: corona(s) noruega(s),
         dkk: corona danesa/coronas danesas, zł: esloti(s), ₫: dong(s), ₴: grivna(s), ₦: naira(s),
         ₣: franco(s), mk: marco(s), ₧: peseta(s),
         ptas: peseta(s), ¥: [yen(es), yuan(es)], jpy: [yen(es), yen japonés/yenes japoneses], cny: yuan(es),
         ₩: won(es), krw: [won(es), won(es) surcoreano(s)], ₽: rublo(s), rub: rublo(s), ₹: rupia(s), inr: rupia(s),
         ₺: lira(s), ₤: lira(s), ₪: séquel(es), ฿: baht(s), ₿: bitcóin/bitcoines, ¢: [centavo(s), céntimo(s)],
         mxn: [peso(s) mexicano(s), peso(s)], mx$: [peso(s) mexicano(s), peso(s)],
         ars: [peso(s) argentino(s), peso(s)], clp: [peso(s) chileno(s), peso(s)],
         cop: [peso(s) colombiano(s), peso(s)], uyu: [peso(s) uruguayo(s), peso(s)],
         dop: [peso(s) dominicano(s), peso(s)], rd$: [peso(s) dominicano(s), peso(s)],
         cup: [peso(s) cubano(s), peso(s)], ₱: peso(s), bob: boliviano(s), bs: [bolívar(es), boliviano(s)],
         pen: [sol(es), nuevo(s) sol(es)], s/: sol(es), s/.: sol(es), ₡: colón/colones,
         crc: [colón/colones, colón costarricense/colones costarricenses], nio: córdoba(s), c$: córdoba(s),
         gtq: quetzal(es), hnl: lempira(s), pab: balboa(s), ₲: guaraní(es), pyg: guaraní(es),
         brl: [real(es) brasileño(s), real(es)], r$: [real(es), real(es) brasileño(s)],
         M€: millón de euros/millones de euros}
      unit:
        {"%": [por ciento, por cien], ‰: por mil, °: grado(s), °C: [grado(s) celsius, grado(s) centígrado(s), grado(s)],
         ° C: [grado(s) celsius, grado(s) centígrado(s), grado(s)], ºC: [grado(s) celsius, grado(s) centígrado(s), grado(s)],
         º C: [grado(s) celsius, grado(s) centígrado(s), grado(s)], °F: grado(s) fahrenheit, ° F: grado(s) fahrenheit,
         ºF: grado(s) fahrenheit, º F: grado(s) fahrenheit, °K: [grado(s) kelvin, kelvin], ° K: [grado(s) kelvin, kelvin],
         nm: nanómetro(s), μm: micrómetro(s), mm: milímetro(s), cm: centímetro(s), dm: decímetro(s), m: metro(s),
         km: kilómetro(s), ft: pie(s), mm²: milímetro(s) cuadrado(s), cm²: centímetro(s) cuadrado(s),
         m²: metro(s) cuadrado(s), m2: metro(s) cuadrado(s), km²: kilómetro(s) cuadrado(s),
         km2: kilómetro(s) cuadrado(s), cm³: centímetro(s) cúbico(s), cm3: centímetro(s) cúbico(s),
         cc: centímetro(s) cúbico(s), m³: metro(s) cúbico(s), m3: metro(s) cúbico(s), km³: kilómetro(s) cúbico(s),
         ml: mililitro(s), cl: centilitro(s), dl: decilitro(s), l: litro(s), μg: microgramo(s), mg: miligramo(s),
         g: gramo(s), gr: gramo(s), kg: [kilogramo(s), kilo(s)], t: tonelada(s), lb: libra(s), lbs: libra(s),
         oz: onza(s), ms: milisegundo(s), s: segundo(s), seg: segundo(s), min: minuto(s), h: hora(s),
         kmh: kilómetro(s) por hora, kph: kilómetro(s) por hora, mph: milla(s) por hora,
         rpm: revolución por minuto/revoluciones por minuto, Hz: [hercio(s), hertz], kHz: [kilohercio(s), kilohertz],
         MHz: [megahercio(s), megahertz], GHz: [gigahercio(s), gigahertz], mV: milivoltio(s), V: voltio(s),
         kV: kilovoltio(s), W: [vatio(s), watt(s)], kW: [kilovatio(s), kilowatt(s)], MW: [megavatio(s), megawatt(s)],
         mW: milivatio(s), GW: gigavatio(s), kWh: [kilovatio(s) hora, kilovatio(s) por hora], kcal: kilocaloría(s),
         hPa: hectopascal(es), dB: [decibelio(s), decibel(es)], kB: kilobyte(s), MB: [megabyte(s), mega(s)],
         GB: [gigabyte(s), giga(s)], TB: terabyte(s), Mbps: megabit(s) por segundo}
    entity_words:
      - {name: other measures, after: number, match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure,
         words: [año(s|), mes(es|), semana(s|), día(s|), millas]}
      - {name: currencies, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: amount, words: ["(de |){currency}"]}
      - {name: units, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure, words: ["(de |){unit}"]}
      - {name: between a month and its year, after: date, match: '\D+', entity: date, words: [de, del]}
