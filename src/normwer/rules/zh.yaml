format: 2
name: zh
description: Mandarin in either script, with numbers, fillers and erhua. Scored by character; words by jieba.
extends: zh/numbers.yaml

scoring:
  segmenter: jieba
  metrics: [cer, wer, ser]
  function_words: [的, 地, 得, 了, 着, 过, 是, 在, 和, 与, 或, 也, 都, 就, 把, 被, 这, 那, 我, 你, 他, 她, 它, 我们, 你们, 他们, 吗, 呢, 吧, 啊]

steps:
  - name: unicode
    characters:
      # Zeros, and characters that OpenCC leaves alone though Simplified Chinese has one form of them.
      "〇○◯": 零
      "妳": 你
      "牠": 它
      "衞": 卫
      "麽": 么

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
      clause_start: '(?<![\p{L}\p{N}%])[呃嗯额啊唔]{0,19}'
      clause_end: '(?![\p{L}\p{N}])'
      more_hesitation: '[呃嗯额啊唔]{0,20}'
    tables:
      clause_opener: [我, 你, 您, 他, 她, 它, 这, 那, 就是, 然后]
    rules:
      - name: interjection
        words: [额, 啊, 唔]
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

  - name: variants
    type: rules
    after: fillers
    tables:
      # With these, 著 is zhù: 显著, 著名.
      before_zhu: [显, 卓, 昭, 土, 名, 原, 巨, 专, 编, 论, 译, 合, 所, 新, 遗, 拙, 撰]
      after_zhu: [名, 作, 称, 述, 者, 录, 书, 文, 有《]
      spoken_digit: [零, 一, 二, 三, 四, 五, 六, 七, 八, 九, 幺]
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

  # The numerals of cheques. Four of them are common words too, and count only in a sum with one of the others.
  - name: financial numerals
    type: rules
    before: variants
    parts:
      only_numeral: '[壹贰叁柒捌玖佰仟]'
      also_word: '[肆伍陆拾]'
      rest_of_sum: '[肆伍陆拾零万亿点元圆角]{0,7}'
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
    tables:
      plain: {壹: 一, 贰: 二, 叁: 三, 肆: 四, 伍: 五, 陆: 六, 柒: 七, 捌: 八, 玖: 九, 拾: 十, 佰: 百, 仟: 千}

  # 儿 goes only after a word that takes the suffix, so 女儿, 育儿 and names keep theirs.
  - name: erhua
    type: rules
    after: variants
    parts:
      # The last characters of the words that take the suffix.
      takes_erhua: |-
        (?x) 模特
        | [这那哪点会块玩事孩门边面头天味劲样份活空信伴法画花鸟鱼虫猫狗兔猴马驹羔崽球棍根条片本字词]
        | [曲调声音气水汁馅皮核仁豆瓜果枣杏桃叶苗芽尖盖瓶罐盆碗盘碟勺刀把杆板凳桌柜盒包袋兜扣帽领袖]
        | [褂衫裙鞋绳线圈环眼嘴脸牙口手脚腿肚心嗓脖腰背影名号角缝洞坑窝堆串卷团摊铺馆院屋窗台道路弯]
        | [沿底顶尾末沫粉渣丁粒个今明昨前后早晚年阵下半对双趟遍回招谱数价钱票零碎错茬岔趣乐闷盹嗝性]
        | [命神意贝妇同缘溜伙哥妞妹姐爷娘官腕主人座位地处间当档步景亮火烟灯风雨土泥冰糖饼干棋牌戏段]
        | [歌话理准好慢快远轻稳蔫]
      # With these, 儿 opens a word of its own: 儿子, 儿童, 儿时. But 这儿时间 is 这儿 and 时间.
      after_child: '[子童女科歌媳戏孙郎]|时(?![候间])'
    rules:
      - name: erhua
        words: [儿]
        preceded_by: ["{takes_erhua}"]
        not_followed_by: ["{after_child}"]
        say: ["", 儿]
        example: 女儿在这儿 -> 女 儿 在 这

  - name: homophones
    before: characters

examples:
  - {text: 2024年3月5日，氣溫-3°C。, becomes: 二 零 二 四 年 三 月 五 日 气 温 零 下 三 摄 氏 度}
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
  - different: [等了七八天, 等了78天]
  - different: [万一下雨, 10001下雨]
  - different: [育儿经验, 育经验]
  - different: [他在呃逆, 他在逆]
  - different: [金额不对, 金不对]
  - different: [他的权利, 他的权力]
  - different: [住了200年, 住了二零零年]
