format: 2
name: ru
description: Russian. The letter ё, stress marks, numbers in every case and gender, dates, times, money, measures and abbreviations.
depth: full
extends: ru/numbers.yaml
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

  - name: lookalikes
    type: rules
    after: stress
    rules:
      - name: Latin letter in a Russian word
        match: '(?<!\p{Latin}){lookalike}(?!\p{Latin})(?:(?=\p{Cyrillic})|(?<=\p{Cyrillic}\p{Latin}))'
        write: "{0:lookalike}"
        example: "\u0070уб -> рублей"
    tables:
      # The keys are Latin. The accents mark stress.
      lookalike:
        {a: а, c: с, e: е, o: о, p: р, x: х, y: у, A: А, C: С, E: Е, O: О, P: Р, X: Х, Y: У, á: а, é: е, ó: о, ý: у}

  - name: symbols
    words:
      "%": [процентов, процента, процент, процентах, процентам, процентами]
      ₽: [рублей, рубля, рубль, рублях]
      $: [долларов, доллара, доллар, долларах]
      €: [евро]
      °: [градусов, градуса, градус]
      +: [плюс]
      ±: [плюс минус]
      "=": [равно, равняется, равен, равна]
      "&": [и, энд]

  - name: brackets
    notes: [смех, смеется, смеётся, аплодисменты, музыка, кашель, шум, тишина, неразборчиво, нрзб]
    # A note has no "I" or "you", and is no reply.
    speech: '(?i).*\b(?:я|ты|мы|вы|мне|меня|нас)\b.*|(?:(?:да|нет|ага|угу|ну|вот|и|но)\b[ ,]*)+'

  - name: addresses
    tables:
      mark:
        {".": точка, "@": [собака, собачка, эт], /: [слэш, слеш, дробь, косая черта], "-": [дефис, тире, минус, ""],
         _: [нижнее подчеркивание, подчеркивание], ":": двоеточие}
      label:
        {www: [вэ вэ вэ, три дабл ю, дабл ю дабл ю дабл ю, три вэ, ввв, w w w], ru: ру, рф: эр эф, com: ком, org: орг,
         net: нет, info: инфо, gov: гов, edu: еду, gmail: [джимейл, джимэйл, гмейл], mail: [мейл, мэйл, майл],
         yandex: яндекс, google: гугл, rambler: рамблер, http: [эйч ти ти пи], https: [эйч ти ти пи эс]}

  # These are also words, letters or initials, so they stay as they are by default.
  - name: labels
    type: rules
    before: numbers
    rules:
      - name: label of a number
        match: '(?<![\p{L}.]|\d ?)(?P<label>{before_number}|(?=\p{L}{2})(?i:{before_number}))\.'
        followed_by: ["{digits}"]
        say: ["{label}", "{label:before_number:cases}"]
        written: false
        example: д. 5 -> д пять
      - name: label of a name
        match: '(?<![\p{L}.]|\d ?)(?P<label>{before_name})\.'
        followed_by: ["{capitalized}"]
        say: ["{label}", "{label:before_name:cases}"]
        written: false
        example: г. Тула -> г тула
    forms:
      cases:
        - {match: '(?P<stem>.+)ок', say: ["{stem}(ок|ка|ку|ком|ке)"], only: true}
        - {match: '(?P<stem>.+)ия', say: ["{stem}и(я|и|ю|ей)"], only: true}
        - {match: '(?P<stem>.+)ие', say: ["{stem}и(е|я|ю|ем|и)"], only: true}
        - {match: '(?P<stem>.+)я', say: ["{stem}(я|и|е|ю|ей)"], only: true}
        - {match: '(?P<stem>.+)а', say: ["{stem}(а|ы|и|е|у|ой|ей)"], only: true}
        - {match: '(?P<stem>.+)ь', say: ["{stem}(ь|и|ью)"], only: true}
        - {match: '(?P<stem>сел|озер)о', say: ["{stem}(о|а|у|ом|е)"], only: true}
        - {match: '.+[оеи]', say: ["{0}"], only: true}
        - {say: ["{0}(|а|у|ом|е)"]}
    tables:
      before_number:
        {д: дом, кв: квартира, к: корпус, корп: корпус, с: страница, стр: [страница, строение], т: том, ч: часть,
         гл: глава, п: пункт, ст: статья, рис: рисунок, табл: таблица, тел: телефон, эт: этаж, каб: кабинет,
         оф: офис, ок: около}
      before_name:
        {г: город, с: село, д: деревня, п: поселок, пос: поселок, р: река, о: остров, оз: озеро, ст: станция,
         м: метро, пл: площадь, пр: [проспект, проезд], пер: переулок, ш: шоссе, им: имени}

  # Words with a hyphen for their middle. The ending shows the case.
  - name: contractions
    type: replace
    before: hyphens
    words:
      {г-н: [господин], г-на: [господина], г-ну: [господину], г-ном: [господином], г-не: [господине], г-да: [господа],
       г-жа: [госпожа], г-жи: [госпожи], г-же: [госпоже], г-жу: [госпожу], г-жой: [госпожой], д-р: [доктор],
       д-ра: [доктора], д-ру: [доктору], д-ром: [доктором], пр-т: [проспект, проспекте, проспекта],
       пр-те: [проспекте], б-р: [бульвар, бульваре, бульвара], р-н: [район], р-на: [района], р-не: [районе],
       о-в: [остров], о-ва: [острова], о-ве: [острове], п-ов: [полуостров], ун-т: [университет], ин-т: [институт],
       кол-во: [количество], изд-во: [издательство]}

  # Each end is a numeral with readings of its own.
  - name: hyphens
    rules:
      - name: range of Roman numerals
        match: '\b(?P<first>[ivx]{1,7})-(?P<last>[ivx]{1,7})\b'
        write: "{first} {last}"
        example: XIX-XX -> xix xx

  # With their full stops, since the bare letters may be words.
  - name: ages
    type: replace
    before: punctuation
    words:
      в.: [в, век, века, веке, веку, веком]
      г.: [г, год, года, году, годом, город, города, городе, городу, городом]

  - name: letter names
    type: rules
    after: punctuation
    rules:
      - name: Latin letters
        match: '(?<!\S)(?![ivx]+(?!\S))[a-z]{1,5}(?!\S)'
        say: ["{0}", "{0:each.letter}"]
        written: false
        example: USB -> usb
    tables:
      letter:
        {a: [эй, а], b: [би, бэ], c: [си, цэ], d: [ди, дэ], e: [и, е], f: эф, g: [джи, жэ], h: [эйч, аш], i: [ай, и],
         j: джей, k: [кей, ка], l: [эл, эль], m: эм, n: эн, o: [оу, о], p: [пи, пэ], q: [кью, ку], r: [ар, эр], s: эс,
         t: [ти, тэ], u: [ю, у], v: [ви, вэ], w: дабл ю, x: [экс, икс], y: [уай, игрек], z: [зед, зет]}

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
    files: [ru/abbreviations.tsv]

  # One word in two spellings, whatever its ending.
  - name: spellings
    type: rules
    after: abbreviations
    rules:
      - {name: stem, match: '\b{stem}', write: "{0:stem}", example: в туннеле -> в тоннеле}
      - name: gram
        match: '(?<=\b(?:кило|милли)?)грам(?=(?:а|ов|у|ом|е|ах|ам|ами)?\b)'
        write: грамм
        example: сто грам -> сто грамм
      - {name: word, match: '\b{whole_word}\b', write: "{0:whole_word}", example: с нуля -> с ноля}
    tables:
      stem:
        {туннел: тоннел, матрац: матрас, калош: галош, брильянт: бриллиант, оффлайн: офлайн, оффшор: офшор,
         риэлтор: риелтор, риэлтер: риелтор, кэшб: кешб, флэш: флеш, хэштег: хештег, брэнд: бренд, трэнд: тренд,
         фэйк: фейк, плэйлист: плейлист, плейер: плеер, шоппинг: шопинг, блоггер: блогер, траффик: трафик,
         тайланд: таиланд, биткойн: биткоин, фитнесс: фитнес, каратэ: карате,
         емейл: имейл, имэйл: имейл, емэйл: имейл}
      whole_word: {нуля: ноля, нулю: нолю, нулем: нолем, нуле: ноле, окэй: окей, "о'кей": окей, okay: окей}

  - name: roman numerals
    language: ru
    rules:
      - name: first
        words: [i]
        say: [i, "{0:roman:rank}"]
        written: false
        example: Петр I -> петр i
      - name: numeral with a Russian letter
        match: '(?<!\S)(?=[ixv]{0,6}х)[хixv]{2,7}(?!\S)'
        say: ["{0}", "{0:in_latin}", "{0:in_latin:roman:rank}"]
        written: false
        example: ХХ век -> хх век
    forms:
      in_latin:
        - {match: '(?P<a>.*)х(?P<b>.*)', say: ["{a:in_latin}x{b}"], only: true}
        - {say: ["{0}"]}
      rank: [{say: ["{0:ordinal}", "{0:ordinal:declined}"]}]
      declined:
        - {match: '(?P<stem>.*трет)ий', say: ["{stem}ь(его|ему|ем|им|я|ей|ю|е|и|их)"], only: true}
        - {match: '(?P<stem>.+)[ыо]й', say: ["{stem}(ого|ому|ом|ым|ая|ой|ую|ое|ые|ых)"]}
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
  - same: [05.03.2020, 5 марта 2020 года, пятое марта две тысячи двадцатого года]
  - same: ["7:45", без четверти восемь]
  - same: ["40,50 руб.", 40 руб. 50 коп.]
  - same: [на 40 м², на сорока квадратных метрах]
  - same: [г-жа Иванова, госпожа Иванова]
  - same: [info@site.ru, инфо собака site точка ру]
  - different: [05.03.2020, 3 мая 2020 года]
  - different: ["7:45", без четверти семь]
  - different: [40 м², сорок метров]
  - different: [г-жа Иванова, господин Иванова]
  - different: [3-ая, третий]
