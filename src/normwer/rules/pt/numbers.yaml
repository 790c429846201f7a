# Portuguese numbers, dates, times, money and measures. The profile is ../pt.yaml.
# The default is Brazilian, and the European words are readings.
format: 2
extends: ../shared/numbers.yaml
steps:
  - name: numbers
    language: pt_BR
    tidy: {",": ""}
    parts:
      feminine_noun: '(?i:h|hs|hrs?|horas?|t|mi|mph|rpm|lbs?|oz|pol|k?cal|£|gbp|₹|inr|₺)'
      # The C of 20º C, where º stands for the degree sign.
      temperature_scale: '[CF]\b'
      half_day: '(?i:[ap]\.?m\b\.?|da[ ](?:manhã|tarde|noite|madrugada)\b)'
      o_clock: '[ ]?(?i:h|hs|hrs?)\b'
    rules:
      # The article is taken in, since "às 12h" is also "ao meio-dia". 10.30 is a time only after "às".
      - name: time
        entity: time
        match: |-
          (?x) (?: \b(?P<article>(?i:{article})) [ ] )?
          (?: (?P<time> {hour}:{minute}(?::{minute})? | (?<=[àÀ]s[ ]){hour}\.{minute} ) (?![:.,]?\d)
              (?: {o_clock} | [ ]horas\b | min\b )?
            | (?P<time> {hour}[ ]?[hH][ ]?{minute} (?:[ ]?min|m)? (?:[ ]?{minute}[ ]?s(?:eg)?)? ) (?![.,]\d) \b
            | (?P<time>{hour}) (?: {o_clock} | (?=[ ]?(?i:[ap]\.?m)\b) ) )
          (?: [ ]?(?P<half>{half_day}) )?
        say:
          - "{article} {time:clock} {half:half_day}"
          - when: {half: ""}
            say: ["{article} {time:series}", "{article} {time:twelve_hour_clock} {time:late_part}",
                  "{article:article} {time:twelve_hour_clock:with_other_article} {time:late_part}"]
          - when: {half: '(?i)p.*|.*(?:tarde|noite)'}
            say: ["{article} {time:twelve_hour_clock} {half:half_day}",
                  "{article:article} {time:twelve_hour_clock:with_other_article} {half:half_day}"]
          - "{article:article} {time:clock:with_other_article} {half:half_day}"
        example: às 14h30 -> às catorze e trinta
      - name: day
        entity: date
        match: '(?P<day>{day})(?:\.?[º°o])?(?: de |[ /-]){named_month}(?:(?: de |[/-])(?P<year>\d{4})\b)?'
        say: ["{day:day} (de|) {month:month_name} {year:of_year}"]
        example: 1 out. de 2020 -> primeiro de outubro de dois mil e vinte
      - name: month
        entity: date
        match: '{start}{named_month}(?:/|[ ](?:de[ ])?)(?P<year>(?:1[5-9]|20)\d\d)\b(?![.,]\d)'
        not_preceded_by: ["{digits}/"]
        say: ["{0:month_and_year}"]
        example: fev/2020 -> fevereiro de dois mil e vinte
      # The shapes that are neither a fraction nor a whole date with its day first.
      - name: other date
        kind: date
        entity: date
        match: |-
          (?x) (?: {day}/0[1-9] | (?:0[1-9]|1[3-9]|2\d|3[01])/1[0-2] | (?:0[1-9]|1[0-2])/(?:19|20)\d\d
                 | {month_number}/(?:1[3-9]|2\d|3[01])/\d{4} | \d{4}(?P<mark>[./]){month_number}(?P=mark){day} )
          (?![./-]?\d)
        say: ["{0:date}", "{0:series}", "{0:fraction}"]
        example: em 25/04 -> em vinte e cinco de abril
      - name: ordinal
        entity: number
        match: '(?P<n>{integer})(?:\.?º|\.°|\.?o(?=s?\b))(?P<plural>s\b)?'
        not_followed_by: ["{temperature_scale}"]
        say:
          - when: {plural: ""}
            say: ["{n:bare:nth}", "{n:bare:nth:feminine_ordinal}", "{0:degrees}"]
          - "{n:bare:nth:plural}"
        example: o 2.º lugar -> o segundo lugar
      - name: feminine ordinal
        kind: ordinal
        entity: number
        match: '(?P<n>{integer})(?:\.?ª|\.?(?P<letter>a)(?=s?\b))(?P<plural>s\b)?'
        say:
          - when: {plural: ""}
            say: ["{n:bare:nth:feminine_ordinal}"]
          - when: {plural: s}
            say: ["{n:bare:nth:feminine_ordinal:plural}"]
          - when: {letter: a}
            say: ["{n:number} a{plural}"]
        example: a 3.ª vez -> a terceira vez
      # Keyboards have the degree sign where the ordinal mark is wanted.
      - name: ordinal with a degree sign
        kind: ordinal
        entity: number
        match: '(?P<n>[1-9]\d{0,2})°'
        followed_by: [" {ranked}"]
        say: ["{n:nth}", "{n:nth:feminine_ordinal}"]
        example: no 3° andar -> no terceiro andar
      # A decimal before a scale is also said as its parts: "dois milhões e meio".
      - name: money in parts
        kind: money
        entity: amount
        match: |-
          (?x) (?: {start} (?P<c>(?:R|US)?\p{Sc}) [ ]? )? (?P<sum> (?P<n>\d{1,3}[.,]\d{1,3}) {scaled} )
          (?(c)| (?:[ ]de)? [ ] (?P<c>\p{Sc}|euros|dólares|reais) {end} )
        say: ["{n:scale_count} {s:scale} {s:of} {c:currency}", "{sum:measure} {s:of} {c:currency}"]
        example: R$ 2,5 bi -> dois vírgula cinco bilhões de reais
      - name: price per unit
        entity: amount
        match: '(?<=[\d\p{Sc}]|reais|euros|dólares)/(?P<per>\p{L}{1,7}[²³]?){end}'
        say: ["{per:per} {per:period}", "{per:per} {per:unit.one}"]
        example: R$ 5/kg -> cinco reais por quilograma
      - name: letter that may be a unit
        preceded_by: ["{digits}"]
        match: '(?![Ad]\. ?[Cc]\b)[ABCFGJKMNdk]{end}'
        say: ["{0}", "{0:letter_unit}"]
        written: false
        example: 15 A -> quinze a
      # Telephone numbers and postcodes, which are no ranges.
      - name: hyphen in a code
        entity: code
        match: '(?<=(?<![\d.,])\d{5}|\(\d\d\) ?\d{4})-(?=\d{3,4}\b)|(?<=\b\d{4})-(?=\d{3}\b)'
        say: ["", traço, hífen, a]
        example: 01310-100
      - name: numero
        match: '{start}(?i:n\.?[°º]|n[úu]m\.|nro\.?|n\.)'
        followed_by: ["{digits}"]
        say: [número]
        example: n.º 5 -> número cinco
      - name: page
        match: '(?<![\p{L}.])p\.'
        followed_by: ["{digits}"]
        say: [página, p]
        example: p. 12 -> página doze
      # Washington D.C. has capitals, and no number before it.
      - name: era
        entity: date
        match: '{start}(?:(?P<era>[ad])\. ?[Cc]|(?<=[\dIVX] )(?i:(?P<era>[ad])(?:\. ?)?c)){end}'
        say: ["{era:era}", "{era}c", "{era} c"]
        example: 400 a.C. -> quatrocentos antes de cristo
      - name: initial that may be a title
        match: '(?<![\p{L}.])(?P<letter>[DRS])\.'
        followed_by: [" {capitalized}"]
        say: ["{letter}", "{letter:title}"]
        written: false
        example: D. Pedro -> d pedro
      # In lower case these are a verb and a letter.
      - name: numeral in capitals
        match: '\b(?:VI|(?<=\p{Lu}\p{Ll}{2,20} )I|I(?= \p{Lu}\p{Ll})){end}'
        say: ["{0}", "{0:roman:nth}", "{0:roman:nth:feminine_ordinal}", "{0:roman:spell}"]
        written: false
        example: João VI -> joão vi
    forms:
      spell: [{match: '\d{1,15}', say: ["{0:cardinal}"]}]
      whole:
        - {say: ["{0:short_scale:with_or_without_e}", "{0:long_scale:with_or_without_e}", "{0:spell:european:with_or_without_e}"]}
        - {match: '1\d{3}', say: ["(um|hum) {0:spell:with_or_without_e}"]}
        - {match: '(?P<n>\d{1,3})500000', say: ["{n:millions} e meio"]}
        - {match: "500000", say: [meio milhão]}
      # In Brazil each name is a thousand times the one before, and in Portugal a million times.
      short_scale:
        - {match: '0+', say: [zero], only: true}
        - {match: '\d{1,15}', say: ["{0:spell}"], only: true}
        - {match: '(?P<n>\d{1,3})(?P<rest>(?:\d{3}){5,7})', say: ["{n:spell} {0:great_name} {rest:short_rest}"]}
      great_name:
        - {match: '\d{16,18}', say: ["(quatri|quadri){0:illion}"]}
        - {match: '\d{19,21}', say: ["quinti{0:illion}"]}
        - {match: '\d{22,24}', say: ["sexti{0:illion}"]}
      illion: [{match: '1(?:\d{3})+', say: [lhão], only: true}, {say: [lhões]}]
      short_rest: [{match: '0+', say: [""], only: true}, {say: ["{0:unpadded:short_scale}"]}]
      long_scale:
        - {match: '(?P<n>\d{4,6})(?P<rest>\d{6})', say: ["{n:millions} {rest:long_rest}"]}
        - {match: '1(?P<rest>\d{12})', say: ["um bilião {rest:long_rest}"], only: true}
        - {match: '(?P<n>\d{1,6})(?P<rest>\d{12})', say: ["{n:spell} biliões {rest:long_rest}"]}
      long_rest:
        - {match: '0+', say: [""], only: true}
        - {match: '0*(?P<n>[1-9]\d{9,})', say: ["{n:long_scale}"], only: true}
        - {say: ["{0:plain}"]}
      millions: [{match: "1", say: [um milhão], only: true}, {say: ["{0:spell} milhões"]}]
      european:
        - {say: ["{0}"]}
        - {match: 'um bilhão(?P<rest>.*)', say: ["(|um )mil milhões{rest}"]}
        - {match: '(?P<a>.*) bilhões(?P<rest>.*)', say: ["{a} mil milhões{rest}"]}
      # Speakers differ on the "e" between two groups of three digits.
      with_or_without_e:
        - match: '(?P<a>.*?(?:mil|ão|ões)) (?P<e>e )?(?P<b>(?!\w+ões)\w.*)'
          say: ["{a} ({e}|e |){b:with_or_without_e}"]
          only: true
        - {say: ["{0}"]}
      # Millions stay masculine, whatever they count.
      feminine:
        - {match: '(?P<a>.*(?:ão|ões))(?P<b>.*)', say: ["{a}{b:feminine}"], only: true}
        - {match: '(?P<a>.*?)\b(?P<word>um|dois|\w+entos)\b(?P<b>.*)', say: ["{a}{word:feminine_word}{b:feminine}"], only: true}
      # In speech the last word alone often agrees with the noun.
      inflected: [{match: '(?P<a>.*entos .*\b)(?P<last>um|dois) *', say: ["{0}", "{a}{last:feminine_word}"]}]
      feminine_word: [{match: um, say: [uma]}, {match: dois, say: [duas]}, {match: '(?P<a>.+)os', say: ["{a}as"]}]
      amount:
        # So many digits with no separator are a code, such as a card's number.
        - {match: '\d{16,}', say: ["{0:each.digit}"]}
      number:
        - {match: "1", say: [um, primeiro]}
        - {match: '0[.,]5', say: ["{0:amount}", meio, meia]}
        - {match: '[1-9]\d{8}|\d{3} \d{3} \d{3}', say: ["{0:amount:inflected}", "{0:bare:telephone}"]}
      telephone:
        - {match: '(?P<a>\d{3})(?P<b>\d{3})(?P<c>\d{3})', say: ["{a:group} {b:group} {c:group}"]}
        - {match: '(?P<a>\d\d)(?P<b>\d{3})(?P<c>\d\d)(?P<d>\d\d)', say: ["{a:group} {b:group} {c:group} {d:group}"]}
        - {say: ["{0:digits}"]}
      decimals:
        - {match: '[1-9]\d', say: ["{0:spell}"]}
        - {match: '\d{4,12}', say: ["{0:each.digit}", "{0:twos_and_threes}"]}
      twos_and_threes:
        - {match: '(?P<zeros>0*)(?P<a>[1-9]\d)(?P<b>\d*)', say: ["{zeros:each.digit} {a:spell} {b:twos_and_threes}"]}
        - {match: '(?P<zeros>0*)(?P<a>[1-9]\d\d)(?P<b>\d*)', say: ["{zeros:each.digit} {a:spell} {b:twos_and_threes}"]}

      nth:
        - {match: '0+|\d{13,}', say: ["{0:amount}"], only: true}
        - {match: '0+(?P<n>\d+)', say: ["{n:nth}"], only: true}
        - {match: '\d00?|\d|1000', say: ["{0:ordinal_word}"], only: true}
        - {match: '(?P<tens>\d)(?P<n>\d)', say: ["{tens:tens:nth} {n:nth}", "{0:ordinal_word}"], only: true}
        - {match: '(?P<h>\d)(?P<n>\d\d)', say: ["{h:tens:tens:nth} {n:nth}"], only: true}
        - {match: '1(?P<n>\d{3})', say: ["milésimo {n:nth}"], only: true}
        # Grammars differ on 2000th: "segundo milésimo" or "dois milésimo".
        - {say: ["{0:ordinal:variant_ordinal:european_ordinal}", "{0:counted_ordinal:european_ordinal}"]}
      european_ordinal:
        - {say: ["{0}"]}
        - {match: '(?P<a>.*)bilionésimo(?P<b>.*)', say: ["{a}(milésimo|mil) milionésimo{b}"]}
      counted_ordinal:
        - {match: '0+', say: [""], only: true}
        - {match: '0*(?P<n>\d{1,3}|1\d{3})', say: ["{n:nth}"], only: true}
        - {match: '0*(?P<n>\d{1,3})(?P<rest>\d{3})', say: ["{n:spell} milésimo {rest:counted_ordinal}"], only: true}
        - {match: '0*(?P<n>\d{1,6})(?P<rest>\d{6})', say: ["{n:spell} milionésimo {rest:counted_ordinal}"]}
        - {match: '(?P<n>\d{1,3})(?P<rest>\d{9})', say: ["{n:spell} bilionésimo {rest:counted_ordinal}"]}
      tens: [{say: ["{0}0"]}]
      variant_ordinal:
        - {match: '(?P<a>.*?(?:quadri|septi))(?P<b>gent.*)', say: ["{a}(n|){b:variant_ordinal}"], only: true}
        - {say: ["{0}"]}
      feminine_ordinal:
        - {match: '(?P<a>\w*(?:im|eir|und|quart|quint|sext|oitav|non))o *(?P<b>\S.*)?', say: ["{a}a {b:feminine_ordinal}"], only: true}
        - {match: '(?P<a>\S++) *(?P<b>\S.*)?', say: ["{a:feminine} {b:feminine_ordinal}"]}
      plural: [{match: '(?P<a>\S++) *(?P<b>\S.*)?', say: ["{a}s {b:plural}"]}]
      degrees: [{match: '(?P<n>\d+)º', say: ["{n:count} (graus|grau)"]}]
      fraction:
        - {match: '(?P<n>\d+) 1/2', say: ["{n:amount:inflected} e (meio|meia|um meio)"], only: true}
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:amount:inflected} (e|inteiros e|inteiro e) {f:fraction}"]}
        - {match: "1/2", say: [meio, meia, um meio, metade]}
        - {match: '1/(?P<b>(?![12]$)[\d.]+)', say: ["um {b:bare:part}", "(uma|a) {b:bare:nth:feminine_ordinal} parte"]}
        - {match: '(?P<a>(?!1/)\d+)/(?P<b>[1-9][\d.]*)', say: ["{a:plain} {b:bare:parts}"]}
        - {match: '(?P<a>\d+)/(?P<b>[\d.]+)', say: ["{a:plain} (sobre|por|de) {b:bare:plain}"]}
      part:
        - {match: "2", say: [meio], only: true}
        - {match: "3", say: [terço], only: true}
        - {match: '[4-9]|10+', say: ["{0:nth}"]}
        - {match: '\d\d+', say: ["{0:spell} avos"]}
        - {match: '[2-9]0+', say: ["{0:nth}"]}
      parts: [{say: ["{0:part:with_s}"]}]
      with_s: [{match: '(?P<a>.+?)s?', say: ["{a}s"]}]

      day: [{match: "0?1", say: [primeiro, um], only: true}, {say: ["{0:plain}", "{0:digits}"]}]
      of_year:
        - {say: ["(de|) {0:amount}"]}
        - {match: '\d\d', say: ["(de|) {0:with_century:spell}"]}
      with_century: [{say: ["(19|20){0}"]}]
      # "dez 2020" may be two numbers, so a month with no slash or full stop keeps its letters.
      month_and_year:
        - {match: '(?P<m>\w+)(?:\.?/|\. (?:de )?)(?P<y>\d+)', say: ["{m:month_name} {y:of_year}"]}
        - {match: '(?P<m>\w+) (?P<de>de )?(?P<y>\d+)', say: ["({m}|{m:month_name}) {de}{y:amount}"]}
      date:
        - match: '(?P<d>{day})[./-](?P<m>{month_number})(?:[./-](?P<y>\d{4}|\d\d))?'
          say: ["{d:day} (de {m:unpadded:month}|do {m:plain}|do {m:digits}|de {m:plain}) {y:of_year}"]
          only: true
        - {match: '(?P<m>\d\d)/(?P<y>\d{4})', say: ["({m:unpadded:month}|{m:plain}) de {y:amount}"]}
        - {match: '(?P<m>\d\d?)/(?P<d>1[3-9]|[23]\d)/\d{4}', say: ["{0:month_second:date}"]}
        - {match: '\d{4}[./]\d+[./]\d+', say: ["{0:year_last:date}"]}
      month_second: [{match: '(?P<m>\d+)/(?P<d>\d+)/(?P<y>\d+)', say: ["{d}/{m}/{y}"]}]
      year_last: [{match: '(?P<y>\d+)\D(?P<m>\d+)\D(?P<d>\d+)', say: ["{d}/{m}/{y}"]}]

      clock:
        - match: '(?P<h>\d+)(?:\D+00){0,2}\D*'
          say: ["{h:hours}", "{h:hour}", "{h:noon}", "({h:hours}|{h:hour}|{h:noon}) em ponto"]
        - match: '(?P<h>\d+)\D+(?P<m>(?!00)\d\d)\D*'
          say:
            - "({h:hour}|{h:hours}|{h:noon}) e {m:past}"
            - "{h:hours} {m:past}"
            - "{h:hour_of_12:hour} e {m:quarters}"
            - "{m:minutes_left:to} (para {h:unpadded:next_hour:hour_to_come}|{h:unpadded:next_hour:pro_noon})"
            - "{h:unpadded:next_hour:any_hour} menos {m:minutes_left:to}"
        - match: '(?P<h>\d+)\D+(?P<m>\d\d)\D+(?P<s>\d\d)\D*'
          say: ["{h:hours} (|e) {m:unpadded:minutes} (e|) {s:unpadded:seconds}", "{h:hour} e {m:plain} e {s:plain} (|segundos)"]
      twelve_hour_clock:
        - {match: '(?P<h>1[3-9]|2[0-3])(?:\D+00)?\D*', say: ["({h:hour_of_12:hours}|{h:hour_of_12:hour})"]}
        - match: '(?P<h>1[3-9]|2[0-3])\D+(?P<m>(?!00)\d\d)\D*'
          say:
            - "({h:hour_of_12:hour}|{h:hour_of_12:hours}) e {m:past}"
            - "{m:minutes_left:to} para {h:next_hour_of_12:hour:with_article}"
        - match: '(?P<h>1[3-9]|2[0-3])\D+(?P<m>\d\d)\D+(?P<s>\d\d)\D*'
          say: ["{h:hour_of_12:hours} (|e) {m:unpadded:minutes} (e|) {s:unpadded:seconds}"]
      # The readings that do not start with the written hour, so that its article may not fit.
      with_other_article: [{match: '(?:mei[ao]|uma)\b.*|.* (?:para|pro|menos) .*', say: ["{0}"]}]
      hour: [{say: ["{0:plain:feminine}"]}]
      hours: [{match: '0?1', say: [uma hora], only: true}, {say: ["{0:hour} (horas|hora)"]}]
      minutes: [{match: "1", say: [um minuto], only: true}, {say: ["{0:spell} minutos"]}]
      seconds: [{match: "1", say: [um segundo], only: true}, {say: ["{0:spell} segundos"]}]
      noon: [{match: "12", say: [meio dia]}, {match: "0?0|24", say: [meia noite]}]
      pro_noon: [{match: "12", say: [pro meio dia]}]
      any_hour: [{say: ["{0:noon}", "{0:hour_of_12:hour}", "{0:hour}"]}]
      hour_to_come: [{say: ["{0:any_hour:with_article}", "{0:hour_of_12:hours:with_article}"]}]
      with_article:
        - {match: 'meio dia', say: ["(o|) {0}"], only: true}
        - {match: '(?:meia|uma)\b.*', say: ["(a|) {0}"], only: true}
        - {say: ["(as|) {0}"]}
      quarters: [{match: "15", say: [um quarto]}, {match: "30", say: [meia, meio]}, {match: "45", say: [três quartos]}]
      past:
        - {say: ["{0:plain}", "{0:quarters}", "{0:unpadded:minutes}"]}
        - {match: '0\d', say: ["{0:digits}"]}
      to: [{say: ["{0:spell}", "{0:minutes}"]}, {match: "15", say: [um quarto]}]
      late_part: [{match: '1[3-9].*', say: [da tarde]}, {match: '(?:1[89]|2\d).*', say: [da noite]}]
      half_day:
        - {match: '(?i)a.*', say: [da manhã, am, a m, da madrugada], only: true}
        - {match: '(?i)p.*', say: [da tarde, pm, da noite], only: true}
        - {say: ["{0}"]}

      and_cents: [{match: '\d+', say: ["e {0:sum}"]}]
      cent:
        - {match: '(?i)£|gbp', say: [pence, pêni, centavos, centavo], only: true}
        - {match: '(?i)€|eur|euros?', say: ["(cêntimos|cêntimo|centavos|centavo) (|de euro)"], only: true}
        - {say: ["(centavos|centavo|cêntimos|cêntimo) (|de {0:currency.one:first_name})"]}
      first_name: [{match: 'real|dólar|peso', say: ["{0}"]}]
      and: [{say: [e, com, ""]}]
      of: [{match: "(?i)mil", say: [""], only: true}, {say: [de, ""]}]
      per: [{say: [por, ""]}, {match: '(?i)h|horas?', say: [à, a]}]
      between:
        - {match: "-", say: [a, até, e, menos, traço]}
        - {match: ":", say: [a, para, por]}
        - {match: "[x×]", say: [por, vezes, a, x]}
      measure:
        - {match: '(?P<n>[1-9]\d*)(?: 1/2|[.,]5) ?(?P<u>\D+?)\.?', say: ["{n:count} ({u:unit}|{u:scale}) e (meio|meia)"]}
        - {match: '0[.,]5 ?(?P<u>\D+?)\.?', say: ["(meio|meia) ({u:unit.one}|{u:scale.one})"]}
        - match: '(?P<n>[1-9]\d*)[.,](?P<d>\d{1,3}) ?(?P<u>\D+?)\.?'
          say: ["{n:count} ({u:scale}|{u:unit}) e {d:thousandths:plain} (|{u:smaller}) {u:has_smaller}"]
        - {match: '(?P<n>[12])[.,](?P<d>\d\d) ?m', say: ["{n:count} (metro|metros|) e {d:plain} (|centímetros)"]}
        - {match: '(?P<n>\d+/\d+) ?(?P<u>[^\d ]\D*)', say: ["{n:fraction} de {u:unit.one}"]}
        - {match: '(?P<n>\d+)°', say: ["{n:nth}", "{n:nth:feminine_ordinal}"]}
      thousandths: [{match: '\d', say: ["{0}00"]}, {match: '\d\d', say: ["{0}0"]}, {match: '\d{3}', say: ["{0}"]}]
      has_smaller: [{match: '(?i:{smaller})', say: [""]}]
    tables:
      link: [de]
      digit: {0: zero, 1: um, 2: dois, 3: três, 4: quatro, 5: cinco, 6: [seis, meia], 7: sete, 8: oito, 9: nove}
      sign: {",": [vírgula, ponto], ".": [ponto, vírgula], "-": menos, /: barra}
      # Each article of a time, and those that other words for the same time would take.
      article: {às: [à, ao, a], à: [às, ao, a], ao: [às, à], as: [a, o], das: [da, do], pelas: [pela, pelo]}
      era: {a: antes de cristo, d: depois de cristo}
      title: {D: [dom, dona], R: rua, S: [são, santo, santa]}
      period: [hora, dia, semana, mês, ano, noite, pessoa, litro, quilo]
      # Nouns that follow an ordinal and never a number of degrees.
      ranked: [lugar, andar, piso, ano, dia, mês, século, aniversário, período, semestre, trimestre, turno, tempo,
               colocado, ciclo, grau, batalhão, distrito, congresso, festival, título, gol, golo, salário, maior]
      letter_unit:
        {A: [amperes, ampere], B: [bytes, byte], C: [celsius, graus celsius], F: [fahrenheit, graus fahrenheit],
         d: [dias, dia], G: [gigas, giga], J: [joules, joule], K: [kelvin, mil], k: mil,
         M: [milhões, milhão, metros], N: [newtons, newton]}
      # What a thousandth of each is called.
      smaller:
        {milhão: mil, milhões: mil, mi: mil, bilhão: milhões, bilhões: milhões, bi: milhões, trilhão: bilhões,
         trilhões: bilhões, tri: bilhões, mil: "", kg: gramas, km: metros}
      ordinal_word:
        {1: primeiro, 2: segundo, 3: terceiro, 4: quarto, 5: quinto, 6: sexto, 7: sétimo, 8: oitavo, 9: nono,
         10: décimo, 11: undécimo, 12: duodécimo, 20: vigésimo, 30: trigésimo, 40: quadragésimo,
         50: quinquagésimo, 60: sexagésimo, 70: [septuagésimo, setuagésimo], 80: octogésimo, 90: nonagésimo,
         100: centésimo, 200: ducentésimo, 300: [tricentésimo, trecentésimo],
         400: [quadringentésimo, quadrigentésimo], 500: quingentésimo, 600: [seiscentésimo, sexcentésimo],
         700: [septingentésimo, setingentésimo, septigentésimo], 800: [octingentésimo, octigentésimo],
         900: [nongentésimo, noningentésimo], 1000: milésimo}
      month:
        {1: janeiro, 2: fevereiro, 3: março, 4: abril, 5: maio, 6: junho, 7: julho, 8: agosto, 9: setembro,
         10: outubro, 11: novembro, 12: dezembro}
      month_name:
        {janeiro: janeiro, fevereiro: fevereiro, março: março, abril: abril, maio: maio, junho: junho, julho: julho,
         agosto: agosto, setembro: setembro, outubro: outubro, novembro: novembro, dezembro: dezembro,
         jan: janeiro, fev: fevereiro, mar: [março, mar], abr: abril, mai: maio, jun: junho, jul: julho, ago: agosto,
         set: [setembro, set], out: outubro, nov: novembro, dez: [dezembro, dez]}
    nouns:
      scale:
        {mil: mil, milhão: milhão/milhões, milhões: milhão/milhões, mi: milhão/milhões, mil milhões: mil milhões,
         bilhão: bilhão/bilhões, bilhões: bilhão/bilhões, bi: [bilhão/bilhões, bi], bilião: bilião/biliões,
         biliões: bilião/biliões, trilhão: trilhão/trilhões, trilhões: trilhão/trilhões, tri: [trilhão/trilhões, tri],
         quatrilhão: quatrilhão/quatrilhões, quatrilhões: quatrilhão/quatrilhões}
      currency:
        {R$: real/reais, brl: real/reais, reais: real/reais, €: euro(s), eur: euro(s), euro: euro(s), euros: euro(s),
         $: [dólar(es), peso(s)], dólar: dólar(es), dólares: dólar(es), US$: [dólar(es), dólar(es) americano(s)],
         U$: [dólar(es), dólar(es) americano(s)], usd: [dólar(es), dólar(es) americano(s)],
         cad: [dólar(es) canadense(s), dólar(es) canadiano(s)], aud: dólar(es) australiano(s),
         £: [libra(s), libra(s) esterlina(s)], gbp: [libra(s), libra(s) esterlina(s)],
         chf: [franco(s) suíço(s), franco(s)], ¥: [iene(s), yuan(s)], jpy: iene(s), cny: yuan(s), ₩: won(s),
         ₽: rublo(s), ₹: [rupia(s), rúpia(s)], inr: [rupia(s), rúpia(s)], ₺: lira(s), ₿: bitcoin(s),
         ¢: [centavo(s), cêntimo(s)], Cr$: cruzeiro(s), Kz: kwanza(s), mzn: metical/meticais,
         M€: milhão de euros/milhões de euros}
      unit:
        {"%": por cento, ‰: por mil, °: grau(s), °C: [grau(s) celsius, grau(s) centígrado(s), grau(s)],
         ºC: [grau(s) celsius, grau(s) centígrado(s), grau(s)],
         ° C: [grau(s) celsius, grau(s) centígrado(s), grau(s)],
         º C: [grau(s) celsius, grau(s) centígrado(s), grau(s)], °F: grau(s) fahrenheit, ºF: grau(s) fahrenheit,
         ° F: grau(s) fahrenheit, º F: grau(s) fahrenheit, nm: nanômetro(s), μm: micrômetro(s), mm: milímetro(s),
         cm: centímetro(s), dm: decímetro(s), m: metro(s), km: quilômetro(s), pol: polegada(s), ft: pé(s),
         mi: [milha(s), milhão/milhões], mm²: milímetro(s) quadrado(s), cm²: centímetro(s) quadrado(s),
         m²: metro(s) quadrado(s), m2: metro(s) quadrado(s), km²: quilômetro(s) quadrado(s),
         km2: quilômetro(s) quadrado(s), ha: hectare(s), cm³: centímetro(s) cúbico(s), cm3: centímetro(s) cúbico(s),
         cc: [centímetro(s) cúbico(s), cilindrada(s)], m³: metro(s) cúbico(s), m3: metro(s) cúbico(s),
         km³: quilômetro(s) cúbico(s), ml: mililitro(s), cl: centilitro(s), dl: decilitro(s), l: litro(s),
         μg: micrograma(s), mcg: micrograma(s), mg: miligrama(s), g: grama(s), gr: grama(s),
         kg: [quilograma(s), quilo(s)], t: tonelada(s), lb: libra(s), lbs: libra(s), oz: onça(s),
         ms: milissegundo(s), s: segundo(s), seg: segundo(s), min: minuto(s), h: hora(s), hs: hora(s), hr: hora(s),
         hrs: hora(s), hora: hora(s), horas: hora(s), kmh: quilômetro(s) por hora, kph: quilômetro(s) por hora,
         mph: milha(s) por hora, rpm: rotação por minuto/rotações por minuto,
         bpm: [batimento(s) por minuto, batida(s) por minuto], Hz: hertz, kHz: quilohertz, MHz: megahertz,
         GHz: gigahertz, mV: milivolt(s), V: volt(s), kV: quilovolt(s), mA: miliampere(s),
         mAh: miliampere(s) hora, W: watt(s), kW: [quilowatt(s), kilowatt(s)], MW: megawatt(s), mW: miliwatt(s),
         GW: gigawatt(s), kWh: [quilowatt(s) hora, quilowatt(s) por hora], MWh: megawatt(s) hora, cv: cavalo(s),
         kJ: quilojoule(s), cal: caloria(s), kcal: [quilocaloria(s), caloria(s)], hPa: hectopascal/hectopascais,
         atm: atmosfera(s), mmHg: milímetro(s) de mercúrio, dB: decibel/decibéis, kB: [quilobyte(s), kilobyte(s)],
         MB: [megabyte(s), mega(s)], GB: [gigabyte(s), giga(s)], TB: [terabyte(s), tera(s)],
         Mbps: [megabit(s) por segundo, mega(s)], Gbps: gigabit(s) por segundo}
    entity_words:
      - {name: other measures, after: number, match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure,
         words: [ano(s|), mês, meses, semana(s|), dia(s|)]}
      - {name: currencies, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: amount, words: ["(de |){currency}"]}
      - {name: units, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure, words: ["(de |){unit}"]}
