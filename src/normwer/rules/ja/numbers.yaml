# The written forms of Japanese, said in kanji. They see lower-case text without spaces.
format: 2
extends: ../unspaced/base.yaml
steps:
  - name: numbers
    type: rules
    before: punctuation
    language: ja
    context: touching
    parts:
      whole: '[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}(?![0-9])|[0-9]+'
      number: '(?>{whole}(?:\.[0-9]+)?)'
      numeral: '[零一二三四五六七八九十百千万億兆]'
      scale: '[百千]?[万億兆]|千'
      month: '1[0-2]|0?[1-9]'
      day: '3[01]|[12][0-9]|0?[1-9]'
      end: '(?![0-9]|[-/.][0-9])'
      unit_end: '(?![a-z²³])(?<![0-9](?=[0-9]))'
      day_name: '[月火水木金土日]'

      date_end: '[0-9日]'
      time_word: '[月日時分秒]'
      postal_label: '〒|郵便番号は?'
      sum: '{number}{scale}?'
      currency_word: '円|ドル|ユーロ|ポンド'
      product_code: '[a-z][0-9]{1,9}'
      myriad: '[万億兆]'
      period: '[年月日時分秒歳才代円人個回度%]|世紀|[前後]半|[初中後末]期|[初上中下]旬|頃'
      number_with_period: '[0-9]{period}'
      clock_minutes: ':[0-9]{2}'
      range_start: '[0-9)]|{period}|{numeral}|[0-9]{unit}'
      # A number, or the first character of 午前, 昭和, 平成, 令和, 西暦, 紀元, 翌日, 来年 or 同日.
      range_end: '[0-9¥$]|{numeral}|[午昭平令西紀翌来同]'

    rules:
      - name: date
        entity: date
        match: '(?P<y>[12][0-9]{3})(?P<mark>[-/.])(?P<m>{month})(?P=mark)(?P<d>{day}){end}'
        say: "{y:year}年{m:cardinal}月{d:cardinal}日"
        example: 2024/3/5 -> 二 千 二 十 四 年 三 月 五 日
      - name: date with an era
        kind: date
        entity: date
        match: '(?<![a-z])(?P<era>{era})\.?(?P<y>[0-9]{1,2})(?P<mark>[/.])(?P<m>{month})(?P=mark)(?P<d>{day}){end}'
        say: "{era:era}{y:era_year}年{m:cardinal}月{d:cardinal}日"
        example: R1.5.1 -> 令 和 元 年 五 月 一 日
      - name: year and month
        kind: date
        entity: date
        match: '(?P<y>(?:19|20)[0-9]{2})(?:/(?P<m>{month})|[-.](?P<m>0[1-9])){end}'
        not_followed_by: ["年"]
        say: "{y:year}年{m:cardinal}月"
        example: 2024/11 -> 二 千 二 十 四 年 十 一 月
      - name: month and day before a weekday
        kind: date
        entity: date
        match: '(?P<m>{month})/(?P<d>{day})'
        followed_by: ["({day_name}"]
        say: "{m:cardinal}月{d:cardinal}日"
        example: 3/5(火) -> 三 月 五 日 火 曜 日
      - name: month and day
        kind: date
        entity: date
        match: '(?P<m>0[1-9])/(?P<d>{day}){end}'
        say: "{m:cardinal}月{d:cardinal}日"
        example: 03/15 -> 三 月 十 五 日
      - name: era
        entity: date
        match: '(?<![a-z])(?P<era>{era})\.?(?P<y>[0-9]{1,2})'
        followed_by: ["年"]
        say: ["{era:era}{y:era_year}", "{era}{y:cardinal}"]
        example: H30年 -> 平 成 三 十 年
      - name: range of weekdays
        kind: weekday
        entity: date
        match: '\((?P<a>{day_name})[-~〜](?P<b>{day_name})\)'
        preceded_by: ["{date_end}"]
        say: "{a}(曜日|曜|)から{b}(曜日|曜|)"
        example: 5日(月〜金) -> 五 日 月 曜 日 か ら 金 曜 日
      - name: weekday
        entity: date
        match: '\((?P<day>{day_name})(?:曜日?)?(?:[・、,](?P<holiday>祝)日?)?\)'
        preceded_by: ["{date_end}"]
        say: "{day}(曜日|曜|){holiday:holiday}"
        example: 3日(金・祝) -> 三 日 金 曜 日 祝 日

      - name: time after am or pm
        kind: time
        entity: time
        match: '(?<![a-z].{0,2})(?P<half>[ap])m(?P<clock>[01]?[0-9]:[0-5][0-9])(?![0-9])'
        say: ["{half:half_day}{clock:clock}", "{clock:clock}{half}m"]
        example: AM9:15 -> 午 前 九 時 十 五 分
      - name: time before am or pm
        kind: time
        entity: time
        match: '(?P<clock>[01]?[0-9](?::[0-5][0-9])?)(?P<half>[ap])\.?m(?![a-z])'
        say: ["{half:half_day}{clock:clock}", "{clock:clock}{half}m"]
        example: 3pm -> 午 後 三 時
      - name: time
        entity: time
        match: '(?P<clock>[012]?[0-9](?::[0-5][0-9]){1,2})(?![0-9])分?'
        say: ["{clock:clock}", "{clock:ratio}"]
        example: 9:30に -> 九 時 三 十 分 に
      - name: ratio
        entity: number
        match: '{number}(?::{number}){1,5}'
        say: "{0:ratio}"
        example: 3:2で -> 三 対 二 で
      - name: phone number
        kind: code
        entity: code
        match: '(?:0[0-9]{1,4}(?:-[0-9]{1,4}){1,2}|[0-9]{2,4}(?:-[0-9]{3,4}){2,3})(?![0-9])'
        say: "{0:code}"
        code: .+
        example: 03-1234-5678 -> 零 三 一 二 三 四 五 六 七 八
      - name: postal code
        kind: code
        entity: address
        match: '[0-9]{3}-[0-9]{4}(?![0-9])'
        preceded_by: ["{postal_label}"]
        say: "{0:code}"
        code: .+
        example: 郵便番号は160-8001 -> 郵 便 番 号 は 一 六 零 八 零 零 一
      - name: version
        entity: code
        match: '[0-9]{1,4}(?:\.[0-9]{1,4}){2,5}(?![0-9])'
        say: "{0:dotted}"
        example: 3.11.2 -> 三 点 十 一 点 二

      - name: mixed number
        kind: fraction
        entity: number
        match: '(?P<w>[0-9]{1,4})(?: (?P<f>[0-9]{1,4}/[0-9]{1,4})(?![0-9])|(?P<f>{vulgar}))'
        say: "{w:cardinal}(と|か|荷){f:fraction}"
        example: 3½ -> 三 と 二 分 の 一
      - name: fraction
        entity: number
        match: '√?[0-9]{1,9}/√?[0-9]{1,9}(?![0-9]|[./][0-9])|{vulgar}'
        say: "{0:fraction}"
        example: 2/3 -> 三 分 の 二

      - name: currency written twice
        kind: money
        entity: amount
        match: '{currency}'
        followed_by: ["{sum}{currency_word}"]
        say: [""]
        example: ¥500円 -> 五 百 円
      - name: money
        entity: amount
        match: '(?<![a-z])(?P<c>{currency})(?P<n>{number})(?P<s>{scale})?'
        say: "{n:value}{s}{c:currency}"
        example: $20万 -> 二 十 万 ド ル
      - name: measure
        entity: measure
        match: '(?P<n>{number})(?P<u>{unit}|キロ|メートル|マイル)/(?P<per>{per}){unit_end}'
        say: ["{per:speed}{n:value}{u:unit_name}", "{n:value}{u:unit_name}({per:per}|)"]
        example: 80km/h -> 時 速 八 十 キ ロ メ ー ト ル
      - name: temperature
        entity: measure
        match: '(?:(?<![0-9a-z°])(?P<minus>-))?(?P<n>{number})[°º](?P<u>[cf])(?![a-z])'
        say: ["(|{u:degrees}){minus:below}{n:value}度", "{minus:below}{n:value}度{u:scale_letter}"]
        example: 気温は-3℃ -> 気 温 は マ イ ナ ス 三 度
      # In the next three, the letters are said as letters by default.
      - name: network generation
        kind: unit
        entity: code
        match: '(?<=(?<![0-9.])[3-6])g{unit_end}'
        say: ["{0}", "{0:unit}"]
        example: 5g回線 -> 五 g 回 線
      - name: letters after a name or a numeral
        kind: unit
        match: '{unit}(?<![0-9]){unit_end}'
        preceded_by: ["{product_code}", "{numeral}"]
        say: ["{0}", "{0:unit}"]
        example: 五km -> 五 km
      - name: letter after a number
        kind: unit
        entity: measure
        match: '(?<=[0-9])[avw]{unit_end}'
        say: ["{0}", "{0:unit}"]
        example: 100V -> 百 v
      - name: unit
        entity:
          - {when: {0: '{currency}'}, entity: amount}
          - measure
        match: '(?<=[0-9][万億]?)(?:{unit}|{currency}(?![0-9])){unit_end}'
        say: ["{0:unit}", "{0:currency}", "{0}"]
        example: 2kg -> 二 キ ロ グ ラ ム

      - name: decimal
        entity: number
        match: '(?<![\w.%)])\.(?P<f>[0-9]+)'
        say: "(零|ゼロ|)点{f:each.digit}"
        example: .75 -> 零 点 七 五
      # Not where it ends a longer number or a list: 1.2人, 1、2人.
      - name: native numeral
        kind: number
        entity: number
        match: '(?<![0-9].?){native}'
        say: "{0:native}"
        example: 3つ -> 三 つ
      - name: date or time with a zero
        kind: number
        entity: number
        match: '0[0-9]'
        followed_by: ["{time_word}"]
        say: "{0:cardinal}"
        example: 9時05分 -> 九 時 五 分
      - name: number
        entity: [{when: {0: '0[0-9]{2,}'}, entity: code}, number]
        match: '{number}'
        say: "{0:number}"
        code: '[0-9]{3,}'
        example: 1,500円 -> 千 五 百 円

      - name: range
        entity: number
        match: '[~〜]'
        preceded_by: ["{range_start}"]
        followed_by: ["{range_end}"]
        say: (から|)
        example: 3〜5人 -> 三 か ら 五 人
      - name: range with no end
        kind: range
        match: '[~〜]'
        preceded_by: ["{number_with_period}", "{clock_minutes}"]
        say: (から|)
        example: 10時〜 -> 十 時 か ら
      - name: range with a hyphen
        kind: range
        entity: number
        match: '-(?=[0-9])'
        preceded_by: ["{number_with_period}"]
        say: (から|)
        example: 3月-5月 -> 三 月 か ら 五 月
      - name: dash between numbers
        kind: range
        entity: number
        match: '(?<=[0-9])[-–—](?=[0-9])'
        say: (|から|の|対|ひく|引く|マイナス)
        example: 3-2で勝った -> 三 二 で 勝 っ た
      - name: sign
        entity: number
        match: '(?<![a-z-])-(?=[0-9√]|[¥$]\.?[0-9])|[▲△](?=[0-9])'
        say: (マイナス|氷点下)
        example: ▲5% -> マ イ ナ ス 五 パ ー セ ン ト
      - name: symbol
        entity:
          - {when: {0: '[%‰]'}, entity: measure}
        match: '[%‰+=×÷±&@√]'
        say: "{0:symbol}"
        example: 3×4 -> 三 か け る 四
      - name: thousand
        words: [一千]
        say: ["{0}", 千, 一千]
        written: false
        example: 一千円 -> 一 千 円
      - name: thousand inside a number
        kind: thousand
        words: [千]
        preceded_by: ["{myriad}"]
        say: ["{0}", 千, 一千]
        written: false
        example: 二万千円 -> 二 万 千 円

    forms:
      cardinal:
        - {match: '[0-9]+(?:,[0-9]+)+', say: "{0:ungrouped:cardinal}", only: true}
        - {match: '0+(?P<n>[0-9]+)', say: "{n:cardinal}", only: true}
        - {match: '[0-9]', say: "{0:digit}", only: true}
        - {match: '[0-9]{2,20}', say: "{0:places}", only: true}
        - {match: '[0-9]+', say: "{0:each.digit}"}
      ungrouped:
        - {match: '(?P<a>[0-9]{1,40}),(?P<b>[0-9,]{1,40})', say: "{a}{b:ungrouped}", only: true}
        - {match: '[0-9]+', say: "{0}"}
      # CLDR never says the 一 of 一千万.
      places:
        - {match: '0+', say: [""], only: true}
        - {match: '0+(?P<r>[0-9]+)', say: "{r:places}", only: true}
        - {match: '[0-9]', say: "{0:digit}", only: true}
        - {match: '1(?P<r>[0-9]{3})', say: "(|一)千{r:places}", only: true}
        - {match: '(?:1|(?P<n>[2-9]))(?P<r>[0-9])', say: "{n:digit}十{r:places}", only: true}
        - {match: '(?:1|(?P<n>[2-9]))(?P<r>[0-9]{2})', say: "{n:digit}百{r:places}", only: true}
        - {match: '(?P<n>[2-9])(?P<r>[0-9]{3})', say: "{n:digit}千{r:places}", only: true}
        - {match: '(?P<n>[0-9]{1,4})(?P<r>[0-9]{4})', say: "{n:multiple}万{r:places}", only: true}
        - {match: '(?P<n>[0-9]{1,4})(?P<r>[0-9]{8})', say: "{n:multiple}億{r:places}", only: true}
        - {match: '(?P<n>[0-9]{1,4})(?P<r>[0-9]{12})', say: "{n:multiple}兆{r:places}", only: true}
        - {match: '(?P<n>[0-9]{1,4})(?P<r>[0-9]{16})', say: "{n:multiple}京{r:places}"}
      multiple:
        - {match: '1(?P<r>[0-9]{3})', say: "(一|)千{r:places}", only: true}
        - {say: "{0:places}"}
      value:
        - {match: '(?P<n>[0-9,]+)\.(?P<f>[0-9]+)', say: "{n:cardinal}(点|てん){f:each.digit}", only: true}
        - {say: "{0:cardinal}"}
      number:
        - {match: '0[0-9]+', say: "{0:each.digit}", only: true}
        - {say: "{0:value}"}
        # Kanji stand for digits too, as in 二〇二四年; but 二三日 is "two or three days".
        - {match: '[0-9]{3,}|[1-9]0', say: "{0:each.digit}"}
        - {match: '[0-9]{1,2}', say: "{0:kana}"}
        # The numerals of legal papers: 壱萬.
        - {match: '[0-9]{1,16}', say: "{0:spellout-cardinal-financial}"}
      year:
        - {say: ["{0:cardinal}", "{0:each.digit}"]}
      era_year:
        - {match: '0?1', say: 元}
        - {say: "{0:cardinal}"}
      code:
        - {match: '(?P<a>[0-9]+)-(?P<b>.+)', say: "{a:each.digit}(|の){b:code}", only: true}
        - {say: "{0:each.digit}"}
      dotted:
        - {match: '(?P<a>[0-9]+)\.(?P<b>.+)', say: "{a:number}(点|ドット){b:dotted}", only: true}
        - {say: "{0:number}"}
      ratio:
        - {match: '(?P<a>[^:]+):(?P<b>.+)', say: "{a:value}対{b:ratio}", only: true}
        - {say: "{0:value}"}
      fraction:
        - {match: '{vulgar}', say: "{0:vulgar:fraction}"}
        - {match: '(?P<r>√)?(?P<a>[0-9]+)/(?P<s>√)?(?P<b>[0-9]+)', say: "{s:symbol}{b:cardinal}分の{r:symbol}{a:cardinal}"}
        - {match: '(?P<m>{month})/(?P<d>{day})', say: "{m:cardinal}月{d:cardinal}日"}
      clock:
        - {match: '(?P<h>[0-9]+)(?::00)?', say: "{h:cardinal}時"}
        - {match: '(?P<h>[0-9]+):(?P<m>[0-9]+)', say: ["{h:cardinal}時{m:cardinal}分", "{h:cardinal}分{m:cardinal}秒"]}
        - {match: '(?P<h>[0-9]+):30', say: "{h:cardinal}時半"}
        - {match: '(?P<h>[0-9]+):(?P<m>[0-9]+):(?P<s>[0-9]+)', say: "{h:cardinal}(時|時間){m:cardinal}分{s:cardinal}秒"}
      unit_name:
        - {match: '{unit}', say: "{0:unit}", only: true}
        - {say: "{0}"}

    tables:
      digit: {0: [零, ゼロ, まる], 1: 一, 2: 二, 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九}
      kana: {0: れい, 1: いち, 3: さん, 4: よん, 6: ろく, 7: なな, 8: はち, 9: きゅう, 10: じゅう}
      native: {1つ: [一つ, ひとつ], 2つ: [二つ, ふたつ], 3つ: [三つ, みっつ], 4つ: [四つ, よっつ], 5つ: [五つ, いつつ],
        6つ: [六つ, むっつ], 7つ: [七つ, ななつ], 8つ: [八つ, やっつ], 9つ: [九つ, ここのつ], 1人: [一人, ひとり], 2人: [二人, ふたり]}
      era: {m: 明治, t: 大正, s: 昭和, h: 平成, r: 令和}
      holiday: {祝: [祝日, 祝, ""]}
      half_day: {a: 午前, p: 午後}
      below: {"-": [マイナス, 氷点下, 零下]}
      degrees: {c: 摂氏, f: 華氏}
      scale_letter: {c: [シー, c], f: [エフ, f]}
      vulgar: {½: 1/2, ⅓: 1/3, ⅔: 2/3, ¼: 1/4, ¾: 3/4, ⅕: 1/5, ⅙: 1/6, ⅛: 1/8}
      symbol: {"%": [パーセント, パー], ‰: パーミル, +: [プラス, たす, 足す], "=": [イコール, は, ""], ×: [かける, 掛ける], ÷: [わる, 割る],
        ±: [プラスマイナス, プラマイ], "&": [アンド, と, ""], "@": [アット, アットマーク], √: ルート}
      currency: {¥: 円, jpy: 円, $: ドル, us$: [米ドル, ドル], usd: [米ドル, ドル], €: ユーロ, eur: ユーロ, £: ポンド, ₩: ウォン, ₹: ルピー,
        ₽: ルーブル, ฿: バーツ, hk$: 香港ドル, a$: [豪ドル, オーストラリアドル]}
      speed: {h: [時速, 毎時], 時: [時速, 毎時], min: [分速, 毎分], 分: [分速, 毎分], s: [秒速, 毎秒], 秒: [秒速, 毎秒]}
      per: {h: [毎時, パーアワー], 時: 毎時, min: 毎分, 分: 毎分, s: [毎秒, パーセカンド], 秒: 毎秒}
      unit:
        {nm: ナノメートル, μm: マイクロメートル, mm: [ミリメートル, ミリ], cm: [センチメートル, センチ], m: [メートル, メーター],
        km: [キロメートル, キロ], ft: フィート, cm2: 平方センチメートル, cm²: 平方センチメートル, m2: [平方メートル, 平米],
        m²: [平方メートル, 平米], km2: [平方キロメートル, 平方キロ], km²: [平方キロメートル, 平方キロ], ha: ヘクタール,
        m3: [立方メートル, 立米], m³: [立方メートル, 立米], cc: [cc, シーシー], ml: [ミリリットル, ミリ], dl: デシリットル, l: リットル,
        μg: マイクログラム, mg: [ミリグラム, ミリ], g: グラム, kg: [キログラム, キロ], t: トン, ms: ミリ秒, sec: 秒, min: 分, h: 時間,
        hz: ヘルツ, khz: キロヘルツ, mhz: メガヘルツ, ghz: ギガヘルツ, v: ボルト, a: アンペア, w: ワット, kw: キロワット,
        kwh: [キロワット時, キロワットアワー], cal: カロリー, kcal: キロカロリー, hpa: ヘクトパスカル, db: デシベル, mph: マイル,
        kb: キロバイト, mb: [メガバイト, メガ], gb: [ギガバイト, ギガ], tb: [テラバイト, テラ], °: 度, º: 度, °c: 度}
    entity_words:
      - {name: scales, after: number, entity: number, words: ["(十|百|千|)(万|億|兆)", 百, 千]}
      - {name: currencies, after: [number, amount], entity: amount, words: ["{currency}"]}
      - {name: years, after: number, match: '\d{4}', entity: date, words: [年, 年代, 年度]}
      - {name: years of an era, after: date, entity: date, words: [年]}
      - {name: months and days, after: number, match: '\d\d?', entity: date, words: [月, 日, 世紀, 年代]}
      - {name: hours, after: number, match: '[01]?\d|2[0-4]', entity: time, words: [時(半|)]}
      - {name: units, after: number, entity: measure, words: ["{unit}", パーセント, 度, 年, 年間, ヶ月, 週間, 日, 日間, 時間, 分, 秒]}
      - {name: fractions, after: number, entity: number, words: [分の]}
      - {name: eras, before: [number, measure], match: '\d\d?', entity: date, words: ["{era}"]}
      - {name: halves of the day, before: time, entity: time, words: ["{half_day}"]}
      - {name: ordinals, before: number, entity: number, words: [第]}
