format: 2
name: zh
description: Mandarin in either script, with numbers, fillers and erhua. Scored by character; words by jieba.
depth: full
extends: zh/characters.yaml

scoring:
  segmenter: jieba
  metrics: [cer, wer, ser]
  function_words: [的, 地, 得, 了, 着, 过, 是, 在, 和, 与, 或, 也, 都, 就, 把, 被, 这, 那, 我, 你, 他, 她, 它, 我们, 你们, 他们, 吗, 呢, 吧, 啊]

steps:
  - name: addresses
    tables:
      mark: {".": ["", 点, dot], "@": [at, 艾特, 小老鼠], /: ["", 斜杠, 斜线, 杠, slash], "-": ["", 杠, 横杠, 横线, 减号, dash],
        _: ["", 下划线, 下横线, 底线, underscore], ":": ["", 冒号]}
      label: {www: [w w w, 三w, 三个w]}

  - name: script
    type: opencc
    after: spacing

  - name: brackets
    notes: [笑, 笑声, 大笑, 掌声, 鼓掌, 音乐, 音乐声, 背景音, 背景音乐, 咳嗽, 咳嗽声, 叹气, 噪音, 杂音, 静音, 沉默, 停顿, 听不清, 听不清楚]
    unclear: [听不清]
    # A note has no "I" or "you", no closing particle and no reply. What opens with an amount is no tag: 3<5且7>2.
    speech: '=?-?[\d.]+[\p{L}%,、;].*|.*[我你您咱].*|.*[吗呢吧啊呀嘛]|[对是好的嗯,]+'

  # These are words elsewhere (金额, 好啊), so they go only as a clause of their own, or where they open one.
  - name: interjections
    type: rules
    before: numbers
    parts:
      clause_start: '(?<![\p{L}\p{N}%])[呃嗯恩额啊唔]{0,19}'
      clause_end: '(?![\p{L}\p{N}])'
      more_hesitation: '[呃嗯恩额啊唔]{0,20}'
    tables:
      clause_opener: [我, 你, 您, 他, 她, 它, 这, 那, 就是, 然后]
    rules:
      - name: interjection
        words: [额, 啊, 唔, 恩]
        preceded_by: ["{clause_start}"]
        followed_by: ["{more_hesitation}{clause_end}", "{more_hesitation}{clause_opener}"]
        say: ["", '{0}']
        example: 额，金额不对 -> 金 额 不 对

  - name: fillers
    after: joining
    anywhere: true
    token: 呃
    words: [呃, 嗯]
    unless: [呃逆, 打呃, 止呃]

  - name: spellings
    type: replace
    after: fillers
    anywhere: true
    files: [zh/spellings.tsv]

  - name: variants
    type: rules
    after: spellings
    tables:
      # With these, 著 is zhù: 显著, 著名.
      before_zhu: [显, 卓, 昭, 土, 名, 原, 巨, 专, 编, 论, 译, 合, 所, 新, 遗, 拙, 撰]
      after_zhu: [名, 作, 称, 述, 者, 录, 书, 文, 有《]
      spoken_digit: [零, 一, 二, 三, 四, 五, 六, 七, 八, 九, 幺]
      short_tens: {廿: 二十, 卅: 三十, 卌: 四十}
    rules:
      - name: 甚么
        words: [甚]
        followed_by: [么]
        write: 什
        example: 為甚麼 -> 为 什 么
      # Traditional Chinese writes both zhe and zhù as 著.
      - name: 著 as zhe
        kind: 著
        words: [著]
        not_preceded_by: ["{before_zhu}"]
        not_followed_by: ["{after_zhu}"]
        say: [着, 著]
        example: 看著我 -> 看 着 我
      - name: 著 as zhù
        kind: 著
        words: [著]
        say: [著, 着]
        example: 著名 -> 著 名
      - name: 幺 before a digit
        kind: 幺
        words: [幺]
        followed_by: ["{spoken_digit}"]
        write: 一
        example: 幺二零 -> 一 二 零
      - name: 幺 after a digit
        kind: 幺
        words: [幺]
        preceded_by: ["{spoken_digit}"]
        write: 一
        example: 三零幺 -> 三 零 一
      - name: tens in one character
        match: '{short_tens}'
        say: ["{0:short_tens}", "{0}"]
        written: false
        example: 腊月廿三 -> 腊 月 二 十 三

  # The numerals of cheques. Five of them are common words too, and count only in a sum.
  - name: financial numerals
    type: rules
    before: variants
    parts:
      only_numeral: '[壹贰叁柒捌玖佰仟]'
      also_word: '[参肆伍陆拾]'
      rest_of_sum: '[参肆伍陆拾零万亿兆京点元圆角]{0,7}'
      numerals: '[参肆伍陆拾零万亿兆京点]{0,12}'
      # 伍拾 is no word, and neither is a 陆 that has only numerals around it.
      tens: '(?<=[参肆伍陆])拾|(?<=拾)[参肆伍陆]|[参肆伍陆](?=拾)|拾(?=[参肆伍陆])'
      sum_start: '(?<!\p{L})[第负]?{numerals}'
      sum_end: '{numerals}(?:[元圆]|(?!\p{L}))'
    rules:
      - name: financial
        match: '{only_numeral}'
        say: ["{0:plain}", "{0}"]
        written: false
        example: 叁佰元 -> 三 百 元
      - name: common word late in a sum
        kind: financial
        match: '{also_word}'
        preceded_by: ["{only_numeral}{rest_of_sum}"]
        say: ["{0:plain}", "{0}"]
        written: false
        example: 贰拾伍元 -> 二 十 五 元
      - name: common word early in a sum
        kind: financial
        match: '{also_word}'
        followed_by: ["{rest_of_sum}{only_numeral}"]
        say: ["{0:plain}", "{0}"]
        written: false
        example: 伍万叁仟元 -> 五 万 三 千 元
      - name: sum of common words
        kind: financial
        match: '(?={also_word})(?:{tens}|(?<={sum_start}){also_word}(?={sum_end}))'
        say: ["{0}", "{0:plain}"]
        written: false
        example: 伍拾元 -> 伍 拾 元
    tables:
      plain: {壹: 一, 贰: 二, 叁: 三, 参: 三, 肆: 四, 伍: 五, 陆: 六, 柒: 七, 捌: 八, 玖: 九, 拾: 十, 佰: 百, 仟: 千}

  - name: erhua
    type: rules
    after: variants
    parts:
      # The last characters of the words that take the suffix.
      takes_erhua: |-
        (?x) 模特 | 发小 | 较真 | 孙女 | [露眼泪水汗]珠
        | [这那哪点会块玩事孩门边面头天味劲样份活空信伴法画花鸟鱼虫猫狗兔猴马驹羔崽球棍根条片本字词]
        | [曲调声音气水汁馅皮核仁豆瓜果枣杏桃叶苗芽尖盖瓶罐盆碗盘碟勺刀把杆板凳桌柜盒包袋兜扣帽领袖]
        | [褂衫裙鞋绳线圈环眼嘴脸牙口手脚腿肚心嗓脖腰背影名号角缝洞坑窝堆串卷团摊铺馆院屋窗台道路弯]
        | [沿底顶尾末沫粉渣丁粒个今明昨前后早晚年阵下半对双趟遍回招谱数价钱票零碎错茬岔趣乐闷盹嗝性]
        | [命神意贝妇同缘溜伙哥妞妹姐爷娘官腕主人座位地处间当档步景亮火烟灯风雨土泥冰糖饼干棋牌戏段]
        | [歌话理准好慢快远轻稳蔫]
        | [班们擦戳瓣坎链纹方瓤框黄壳刺丝汤罩捻撮塞针垫辫签卦褶膜格轮印痕堂场坡圆管筒帖夹套牛蛐]
      # After these, 儿 is a child: 女儿, 婴儿, 新生儿.
      child_word: |-
        (?x) [女男婴幼孤胎患病宠健育托侄孙妻乳乞弃少小大二三四五六的我你他她吾其之有无没生养教爱护救寻产诞]
        | [产形能障瘫瘤亲独养继义娇痴孝逆犬麟骄拖卖憨童]
        | 混血 | 幸运 | 弄潮 | 低能 | 流浪 | 巨大 | 足月 | 唐氏 | 地贫 | 健康 | 残疾 | 问题
      # After these, it is mostly a syllable of a name: 灵儿, 上官婉儿, 帖木儿.
      given_name: |-
        (?x) [灵玲蓉婉宛雪莲玉香巧平凤燕秀英芳兰梅月云霜琪祖颖慧敏静婷萱瑶璇倩薇蕊莺鸾杏桂菊荷萍蝶彩翠紫青红晴]
        | [柔媚娥娟丽妮娜菲佳嘉可允采欣怡悦珊琳瑛璐钰宝金银龙虎麒鹏翔康靖过冲峰锋强明阳辉杰俊轩宇安宁乔如若真珍纯]
        | [木奴维畏兀吾察合撒铁尔斯克拉卡奈卧酷鹿泳珠]
      # With these, 儿 opens a word of its own: 儿子, 儿童, 儿时. But 这儿时间 is 这儿 and 时间.
      after_child: '[子童女科歌媳戏孙郎臣]|时(?![候间])|化[音韵]|皇帝|茶[酚素]|(?<=台儿)庄'
    rules:
      - name: erhua
        words: [儿]
        preceded_by: ["{takes_erhua}"]
        not_followed_by: ["{after_child}"]
        say: ["", 儿]
        example: 女儿在这儿 -> 女 儿 在 这
      # Northern speech adds it to almost any word. Here it is printed, since it may be part of a rare name.
      - name: erhua after another word
        kind: erhua
        words: [儿]
        preceded_by: ["{unspaced_syllable}"]
        not_preceded_by: ["{child_word}", "{given_name}"]
        not_followed_by: ["{after_child}"]
        say: [儿, ""]
        written: false
        example: 打个滚儿 -> 打 个 滚 儿

  - name: homophones
    before: characters

