# Where Cantonese says a written form otherwise than Mandarin. 廿 and 卅 come with zh, which makes them 二十 and 三十.
format: 2
extends: zh
steps:
  - name: numbers
    parts:
      cantonese_counter: '[蚊毫日嚿樖啖餐镬幢]'
    tables:
      half_day: {a: [上昼, 朝早, 上午, 早上, 凌晨, 朝头早, ""], p: [下昼, 晏昼, 夜晚, 下午, 晚上, 中午, 晚黑, 挨晚, ""]}
      afternoon: {13: [下昼一, 晏昼一, 下午一], 14: [下昼两, 晏昼两, 下午两], 15: [下昼三, 晏昼三, 下午三], 16: [下昼四, 晏昼四, 下午四],
        17: [下昼五, 晏昼五, 下午五], 18: [下昼六, 夜晚六, 下午六, 晚上六], 19: [夜晚七, 晚上七], 20: [夜晚八, 晚上八],
        21: [夜晚九, 晚上九], 22: [夜晚十, 晚上十], 23: [夜晚十一, 晚上十一]}
      quarter: {15: [一个骨, 一刻], 45: [三个骨, 三刻]}
      # Minutes are told by the numeral that the long hand points at.
      on_the_dial: {05: 一, 10: [二, 两], 15: 三, 20: 四, 25: 五, 35: 七, 40: 八, 45: 九, 50: 十, 55: 十一}
      symbol: {"=": [等于, 等如, 系], "&": [同, 同埋, 和, and], "@": [at, 小老鼠]}
      currency: {$: [蚊, 元, 港元, 港币, 港纸, 美元, 美金], hk$: [港元, 港币, 港纸, 蚊, 蚊港纸], hkd: [港元, 港币, 港纸, 蚊, 蚊港纸],
        us$: [美元, 美金, 蚊美金], usd: [美元, 美金, 蚊美金], ¥: [元, 蚊, 人民币, 元人民币, 蚊人民币, 人仔, 日元, 日圆, yen],
        jpy: [日元, 日圆, yen], €: [欧元, 欧罗], eur: [欧元, 欧罗], ₩: [韩元, 韩圜], krw: [韩元, 韩圜],
        mop: [澳门元, 澳门币, 葡币, 蚊], mop$: [澳门元, 澳门币, 葡币, 蚊]}
      unit: {kg: [公斤, 千克, kilo], ft: [尺, 英尺], oz: [安士, 盎司], h: [个钟, 个钟头, 小时, 个小时], hr: [个钟, 个钟头, 小时, 个小时],
        w: [瓦, 火, 万, 瓦特]}
    rules:
      - name: dollars with change
        kind: money
        entity: amount
        match: '(?P<n>(?>{whole})\.[0-9]{1,2})蚊'
        say: ["{n:value}蚊", "{n:dollars}"]
        example: 3.5蚊 -> 三 点 五 蚊
      - name: dollar sign and 蚊
        kind: money
        entity: amount
        match: '(?<![a-z]){currency}'
        followed_by: ["{sum}蚊"]
        say: [""]
        example: $50蚊 -> 五 十 蚊
      # 2日 is two days, unless a month comes before it.
      - name: amount of a Cantonese counter
        kind: number
        entity: number
        match: '(?<![0-9.,/:第月]|月[0-9]{1,2}(?:{dash}|[到至、])){number}'
        followed_by: ["{other_amount}{cantonese_counter}"]
        say: "{0:amount}"
        example: 2蚊 -> 两 蚊
    forms:
      # The 一 may go unsaid: 個半 is one and a half, 百五 is 150, and 萬二 is 12000.
      before_half:
        - {match: "1", say: (一|), only: true}
      shortened:
        - {match: '1(?P<b>[1-9])(?P<z>{leading})', say: "{z:leading}{b:digit}"}
        - {match: '1(?P<r>[2-9][0-9])', say: "百{r:group}"}
      # A bare 5 after 點 is 25 minutes, so five minutes need their 零 or their 分.
      clock:
        - {match: '(?P<h>[0-9]+):(?P<m>0[1-9])', say: ["{h:hour}(点|时){m:minutes}分", "{h:hour}(点|时){m:each.digit}", "{0:by_the_dial}"],
          only: true}
        - {match: '(?P<h>[0-9]+):(?P<m>{on_the_dial})', say: ["{h:hour}点{m:minutes}分", "{0:by_the_dial}"]}
        - {match: '(?P<h>[0-9]+):00', say: "{h:hour}点(|正)"}
      by_the_dial:
        - {match: '(?P<h>[0-9]+):(?P<m>{on_the_dial})', say: "{h:hour}点(|搭|踏){m:on_the_dial}(|个字)"}
      whole_share:
        - {match: '(?P<n>{number})%', say: "{n:amount}(个|)(percent|巴仙)"}
      yuan:
        - {say: "{0:dollars}"}
      change:
        - {match: '(?:hk\$|hkd|mop\$?|\$)(?P<n>[0-9,]+\.[0-9]{1,2})', say: "{n:dollars}"}
      dollars:
        - {match: '0\.(?P<j>[1-9])0?', say: "{j:multiple}(毫|毫子|毫纸)", only: true}
        - {match: '(?P<n>[0-9,]+)\.50?', say: "{n:before_half}(个|蚊)半"}
        - {match: '(?P<n>[0-9,]+)\.(?P<j>[1-9])0?', say: "{n:before_half}(个|蚊)({j:digit}|{j:multiple}(毫|毫子))"}
        - {match: '(?P<n>[0-9,]+)\.(?P<j>[1-9])(?P<f>[1-9])', say: "{n:multiple}(个|蚊){j:multiple}毫{f:digit}"}
    entity_words:
      - {name: dollars, after: [number, amount], entity: amount, words: [蚊, 毫]}
