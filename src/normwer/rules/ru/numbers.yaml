# Russian dates, times, money, measures and telephone numbers. The profile is ../ru.yaml.
format: 2
extends: numerals.yaml
steps:
  - name: numbers
    parts:
      grouped: '[1-9]\d{0,2}(?:(?:[ ]\d{3}){1,8}|(?:\.\d{3}){2,8}(?!\.\d)|\.000)(?!\d)'
      scaled: '[ ]?{start}(?P<s>(?i:{scale})){end}(?:\.(?!\d))?'
      # A capital letter alone is more often a name, as in 5Г.
      measure: |-
        (?x) (?P<n>{amount}) {scaled}? [ -]? {start_or_sign} (?: (?![MГМТ]\b) (?P<u>(?i:{unit})) | (?=/) )
        (?: {rate} | (?(u)|(?!)) ) {end}
      rate: '[ ]?/[ ]?(?P<per>(?i:{unit}|{period}))'
      of_the_year: '[ ]?(?P<noun>(?i:года|г)){end}'
      # Without a hyphen, м is metres.
      ending: |-
        (?xi) ь?[ыоие]?й | ь?[ое]?(?:го|му) | (?<=-)м | ь?[ыоиеёу]м | ь?[ыи]?ми | [ьая]?я | (?:т?ь|[ую])?ю | [ыоьие]?е
        | ь?[ыуеёи]?х | [ть]и | мя | (?<=-)(?:и|[ex](?-i:(?<=[ex]))|(?<=40-)ка|(?<=00-)(?:ста|сот))
      compound_stem: |-
        (?xi) лет[ни] | дневн | часов | минутн | метров | километров | этажн | процентн | кратн | комнатн | недельн
        | месячн | годичн | зв[её]здочн | местн | разов | значн | литров | тысячн | миллионн
      adjective: '\p{Cyrillic}{2,}(?:н|[ое]в)(?:[ыио]й|[ая]я|[оеыи]е|[ое]го|[ое]му|[оеыи]м|[ыи]ми|[ыи]х|[ую]ю|ей)'
    rules:
      # Eleven digits, in whatever groups. A round number is an amount.
      - name: telephone
        entity: code
        match: |-
          (?x) (?<![\d.,]) (?P<country>(?<=\+)7|8) [ -]? \(? (?P<area>[3489]\d\d) \)? [ -]?
          (?P<a>\d{3}) [ -]? (?P<b>\d\d) [ -]? (?P<c>\d\d) (?![.,-]?\d) (?<![ ]\d{3}[ ]\d{3}|00000)
        say: ["{country:plain} {area:group} {a:group} {b:group} {c:group}", "{0:series}", "{0:amount}"]
        code: .+
        example: 8 (800) 555-35-01 -> восемь восемьсот пятьсот пятьдесят пять тридцать пять ноль один
      # With a short year, day and month need two digits each, or 1.2.10 would be a date.
      - name: date
        entity: date
        match: |-
          (?x) (?P<date> {day} (?P<mark>[./-]) {month_number} (?P=mark) \d{4}
                       | (?=\d\d.\d\d) {day} (?P<mark>[./]) {month_number} (?P=mark) \d\d
                       | \d{4} (?P<mark>[./-]) {month_number} (?P=mark) {day} ) (?![./-]?\d) {of_the_year}?
        say:
          - {when: {noun: .+}, say: ["{date:date} года", "{date:series} (года|{noun})"], only: true}
          - "{date:date} (|года)"
          - "{date:series}"
        example: 05.03.2020 г. -> пятого марта две тысячи двадцатого года
      - name: time with a full stop
        kind: time
        entity: time
        preceded_by: ["{time_preposition} "]
        match: '{hour}\.{minute}(?![.,]?\d)'
        not_followed_by: ["{unit}", "{scale}", "{currency}"]
        say: ["{0:clock}", "{0:number}"]
        example: в 10.30 -> в десять тридцать
      # It may as well be a telephone number.
      - name: short date with hyphens
        kind: date
        entity: date
        match: '(?<![\d-])(?=\d\d-\d\d-){day}-{month_number}-\d\d(?![.,-]?\d)'
        say: ["{0:series}", "{0:date} (|года)"]
        example: 12-05-86 -> двенадцать ноль пять восемьдесят шесть
      - name: year
        entity:
          - {when: {n: '\d{3,4}'}, entity: date}
          - measure
        match: '(?P<n>[1-9]\d{0,3}) ?(?P<noun>год(?:а|у|ом)?){end}'
        say: ["{0:year}", "{n:number} {noun}"]
        example: в 1993 году -> в тысяча девятьсот девяносто третьем году
      - name: year or grams
        kind: year
        entity:
          - {when: {n: '[12]\d{3}'}, entity: date}
          - measure
        match: '(?P<n>[1-9]\d{0,3}) ?г{end}'
        not_followed_by: [/]
        say: ["{0:year}", "{0:with_unit:agreed}", "{n:any_year}", "{n:number} (года|году|год|г)", "{n:count} лет"]
        example: 200 г -> двести граммов
      - name: day
        kind: date
        entity: date
        match: |-
          (?x) (?P<n>{day}) [ ] (?: (?P<month>(?i:{month_name})) {end} | (?P<short>(?i:{short_month})) {end} \.? )
          (?: [ ] (?P<year>[12]\d{3}) (?![.,:]?\d) (?:{of_the_year}|{end}) )?
        say:
          - {when: {noun: .+}, say: ["{n:day} {month:month_name} {short:short_month} {year:of_year} года"], only: true}
          - "{n:day} {month:month_name} {short:short_month} ({year:of_year}|{year:plain})"
        example: 5 мая -> пятого мая
      - name: compound
        entity: number
        match: |-
          (?x) (?P<n>\d{1,4}(?:[.,]\d{1,3})?) (?: - (?P<word>{compound_stem}\p{L}*|{adjective})
            | -?(?:[уеё]?х|т?и|ми) [ -]? (?P<word>{compound_stem}\p{L}+) ) {end}
        say: ["{n:joining}(| ){word}", "{n:count} {word}"]
        example: 10-летний -> десятилетний
      - name: compound with per cent
        kind: compound
        entity: measure
        match: '(?P<n>\d{1,4}(?:[.,]\d{1,3})?) ?%-?н?(?P<ending>[ыо]й|ая|ую|[оы]е|ого|ому|[оы]м|ыми|ых){end}'
        say: ["({n:joining}|{n:count} )(| )процентн{ending}"]
        example: 100%-ный -> стопроцентный
      - name: ending
        entity:
          - {when: {0: '(?:1\d|20)\d\d\D+'}, entity: date}
          - number
        match: '\d{1,9}-?(?:{ending}){end}'
        say: ["{0:by_ending}"]
        example: 5-го -> пятого
      - name: temperature
        entity: measure
        match: '(?P<n>{decimal}) ?[°º] ?(?P<scale>[CСFФ]|[cf]|(?<! )с){end}'
        say: ["{n:with_degrees:agreed} {scale:temperature_scale}"]
        example: 22 °C -> двадцать два градуса цельсия
      - name: money with a scale in words
        kind: money
        entity: amount
        match: '(?P<c>[$€£¥₽]) ?(?P<n>{decimal}) (?P<word>(?i:тысяч|миллион|миллиард|триллион)\p{L}{0,3}){end}'
        say: ["{n:count} {word} {c:currency:genitive_plural}"]
        example: $5 миллионов -> пять миллионов долларов
      - name: money
        entity: amount
        match: '(?P<price>{money})(?:\.?{rate}{end})?'
        say:
          - when: {s: .+}
            say: ["{price:with_scale:agreed} {c:currency:genitive_plural} {per:price_per}",
                  "{price:with_scale:agreed} {c:currency:many} {per:price_per}"]
            only: true
          - when: {"n:cents": "-"}
            say: ["{price:with_currency:in_units:agreed} {per:price_per}"]
          - when: {"n:cents": "{digits}", "n:units": "{integer}", "c:cent": .+}
            say: ["{price:with_currency:in_units:agreed_strictly} {price:with_cents:small_change} {per:price_per}"]
          - when: {n: "{no_units}"}
            say: ["{price:with_cents:agreed_strictly} {per:price_per}"]
          - "{price:with_currency:agreed_strictly} {per:price_per}"
          - when: {"n:cents": "{digits}"}
            say:
              - "{price:with_currency:in_units:agreed_strictly} {n:cents:plain} {per:price_per}"
              - "{price:with_currency:in_units:agreed_strictly} и {price:with_cents:small_change} {per:price_per}"
          - "{price:with_currency:agreed} {per:price_per}"
          - "{n:count} {c:code} {per:price_per}"
        example: 21 ₽ -> двадцать один рубль
      - name: measure
        entity: measure
        match: "{measure}"
        say:
          - when: {s: .+}
            say: ["{0:with_scale:agreed} {u:unit:genitive_plural} {per:per}", "{0:with_scale:agreed} {u:unit:many} {per:per}"]
            only: true
          - {when: {u: ""}, say: ["{n:count} {per:per}"], only: true}
          - "{0:with_unit:agreed} {per:per}"
          - "{n:count} {u:code} {per:code}"
        example: 62 км/ч -> шестьдесят два километра в час
      - name: scale
        entity: number
        match: "(?P<n>{decimal}){scaled}"
        say: ["{0:with_scale:agreed}"]
        example: 5 млн -> пять миллионов
      - name: letter as a unit
        match: '(?<=\d ?){letter_unit}(?!\p{L})'
        say: ["{0}", "{0:letter_unit:cases}"]
        written: false
        example: 220 В -> двести двадцать в
      - name: times with a Russian letter
        kind: range
        entity: number
        match: '(?<=\d)(?:х| х )(?=\d)'
        say: [на, умножить на]
        example: 2х3 -> два на три
      - name: range with a dash
        kind: range
        entity: number
        match: '(?<=\d)—(?=\d)'
        say: ["", до, по]
        example: 1941—1945
    forms:
      # Each of these gives digits and the noun that they count.
      with_scale: [{match: '\D*(?P<n>{amount})\P{L}*(?P<s>\p{L}+).*', say: ["{n} {s:scale}"]}]
      with_unit:
        - {match: '(?P<n>{amount})[ -]?(?P<u>.+)', say: ["{n} {u:unit}"], only: true}
        - {match: '(?P<measure>.+?) ?/[^/]+', say: ["{measure:with_unit}"]}
      with_degrees: [{say: ["{0} градус"]}]
      with_currency: [{match: '(?P<n>{decimal})[.,-]* ?(?P<c>.+)|(?P<c>\D+?) ?(?P<n>{decimal}).*', say: ["{n} {c:currency}"]}]
      with_cents: [{match: '(?P<n>{decimal})[.,-]* ?(?P<c>.+)|(?P<c>\D+?) ?(?P<n>{decimal}).*', say: ["{n:cents} {c:cent}"]}]
      with_hours: [{say: ["{0:unpadded} час"]}]
      with_minutes: [{say: ["{0:unpadded} минута"]}]
      with_seconds: [{say: ["{0:unpadded} секунда"]}]
      in_units: [{match: '(?P<n>.*\d) (?P<noun>\D+)', say: ["{n:units} {noun}"]}]
      small_change:
        - {match: '(?P<n>\d+) копейка', say: ["{n:plain:feminine} {0:counted_noun}"]}
        - {match: '(?P<n>\d+) (?P<noun>.+)', say: ["{n:plain} {0:counted_noun}", "{n:plain:genitive} {noun:genitive_plural}"]}
        - {match: '(?P<n>\d) .+', say: ["ноль {n:plain:feminine} {0:counted_noun}"]}
      cent:
        - {match: '(?i)₽|руб|ru[br]|byn|₴|грн|uah', say: [копейка]}
        - {match: '(?i)£|gbp', say: [пенс]}
        - {match: '(?i)(?:us)?\$|долл|usd|€|eur|cad|aud', say: [цент]}
      per:
        - {match: '(?i)[сcsчh]|час|сек|мин|день|дн|нед|мес|год', say: ["в {0:divisor:accusative_noun}"], only: true}
        - {say: ["(на|за) {0:divisor:accusative_noun}", "в {0:divisor:prepositional_noun}", "в {0:divisor:accusative_noun}"]}
      price_per: [{match: '(?i)час|ч|день|дн|нед|мес|год', say: ["{0:per}"]}, {say: ["за {0:divisor:accusative_noun}", "{0:per}"]}]
      divisor: [{say: ["{0:period}", "{0:unit}"]}]
      between:
        [{match: "-", say: ["", до, по, тире, минус]}, {match: ":", say: ["", к]}, {match: "[x×]", say: [на, умножить на]}]

      year:
        - {match: '(?P<n>\d+) ?году', say: ["{n:ordinal_stem:in_prepositional} году"]}
        - {match: '(?P<n>\d{4}) ?(?:года|г)', say: ["{n:ordinal_stem:in_genitive} года"]}
        - {match: '(?P<n>\d{4}) ?год', say: ["{n:ordinal_stem:in_nominative} год"]}
        - {match: '(?P<n>\d{4}) ?годом', say: ["{n:ordinal_stem:in_instrumental} годом"]}
      any_year: [{say: ["{0:ordinal_stem:in_instrumental} годом", "{0:ordinal_stem:in_prepositional} годе"]}]
      of_year:
        - {match: '0\d', say: ["ноль {0:ordinal_stem:in_genitive}"]}
        - {say: ["{0:ordinal_stem:in_genitive}"]}
        - {match: '(?!00)\d\d', say: ["(две тысячи|тысяча девятьсот) {0:ordinal_stem:in_genitive}"]}
      # The word for "day" that goes unsaid is neuter.
      day:
        - {say: ["{0:ordinal_stem:in_genitive}", "{0:ordinal_stem:in_neuter}", "{0:ordinal_stem:in_dative}",
                 "{0:ordinal_stem:in_instrumental}", "{0:ordinal_stem:in_prepositional}"]}
        - {match: '0(?P<n>\d)', say: ["ноль {n:day}"]}
      date:
        - {match: '\d{4}[./].+', say: ["{0:day_first:date}"], only: true}
        - match: '(?P<d>{day})[./-](?P<m>{month_number})(?:[./-](?P<y>\d{4}|\d\d))?'
          say: ["{d:day} ({m:unpadded:month}|{m:month_as_number}) {y:of_year}"]
      day_first: [{match: '(?P<y>\d+)[./](?P<m>\d+)[./](?P<d>\d+)', say: ["{d}.{m}.{y}"]}]
      month_as_number:
        - {match: '(?P<zero>0)?\d+', say: ["{zero:digit} ({0:ordinal_stem:in_genitive}|{0:ordinal_stem:in_neuter})"]}
      clock:
        - match: '(?P<h>\d+)\D00'
          say: ["{h:hour} (|ноль ноль|ровно)", "{h:with_hours:agreed} (|ровно|ноль минут|ноль ноль минут)", "{h:noon}",
                "{h:hour_of_12:hour} (|часа|часов|часам) {h:late_part}"]
        - match: '(?P<h>\d+)\D(?P<m>(?!00)\d\d)'
          say:
            - "{h:hour} ({m:group}|{m:plain}|{m:plain:genitive}|{m:plain:feminine})"
            - "{m:unpadded:minutes_past} {h:next_hour_of_12:ordinal_stem:in_genitive}"
            - "без {m:minutes_left:minutes_to} {h:next_hour_of_12:coming_hour}"
            - "{h:hour_of_12:plain} {m:group} {h:late_part}"
            - "{h:hours} (|и) {m:minutes}"
            - "{h:plain:genitive} (часов|часа) (|и) {m:plain:feminine:genitive} (минут|минуты)"
            - "{h:plain:dative} (часам|часу) (|и) {m:plain:feminine:dative} (минутам|минуте)"
        - {match: '(?P<h>\d+)\D30', say: ["пол{h:next_hour_of_12:ordinal_stem:in_genitive}"]}
        - match: '(?P<h>\d+):(?P<m>\d\d):(?P<s>\d\d)'
          say: ["{h:plain} {m:group} {s:group}", "{h:hours} {m:minutes} (|и) {s:seconds}"]
      hour:
        - {say: ["{0:plain:declined}"]}
        - {match: '0?1', say: [час, часа, часу]}
        - {match: '0\d', say: ["{0:each.digit}"]}
      hours:
        - {say: ["{0:plain} {0:with_hours:counted_noun}"]}
        - {match: '0?1', say: [час]}
        - {match: '0\d', say: ["{0:each.digit} {0:with_hours:counted_noun}"]}
      minutes:
        - {say: ["{0:plain:feminine} {0:with_minutes:counted_noun}", "{0:plain:feminine_object} минуту"]}
        - {match: '0\d', say: ["{0:each.digit:feminine} {0:with_minutes:counted_noun}"]}
      seconds: [{say: ["{0:plain:feminine} {0:with_seconds:counted_noun}", "{0:plain:feminine_object} секунду"]}]
      minutes_past:
        - {match: "15", say: [четверть, четверти]}
        - {match: "30", say: [пол, "половин(а|е|ы|у|ой)"]}
        - {match: '[12]?\d', say: ["{0:minutes}"]}
      minutes_to:
        - {match: "15", say: [четверти]}
        - {say: ["{0:plain:feminine:genitive} (|минут|минуты)"]}
      coming_hour: [{say: ["{0:plain}"]}, {match: "1", say: [час]}]
      noon: [{match: "12", say: [полдень, полудня, полудню]}, {match: "0?0|24", say: [полночь, полуночи]}]
      late_part: [{match: '1[3-7]', say: [дня]}, {match: '1[6-9]|2[0-3]', say: [вечера]}, {match: '2[34]|0?0', say: [ночи]}]
    tables:
      time_preposition: [в, с, к, до, после, около]
      month:
        {1: января, 2: февраля, 3: марта, 4: апреля, 5: мая, 6: июня, 7: июля, 8: августа, 9: сентября, 10: октября,
         11: ноября, 12: декабря}
      month_name: [января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря]
      short_month:
        {янв: января, фев: февраля, февр: февраля, мар: марта, апр: апреля, июн: июня, июл: июля, авг: августа,
         сен: сентября, сент: сентября, окт: октября, ноя: ноября, нояб: ноября, дек: декабря}
      temperature_scale:
        {C: [цельсия, по цельсию, ""], С: [цельсия, по цельсию, ""], F: [по фаренгейту, фаренгейта], Ф: [по фаренгейту, фаренгейта]}
    entity_words:
      - {name: scales, after: number, entity: number, words: ["{scale:cases}"]}
      - {name: currencies, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: amount, words: ["{currency:cases}"]}
      - {name: years, after: date, entity: date, words: [год(а|у|ом|ы|ов|ах|ам|ами|), гг]}
      - {name: units, after: [number, date], match: '(?!.*\d\.?\p{L}).*[^.]', entity: measure, words: ["{unit:cases}"]}
      - {name: months before a year, before: date, match: '\d{4}\D*', entity: date,
         words: ["{month}", "(январ|феврал|апрел|июн|июл|сентябр|октябр|ноябр|декабр)(ь|е)", март(е|), ма(й|е), август(е|)]}
