# The written forms of Mandarin. They see lower-case, Simplified text without spaces.
format: 2
extends: tables.yaml
steps:
  - name: numbers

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
      # What follows an amount. Before these, 2 is 两, and 78 is never 七八.
      counter: '[个位名人口只头条匹棵株朵根支枝张本篇首部台辆架艘列件套双对副把块片颗粒座栋间所家户门节堂场次遍趟回顿份杯瓶碗盘袋包箱盒桶罐滴种类样项笔句段页行字封幅面层排组批群步圈轮局票枚处起例款道盏扇倍成折天周年岁载夜晚点秒分刻米里尺寸亩斤两吨克升度瓦伏元角毛镑磅百千万亿多余来几]|小时|钟头|星期|礼拜|世纪|[公英海厘毫微纳平立美欧日港韩加澳台][里斤顷尺寸米克升秒方元金币分]|人民币|[摄华]氏|左右|以[上下内]|{unit}{unit_end}'
      # What follows a position in a series. Before these, 2 is 二.
      series: '[月号楼班路线级期届季]|日(?![元币])|年级|世纪|等奖|分之'
      # Aircraft and missiles, whose hyphen is no minus sign.
      model: '[歼轰运直苏图卡]|米格|伊尔|东风|红旗|巨浪|鹰击|波音|[碳铀钚铯碘钴氦锶]'

    rules:
      - name: date 1
        kind: date
        match: '(?P<y>{year})(?P<mark>[-/.·])(?P<m>{month})(?P=mark)(?P<d>{day}){end}[日号]?'
        say: "{y:year}年{m:place}月{d:place}(日|号|)"
      - name: date 2
        kind: date
        match: '(?P<pair>(?:{month})[-/.](?:{day})|(?:{day})[-/.](?:{month}))[-/.](?P<y>(?:19|20)[0-9]{2}){end}'
        say: "{y:year}年{pair:month_and_day}"
      - name: date 3
        kind: date
        match: '(?P<y>[0-9]{2})/(?P<m>{month})/(?P<d>{day}){end}'
        say: "{y:each.digit}年{m:place}月{d:place}(日|号|)"
      - name: date 4
        kind: date
        match: '(?P<y>(?:19|20)[0-9]{2})(?:[-/](?P<m>{month})|\.(?P<m>0[1-9])(?!{counter}|%)){end}(?!年|赛季|学年|财年)月?'
        say: ["{y:year}年{m:place}月", "{0:code}"]
      - name: date 5
        kind: date
        match: '(?P<m>0[1-9]|1[0-2])[-/.](?P<y>(?:19|20)[0-9]{2}){end}(?<!1[0-2]\.[0-9]{4})(?!{counter})'
        say: ["{y:year}年{m:place}月", "{0:code}"]
      - name: date 6
        kind: date
        match: '0[1-9][-/.](?:3[01]|[12][0-9]|0[1-9]){end}(?!{counter})'
        say: ["{0:month_and_day}", "{0:code}"]

      - name: day
        match: '[日号](?<=[0-9]月[0-9]{1,2}.)'
        say: ["{0}", 日, 号]
        written: false
      - name: era
        match: '(?P<y>[0-9]{1,4})(?:年(?:(?P<m>{month})月(?:(?P<d>{day})[日号])?)?)?(?P<era>{era})(?![a-z])'
        say: ["{era:era}{y:year}年{m:named_month}{d:named_day}", "{y:year}{era}"]

      - name: time 1
        kind: time
        match: '(?P<clock>(?:2[0-4]|[01]?[0-9])(?::[0-5][0-9]){1,2}|(?:1[0-2]|0?[1-9])(?=[ap]\.?m))(?P<half>[ap])\.?m(?![a-z])'
        say: ["{half:half_day}{clock:clock}", "{clock:clock}{half}m"]
      - name: time 2
        kind: time
        match: '(?P<clock>(?:2[0-4]|[01]?[0-9])(?::[0-5][0-9]){1,2})(?![0-9])(?:分(?![钟别开配])|点(?=钟|整|\W|$))?'
        say: ["{clock:clock}", "{clock:ratio}"]
      - name: ratio
        match: '{number}(?::{number}){1,5}'
        say: "{0:ratio}"

      - name: code
        match: '(?P<plus>\+)?(?P<code>(?<=\+)[0-9]{1,3}[- ]?1[3-9][0-9](?:[- ]?[0-9]{4}){2}|1[3-9][0-9](?:[- ][0-9]{4}){2}|[48]00[- ]?[0-9]{3,4}[- ][0-9]{3,4}|0[0-9]{2,3}[- ][0-9]{3,8}(?:[- ][0-9]{1,4})?|[0-9]{2,8}(?:-[0-9]{2,8}){2,5}(?!{counter}))(?![0-9])'
        say: "(|{plus:symbol}){code:code}"
      - name: version
        match: '[0-9]{1,4}(?:\.[0-9]{1,4}){2,5}(?![0-9])'
        say: "{0:dotted}"

      - name: percent 1
        kind: percent
        match: '(?P<a>{number})(?P<first>[%‰])?(?:{dash}|(?P<to>[到至]))(?P<b>{number})(?P<sign>[%‰])'
        say: "{sign:parts}{a:value}(到|至)({sign:parts}|){b:value}"
      - name: percent 2
        kind: percent
        match: '(?:(?<![0-9a-z%‰])(?P<minus>-))?(?P<n>{number})(?P<sign>[%‰])'
        say: ["{minus:minus}{sign:parts}{n:share}", "{sign:parts}{minus:minus}{n:value}", "{0:whole_share}"]
      - name: fraction 1
        kind: fraction
        match: '(?P<w>[0-9]{1,4})(?: (?P<f>[0-9]{1,2}/[0-9]{1,2})(?![0-9])|(?P<f>{vulgar}))'
        say: "{w:cardinal}又{f:fraction}"
      - name: fraction 2
        kind: fraction
        match: '[0-9]{1,9}/[0-9]{1,9}(?![0-9]|[./][0-9])|{vulgar}'
        say: ["{0:fraction}", "{0:month_and_day}", "{0:code}"]

      - name: money 1
        kind: money
        match: '(?<![a-z]){currency}(?={number}{scale}?多?(?:[美欧日港韩加澳]?元|块|美金|[港台]币|人民币|英镑))'
        say: [""]
      - name: money 2
        kind: money
        match: '(?<![a-z])(?P<c>{currency})(?P<a>{number})(?P<s>{scale})?{dash}{currency}?(?P<b>{number})(?P<t>{scale})?'
        say: "{a:amount}{s}(|{c:currency})(到|至){b:amount}{t}{c:currency}"
      - name: money 3
        kind: money
        match: '(?<![a-z])(?P<c>{currency})(?P<n>{number}{scale}?)(?P<more>[多余])?'
        say: ["{n:amount}{more}{c:currency}", "{c:currency}{n:amount}{more}", "{0:change}"]
      - name: money 4
        kind: money
        match: '(?P<n>(?>{whole})\.[0-9]{1,2})(?P<c>元|块钱?)'
        say: ["{n:value}{c}", "{n:yuan}"]

      - name: measure 1
        kind: measure
        match: '(?P<a>{number})(?:{dash}(?P<b>{number}))?(?P<u>{unit}|公里|千米|英里|米|元|转|次)/(?P<per>{per}){unit_end}'
        say: ["每{per:per}{a:amount}{b:up_to}{u:unit_name}", "{a:amount}{b:up_to}{u:unit_name}(每{per:per}|一{per:per}|)"]
      - name: measure 2
        kind: measure
        match: '(?P<n>{number})(?P<u>{speed}){unit_end}'
        say: ["每小时{n:amount}{u:speed}", "{n:amount}{u:speed}(每小时|)", "{n:amount}{u}"]
      - name: temperature
        match: '(?:(?<![0-9a-z°])(?P<minus>-))?(?P<n>{number})[°º](?P<u>[cf])(?![a-z])'
        say: ["{minus:below}{n:amount}({u:degrees}|)度", "{u:degrees}{minus:below}{n:amount}度"]
      # Here the letters are said as letters: 5G, 4K, 3M.
      - name: unit 1
        kind: unit
        match: '(?<=(?<![0-9.])[2-6])g{unit_end}|(?<=[a-z][0-9]{1,9}|{numeral}){unit}(?<![0-9]){unit_end}|(?<=[0-9])[abkvw]{unit_end}'
        say: ["{0}", "{0:unit}"]
      - name: unit 2
        kind: unit
        match: '(?<=[0-9][万亿]?)(?:{unit}|{currency}(?![0-9])){unit_end}'
        say: ["{0:unit}", "{0:currency}", "{0}"]

      - name: power
        match: '(?<=[0-9a-z)])\^(?P<minus>-)?(?P<n>[0-9]{1,4})'
        say: ["的{minus:minus}{n:cardinal}次(方|幂)", "{0:squared}"]
      - name: decimal
        match: '(?<![\w.%)])\.(?P<f>[0-9]+)'
        say: "(零|)点{f:each.digit}"

      # One rule, so that a number matches itself whatever its neighbours make of it.
      - name: number
        match: |-
          (?x) (?P<year>[0-9]{2,4}) (?= (?:(?:{dash}|[到至和与及或、/])[0-9]{2,4}){0,4} (?:年(?!级)|赛季|财年|学年) )
          | (?P<scaled>[1-9]\.[1-9][万千]) (?![万亿克米瓦卡])
          | (?<=第) (?P<place>{whole}) (?![0-9]|\.[0-9])
          | (?P<place>[0-9]{1,2}) (?= (?:{dash}[0-9]{1,2})? {series} | (?<=[点时]0[0-9])分 | (?<=分0[0-9])秒 )
          | (?P<amount>{number}) (?= (?:(?:{dash}|[到至]){number})? {counter} )
          | (?<=[a-z]-?|{model}-?|[1一两][米块]) (?P<name>[0-9]+) (?![0-9]|[.,][0-9])
          | (?P<bare>{number})
        say: "{year:year}{scaled:amount}{place:position}{amount:amount}{name:name}{bare:bare}"

      - name: range
        match: '(?<=[0-9][%‰年月日号点时分秒岁万亿元]?|[0-9]{unit}|世纪|年代){dash}(?=[0-9]|{currency}[0-9])'
        say: (到|至|比|杠|减|)
      - name: hyphen
        match: '(?<=[a-z]|{model})-(?=[0-9])'
        say: (|杠)
      - name: sign
        match: '(?<!-)-(?=[0-9]|{currency}[0-9]|√|[百千]分之)'
        say: (负|零下|减)
      - name: symbol 1
        kind: symbol
        match: '(?<=[0-9)])[x*](?=[0-9(])'
        say: (乘|乘以|x)
      - name: symbol 2
        kind: symbol
        match: '(?<=[0-9a-z)])(?:[<>]=?|[≤≥≠≈²³])(?:(?<=[²³])|(?=-?[0-9]))|[+=×÷±&@√π]'
        say: "{0:symbol}"
      - name: address
        match: '(?<=[a-z0-9])\.(?={domain})|(?<=www)\.'
        say: (|点|dot)
      - name: two
        match: '[二两](?=[百千万亿])'
        say: ["{0}", 二, 两]
        written: false

    forms:
      # Whole numbers. CLDR has no 两, drops the 零 of 一亿零十万, and calls 万亿 兆.
      cardinal:
        - {match: '[0-9]+(?:,[0-9]+)+', say: "{0:ungrouped:cardinal}", only: true}
        - {match: '0+(?P<n>[0-9]+)', say: "{n:cardinal}", only: true}
        - {match: '[0-9]', say: "{0:digit}", only: true}
        - {match: '1(?P<r>[0-9])', say: "十{r:last}", only: true}
        - {match: '[0-9]{2,4}', say: "{0:group}", only: true}
        - {match: '(?P<n>[0-9]{0,3}0)(?P<r>[1-9][0-9]{3})', say: "{n:multiple}万(|零){r:rest}", only: true}
        - {match: '(?P<n>[0-9]{1,4})(?P<r>[0-9]{4})', say: "{n:multiple}万{r:rest}", only: true}
        - {match: '(?P<n>[0-9]{1,8})(?P<r>[0-9]{8})', say: "{n:multiple}亿{r:rest}", only: true}
        - {match: '[0-9]+', say: "{0:each.digit}"}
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
        - {match: '(?P<a>[1-9])\.(?P<b>[1-9])万', say: "{a:multiple}万({b:digit}|{b:multiple}千)"}
        - {match: '(?P<a>[1-9])\.(?P<b>[1-9])千', say: "{a:multiple}千({b:digit}|{b:multiple}百)"}
        - {match: '0[0-9]+', say: ["{0:each.digit}", "{0:cardinal}"], only: true}
        - {match: "2", say: (两|二), only: true}
        - {match: '[0-9,.]+', say: "{0:value}"}
        # The last place may go unsaid: 一百五 is 150.
        - {match: '(?P<a>[1-9]),?(?P<b>[1-9]),?(?P<z>0{1,3})', say: "{a:multiple}{z:leading}{b:digit}"}
        - {match: '[0-9]{3,}(?<!00)', say: "{0:each.digit}"}
        - {match: '(?P<a>[0-9]{1,3}),(?P<b>[1-9][0-9]{2}(?:,[0-9]{3}){0,5})', say: "{a:cardinal}{b:amount}"}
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
