format: 2
name: ru
description: Russian, lightly. The letter ё, stress marks, numbers in every case and gender, and common money and measures.
extends: shared/numbers.yaml
scoring:
  joins: true
  apart: [в, во, на, по, за, с, со, к, о, об, от, до, из, у, при, про, под, над, для, без, и, а, но, не, ни, же, бы,
    ли, что, то, так, как, это, я, он, мы, вы, ты]
steps:
  - name: unicode
    characters: {№: " номер "}

  - name: stress
    type: rules
    after: unicode
    rules:
      - name: stress mark
        match: '(?<=\p{Cyrillic})[\u0300\u0301]+'
        write: ""
        example: "за\u0301мок -> замок"

  - name: symbols
    words: {"%": [процентов, процента, процент]}

  - name: brackets
    notes: [смех, смеется, смеётся, аплодисменты, музыка, кашель, шум, тишина, неразборчиво, нрзб]
    # A note has no "I" or "you", and is no reply.
    speech: '(?i).*\b(?:я|ты|мы|вы|мне|меня|нас)\b.*|(?:(?:да|нет|ага|угу|ну|вот|и|но)\b[ ,]*)+'

  - name: numbers
    language: ru
    parts:
      grouped: '[1-9]\d{0,2}(?:(?:[ ]\d{3}){1,8}|(?:\.\d{3}){2,8}(?!\.\d)|\.000)(?!\d)'
      # A noun is singular after these, genitive singular after the next, and genitive plural after the rest.
      ends_in_one: '(?:[\d ]*[02-9 ])?1'
      ends_in_few: '(?:[\d ]*[02-9 ])?[2-4]|.*[,/].*'
    rules:
      - name: year
        match: '(?P<n>[1-9]\d{0,3}) ?(?P<noun>год(?:а|у|ом)?){end}'
        say: ["{0:year}", "{n:number} {noun}"]
        example: в 1993 году -> в тысяча девятьсот девяносто третьем году
      - name: year or grams
        kind: year
        match: '(?P<n>[1-9]\d{0,3}) ?г{end}'
        not_followed_by: [/]
        say:
          - "{0:year}"
          - when: {n: "{ends_in_one}"}
            say: ["{n:count} грамм"]
          - when: {n: "{ends_in_few}"}
            say: ["{n:count} грамма"]
          - "{n:count} (граммов|грамм)"
          - "{n:number} (года|году|год|г)"
        example: 200 г -> двести граммов
      - name: day
        match: '(?P<n>{day}) (?P<month>(?i:{month_name})){end}'
        say: ["{n:unpadded:ordinal_stem:in_genitive} {month}", "{n:unpadded:any_ordinal} {month}"]
        example: 5 мая -> пятого мая
      - name: ending
        match: '\d{1,9}-(?:[ыо]?й|о?го|о?му|[ыо]?м|ы?ми|а?я|у?ю|[ыо]?е|[ыуе]?х|т?и){end}'
        say: ["{0:by_ending}"]
        example: 5-го -> пятого
      - name: compound
        match: '(?P<n>[1-9]\d{0,2})-(?P<word>(?i:лет|дневн|часов|минутн|метров|километров|этажн|процентн|кратн)\p{L}+)'
        say: ["{n:joining}(| ){word}"]
        example: 10-летний -> десятилетний
      - name: temperature
        match: '(?P<n>{decimal}) ?° ?[CС]{end}'
        say:
          - when: {n: "{ends_in_one}"}
            say: ["{n:count} градус (цельсия|по цельсию|)"]
          - when: {n: "{ends_in_few}"}
            say: ["{n:count} градуса (цельсия|по цельсию|)"]
          - "{n:count} градусов (цельсия|по цельсию|)"
        example: 22 °C -> двадцать два градуса цельсия
      - name: money
        match: "{money}"
        say:
          # Without kopecks or cents.
          - when: {s: "", "n:cents": "-", "n:units": "{ends_in_one}"}
            say: ["{n:units:sum} {c:currency:one}"]
          - when: {s: "", "n:cents": "-", "n:units": "{ends_in_few}"}
            say: ["{n:units:sum} {c:currency:few}"]
          - when: {s: "", "n:cents": "-"}
            say: ["{n:units:sum} {c:currency:many}"]
          # With them.
          - when: {s: "", "n:cents": "{digits}", "n:units": "{ends_in_one}"}
            say: ["{n:units:sum} {c:currency:one} {n:cents:and_cents} (|{c:cent})"]
          - when: {s: "", "n:cents": "{digits}", "n:units": "{ends_in_few}"}
            say: ["{n:units:sum} {c:currency:few} {n:cents:and_cents} (|{c:cent})"]
          - when: {s: "", "n:cents": "{digits}"}
            say: ["{n:units:sum} {c:currency:many} {n:cents:and_cents} (|{c:cent})"]
          # As a plain number, with its scale if it has one.
          - when: {s: "", n: "{ends_in_few}"}
            say: ["{n:count} ({c:currency:few}|{c:currency:many})"]
          - when: {s: .+, n: "{ends_in_few}"}
            say: ["{n:count} {s:scale:few} {c:currency:many}"]
          - when: {n: "{ends_in_one}"}
            say: ["{n:count} {s:scale:one} {c:currency:many}"]
          - "{n:count} {s:scale:many} {c:currency:many}"
        example: 21 ₽ -> двадцать один рубль
      - name: measure
        match: "{measure}"
        say:
          - when: {s: "", n: "{ends_in_one}"}
            say: ["{n:count} {u:unit:one} {per:per} {per:unit:one}"]
          - when: {s: "", n: "{ends_in_few}"}
            say: ["{n:count} ({u:unit:few}|{u:unit:many}) {per:per} {per:unit:one}"]
          - when: {s: .+, n: "{ends_in_few}"}
            say: ["{n:count} {s:scale:few} {u:unit:many} {per:per} {per:unit:one}"]
          - when: {n: "{ends_in_one}"}
            say: ["{n:count} {s:scale:one} {u:unit:many} {per:per} {per:unit:one}"]
          - "{n:count} {s:scale:many} {u:unit:many} {per:per} {per:unit:one}"
          - "{n:count} {s:scale:many} {u:code} {per:code}"
        example: 62 км/ч -> шестьдесят два километра в час
      - name: scale
        match: "(?P<n>{decimal}){scaled}"
        say:
          - when: {n: "{ends_in_one}"}
            say: ["{n:count} {s:scale:one}"]
          - when: {n: "{ends_in_few}"}
            say: ["{n:count} {s:scale:few}"]
          - "{n:count} {s:scale:many}"
        example: 5 млн -> пять миллионов
    forms:
      spell: [{match: '\d{1,24}', say: ["{0:cardinal}"]}]
      whole: [{say: ["{0:spell:without_one:declined}"]}]
      without_one:
        - {match: 'одна (?P<rest>тысяча.*)', say: ["{rest}"]}
        - {say: ["{0}"]}
        - {match: 'один (?P<rest>милли.*)', say: ["{rest}"]}
      declined:
        - {say: ["{0}", "{0:genitive}", "{0:dative}", "{0:instrumental}", "{0:prepositional}"]}
        - {match: '(?P<a>.*)один', say: ["{a}(одна|одно|одну|одни)"]}
        - {match: '(?P<a>.*)два', say: ["{a}две"]}
        - {match: '(?P<a>.*?)(?P<one>одна )?тысяча(?P<b>.*)', say: ["{a}{one:accusative} тысячу{b}"]}
      accusative: [{say: [одну]}]
      genitive: [{match: '(?P<a>\S+)(?: (?P<b>.+))?', say: ["{a:genitive_word} {b:genitive}"]}]
      dative: [{match: '(?P<a>\S+)(?: (?P<b>.+))?', say: ["{a:dative_word} {b:dative}"]}]
      instrumental: [{match: '(?P<a>\S+)(?: (?P<b>.+))?', say: ["{a:instrumental_word} {b:instrumental}"]}]
      prepositional: [{match: '(?P<a>\S+)(?: (?P<b>.+))?', say: ["{a:prepositional_word} {b:prepositional}"]}]
      genitive_word:
        - {say: ["{0:irregular_genitive}"], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}и"]}
        - {match: '(?P<a>.+)десят', say: ["{a:genitive_word}десяти"]}
        - {match: '(?P<a>.+)(?:ста|сот)', say: ["{a:genitive_word}сот"]}
        - {match: '.+лли(?:он|ард)', say: ["{0}а"]}
        - {match: '(?P<a>.+лли(?:он|ард))(?:а|ов)', say: ["{a}ов"]}
      dative_word:
        - {say: ["{0:irregular_dative}"], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}и"]}
        - {match: '(?P<a>.+)десят', say: ["{a:dative_word}десяти"]}
        - {match: '(?P<a>.+)(?:ста|сот)', say: ["{a:dative_word}стам"]}
        - {match: '.+лли(?:он|ард)', say: ["{0}у"]}
        - {match: '(?P<a>.+лли(?:он|ард))(?:а|ов)', say: ["{a}ам"]}
      instrumental_word:
        - {say: ["{0:irregular_instrumental}"], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}ью"]}
        - {match: '(?P<a>.+)десят', say: ["{a:instrumental_word}десятью"]}
        - {match: '(?P<a>.+)(?:ста|сот)', say: ["{a:instrumental_word}стами"]}
        - {match: '.+лли(?:он|ард)', say: ["{0}ом"]}
        - {match: '(?P<a>.+лли(?:он|ард))(?:а|ов)', say: ["{a}ами"]}
      prepositional_word:
        - {say: ["{0:irregular_prepositional}"], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}и"]}
        - {match: '(?P<a>.+)десят', say: ["{a:prepositional_word}десяти"]}
        - {match: '(?P<a>.+)(?:ста|сот)', say: ["{a:prepositional_word}стах"]}
        - {match: '.+лли(?:он|ард)', say: ["{0}е"]}
        - {match: '(?P<a>.+лли(?:он|ард))(?:а|ов)', say: ["{a}ах"]}
      joining: [{match: "1", say: [одно]}, {match: "90|100", say: ["{0:spell}"]}, {say: ["{0:spell:genitive:closed}"]}]
      closed:
        - {match: '(?P<a>\S+) (?P<b>.*)', say: ["{a}{b:closed}"], only: true}
        - {say: ["{0}"]}
      # Plain digits may be an ordinal, as in "в 20 веке".
      number:
        - {match: '[1-9]\d{0,3}', say: ["{0:amount}", "{0:any_ordinal}"]}
      ordinal_stem:
        - {match: '\d{1,9}', say: ["{0:ordinal:without_ending}"]}
      without_ending: [{match: '(?:одна )?(?P<stem>.+)[ыои]й', say: ["{stem}"]}]
      any_ordinal:
        - {say: ["{0:ordinal}", "{0:ordinal_stem:endings}"]}
      # Третий alone declines softly.
      endings:
        - {match: '.*трет', say: ["{0}ь(его|ему|ем|им|я|ей|ю|е|и|их|ими)"], only: true}
        - {say: ["{0}(ого|ому|ом|ым|ая|ой|ую|ое|ые|ых|ыми)"]}
      in_prepositional: [{match: '.*трет', say: ["{0}ьем"], only: true}, {say: ["{0}ом"]}]
      in_genitive: [{match: '.*трет', say: ["{0}ьего"], only: true}, {say: ["{0}ого"]}]
      by_ending:
        - {match: '(?P<n>(?:\d*[02-9])?3)-(?<!13-)(?P<ending>.+)', say: ["{n:ordinal_stem}{ending:soft_ending}"]}
        - {match: '(?P<n>\d*[2-9])-[уе]?х', say: ["{n:spell:genitive}"]}
        - {match: '(?P<n>\d+)-[ыо]?й', say: ["{n:ordinal}"]}
        - {match: '(?P<n>\d+)-(?P<ending>.+)', say: ["{n:ordinal_stem}{ending:hard_ending}"]}
        - {match: '(?P<n>\d+)-(?:[уе]?х|[тм]?и)', say: ["{n:spell:genitive}"]}
        - {match: '(?P<n>\d+)-(?P<ending>.+)', say: ["{n:plain} {ending}"]}
      year:
        - {match: '(?P<n>\d+) ?году', say: ["{n:ordinal_stem:in_prepositional} году"]}
        - {match: '(?P<n>\d{4}) ?(?:года|г)', say: ["{n:ordinal_stem:in_genitive} года"]}
        - {match: '(?P<n>\d{4}) ?год', say: ["{n:ordinal} год"]}
      one: [{say: ["{0}", "{0:cases}"]}]
      few: [{say: ["{0:genitive_noun}", "{0:cases}"]}]
      many: [{say: ["{0:genitive_plural}", "{0:cases}"]}]
      genitive_noun:
        - {match: '(?P<a>.+)ль', say: ["{a}ля"], only: true}
        - {match: тысяча, say: [тысячи], only: true}
        - {match: '.+[^оа]', say: ["{0}а"], only: true}
        - {match: '(?P<a>.+)а', say: ["{a}ы"], only: true}
        - {say: ["{0}"]}
      genitive_plural:
        - {match: '(?P<a>.+)ль', say: ["{a}лей"], only: true}
        - {match: '.+[^оа]', say: ["{0}ов"], only: true}
        - {match: '(?P<a>.+)а', say: ["{a}"], only: true}
        - {say: ["{0}"]}
      cases:
        - {match: '(?P<a>.+)ль', say: ["{a}л(ь|я|ей|ю|ем|е|ям|ями|ях)"], only: true}
        - {match: '.+[^оа]', say: ["{0}(|а|ов|у|ом|е|ам|ами|ах)"], only: true}
        - {match: '(?P<a>.+)а', say: ["{a}(а|и|ы||у|е|ей|ой|ам|ами|ах)"]}
      amount:
        - {match: '(?P<n>[1-9]\d?)[.,]5', say: ["{n:wholes} пять десятых", "{n:with_half:fraction}"]}
        - match: '(?P<n>\d{1,9})[.,](?P<d>(?!000)\d{1,3})'
          say: ["{n:wholes} (|и) {d:parts}", "{n:plain} и {d:digits}"]
      wholes:
        - {match: "{ends_in_one}", say: ["{0:plain:feminine} целая"]}
        - {say: ["{0:plain:feminine} целых", "{0:plain:genitive} (целых|целой)"]}
      parts:
        - {match: "{ends_in_one}", say: ["{0:plain:feminine} {0:power}ая"]}
        - {say: ["{0:plain:feminine} {0:power}ых", "{0:plain:genitive} {0:power}(ых|ой)"]}
      power: [{match: '\d', say: [десят]}, {match: '\d\d', say: [сот]}, {match: '\d{3}', say: [тысячн]}]
      feminine:
        - {match: '(?P<a>.*)один', say: ["{a}одна"], only: true}
        - {match: '(?P<a>.*)два', say: ["{a}две"], only: true}
      fraction:
        - {match: "1 1/2", say: [полтора, полторы, полутора], only: true}
        - {match: '(?P<n>\d+) 1/2', say: ["{n:unpadded:whole} с половиной"], only: true}
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:plain} (и|целых) {f:fraction}"]}
        - {match: "1/3", say: ["(одна|одну|) треть", одной трети]}
        - {match: "1/4", say: ["(одна|одну|) четверть"]}
        - {match: "2/3", say: [две трети, двух третей]}
        - {match: "3/4", say: [три четверти, трех четвертей]}
        - {match: '(?P<a>(?=\d+/){ends_in_one})/(?P<b>(?!3$)[1-9]\d{0,2})', say: ["{a:plain:feminine} {b:ordinal_stem}ая"]}
        - {match: '(?P<a>\d+)/(?P<b>(?!3$)[1-9]\d{0,2})', say: ["{a:plain:feminine} {b:ordinal_stem}ых"]}
      clock:
        - {match: '(?P<h>\d+)\D00', say: ["{h:plain:declined} (|ноль ноль|часов|часа|час|часам)"]}
        - match: '(?P<h>\d+)\D(?P<m>(?!00)\d\d)'
          say: ["{h:plain:declined} ({m:group}|{m:plain:declined})",
                "{h:plain} (часов|часа|час) {m:plain:feminine} (минут|минуты|минута|минуту)"]
      cent: [{match: '(?i)₽|руб|rub', say: [копеек, копейки, копейка], only: true}, {say: [центов, цента, цент]}]
      per: [{say: [в, на]}]
      between: [{match: "-", say: ["", до]}, {match: ":", say: ["", к]}, {match: "[x×]", say: [на]}]
    tables:
      digit: {0: ноль, 1: один, 2: два, 3: три, 4: четыре, 5: пять, 6: шесть, 7: семь, 8: восемь, 9: девять}
      sign: {",": [запятая, точка], ".": [точка, запятая], "-": минус, /: дробь}
      month_name: [января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря]
      hard_ending:
        {й: ой, ой: ой, го: ого, ого: ого, му: ому, ому: ому, м: [ом, ым], ом: ом, ым: ым, я: ая, ая: ая, ю: ую,
         ую: ую, е: [ое, ые], ое: ое, ые: ые, х: ых, ых: ых, ми: ыми, ыми: ыми}
      soft_ending: {й: [ий, ьей], го: ьего, му: ьему, м: [ьем, ьим], я: ья, ю: ью, е: [ье, ьи]}
      scale: {тыс: тысяча, млн: миллион, млрд: миллиард, трлн: триллион}
      currency: {₽: рубль, руб: рубль, rub: рубль, $: доллар, долл: доллар, usd: доллар, €: евро, eur: евро, £: фунт}
      unit:
        {"%": процент, °: градус, мм: миллиметр, см: сантиметр, м: метр, км: километр, га: гектар, мл: миллилитр,
         л: литр, мг: миллиграмм, г: грамм, кг: килограмм, т: тонна, сек: секунда, мин: минута, ч: час}
      irregular_genitive:
        {ноль: ноля, один: [одного, одной], одна: одной, два: двух, две: двух, три: трех, четыре: четырех,
         восемь: восьми, сорок: сорока, девяносто: девяноста, сто: ста, тысяча: тысячи, тысячи: тысяч,
         тысяч: тысяч, двести: двухсот}
      irregular_dative:
        {ноль: нолю, один: [одному, одной], одна: одной, два: двум, две: двум, три: трем, четыре: четырем,
         восемь: восьми, сорок: сорока, девяносто: девяноста, сто: ста, тысяча: тысяче, тысячи: тысячам,
         тысяч: тысячам, двести: двумстам}
      irregular_instrumental:
        {ноль: нолем, один: [одним, одной], одна: одной, два: двумя, две: двумя, три: тремя, четыре: четырьмя,
         восемь: [восемью, восьмью], сорок: сорока, девяносто: девяноста, сто: ста, тысяча: [тысячей, тысячью],
         тысячи: тысячами, тысяч: тысячами, двести: двумястами}
      irregular_prepositional:
        {ноль: ноле, один: [одном, одной], одна: одной, два: двух, две: двух, три: трех, четыре: четырех,
         восемь: восьми, сорок: сорока, девяносто: девяноста, сто: ста, тысяча: тысяче, тысячи: тысячах,
         тысяч: тысячах, двести: двухстах}

  - name: yo
    type: rules
    after: punctuation
    rules:
      - {name: yo, match: ё, write: е, example: ещё -> еще}

  - name: fillers
    after: yo
    words: [э, ээ, эээ, эм, эмм, ммм, хм, гм]
    unless: [н э]

  - name: abbreviations
    after: fillers
    words:
      {км: [километров, километра, километр],
       млн: [миллионов, миллиона, миллион], млрд: [миллиардов, миллиарда, миллиард], т е: [то есть],
       т к: [так как], т д: [так далее], т п: [тому подобное], н э: [нашей эры], нуль: ноль}

  - name: roman numerals
    language: ru
    forms:
      rank: [{say: ["{0:ordinal}", "{0:ordinal:declined}"]}]
      declined:
        - {match: '(?P<stem>.*трет)ий', say: ["{stem}ь(его|ему|ем|им|я|ей|ю|е)"], only: true}
        - {match: '(?P<stem>.+)[ыо]й', say: ["{stem}(ого|ому|ом|ым|ая|ой|ую|ое)"]}
    tidy: {ё: е}

examples:
  - {text: "Всё стоило 2 млн ₽, э-э, 5 мая.", becomes: все стоило два миллиона рублей пятого мая}
  - {text: "21 км, 22 км и 25 км", becomes: двадцать один километр двадцать два километра и двадцать пять километров}
  - same: [ещё, еще]
  - same: ["за\u0301мок", замок]
  - same: [с 250 людьми, с двумястами пятьюдесятью людьми]
  - same: [в 1993 году, в тысяча девятьсот девяносто третьем году]
  - same: [в 1990-х, в тысяча девятьсот девяностых]
  - same: ["2,5%", две целых пять десятых процента, два с половиной процента]
  - same: [10-летний, десятилетний]
  - same: [до н. э., до нашей эры]
  - different: [мой, мои]
  - different: ["1,5", "15"]
  - different: [5-го, пятому]
