format: 2
name: ja
description: Japanese, with numbers, fillers, and words in kana or kanji. Scored by character; words by MeCab.
depth: full
extends: ja/numbers.yaml

scoring:
  segmenter: mecab
  # The step `kana` needs it: kana in a row match the word that they spell.
  joins: true
  function_words: [は, が, を, に, へ, と, で, の, も, や, か, ね, よ, から, まで, て, た, だ, です, ます]

steps:
  - name: unicode
    characters:
      "〇": 零

  - name: addresses
    tables:
      mark:
        ".": [ドット, 点]
        "@": [アットマーク, アット]
        "/": スラッシュ
        "-": [ハイフン, ダッシュ]
        "_": [アンダーバー, アンダースコア, アンダーライン]
        ":": コロン
      label:
        www: [ダブリューダブリューダブリュー, ダブリュダブリュダブリュ, ダブルダブルダブル, w w w]
        http: エイチティーティーピー
        https: エイチティーティーピーエス
        html: エイチティーエムエル
        com: コム
        net: ネット
        org: [オルグ, オーグ, オーアールジー]
        info: インフォ
        jp: [ジェーピー, ジェイピー]
        co: [シーオー, コ]
        ne: エヌイー
        or: オーアール
        ac: エーシー
        go: ジーオー
        gmail: [ジーメール, gメール]
        google: グーグル
        yahoo: ヤフー
        icloud: アイクラウド
        outlook: アウトルック
        docomo: ドコモ

  # With a capital, 5G is no weight.
  - name: networks
    type: rules
    before: lowercase
    tables:
      generation: {3: [三, スリー], 4: [四, フォー], 5: [五, ファイブ], 6: [六, シックス]}
    rules:
      - name: generation
        entity: code
        match: '(?<![\d.,A-Za-z])(?P<n>{generation}) ?G(?![A-Za-z])'
        say: "{n:generation}(g|ジー)"
        final: true
        example: 5G回線 -> 五 g 回 線

  - name: brackets
    notes: [笑, 笑い, 拍手, 音楽, 咳, 雑音, 沈黙, 無音, 聞き取り不能, 聴取不能]
    unclear: [聞き取り不能, 聴取不能]
    # Captions put narration and voices from off screen in brackets. So Japanese text is speech there, unless it
    # is a label of a few characters or ends in the name of a sound. A reply is neither. What opens with an amount is no tag: 3<5と7>2.
    speech: |-
      (?x) =?-?[\d.]+[\p{L}%,、;].*
      | (?: 大丈夫 | 了解 | 本当 | 無理 | 失礼 | 乾杯 | 最高 | 勿論 | 何故 | ハイ | ダメ | ウソ | 何の音 ) [!?。]*
      | (?= .*\p{Hiragana} | .*[\p{Han}\p{Katakana}ー・]{4} ) .*
        (?<! (?<!本)音 | 声 | 音楽 | 曲 | 拍手 | 笑い? | (?<![利子休消])息 | [咳き]払い | めき | くしゃみ | あくび | せき | 泣き | 悲鳴
           | 不能 | 不可 | 不明瞭? | 取れず | bgm | チャイム | ノイズ | ベル | ブザー | サイレン | ノック | ナレーション | ナレーター )

  # What holds nothing but sounds is no speech, even in parentheses: （会場から笑い）, ［音楽が流れる］.
  - name: events
    type: rules
    after: brackets
    parts:
      source: '(?:会場|場内|客席|観客|聴衆|一同|全員|スタジオ|二人)(?:から|内?[のにで]|が|、)?'
      manner: '大きな|小さな|盛大な|軽い|深い|長い|短い|まばらな|軽快な|静かな'
      sound: |-
        (?x) 大?(?:拍手|喝采|歓声|爆笑|笑い) | 拍手喝采 | [苦失微談]笑い? | 笑 | (?:笑い|泣き|叫び|話し|鳴き|うめき|掛け)声 | 悲鳴
        | 手拍子 | どよめき | ざわめき | ざわつき | ため息 | 溜め?息 | 咳(?:払い|ばらい)? | せき(?:払い|ばらい)? | くしゃみ | あくび
        | 舌打ち | 口笛 | 鼻歌 | 泣 | 涙 | 号泣 | すすり泣き | 沈黙 | 無音 | 音楽 | bgm | 演奏 | ノイズ | チャイム | ベル | ブザー
        | サイレン | ノック | アラーム | (?:雑|騒|物|足|効果|着信|通知|電子|爆発|衝撃|呼び?出し?)音 | 銃声 | 雷鳴
      sound_of_something: '(?!何の)[\p{Lo}ー々]{1,10}(?:[のるくすむうつぶぐた]音|の(?:[鳴泣]き声|笑い声|さえずり|[足物]音|着信音|ベル|チャイム|サイレン))'
      happens: 'が?(?:起こる|起きる|上がる|あがる|流れる|鳴る|響く|続く|聞こえる|近づく)|を?する'
      action: '笑う|笑いながら|泣く|泣きながら|咳き?込む|せき込む|ため息をつく|鼻をすする|電話が鳴る'
      event: '{source}?{manner}?(?:{sound}{happens}?|{action}|{sound_of_something})'
    rules:
      - name: event
        match: '[(\[【〔](?:{event}(?:[と・、,や&/]|および|及び)?){1,4}[)\]】〕]'
        write: " "
        example: （拍手と笑い声）どうも -> ど う も

  # Before a digit, the bracket that opens narration would be kept as a sign.
  - name: narration
    type: rules
    after: events
    parts:
      rest_of_narration: '[^<>\n]{0,200}[\p{Lo}ー\p{P}]>'
    rules:
      - name: bracket
        match: '(?<![\d\p{Latin}])<(?=\d{rest_of_narration})'
        write: ""
        example: <3年後の春のことだった> -> 三 年 後 の 春 の こ と だ っ た

  # Without the long vowel, あの and その are words.
  - name: fillers
    after: joining
    anywhere: true
    token: えー
    words: [えーっと, えーと, ええと, えっと, えー, あのー, あのぉ, そのー, うーんと, うーん, んーと, あー]
    # A vowel drawn out at the end of a word.
    unless: [ねえー, へえー, まあー, さあー, なあー, じゃあー, わあー, ええとこ, かえっと]

  - name: variants
    type: rules
    after: fillers
    parts:
      # A loan word that may be written with or without its last long vowel: コンピュータ, メモリ.
      loan_word: '\p{Katakana}[\p{Katakana}ー]{1,9}(?:[タダサザラャバパナマリ]|[テデ]ィ)'
    tables:
      how_many: [一, 二, 三, 四, 五, 六, 七, 八, 九, 十, 百, 千, 万, 何, 数]
      counted_with_ka: [月, 所, 国, 年, 条]
    rules:
      - name: counter
        words: [ヵ, ヶ, ケ, カ, か, 箇]
        preceded_by: ["{how_many}"]
        followed_by: ["{counted_with_ka}"]
        write: か
        example: 3ヶ月 -> 三 か 月
      - name: long vowel
        match: 'ー(?![\p{Katakana}ー])'
        preceded_by: ["{loan_word}"]
        say: [ー, ""]
        example: コンピューター -> コ ン ピ ュ ー タ ー

  - name: spelling
    type: replace
    after: variants
    anywhere: true
    files: ja/spelling.tsv

  - name: kana
    files: ja/readings.tsv
    letters: {ぢ: じ, づ: ず, ゐ: い, ゑ: え}
    # A small vowel draws out only its own vowel: ねぇ is ねえ, but ファン is not ふあん.
    drawn_out:
      - {after: あかがさざただなはばぱまやらわぁゃ, marks: ーぁ, vowels: あ}
      - {after: いきぎしじちにひびぴみりぃ, marks: ーぃ, vowels: い}
      - {after: うくぐすずつぬふぶぷむゆるゔぅゅ, marks: ーぅ, vowels: う}
      - {after: えけげせぜてでねへべぺめれぇ, marks: ーぇ, vowels: えい}
      - {after: おこごそぞとどのほぼぽもよろをぉょ, marks: ーぉ, vowels: おう}
    # Names, and letters that stand for themselves.
    rare: [固有名詞, 記号]
    # Prefixes, suffixes, and sounds that a neighbour has changed: 猿 alone is not ざる.
    in_compounds: [接頭辞, 接尾辞, 濁音形, 半濁音形, 促音形, 促音添加形]
    # Kana are the usual spelling of function words and loan words, so kanji in their place are another word:
    # かような is not 可用な, and シチュー is not 支柱.
    unambiguous: [副詞, 連体詞, 接続詞, 形状詞, 助詞, 助動詞, 外]
    after_nouns: [格助詞, 係助詞]

examples:
  - same: [［了解］（何の音？）, 了解何の音]
  - {text: ３月５日（火）の気温は-2.5℃, becomes: 三 月 五 日 火 曜 日 の 気 温 は マ イ ナ ス 二 点 五 度}
  - same: [３月５日に１００円, 三月五日に百円]
  - same: ["¥1,000", 一千円]
  - same: [2024年, 二〇二四年]
  - same: ["9:30〜", 九時半から]
  - same: [ｺﾝﾋﾟｭｰﾀｰ, コンピュータ]
  - same: [3ヶ月, 三か月]
  - same: [えーと、子どもが2人, 子供がふたり]
  - same: [きのう薬を飲んだ, 昨日くすりを飲んだ]
  - same: [りんごの申込, リンゴの申し込み]
  - same: [example.co.jp, exampleドットシーオードットジェーピー]
  - different: [橋を渡る, 箸を渡る]
  - different: [ファン, 不安]
  - different: [（本音）です, です]
  - different: [23日, 二三日]
  - different: [あの人, 人]
  - different: [ビール, ビル]
  - different: [かき, かぎ]