examples:
  - {text: 2024年3月5日，氣溫-3°C。, becomes: 二 零 二 四 年 三 月 五 日 气 温 零 下 三 摄 氏 度}
  - {text: "2:30 pm，2kg，$10", becomes: 下 午 两 点 三 十 分 两 千 克 十 美 元}
  - {text: 住了200年, becomes: 住 了 两 百 年}
  - {text: 万一十分想要七八天, becomes: 万 一 十 分 想 要 七 八 天}
  - {text: 呃，女儿在这儿玩儿【笑】, becomes: 女 儿 在 这 玩}
  - same: [這個問題很難, 这个问题很难]
  - same: [他看著著名的畫, 他看着著名的画]
  - same: [今天 天气 很好。, 今天天气很好]
  - same: [打开ＷｉＦｉ, 打开 wifi]
  - same: [来了2位客人, 来了两位客人]
  - same: [尾号0417, 尾号零四幺七]
  - same: [2024年3月5日, 二〇二四年三月五日]
  - same: [增长了6.2%, 增长了百分之六点二]
  - same: ["14:30开会", 下午两点半开会]
  - same: [¥3.50, 三块五]
  - same: [额，我们走吧, 我们走吧]
  - same: [哎哟，剩馀的其它钱呢, 唉呦，剩余的其他钱呢]
  - same: [1.25亿人, 一亿两千五百万人]
  - same: [他在地上打滚儿, 他在地上打滚]
  - different: [上官婉儿, 上官婉]
  - different: [1.2亿, 一亿两百万]
  - different: [等了七八天, 等了78天]
  - different: [万一下雨, 10001下雨]
  - different: [育儿经验, 育经验]
  - different: [他在呃逆, 他在逆]
  - different: [金额不对, 金不对]
  - different: [他的权利, 他的权力]
  - different: [住了200年, 住了二零零年]
