# The written forms of Mandarin. They see lower-case, Simplified text without spaces.
format: 2
extends: tables.yaml
steps:
  - name: numbers

    language: zh
    context: touching
    parts:
      whole: '[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6}(?![0-9])|[0-9]+'
      number: '(?>{whole}(?:\.[0-9]+)?)'
      numeral: '[零〇一二两三四五六七八九十百千万亿]'
      scale: '[十百千]?[万亿]{1,2}|[百千]'
      year: '[12][0-9]{3}'
      month: '1[0-2]|0?[1-9]'
      day: '3[01]|[12][0-9]|0?[1-9]'
      dash: '[-~—〜]{1,2}'
      end: '(?![0-9]|[-/.][0-9])'
      unit_end: '(?![a-z²³])(?<![0-9](?=[0-9]))'
      domain: '(?:com|cn|net|org|edu|gov|io|hk|tw)(?![a-z])'
      clock: '(?:2[0-4]|[01]?[0-9])(?::[0-5][0-9]){1,2}'
      mobile: '1[3-9][0-9](?:[- ][0-9]{4}){2}'
      mobile_from_abroad: '(?<=\+)[0-9]{1,3}[- ]?1[3-9][0-9](?:[- ]?[0-9]{4}){2}'
      hotline: '[48]00[- ]?[0-9]{3,4}[- ][0-9]{3,4}'
      landline: '0[0-9]{2,3}[- ][0-9]{3,8}(?:[- ][0-9]{1,4})?'

      # What follows an amount. Before these, 2 is 两, and 78 is never 七八.
      counter: '{classifier}|{duration}|{measure_word}|{magnitude}|{roughly}|{unit}{unit_end}'
      classifier: '[个位名人口只头条匹棵株朵根支枝张本篇首部台辆架艘列件套双对副把块片颗粒座栋间所家户门节堂场次遍趟回顿份杯瓶碗盘袋包箱盒桶罐滴种类样项笔句段页行字封幅面层排组批群步圈轮局票枚处起例款道盏扇倍成折]'
      duration: '[天周年岁载夜晚点秒分刻]|小时|钟头|星期|礼拜|世纪'
      measure_word: '[米里尺寸亩斤两吨克升度瓦伏元角毛镑磅]|[公英海厘毫微纳平立美欧日港韩加澳台][里斤顷尺寸米克升秒方元金币分]|人民币|[摄华]氏'
      magnitude: '[百千万亿]'
      roughly: '[多余来几]|左右|以[上下内]'
      # What follows a position in a series. Before these, 2 is 二.
      series: '[月号楼班路线级期届季]|日(?![元币])|年级|世纪|等奖|分之'
      # Aircraft, missiles and isotopes, whose hyphen is no minus sign.
      model: '[歼轰运直苏图卡]|米格|伊尔|东风|红旗|巨浪|鹰击|波音|[碳铀钚铯碘钴氦锶]'
      name_stem: '[a-z]|{model}'
      product_code: '[a-z][0-9]{1,9}'
      # 1米75 and 两块5 leave the smaller unit unsaid.
      larger_unit: '[1一两][米块]'
      season: '赛季|财年|学年'
      year_word: '年(?!级)|{season}'
      hour_word: '[点时]'
      day_of_month: '[0-9]月[0-9]{1,2}'
      # With these, 分 opens another word: 分钟, 分别.
      after_fen: '[钟别开配]'
      clause_end: '(?!\w)'
      currency_word: '[美欧日港韩加澳]?元|块|美金|[港台]币|人民币|英镑'
      sum: '{number}{scale}?多?'
      # What may stand between a number and the word that it shares with others: 3到5个, 2019、2020年.
      other_years: '(?:(?:{dash}|[到至和与及或、/])[0-9]{2,4}){0,4}'
      other_position: '(?:{dash}[0-9]{1,2})?'
      other_amount: '(?:(?:{dash}|[到至]){number})?'
      range_start: '[0-9](?:[%‰年月日号点时分秒岁万亿元]|{unit})?|世纪|年代'
      number_or_price: '{currency}?[0-9]'
      spoken_percent: '[百千]分之'
      # With these, 万 and 千 are part of a longer scale or of a unit: 万亿, 千克.
      after_scale: '[万亿]|(?<=[百千])[克米瓦卡帕伏焦赫分]'

    rules:
      - name: date with the year first
        kind: date
        entity: date
        match: '(?P<y>{year})(?P<mark>[-/.·])(?P<m>{month})(?P=mark)(?P<d>{day}){end}[日号]?'
        say: "{y:year}年{m:place}月{d:place}(日|号|)"
        example: 2024-03-05 -> 二 零 二 四 年 三 月 五 日
      - name: date with the year last
        kind: date
        entity: date
        match: '(?P<pair>{month}[-/.]{day}|{day}[-/.]{month})[-/.](?P<y>(?:19|20)[0-9]{2}){end}'
        say: "{y:year}年{pair:month_and_day}"
        example: 25/12/2023 -> 二 零 二 三 年 十 二 月 二 十 五 日
      - name: date with a short year
        kind: date
        entity: date
        match: '(?P<y>[0-9]{2})/(?P<m>{month})/(?P<d>{day}){end}'
        say: "{y:each.digit}年{m:place}月{d:place}(日|号|)"
        example: 98/3/5 -> 九 八 年 三 月 五 日
      - name: year and named month
        kind: date
        entity: date
        match: '(?P<y>(?:19|20)[0-9]{2})(?:[-/](?P<m>{month})|\.(?P<m>0[1-9]))月'
        say: ["{y:year}年{m:place}月", "{0:code}"]
        example: 2024.03月 -> 二 零 二 四 年 三 月
      - name: year and month
        kind: date
        entity: date
        match: '(?P<y>(?:19|20)[0-9]{2})[-/](?P<m>{month}){end}'
        not_followed_by: ["年", "{season}"]
        say: ["{y:year}年{m:place}月", "{0:code}"]
        example: 2024/11 -> 二 零 二 四 年 十 一 月
      - name: year and month with a dot
        kind: date
        entity: date
        match: '(?P<y>(?:19|20)[0-9]{2})\.(?P<m>0[1-9]){end}'
        not_followed_by: ["{counter}", "%", "{season}"]
        say: ["{y:year}年{m:place}月", "{0:code}"]
        example: 2024.03 -> 二 零 二 四 年 三 月
      # 10.2024 is a decimal.
      - name: month and year
        kind: date
        entity: date
        match: '(?:(?P<m>0[1-9])[-/.]|(?P<m>1[0-2])[-/])(?P<y>(?:19|20)[0-9]{2}){end}'
        not_followed_by: ["{counter}"]
        say: ["{y:year}年{m:place}月", "{0:code}"]
        example: 03/2024 -> 二 零 二 四 年 三 月
      - name: month and day
        kind: date
        entity: date
        match: '0[1-9][-/.](?:3[01]|[12][0-9]|0[1-9]){end}'
        not_followed_by: ["{counter}"]
        say: ["{0:month_and_day}", "{0:code}"]
        example: 03-15 -> 三 月 十 五 日
      - name: day
        words: [日, 号]
        preceded_by: ["{day_of_month}"]
        say: ["{0}", 日, 号]
        written: false
        example: 3月5号 -> 三 月 五 号
      - name: era
        entity: date
        match: '(?P<y>[0-9]{1,4})(?:年(?:(?P<m>{month})月(?:(?P<d>{day})[日号])?)?)?(?P<era>{era})(?![a-z])'
        say: ["{era:era}{y:year}年{m:named_month}{d:named_day}", "{y:year}{era}"]
        example: 221 BC -> 公 元 前 两 百 二 十 一 年

      - name: time with am or pm
        kind: time
        entity: time
        match: '(?P<clock>{clock}|1[0-2]|0?[1-9])(?P<half>[ap])\.?m(?![a-z])'
        say: ["{half:half_day}{clock:clock}", "{clock:clock}{half}m"]
        example: 2:30 pm
      - name: time with 分
        kind: time
        entity: time
        match: '(?P<clock>{clock})分'
        not_followed_by: ["{after_fen}"]
        say: ["{clock:clock}", "{clock:ratio}"]
        example: 8:15分出发 -> 八 点 十 五 分 出 发
      - name: time with 点
        kind: time
        entity: time
        match: '(?P<clock>{clock})点'
        followed_by: [钟, 整, "{clause_end}"]
        say: ["{clock:clock}", "{clock:ratio}"]
        example: 8:00点整 -> 八 点 整
      - name: time
        entity: time
        match: '(?P<clock>{clock})(?![0-9])'
        say: ["{clock:clock}", "{clock:ratio}"]
        example: 14:30开会 -> 十 四 点 三 十 分 开 会
      - name: ratio
        entity: number
        match: '{number}(?::{number}){1,5}'
        say: "{0:ratio}"
        example: 比分3:2 -> 比 分 三 比 二

      - name: phone number
        kind: code
        entity: code
        match: '(?P<plus>\+)?(?P<code>{mobile_from_abroad}|{mobile}|{hotline}|{landline})(?![0-9])'
        say: "(|{plus:symbol}){code:code}"
        code: .+
        example: 010-62751234 -> 零 一 零 六 二 七 五 一 二 三 四
      - name: serial number
        kind: code
        entity: code
        match: '(?P<plus>\+)?(?P<code>[0-9]{2,8}(?:-[0-9]{2,8}){2,5})(?![0-9])'
        not_followed_by: ["{counter}"]
        say: "(|{plus:symbol}){code:code}"
        code: .+
        example: 编号35-210-77 -> 编 号 三 五 二 一 零 七 七
      - name: version
        entity: code
        match: '[0-9]{1,4}(?:\.[0-9]{1,4}){2,5}(?![0-9])'
        say: "{0:dotted}"
        example: 版本3.11.2 -> 版 本 三 点 十 一 点 二

      - name: range of percentages
        kind: percent
        entity: measure
        match: '(?P<a>{number})[%‰]?(?:{dash}|[到至])(?P<b>{number})(?P<sign>[%‰])'
        say: "{sign:parts}{a:value}(到|至)({sign:parts}|){b:value}"
        example: 10-20% -> 百 分 之 十 到 百 分 之 二 十
      - name: percent
        entity: measure
        match: '(?:(?<![0-9a-z%‰])(?P<minus>-))?(?P<n>{number})(?P<sign>[%‰])'
        say: ["{minus:minus}{sign:parts}{n:share}", "{sign:parts}{minus:minus}{n:value}", "{0:whole_share}"]
        example: 6.2% -> 百 分 之 六 点 二
      - name: mixed number
        kind: fraction
        entity: number
        match: '(?P<w>[0-9]{1,4})(?: (?P<f>[0-9]{1,2}/[0-9]{1,2})(?![0-9])|(?P<f>{vulgar}))'
        say: "{w:cardinal}又{f:fraction}"
        example: 3½ -> 三 又 二 分 之 一
      - name: fraction
        entity: number
        match: '[0-9]{1,9}/[0-9]{1,9}(?![0-9]|[./][0-9])|{vulgar}'
        say: ["{0:fraction}", "{0:month_and_day}", "{0:code}"]
        example: 2/3 -> 三 分 之 二

      - name: currency written twice
        kind: money
        entity: amount
        match: '(?<![a-z]){currency}'
        followed_by: ["{sum}{currency_word}"]
        say: [""]
        example: ¥50元 -> 五 十 元
      - name: range of prices
        kind: money
        entity: amount
        match: '(?<![a-z])(?P<c>{currency})(?P<a>{number})(?P<s>{scale})?{dash}{currency}?(?P<b>{number})(?P<t>{scale})?'
        say: "{a:amount}{s}(|{c:currency})(到|至){b:amount}{t}{c:currency}"
        example: €10-20 -> 十 到 二 十 欧 元
      - name: money
        entity: amount
        match: '(?<![a-z])(?P<c>{currency})(?P<n>{number}{scale}?)(?P<more>[多余])?'
        say: ["{n:amount}{more}{c:currency}", "{c:currency}{n:amount}{more}", "{0:change}"]
        example: €200万 -> 两 百 万 欧 元
      - name: yuan with change
        kind: money
        entity: amount
        match: '(?P<n>(?>{whole})\.[0-9]{1,2})(?P<c>元|块钱?)'
        say: ["{n:value}{c}", "{n:yuan}"]
        example: 3.5元 -> 三 点 五 元

      - name: rate
        kind: measure
        entity: measure
        match: '(?P<a>{number})(?:{dash}(?P<b>{number}))?(?P<u>{unit}|公里|千米|英里|米|元|转|次)/(?P<per>{per}){unit_end}'
        say: ["每{per:per}{a:amount}{b:up_to}{u:unit_name}", "{a:amount}{b:up_to}{u:unit_name}(每{per:per}|一{per:per}|)"]
        example: 80km/h -> 每 小 时 八 十 公 里
      - name: speed
        kind: measure
        entity: measure
        match: '(?P<n>{number})(?P<u>{speed}){unit_end}'
        say: ["每小时{n:amount}{u:speed}", "{n:amount}{u:speed}(每小时|)", "{n:amount}{u}"]
        example: 60mph -> 每 小 时 六 十 英 里
      - name: temperature
        entity: measure
        match: '(?:(?<![0-9a-z°])(?P<minus>-))?(?P<n>{number})[°º](?P<u>[cf])(?![a-z])'
        say: ["{minus:below}{n:amount}({u:degrees}|)度", "{u:degrees}{minus:below}{n:amount}度"]
        example: 气温-3°C -> 气 温 零 下 三 摄 氏 度
      # In the next three, the letters are said as letters by default.
      - name: network generation
        kind: unit
        entity: code
        match: '(?<=(?<![0-9.])[2-6])g{unit_end}'
        say: ["{0}", "{0:unit}"]
        example: 5g网络 -> 五 g 网 络
      - name: letters after a name or a numeral
        kind: unit
        match: '{unit}(?<![0-9]){unit_end}'
        preceded_by: ["{product_code}", "{numeral}"]
        say: ["{0}", "{0:unit}"]
        example: iPhone 6s -> iphone 六 s
      - name: letter after a number
        kind: unit
        entity: measure
        match: '(?<=[0-9])[abkvw]{unit_end}'
        say: ["{0}", "{0:unit}"]
        example: 4K电视 -> 四 k 电 视
      - name: unit
        entity:
          - {when: {0: '{currency}'}, entity: amount}
          - measure
        match: '(?<=[0-9][万亿]?)(?:{unit}|{currency}(?![0-9])){unit_end}'
        say: ["{0:unit}", "{0:currency}", "{0}"]
        example: 2cm -> 两 厘 米

      - name: power
        entity: number
        match: '(?<=[0-9a-z)])\^(?P<minus>-)?(?P<n>[0-9]{1,4})'
        say: ["的{minus:minus}{n:cardinal}次(方|幂)", "{0:squared}"]
        example: 10^6 -> 十 的 六 次 方
      - name: decimal
        entity: number
        match: '(?<![\w.%)])\.(?P<f>[0-9]+)'
        say: "(零|)点{f:each.digit}"
        example: .75 -> 零 点 七 五

      # These are of one kind, so that a number matches itself whatever its neighbours make of it.
      - name: year
        kind: number
        entity:
          - {when: {0: '\d{4}'}, entity: date}
          - number
        match: '[0-9]{2,4}'
        followed_by: ["{other_years}{year_word}"]
        say: "{0:year}"
        example: 1998到2003年 -> 一 九 九 八 到 二 零 零 三 年
      - name: decimal with a scale
        kind: number
        entity: number
        match: '(?>{whole})\.[0-9]+(?>{zeros})'
        not_followed_by: ["{after_scale}"]
        say: "{0:amount}"
        example: 1.5万人 -> 一 点 五 万 人
      - name: many digits with a scale
        kind: number
        entity: number
        match: '(?:[1-9][0-9]{4,7}|[1-9][0-9]{1,2},[0-9]{3})[万亿]'
        not_followed_by: ["{after_scale}"]
        say: "{0:amount}"
        example: 12000万人 -> 一 万 两 千 万 人
      - name: and a half
        kind: number
        entity:
          - {when: {c: '[年天日斤磅岁]'}, entity: measure}
          - number
        match: '(?<![0-9.,第])(?P<n>(?P<w>[1-9][0-9]?)\.5)(?P<c>[个年天日斤磅倍岁碗杯])'
        say: ["{n:value}{c}", "{w:before_half}{c}半"]
        example: 2.5个小时 -> 二 点 五 个 小 时
      - name: ordinal
        kind: number
        entity: number
        match: '{whole}(?![0-9]|\.[0-9])'
        preceded_by: ["第"]
        say: "{0:position}"
        example: 第2个 -> 第 二 个
      - name: position in a series
        kind: number
        entity: number
        match: '[0-9]{1,2}'
        followed_by: ["{other_position}{series}"]
        say: "{0:position}"
        example: 2年级 -> 二 年 级
      - name: minutes with a zero
        kind: number
        entity: number
        match: '0[0-9]'
        preceded_by: ["{hour_word}"]
        followed_by: ["分"]
        say: "{0:position}"
        example: 8点05分 -> 八 点 零 五 分
      - name: seconds with a zero
        kind: number
        entity: number
        match: '0[0-9]'
        preceded_by: ["分"]
        followed_by: ["秒"]
        say: "{0:position}"
        example: 3分07秒 -> 三 分 零 七 秒
      - name: amount
        kind: number
        entity: number
        match: '{number}'
        followed_by: ["{other_amount}{counter}"]
        say: "{0:amount}"
        example: 2到3个人 -> 两 到 三 个 人
      - name: number in a name, a height or a price
        kind: number
        entity: number
        match: '[0-9]+(?![0-9]|[.,][0-9])'
        preceded_by: ["{name_stem}", "{name_stem}-", "{larger_unit}"]
        say: "{0:name}"
        example: 波音747 -> 波 音 七 四 七
      - name: number
        entity: [{when: {0: '0[0-9]{2,}'}, entity: code}, number]
        match: '{number}'
        say: "{0:bare}"
        code: '[0-9]{3,}'
        example: 答案是42 -> 答 案 是 四 十 二

      - name: range
        entity: number
        match: '{dash}'
        preceded_by: ["{range_start}"]
        followed_by: ["{number_or_price}"]
        say: (到|至|比|杠|减|)
        example: 3月-5月 -> 三 月 到 五 月
      - name: hyphen
        entity: code
        match: '-(?=[0-9])'
        preceded_by: ["{name_stem}"]
        say: (|杠)
        example: 歼-20 -> 歼 二 十
      - name: sign
        entity: number
        match: '(?<!-)-'
        followed_by: ["{number_or_price}", "√", "{spoken_percent}"]
        say: (负|零下|减)
        example: 结果是-5 -> 结 果 是 负 五
      - name: times
        kind: symbol
        entity: number
        match: '(?<=[0-9)])[x*](?=[0-9(])'
        say: (乘|乘以|x)
        example: 3x4 -> 三 乘 四
      - name: comparison
        kind: symbol
        match: '(?<=[0-9a-z)])(?:[<>]=?|[≤≥≠≈])(?=-?[0-9])'
        say: "{0:symbol}"
        example: x≥5 -> x 大 于 等 于 五
      - name: symbol
        match: '[+=×÷±&@√π]|(?<=[0-9a-z)])[²³]'
        say: "{0:symbol}"
        example: 1+1=2 -> 一 加 一 等 于 二
      - name: address
        entity: address
        match: '(?<=[a-z0-9])\.(?={domain})|(?<=www)\.'
        say: (|点|dot)
        example: t.cn -> t cn
      - name: two
        words: [二, 两]
        followed_by: ["{magnitude}"]
        say: ["{0}", 二, 两]
        written: false
        example: 二百 -> 二 百

    forms:
      # Whole numbers. CLDR's are no default: it drops the 零 of 一亿零十万, and calls 万亿 兆.
      cardinal:
        - {match: '[0-9]+(?:,[0-9]+)+', say: "{0:ungrouped:cardinal}", only: true}
        - {match: '0+(?P<n>[0-9]+)', say: "{n:cardinal}", only: true}
        - {match: '[0-9]', say: "{0:digit}", only: true}
        - {match: '1(?P<r>[0-9])', say: "十{r:last}", only: true}
        - {match: '[0-9]{2,4}', say: "{0:group}", only: true}
        - {match: '(?P<n>[0-9]{0,3}0)(?P<r>[1-9][0-9]{3})', say: "{n:multiple}万(|零){r:rest}", only: true}
        - {match: '(?P<n>[0-9]{1,4})(?P<r>[0-9]{4})', say: "{n:multiple}万{r:rest}", only: true}
        - {match: '(?P<n>[0-9]{1,8})(?P<r>[0-9]{8})', say: ["{n:multiple}亿{r:rest}", "{0:by_cldr}"], only: true}
        - {match: '[0-9]+', say: ["{0:each.digit}", "{0:by_cldr}"]}
      by_cldr:
        - {match: '[0-9]{9,18}', say: ["{0:spellout-cardinal}", "{0:spellout-cardinal-alternate2}"]}
      ungrouped:
        - {match: '(?P<a>[0-9]{1,40}),(?P<b>[0-9,]{1,40})', say: "{a}{b:ungrouped}", only: true}
        - {match: '[0-9]+', say: "{0}", only: true}
      multiple:
        - {match: "2", say: (两|二), only: true}
        - {say: "{0:cardinal}"}
      group:
        - {match: '1(?P<r>[0-9])', say: "(一|)十{r:last}", only: true}
        - {match: '(?P<n>[0-9])(?P<r>[0-9])', say: "{n:digit}十{r:last}"}
        - {match: '(?P<n>[0-9])(?P<r>[0-9]{2})', say: "{n:multiple}百{r:rest}"}
        - {match: '(?P<n>[0-9])(?P<r>[0-9]{3})', say: "{n:multiple}千{r:rest}"}
      last:
        - {match: "0", say: [""], only: true}
        - {say: "{0:digit}"}
      rest:
        - {match: '0+', say: [""], only: true}
        - {match: '0+(?P<r>[1-9][0-9]{2,})', say: "(零|){r:rest}", only: true}
        - {match: '0+(?P<r>[0-9]+)', say: "零{r:rest}", only: true}
        - {match: '[0-9]{2}', say: "{0:group}", only: true}
        - {match: '1(?P<r>[0-9]{5})', say: "(一|){0:cardinal}", only: true}
        - {say: "{0:cardinal}"}

      value:
        - {match: '(?P<n>[0-9,]+)\.(?P<f>[0-9]+)', say: "{n:cardinal}点{f:each.digit}"}
        - {match: '2\.(?P<f>[0-9]+)', say: "两点{f:each.digit}"}
        - {match: '(?P<n>[0-9,]+\.[0-9]*[1-9])0+|(?P<n>[0-9,]+)\.0+', say: "{n:value}"}
        - {match: '[0-9,]+', say: "{0:cardinal}"}
      amount:
        - {match: '(?P<n>[0-9,.]+)(?P<s>{scale})', say: "{n:amount}{s}"}
        - {match: '[0-9,.]+{zeros}', say: "{0:with_zeros:multiplied:round_number}"}
        - {match: '0[0-9]+', say: ["{0:each.digit}", "{0:cardinal}"], only: true}
        - {match: "2", say: (两|二), only: true}
        - {match: '[0-9,.]+', say: "{0:value}"}
        - {match: '[0-9,]{3,}', say: "{0:ungrouped:shortened}"}
        - {match: '[0-9]{3,}(?<!00)', say: "{0:each.digit}"}
        - {match: '(?P<a>[0-9]{1,3}),(?P<b>[1-9][0-9]{2}(?:,[0-9]{3}){0,5})', say: "{a:cardinal}{b:amount}"}
      before_half:
        - {say: "{0:multiple}"}
      round_number:
        - {say: ["{0:cardinal}", "{0:shortened}"]}
      shortened:
        # The last place may go unsaid: 一百五 is 150.
        - {match: '(?P<a>[1-9])(?P<b>[1-9])(?P<z>{leading})', say: "{a:multiple}{z:leading}{b:digit}"}
        - {match: '(?P<a>[1-9][0-9]{1,3})(?P<b>[1-9])(?P<z>000|0{7})', say: "{a:cardinal}{z:leading}{b:digit}"}
        # 62000 is 六点二万.
        - {match: '(?P<n>[1-9][0-9]{0,3})(?P<f>[0-9]{4})', say: "{n:multiple}点{f:decimals}万"}
        - {match: '(?P<n>[1-9][0-9]{0,3})(?P<f>[0-9]{8})', say: "{n:multiple}点{f:decimals}亿"}
        - {match: '(?P<n>[1-9][0-9]{0,3})(?P<f>[0-9]{12})', say: "{n:multiple}点{f:decimals}万亿"}
      decimals:
        - {match: '(?P<f>[0-9]{0,3}[1-9])0*', say: "{f:each.digit}"}
      # These three turn 1.25万 into 1.25x0000, then 12.5x000, and at last 12500.
      with_zeros:
        - {match: '(?P<n>[0-9,]{1,10})(?:\.(?P<f>[0-9]{1,8}))?(?P<s>{zeros})', say: "{n:ungrouped}.{f}x{s:zeros}"}
      point_moved:
        - {match: '(?P<n>[0-9]+)\.(?P<d>[0-9])(?P<f>[0-9]*)x0(?P<z>0*)', say: "{n}{d}.{f}x{z}"}
      multiplied:
        - {match: '0*(?P<n>[0-9]+)\.x(?P<z>0*)', say: "{n}{z}", only: true}
        - {say: "{0:point_moved:multiplied}"}
      bare:
        - {match: '0[0-9]+', say: "{0:each.digit}", only: true}
        - {match: '(?:19|20)[0-9]{2}(?<!2000)|[0-9]{7,}(?<!000)', say: "{0:each.digit}"}
        - {match: '[0-9]', say: "{0:digit}"}
        - {say: "{0:amount}"}
        # Digit by digit, except where that would be an estimate: 七八 is "seven or eight".
        - {match: '(?!12|23|34|35|45|56|67|78|89)[0-9]{2}|[0-9]{3,}', say: "{0:each.digit}"}
        - {match: "1", say: 幺}
        - {match: '(?P<n>[0-9]{2,})\.(?P<f>[0-9]+)', say: "{n:each.digit}点{f:each.digit}"}
        - {match: '(?P<n>[0-9]+)\.(?P<f>[1-9][0-9])(?<!0)', say: "{n:cardinal}点{f:cardinal}"}
        - {match: '(?P<m>{month})\.(?P<d>{day})', say: ["{0:month_and_day}", "{m:cardinal}{d:each.digit}"]}
        - {match: '(?P<a>[1-9][0-9])(?P<b>[1-9][0-9])', say: "{a:cardinal}{b:cardinal}"}
      name:
        - {match: '0[0-9]+|[0-9]{3,}(?<!00)', say: "{0:each.digit}"}
        - {say: ["{0:bare}", "{0:each.digit}"]}
      year:
        - {match: '0[0-9]+|[12][0-9]{3}(?<!00)|1[89]00|2[01]00', say: "{0:each.digit}"}
        - {match: '[1-9][0-9]*', say: "{0:amount}"}
        - {match: '[0-9]{2}|[0-9]{4}', say: "{0:each.digit}"}
      place:
        - {match: '0(?P<n>[1-9])', say: "(|零){n:digit}", only: true}
        - {say: "{0:cardinal}"}
      position:
        - {match: '0[0-9]+', say: "{0:each.digit}"}
        - {say: "{0:cardinal}"}
        - {match: '[0-9]{2,}(?<!^(?:12|23|34|45|56|67|78|89))', say: "{0:each.digit}"}
      named_month:
        - {say: "{0:place}月"}
      named_day:
        - {say: "{0:place}(日|号)"}
      up_to:
        - {say: "(到|至){0:amount}"}
      code:
        - {match: '(?P<a>[0-9]+)(?P<mark>[- /.])(?P<b>.+)', say: "{a:each.digit}{mark:separator}{b:code}"}
        - {match: '(?P<n>[0-9]+)月?', say: "{n:each.digit}"}
      dotted:
        - {match: '(?P<a>[0-9]+)\.(?P<b>.+)', say: "{a:dotted}点{b:dotted}"}
        - {match: '[0-9]{3,}|0[0-9]', say: "{0:each.digit}"}
        - {match: '[0-9]+', say: ["{0:cardinal}", "{0:each.digit}"]}
      ratio:
        - {match: '(?P<a>[^:]+):(?P<b>.+)', say: "{a:value}比{b:ratio}", only: true}
        - {say: "{0:value}"}
      share:
        - {say: "{0:value}"}
        - {match: "100", say: 百}
      whole_share:
        - {match: "100%", say: 百分百}
      fraction:
        - {match: '{vulgar}', say: "{0:vulgar:fraction}"}
        - {match: '(?P<a>[0-9]+)/(?P<b>[0-9]+)', say: "{b:cardinal}分之{a:cardinal}"}
        - {match: '(?P<a>[0-9]+)/1(?P<z>0{2,4})', say: "{z:power}分之{a:cardinal}"}
        - {match: '(?P<a>[0-9]+)/(?P<b>[0-9]+)', say: "{a:cardinal}(除以|比){b:cardinal}"}
      month_and_day:
        - {match: '(?P<m>{month})[-/.](?P<d>{day})', say: "{m:place}月{d:place}(日|号)"}
        - {match: '(?P<d>1[3-9]|[23][0-9])[-/.](?P<m>{month})', say: "{m:place}月{d:place}(日|号)"}

      clock:
        - {match: '(?P<h>[0-9]+)(?::00)?', say: "{h:hour}(点|点整|点钟|时|时整)"}
        - {match: '(?P<h>[0-9]+):(?P<m>[0-9]+)', say: "{h:hour}(点|时){m:minutes}(分|)"}
        - {match: '(?P<h>[0-9]+):(?P<m>{quarter})', say: "{h:hour}(点|时){m:quarter}"}
        - {match: '(?P<m>[0-9]+):(?P<s>[0-9]+)', say: "{m:hour}分{s:minutes}秒"}
        - {match: '(?P<h>[0-9]+):(?P<m>[0-9]+):(?P<s>[0-9]+)', say: "{h:hour}(点|时|小时){m:minutes}分{s:minutes}秒"}
        - {match: '(?P<t>[0-9]+:[0-9]+):00', say: "{t:clock}"}
      hour:
        - {match: '0?2', say: (两|二), only: true}
        - {say: "{0:cardinal}"}
        - {match: '{afternoon}', say: "{0:afternoon}"}
      minutes:
        - {match: "00", say: (零|零零), only: true}
        - {match: '0(?P<n>[0-9])', say: "(零|){n:digit}", only: true}
        - {say: "{0:cardinal}"}

      yuan:
        - {match: '0\.(?P<j>[1-9])0?', say: "{j:multiple}(毛|毛钱|角)", only: true}
        - {match: '0\.0(?P<f>[1-9])', say: "{f:multiple}(分|分钱)", only: true}
        - {match: '0\.(?P<j>[1-9])(?P<f>[1-9])', say: "{j:multiple}(毛|角){f:digit}(分|)", only: true}
        - {match: '(?P<n>[0-9,]+)\.(?P<j>[1-9])0?', say: "{n:multiple}(块|元)({j:digit}|{j:multiple}(毛|角|毛钱))"}
        - {match: '(?P<n>[0-9,]+)\.0(?P<f>[1-9])', say: "{n:multiple}(块|元)零{f:digit}(分|)"}
        - {match: '(?P<n>[0-9,]+)\.(?P<j>[1-9])(?P<f>[1-9])', say: "{n:multiple}(块|元){j:multiple}(毛|角){f:digit}(分|)"}
      change:
        - {match: '(?:¥|cny|rmb)+(?P<n>[0-9,]+\.[0-9]{1,2})', say: "{n:yuan}"}
        - {match: '(?:us)?\$(?P<n>[0-9,]+)\.(?P<f>[0-9]{2})', say: "{n:multiple}美元{f:cardinal}美分"}
      unit_name:
        - {match: '{unit}', say: "{0:unit}", only: true}
        - {say: "{0}"}
    entity_words:
      - {name: scales, after: number, entity: number, words: ["(十|百|千|)(万|亿)", 百, 千]}
      - {name: currencies, after: [number, amount], entity: amount, words: ["(多|余|){currency}", 角, 毛]}
      - {name: years, after: date, entity: date, words: [年, 年代, 年度]}
      - {name: months and days, after: number, match: '[0-2]?\d|3[01]|\d0', entity: date,
         words: [月, 月份, 日, 号, 世纪, 年代]}
      - {name: hours, after: number, match: '[01]?\d|2[0-4]', entity: time,
         words: ["(点|时)(半|钟|整|一刻|)"]}
      - {name: units, after: number, entity: measure,
         words: ["(多|余|){unit}", 度, 年, 个月, 周, 天, "(个|)小时", 分(钟|), 秒(钟|), 岁, 斤, 英寸, 个百分点]}
      - {name: fractions, after: number, entity: number, words: [分之, 又]}
      - {name: eras, before: [date, measure], match: '\d{1,4}', entity: date, words: ["{era}"]}
      - {name: halves of the day, before: time, entity: time, words: ["{half_day}"]}
      - {name: ordinals, before: number, entity: number, words: [第]}
