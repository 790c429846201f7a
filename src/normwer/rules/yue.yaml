format: 2
name: yue
description: Cantonese in either script, with numbers, particles and variant characters. Scored by character.
depth: full
extends: yue/numbers.yaml

scoring:
  dictionary: {files: [yue/words.txt]}
  function_words: [嘅, 咗, 紧, 住, 过, 系, 喺, 同, 同埋, 或者, 都, 就, 又, 将, 俾, 呢, 嗰, 个, 啲, 呢个, 嗰个, 呢啲, 嗰啲, 咁, 我, 你, 佢,
    我哋, 你哋, 佢哋, 啊, 啦, 啰, 㗎, 喎, 嘛, 咩, 啫, 咋, 噃]

steps:
  - name: addresses
    tables:
      mark: {"@": [at, 小老鼠], "-": ["", 横线, 减号, dash, hyphen], _: ["", 底线, 下划线, underscore]}

  # Text comes out in Simplified characters, since only that direction needs no guess: 系 is 係, 系 or 繫.
  - name: cantonese characters
    type: unicode
    after: script
    form: NFC
    characters: {
      # OpenCC's forms of these are in few fonts, and writers of Simplified Cantonese do without them.
      𠮶: 嗰, 㖞啝: 喎, 𩠌: 餸, 䢂: 𨋢, 㖊: 噚,
      # Each of these is only a spelling of the other.
      噉: 咁, 畀: 俾, 呀吖𠻺: 啊, 嚹嘑: 啦, 囖: 啰, 𠺢𠿪: 㗎, 嗮: 晒, 𠻹: 添, 𡁵: 紧, 𠹺: 埋, 唨: 咗, 𠵱: 依,
      嗻: 啫, 㩒: 揿, 尐: 啲, 𡃁: 僆, 𠝹: 鎅, 詏: 拗, 撚𨶙: 捻, 𨳒: 屌, 𨳊㞗: 鸠, 𧨾𠱁凼: 氹,
      癐: 攰, 呎: 尺, 吋: 寸, 咭: 卡, 惗: 谂, 𠍲: 佢, 嚩: 噃, 肶: 髀, 逳: 喐,
      }

  - name: brackets
    notes: [咳, 拍手, 听唔清, 听唔清楚, 听唔到]
    unclear: [听唔清, 听唔到]
    # A note has no "I", "you" or "he", no closing particle and no reply.
    speech: '=?-?[\d.]+[\p{L}%,、;].*|.*[我你您佢].*|.*[吗呢吧啊嘛啦喇啰咯㗎喎咩啫嘅]|[唔系好啱得冇有嗯,]+'

  # 唔 is "not", wherever it stands. 呃 is "to deceive", and a hesitation only as a clause of its own.
  - name: interjections
    parts:
      clause_start: '(?<![\p{L}\p{N}%])[呃嗯诶欸啊]{0,19}'
      more_hesitation: '[呃嗯诶欸啊]{0,20}'
    tables:
      clause_opener: [我, 你, 佢, 呢个, 呢啲, 嗰, 咁, 即系]
    rules:
      - name: interjection
        words: [啊]
        preceded_by: ["{clause_start}"]
        followed_by: ["{more_hesitation}{clause_end}", "{more_hesitation}{clause_opener}"]
        say: ["", "{0}"]
        example: 啊，好啊 -> 好 啊
      - name: hesitation
        words: [呃]
        preceded_by: ["{clause_start}"]
        followed_by: ["{more_hesitation}{clause_end}"]
        say: ["", "{0}"]
        example: 呃，佢呃我 -> 佢 呃 我

  - name: fillers
    token: 嗯
    words: [诶, 欸]
    without: {words: [呃]}

  - name: spellings
    files: [yue/spellings.tsv]
    without:
      # The first four are gone by this step. The others sound like their standard spelling in Mandarin only.
      words: [呀, 欸, 诶, 欸乃, 叫作, 当做, 看做, 称做, 装做, 做为, 做出, 做客, 作主, 作梦, 作伴, 联接,
        连结, 连系, 联贯, 联绵, 牵联, 摩仿, 脚色, 夹克, 那末, 这末, 干吗, 噫, 繁琐, 约摸, 寒颤, 颤栗, 作料, 小题大作]

  - name: variants
    parts:
      numeral: '[一二两三四五六七八九十百千万廿卅几多半]'
    rules:
      # From 30 up, speech wears 十 down to a vowel, which is written 呀, 啊 or 廿.
      - name: worn ten
        match: '(?<=(?<![期拜周])[三四五六七八九])(?:廿|啊(?=[一二三四五六七八九几]))'
        say: ["{0:worn_ten}", 十]
        written: false
        example: 四廿五 -> 四 二 十 五
      - name: 文 for 蚊
        words: [文]
        preceded_by: ["{numeral}"]
        say: [文, 蚊]
        written: false
        example: 十文 -> 十 文
      - name: d for 啲
        match: '(?<=\p{Han} ?)(?<!{numeral} ?|(?:维他命|维生素) ?)d(?![\p{Latin}\d])'
        say: [d, 啲]
        written: false
        example: 快D啦 -> 快 d 啦
    tables:
      worn_ten: {廿: [二十, 廿], 啊: 啊}

  # 儿 is always a syllable of its own.
  - name: erhua
    enabled: false

examples:
  - {text: 噉你畀嗰個我喇，好唔好喎？, becomes: 咁 你 俾 嗰 个 我 啦 好 唔 好 喎}
  - same: [係嗰個㗎, 系𠮶个噶]
  - same: [誒，我好鍾意呢啲嘢, 我好中意呢D野]
  - same: [今日廿三度, 今日23度]
  - same: [$2.5, 兩個半]
  - same: ["3:20", 三點四個字]
  - different: [你唔好呃我, 你唔好我]
  - different: [唔，我去, 我去]
  - different: [我嘅書, 我的書]
  - different: [佢係老師, 佢是老師]
  - different: [佢喺屋企, 佢係屋企]
  - different: [乞兒, 乞]
