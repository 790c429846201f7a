# Numbers in lakhs and crores whose words run into each other, as in Tamil, Telugu and Kannada. The libraries only set
# the words side by side. This file is not a profile. Beside what library.yaml asks for, a language gives the tables:
#   numeral     the numbers that have a word of their own, where the library's is wrong
#   scale       the words for two, three, five and seven zeros
#   counting    how a number ends before one of those, if it changes
#   linking     how a round number ends when more follows, if it changes
#   vowel_sign  what a vowel at the start of a word becomes when it takes the place of the vowel sign before it
format: 2
extends: library.yaml
steps:
  - name: numbers
    parts:
      grouped: '{grouped_by_commas}'
      decimals_as_number: '(?!)'
      ending_mark: '-?'
      # The vowel signs that give way.
      weak_vowel: '(?!)'
    tables: {numeral: {}, scale: {}, counting: {}, linking: {}, vowel_sign: {}}
    forms:
      own_cardinal:
        - {say: ["{0:numeral}"], only: true}
        - {say: ["{0:count_and_scale:run_together}"], only: true}
        - {match: '[2-9][1-9]', say: ["{0:round_and_rest:both_in_words:run_together}"]}
        - {match: '\d{3,}', say: ["{0:round_and_rest:both_in_words:apart}", "{0:round_and_rest:both_in_words:sandhi}"]}
      count_and_scale:
        - match: '(?P<n>[1-9]\d{0,4})(?P<zeros>0{7})|(?P<n>[1-9]\d?)(?P<zeros>0{5}|000)|(?P<n>[1-9])(?P<zeros>00)'
          say: ['{n:spell:as_count}\|{zeros:scale}']
      # From 2021 to 2000|21.
      round_and_rest:
        - match: '(?P<a>[1-9]\d{0,4})(?P<b>\d{7})|(?P<a>[1-9]\d?)(?P<b>\d{5}|\d{3})|(?P<a>[1-9])(?P<b>\d\d?)'
          say: ['{a}{b:each.zero_digit:bare}\|{b:unpadded}']
      both_in_words: [{match: '{barred}', say: ['{a:spell:as_link}\|{b:spell}']}]
      as_count: [{match: '(?P<a>.*?)(?P<key>{counting})', say: ["{a}{key:counting}"]}, {say: ["{0}"]}]
      as_link: [{match: '(?P<a>.*?)(?P<key>{linking})', say: ["{a}{key:linking}"], only: true}, {say: ["{0}"]}]
      sandhi: [{match: '(?P<a>.+)(?:{weak_vowel})\|(?P<vowel>{vowel_sign})(?P<b>.*)', say: ["{a}{vowel:vowel_sign}{b}"]}]
      apart: [{match: '{barred}', say: ["{a} {b}"]}]
      run_together: [{say: ["{0:sandhi}", "{0:apart}"]}]
      attached: [{say: ["{0:sandhi}"]}]
