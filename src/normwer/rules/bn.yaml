format: 2
name: bn
description: Bengali. Two encodings of one letter.
depth: numbers
extends: shared/library.yaml
steps:
  - name: numbers
    # num2words gives cardinals for ordinals, and adds a word to a year.
    sources: [{num2words: bn, gives: [cardinal]}]
    parts:
      grouped: '{grouped_by_commas}'
      ordinal_ending: '-?(?:ম|য়|র্থ|ষ্ঠ|তম|লা|রা|ঠা|শ)'
      last_letters: '-?(?:ম|য়|র্থ|ষ্ঠ|তম|লা|রা|ঠা|শ)'
      ending_mark: '-?'
      decimals_as_number: '(?!)'
    tables:
      sign: {",": &mark [দশমিক, পয়েন্ট], ".": *mark, "-": [মাইনাস, ঋণাত্মক], "%": [শতাংশ, ভাগ, পারসেন্ট]}
      range: {"-": থেকে}
      variant:
        {শত: [শো, শ, শত], দুইশত: [দুশো, দুইশো, দুইশ, দুশ, দুইশত], দুই: [দুই, দু], লাখ: [লাখ, লক্ষ], চৌদ্দ: [চৌদ্দ, চোদ্দো, চোদ্দ],
         পনের: [পনেরো, পনের], ষোল: [ষোলো, ষোল], সতের: [সতেরো, সতের], বিশ: [বিশ, কুড়ি], ত্রিশ: [ত্রিশ, তিরিশ],
         পঁইত্রিশ: পঁয়ত্রিশ, সাতত্রিশ: সাঁইত্রিশ, চৌচল্লিশ: চুয়াল্লিশ, ছিষট্টি: ছেষট্টি, বাহান্ন: [বাহান্ন, বায়ান্ন],
         ছাব্বিশ: ছাব্বিশ, চব্বিশ: চব্বিশ}
      # The second of the first four is for the day of a month.
      irregular_ordinal:
        {1: [প্রথম, পয়লা, পহেলা], 2: [দ্বিতীয়, দোসরা], 3: [তৃতীয়, তেসরা], 4: [চতুর্থ, চৌঠা], 5: পঞ্চম, 6: ষষ্ঠ, 7: সপ্তম, 8: অষ্টম,
         9: নবম, 10: দশম, 11: একাদশ, 12: দ্বাদশ, 13: ত্রয়োদশ, 14: চতুর্দশ, 15: পঞ্চদশ, 16: ষোড়শ, 17: সপ্তদশ, 18: অষ্টাদশ,
         19: ঊনবিংশ, 20: বিংশ, 21: একবিংশ}
    forms:
      own_ordinal: [{match: '\d\d+(?<!^10)', say: ["{0:spell}তম"]}]
      other_ways: [{match: '{many_hundreds}', say: ["{a:spell}(শো|শ|শত) {b:spell}"]}]
      attached: [{match: '(?P<stem>.+)শ\|শে', say: ["{stem}শে"]}]
      and_a_half: [{match: "1", say: [দেড়], only: true}, {match: "2", say: [আড়াই], only: true}, {say: ["সাড়ে {0:spell}"]}]
  # The second is a numeral that is typed for the full stop.
  - {name: letters, type: replace, after: joiners, anywhere: true, words: {অা: আ, ৷: ।}}
examples:
  - same: [২৩, তেইশ]
  - same: [৩য়, তৃতীয়]
