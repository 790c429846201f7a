format: 2
name: ja
description: Japanese, with numbers, fillers and common spelling variants. Scored by character; words by MeCab.
extends: ja/numbers.yaml

scoring:
  segmenter: mecab
  function_words: [は, が, を, に, へ, と, で, の, も, や, か, ね, よ, から, まで, て, た, だ, です, ます]

steps:
  - name: unicode
    characters:
      "〇": 零

  - name: brackets
    notes: [笑, 笑い, 拍手, 音楽, 咳, 雑音, 沈黙, 無音, 聞き取り不能, 聴取不能]
    unclear: [聞き取り不能, 聴取不能]
    # Captions put narration and voices from off screen in brackets. So Japanese text is speech there, unless it
    # is a label of a few characters or ends in the name of a sound. What opens with an amount is no tag: 3<5と7>2.
    speech: |-
      (?x) =?-?[\d.]+[\p{L}%,、;].*
      | (?= .*\p{Hiragana} | .*[\p{Han}\p{Katakana}ー・]{4} ) .*
        (?<! 音 | 声 | 音楽 | 曲 | 拍手 | 笑い? | 息 | 払い | めき | くしゃみ | あくび | せき | 泣き | 悲鳴 | 不能 | 不可 | 不明瞭?
           | 取れず | bgm | チャイム | ノイズ | ベル | ブザー | サイレン | ノック | ナレーション | ナレーター )

  # Before a digit, the bracket that opens narration would be kept as a sign.
  - name: narration
    type: rules
    after: brackets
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

examples:
  - {text: ３月５日（火）の気温は-2.5℃, becomes: 三 月 五 日 火 曜 日 の 気 温 は マ イ ナ ス 二 点 五 度}
  - same: [３月５日に１００円, 三月五日に百円]
  - same: ["¥1,000", 一千円]
  - same: [2024年, 二〇二四年]
  - same: ["9:30〜", 九時半から]
  - same: [ｺﾝﾋﾟｭｰﾀｰ, コンピュータ]
  - same: [3ヶ月, 三か月]
  - same: [えーと、子どもが2人, 子供がふたり]
  - different: [23日, 二三日]
  - different: [あの人, 人]
  - different: [ビール, ビル]
  - different: [かき, かぎ]
