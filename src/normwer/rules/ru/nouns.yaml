# The Russian nouns that go with numbers, and how they decline. The profile is ../ru.yaml.
# A table gives a noun as a dictionary does. An adjective may stand before it, and words that never change after it.
format: 2
extends: ../shared/numbers.yaml
steps:
  - name: numbers
    parts:
      # A noun is singular after these, genitive singular after the next, and genitive plural after the rest.
      ends_in_one: '(?:[\d ]*[02-9 ])?1'
      ends_in_few: '(?:[\d ]*[02-9 ])?[2-4]|.*[,/].*|.*\.(?!000)\d+'
      feminine_phrase: '\S+[ая](?: .+)?'
      with_adjective: '(?P<adjective>\S+(?:[ыи]й|ая)) (?P<noun>.+)'
      with_tail: '(?P<noun>\S+) (?P<tail>.+)'
    forms:
      # From digits and a noun to words that agree. Those that do not come last, where too many readings are cut off.
      agreed:
        - {say: ["{0:agreed_strictly}"]}
        - {match: '1 (?P<noun>тысяча|\w+лли(?:он|ард))', say: ["{noun:cases}"]}
        - {match: '(?:0[.,]5|1/2) (?P<noun>\D+)', say: ["пол(| ){noun:genitive_noun}"]}
        - {match: '(?P<n>.*\d) (?P<noun>\D+)', say: ["{n:count} {noun:cases}"]}
      agreed_strictly:
        - {match: '(?P<n>(?:[\d ]*[02-9 ])?[12]) {feminine_phrase}', say: ["{n:feminine_count} {0:counted_noun}"], only: true}
        - {match: '(?P<n>.*\d) \D+', say: ["{n:count} {0:counted_noun}"]}
      counted_noun:
        - {match: '(?:{ends_in_one}) (?P<noun>\D+)', say: ["{noun}"], only: true}
        - {match: '(?:{ends_in_few}) (?P<noun>\D+)', say: ["{noun:genitive_noun}"]}
        - {match: '.*\d (?P<noun>\D+)', say: ["{noun:genitive_plural}"]}
      one: [{say: ["{0}", "{0:cases}"]}]
      few: [{say: ["{0:genitive_noun}", "{0:cases}"]}]
      many: [{say: ["{0:genitive_plural}", "{0:cases}"]}]
      genitive_noun:
        - {match: "{with_adjective}", say: ["{adjective:plural_stem}х {noun:genitive_noun}"], only: true}
        - {match: "{with_tail}", say: ["{noun:genitive_noun} {tail}"], only: true}
        - {match: день, say: [дня], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}я"], only: true}
        - {match: '(?P<a>.+[кч])а|(?P<a>.+)я', say: ["{a}и"], only: true}
        - {match: '(?P<a>.+)а', say: ["{a}ы"], only: true}
        - {match: '.+[^ое]', say: ["{0}а"], only: true}
        - {say: ["{0}"]}
      genitive_plural:
        - {match: "{with_adjective}", say: ["{adjective:plural_stem}х {noun:genitive_plural}"], only: true}
        - {match: "{with_tail}", say: ["{noun:genitive_plural} {tail}"], only: true}
        - {say: ["{0:irregular_plural}"], only: true}
        - {match: '.*(?:ватт|вольт|герц|ампер|байт|бит|бел|человек)|ом|бар', say: ["{0}"], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}ей"], only: true}
        - {match: '(?P<a>.+и)я', say: ["{a}й"], only: true}
        - {match: '(?P<a>.+)я', say: ["{a}ь"], only: true}
        - {match: '(?P<a>.+)а', say: ["{a}"], only: true}
        - {match: '.+[^ое]', say: ["{0}ов"], only: true}
        - {say: ["{0}"]}
      cases:
        - {match: "{with_adjective}", say: ["{0:noun_in_cases:adjective_to_fit}"], only: true}
        - {match: "{with_tail}", say: ["{noun:cases} {tail}"], only: true}
        - {say: ["{0}", "{0:genitive_noun}", "{0:genitive_plural}"]}
        - {match: день, say: ["дн(ях|ям|ями|е|ю|ем)"], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}(ях|ям|ями|е|ю|ем)"], only: true}
        - {match: '(?P<a>.+)я', say: ["{a}(ю|ях|ям|ями|е|ей)"], only: true}
        - {match: '(?P<a>.+[чц])а', say: ["{a}(у|ах|ам|ами|е|ей)"], only: true}
        - {match: '(?P<a>.+)а', say: ["{a}(у|ах|ам|ами|е|ой)"], only: true}
        - {match: месяц, say: ["{0}(ах|ам|ами|е|у|ем)"], only: true}
        - {match: '.+[^ое]', say: ["{0}(ах|ам|ами|е|у|ом|ов)"]}
      noun_in_cases: [{match: "{with_adjective}", say: ["{adjective} {noun:cases}"]}]
      # The noun's ending shows the adjective's.
      adjective_to_fit:
        - {match: '(?P<a>\S+) (?P<noun>\S+[ая](?P<ending>ми|м|х))', say: ["{a:plural_stem}{ending} {noun}"], only: true}
        - {match: '(?P<a>\S+)[ыи]й (?P<noun>\S+[ая])', say: ["{a}ого {noun}"]}
        - {match: '(?P<a>\S+)[ыи]й (?P<noun>\S+[ую])', say: ["{a}ому {noun}"], only: true}
        - {match: '(?P<a>\S+)[ыи]й (?P<noun>\S+е)', say: ["{a}ом {noun}"], only: true}
        - {match: '(?P<a>\S+[ыи])й (?P<noun>\S+[ое]м)', say: ["{a}м {noun}"], only: true}
        - {match: '(?P<a>\S+[ыи])й (?P<noun>\S+(?:[ая]|ов|ей))', say: ["{a}х {noun}"], only: true}
        - {match: '\S+[ыи]й .+|\S+ая \S+[ая]', say: ["{0}"], only: true}
        - {match: '(?P<a>\S+)ая (?P<noun>\S+[ую])', say: ["{a}ую {noun}"], only: true}
        - {match: '(?P<a>\S+)ая (?P<noun>\S+(?:[ыие]|[ое]й))', say: ["{a}ой {noun}"]}
        - {match: '(?P<a>\S+) (?P<noun>\S+[ыи])', say: ["{a:plural_stem}е {noun}"]}
        - {match: '(?P<a>\S+) (?P<noun>\S+(?<!е|[ое]й))', say: ["{a:plural_stem}х {noun}"]}
      plural_stem:
        - {match: '(?P<a>.+[ыи])й', say: ["{a}"]}
        - {match: '(?P<a>.+к)ая', say: ["{a}и"], only: true}
        - {match: '(?P<a>.+)ая', say: ["{a}ы"]}
      accusative_noun:
        - {match: '(?P<a>\S+)а', say: ["{a}у"], only: true}
        - {match: '(?P<a>\S+)я', say: ["{a}ю"], only: true}
        - {match: человек, say: [человека], only: true}
        - {say: ["{0}"]}
      prepositional_noun: [{say: ["{0:cases:ending_in_e}"]}]
      ending_in_e: [{match: '.+е', say: ["{0}"]}]
    tables:
      irregular_plural:
        {копейка: копеек, ложка: ложек, гривна: гривен, день: дней, месяц: месяцев, год: лет, грамм: [граммов, грамм],
         килограмм: [килограммов, килограмм], миллиграмм: [миллиграммов, миллиграмм],
         микрограмм: [микрограммов, микрограмм], гектар: [гектаров, гектар]}
      scale: {тыс: тысяча, млн: миллион, млрд: миллиард, трлн: триллион}
      currency:
        {₽: рубль, руб: рубль, rub: [рубль, российский рубль], rur: рубль, коп: копейка, $: [доллар, доллар сша],
         долл: доллар, usd: [доллар, доллар сша, американский доллар], us$: [доллар сша, доллар], ¢: цент,
         €: евро, eur: евро, £: [фунт, фунт стерлингов], gbp: [фунт стерлингов, фунт], ¥: [иена, юань],
         jpy: [иена, японская иена], cny: [юань, китайский юань], chf: [швейцарский франк, франк],
         ₴: гривна, грн: гривна, uah: гривна, ₸: тенге, тг: тенге, kzt: тенге, byn: [белорусский рубль, рубль],
         ₹: рупия, inr: [рупия, индийская рупия], ₩: вона, krw: вона, ₺: [лира, турецкая лира], ₪: шекель,
         cad: канадский доллар, aud: австралийский доллар, aed: дирхам, ฿: бат, ₿: биткоин, btc: биткоин}
      unit:
        {"%": процент, ‰: промилле, °: градус, нм: нанометр, мкм: [микрометр, микрон], мм: миллиметр, см: сантиметр,
         дм: дециметр, м: метр, км: километр, мм²: квадратный миллиметр, см²: квадратный сантиметр,
         м²: квадратный метр, км²: квадратный километр, мм2: квадратный миллиметр, см2: квадратный сантиметр,
         м2: квадратный метр, км2: квадратный километр, кв. см: квадратный сантиметр, кв. м: квадратный метр,
         кв.м: квадратный метр, кв м: квадратный метр, кв. км: квадратный километр, кв.км: квадратный километр,
         кв км: квадратный километр, га: гектар, мм³: кубический миллиметр, см³: кубический сантиметр,
         дм³: кубический дециметр, м³: [кубический метр, кубометр], км³: кубический километр,
         см3: кубический сантиметр, м3: [кубический метр, кубометр], куб. см: кубический сантиметр,
         куб. м: [кубический метр, кубометр], куб.м: [кубический метр, кубометр], мл: миллилитр, л: литр,
         барр: баррель, мкг: микрограмм, мг: миллиграмм, г: грамм, гр: [грамм, градус], кг: [килограмм, кило],
         ц: центнер, т: тонна, мс: миллисекунда, сек: секунда, мин: минута, ч: час, дн: день, нед: неделя,
         мес: месяц, шт: штука, чел: человек, экз: экземпляр, ед: единица, Вт: ватт, мВт: милливатт, кВт: киловатт,
         МВт: мегаватт, ГВт: гигаватт, кВт·ч: киловатт-час, кВт⋅ч: киловатт-час, кВтч: киловатт-час,
         мА: миллиампер, мАч: миллиампер-час, мА·ч: миллиампер-час, Ом: ом, Гц: герц, кГц: килогерц, МГц: мегагерц,
         ГГц: гигагерц, Дж: джоуль, кДж: килоджоуль, кал: калория, ккал: килокалория, Па: паскаль, кПа: килопаскаль,
         МПа: мегапаскаль, гПа: гектопаскаль, атм: атмосфера, мм рт. ст: миллиметр ртутного столба,
         мм рт.ст: миллиметр ртутного столба, дБ: децибел, л. с.: лошадиная сила, л.с: лошадиная сила,
         об/мин: оборот в минуту, КБ: килобайт, МБ: мегабайт, ГБ: гигабайт, ТБ: терабайт, Кбайт: килобайт,
         Мбайт: мегабайт, Гбайт: гигабайт, Кбит: килобит, Мбит: мегабит, Гбит: гигабит, Мп: мегапиксель,
         ммоль: миллимоль, ч. л.: чайная ложка, ст. л.: столовая ложка, п. п.: процентный пункт, п.п: процентный пункт,
         mm: миллиметр, cm: сантиметр, m: метр, km: километр, m²: квадратный метр, km²: квадратный километр,
         ml: миллилитр, mg: миллиграмм, kg: килограмм, mph: миля в час, kW: киловатт, Hz: герц, MHz: мегагерц,
         GHz: гигагерц, MB: мегабайт, GB: гигабайт, TB: терабайт}
      # After a slash, where they can be nothing else.
      period: {с: секунда, c: секунда, s: секунда, h: час, час: час, день: день, год: год, г: [грамм, год]}
      # These are words or labels too, so they stay as they are by default.
      letter_unit:
        {с: секунда, р: рубль, к: копейка, В: вольт, кВ: киловольт, А: ампер, К: кельвин, Н: ньютон, в.: век}
