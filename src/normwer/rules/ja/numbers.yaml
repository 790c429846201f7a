# The written forms of Japanese, said in kanji. They see lower-case text without spaces.
format: 2
extends: ../unspaced/base.yaml
steps:
  - name: numbers
    type: rules
    before: punctuation

    parts:
      whole: '[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}(?![0-9])|[0-9]+'
      number: '(?>{whole}(?:\.[0-9]+)?)'
      numeral: '[零一二三四五六七八九十百千万億兆]'
      scale: '[百千]?[万億兆]|千'
      month: '1[0-2]|0?[1-9]'
      day: '3[01]|[12][0-9]|0?[1-9]'
      end: '(?![0-9]|[-/.][0-9])'
      unit_end: '(?![a-z²³])(?<![0-9](?=[0-9]))'
      period: '[年月日時分秒歳才代円人個回度%]|世紀|[前後]半|[初中後末]期|[初上中下]旬|頃'

    rules:
      - name: date 1
        kind: date
        match: '(?P<y>[12][0-9]{3})(?P<mark>[-/.])(?P<m>{month})(?P=mark)(?P<d>{day}){end}'
        say: "{y:year}年{m:cardinal}月{d:cardinal}日"
      - name: date 2
        kind: date
        match: '(?<![a-z])(?P<era>{era})\.?(?P<y>[0-9]{1,2})(?P<mark>[/.])(?P<m>{month})(?P=mark)(?P<d>{day}){end}'
        say: "{era:era}{y:era_year}年{m:cardinal}月{d:cardinal}日"
      - name: date 3
        kind: date
        match: '(?P<y>(?:19|20)[0-9]{2})(?:/(?P<m>{month})|[-.](?P<m>0[1-9])){end}(?!年)'
        say: "{y:year}年{m:cardinal}月"
      - name: date 4
        kind: date
        match: '(?P<m>{month})/(?P<d>{day})(?=\([月火水木金土日])|(?P<m>0[1-9])/(?P<d>{day}){end}'
        say: "{m:cardinal}月{d:cardinal}日"
      - name: era
        match: '(?<![a-z])(?P<era>{era})\.?(?P<y>[0-9]{1,2})(?=年)'
        say: ["{era:era}{y:era_year}", "{era}{y:cardinal}"]
      - name: weekday 1
        kind: weekday
        match: '(?<=[0-9日])\((?P<a>[月火水木金土日])[-~〜](?P<b>[月火水木金土日])\)'
        say: "{a}(曜日|曜|)から{b}(曜日|曜|)"
      - name: weekday 2
        kind: weekday
        match: '(?<=[0-9日])\((?P<day>[月火水木金土日])(?:曜日?)?(?:[・、,](?P<holiday>祝)日?)?\)'
        say: "{day}(曜日|曜|){holiday:holiday}"

      - name: time 1
        kind: time
        match: '(?P<half>[ap])\.?m\.?(?<![a-z].{2,4})(?P<clock>[01]?[0-9]:[0-5][0-9])(?![0-9])|(?P<clock>[01]?[0-9](?::[0-5][0-9])?)(?P<half>[ap])\.?m(?![a-z])'
        say: ["{half:half_day}{clock:clock}", "{clock:clock}{half}m"]
      - name: time 2
        kind: time
        match: '(?P<clock>[012]?[0-9](?::[0-5][0-9]){1,2})(?![0-9])分?'
        say: ["{clock:clock}", "{clock:ratio}"]
      - name: ratio
        match: '{number}(?::{number}){1,5}'
        say: "{0:ratio}"
      - name: code
        match: '(?:0[0-9]{1,4}(?:-[0-9]{1,4}){1,2}|[0-9]{2,4}(?:-[0-9]{3,4}){2,3}|(?<=〒|郵便番号は?)[0-9]{3}-[0-9]{4})(?![0-9])'
        say: "{0:code}"
      - name: version
        match: '[0-9]{1,4}(?:\.[0-9]{1,4}){2,5}(?![0-9])'
        say: "{0:dotted}"

      - name: fraction 1
        kind: fraction
        match: '(?P<w>[0-9]{1,4})(?: (?P<f>[0-9]{1,4}/[0-9]{1,4})(?![0-9])|(?P<f>{vulgar}))'
        say: "{w:cardinal}(と|か|荷){f:fraction}"
      - name: fraction 2
        kind: fraction
        match: '(?P<a>√?[0-9]{1,9})/(?P<b>√?[0-9]{1,9})(?![0-9]|[./][0-9])|{vulgar}'
        say: "{0:fraction}"

      - name: money 1
        kind: money
        match: '{currency}(?={number}{scale}?(?:円|ドル|ユーロ|ポンド))'
        say: [""]
      - name: money 2
        kind: money
        match: '(?<![a-z])(?P<c>{currency})(?P<n>{number})(?P<s>{scale})?'
        say: "{n:value}{s}{c:currency}"
      - name: measure
        match: '(?P<n>{number})(?P<u>{unit}|キロ|メートル|マイル)/(?P<per>{per}){unit_end}'
        say: ["{per:speed}{n:value}{u:unit_name}", "{n:value}{u:unit_name}({per:per}|)"]
      - name: temperature
        match: '(?:(?<![0-9a-z°])(?P<minus>-))?(?P<n>{number})[°º](?P<u>[cf])(?![a-z])'
        say: ["(|{u:degrees}){minus:below}{n:value}度", "{minus:below}{n:value}度{u:scale_letter}"]
      # Here the letters are said as letters: 5G, 4K.
      - name: unit 1
        kind: unit
        match: '(?<=(?<![0-9.])[3-6])g{unit_end}|(?<=[a-z][0-9]{1,9}|{numeral}){unit}(?<![0-9]){unit_end}|(?<=[0-9])[avw]{unit_end}'
        say: ["{0}", "{0:unit}"]
      - name: unit 2
        kind: unit
        match: '(?<=[0-9][万億]?)(?:{unit}|{currency}(?![0-9])){unit_end}'
        say: ["{0:unit}", "{0:currency}", "{0}"]

      - name: decimal
        match: '(?<![\w.%)])\.(?P<f>[0-9]+)'
        say: "(零|ゼロ|)点{f:each.digit}"
      - name: number
        match: '(?P<native>{native})(?<![0-9].{2,3})|(?P<place>0[0-9])(?=[月日時分秒])|(?P<n>{number})'
        say: "{native:native}{place:cardinal}{n:number}"

      - name: range 1
        kind: range
        match: '(?<=[0-9)]|{period}|{numeral}|[0-9]{unit})[~〜](?=[0-9¥$]|{numeral}|[午昭平令西紀翌来同])|(?<=[0-9]{period}|:[0-9]{2})[~〜]|(?<=[0-9]{period})-(?=[0-9])'
        say: (から|)
      - name: range 2
        kind: range
        match: '(?<=[0-9])[-–—](?=[0-9])'
        say: (|から|の|対|ひく|引く|マイナス)
      - name: sign
        match: '(?<![a-z-])-(?=[0-9√¥$])|[▲△](?=[0-9])'
        say: (マイナス|氷点下)
      - name: symbol
        match: '[%‰+=×÷±&@√]'
        say: "{0:symbol}"
      - name: thousand
        match: '一千|(?<=[万億兆])千'
        say: ["{0}", 千, 一千]
        written: false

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
