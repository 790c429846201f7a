# Russian numerals in every case and gender: cardinals, ordinals, decimals and fractions. The profile is ../ru.yaml.
format: 2
extends: nouns.yaml
steps:
  - name: numbers
    language: ru
    forms:
      spell: [{match: '\d{1,24}', say: ["{0:cardinal}"]}]
      whole:
        - {say: ["{0:spell:without_one:declined}"]}
        - {match: '(?P<n>[1-9]\d?)500(?:000){0,2}', say: ["{n:with_half:fraction} {0:largest_scale:cases}"]}
      largest_scale: [{match: '\d{4,5}', say: [тысяча]}, {match: '\d{7,8}', say: [миллион]}, {match: '\d{10,11}', say: [миллиард]}]
      without_one:
        - {match: 'одна (?P<rest>тысяча.*)', say: ["{rest}"]}
        - {say: ["{0}"]}
        - {match: 'один (?P<rest>(?:милли|трилли).*)', say: ["{rest}"]}
      declined:
        - {say: ["{0}", "{0:genitive}", "{0:dative}", "{0:instrumental}", "{0:prepositional}", "{0:other_genders}"]}
        # People are counted in the accusative with the last word alone declined.
        - {match: '(?P<a>.+) (?P<last>один|два|три|четыре)', say: ["{a} {last:genitive}"]}
        - {match: '.*тысяча.*', say: ["{0:with_thousand_as_object}", "{0:with_thousand_as_object:other_genders}"]}
      other_genders:
        - {match: '(?P<a>.*)один', say: ["{a}(одна|одно|одну|одни)"]}
        - {match: '(?P<a>.*)два', say: ["{a}две"]}
      with_thousand_as_object:
        - {match: '(?P<a>.*?)(?P<one>одна )?тысяча(?P<b>.*)', say: ["{a}{one:accusative} тысячу{b}"]}
      accusative: [{say: [одну]}]
      # Every word declines, and the last agrees with what is counted.
      genitive:
        - {match: '(?P<a>\S+) (?P<b>.+)', say: ["{a:genitive_word} {b:genitive}"], only: true}
        - {say: ["{0:genitive_word}"]}
        - {match: один, say: [одних]}
      dative:
        - {match: '(?P<a>\S+) (?P<b>.+)', say: ["{a:dative_word} {b:dative}"], only: true}
        - {say: ["{0:dative_word}"]}
        - {match: один, say: [одним]}
      instrumental:
        - {match: '(?P<a>\S+) (?P<b>.+)', say: ["{a:instrumental_word} {b:instrumental}"], only: true}
        - {say: ["{0:instrumental_word}"]}
        - {match: один, say: [одними]}
      prepositional:
        - {match: '(?P<a>\S+) (?P<b>.+)', say: ["{a:prepositional_word} {b:prepositional}"], only: true}
        - {say: ["{0:prepositional_word}"]}
        - {match: один, say: [одних]}
      genitive_word:
        - {say: ["{0:irregular_genitive}"], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}и"]}
        - {match: '(?P<a>.+)десят', say: ["{a:genitive_word}десяти"]}
        - {match: '(?P<a>.+)(?:ста|сот)', say: ["{a:genitive_word}сот"]}
        - {match: '.+лли(?:он|ард)', say: ["{0}а"]}
        - {match: '(?P<a>.+лли(?:он|ард))(?:а|ов)', say: ["{a}ов"]}
      dative_word:
        - {say: ["{0:irregular_dative}"], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}и"]}
        - {match: '(?P<a>.+)десят', say: ["{a:dative_word}десяти"]}
        - {match: '(?P<a>.+)(?:ста|сот)', say: ["{a:dative_word}стам"]}
        - {match: '.+лли(?:он|ард)', say: ["{0}у"]}
        - {match: '(?P<a>.+лли(?:он|ард))(?:а|ов)', say: ["{a}ам"]}
      instrumental_word:
        - {say: ["{0:irregular_instrumental}"], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}ью"]}
        - {match: '(?P<a>.+)десят', say: ["{a:instrumental_word}десятью"]}
        - {match: '(?P<a>.+)(?:ста|сот)', say: ["{a:instrumental_word}стами"]}
        - {match: '.+лли(?:он|ард)', say: ["{0}ом"]}
        - {match: '(?P<a>.+лли(?:он|ард))(?:а|ов)', say: ["{a}ами"]}
      prepositional_word:
        - {say: ["{0:irregular_prepositional}"], only: true}
        - {match: '(?P<a>.+)ь', say: ["{a}и"]}
        - {match: '(?P<a>.+)десят', say: ["{a:prepositional_word}десяти"]}
        - {match: '(?P<a>.+)(?:ста|сот)', say: ["{a:prepositional_word}стах"]}
        - {match: '.+лли(?:он|ард)', say: ["{0}е"]}
        - {match: '(?P<a>.+лли(?:он|ард))(?:а|ов)', say: ["{a}ах"]}
        # Against the grammars, but heard in speech, and CLDR has it.
        - {match: 'двадцать|тридцать', say: ["{0}"]}
      feminine:
        - {match: '(?P<a>.*)один', say: ["{a}одна"], only: true}
        - {match: '(?P<a>.*)два', say: ["{a}две"], only: true}
      # The first part of a compound, as in двадцатипятилетний.
      joining:
        - {match: '1[.,]5', say: [полутора], only: true}
        - {match: '\d+', say: ["{0:spell:without_one:joining_words:closed}", "{0:spell:without_one:joining_words}"]}
        - {match: '(?P<n>\d+)[.,]5', say: ["{n:plain:genitive} с половиной"]}
      joining_words:
        - {match: '(?P<a>\S+) (?P<b>.+)', say: ["{a:joining_words} {b:joining_words}"], only: true}
        - {match: 'один|одна', say: [одно]}
        - {match: тысяча, say: [тысяче]}
        - {match: 'сто|девяносто', say: ["{0}"]}
        - {say: ["{0:genitive_word}"]}
      closed:
        - {match: '(?P<a>\S+) (?P<b>.*)', say: ["{a}{b:closed}"], only: true}
        - {say: ["{0}"]}
      # Plain digits may be an ordinal, as in "в 20 веке", or count people, as in "2 детей".
      number:
        - {match: '[1-9]\d{0,8}', say: ["{0:amount}", "{0:any_ordinal}", "{0:collective}"]}
        - {match: "1", say: [раз]}
        - {match: "0", say: ["{0:amount}", "{0:any_ordinal}"]}
      collective:
        - {match: "[23]", say: ["{0:collective_stem}(е|их|им|ими)"], only: true}
        - {say: ["{0:collective_stem}(о|ых|ым|ыми)"]}
      # A long code is said in threes and twos, as a telephone number is.
      digits:
        - {say: ["{0:each.digit}"]}
        - {match: '(?P<a>\d{3})(?P<b>\d{3})', say: ["{a:group} {b:group}"]}
        - {match: '(?P<area>\d{3})?(?P<a>\d{3})(?P<b>\d\d)(?P<c>\d\d)', say: ["{area:group} {a:group} {b:group} {c:group}"]}

      # Only the last group of three digits is an ordinal. num2words makes one of an earlier 17 or 80 too.
      ordinal_stem:
        - {match: '0+(?P<n>\d+)', say: ["{n:ordinal_stem}"], only: true}
        - {match: '\d{1,3}(?:000){0,3}', say: ["{0:ordinal:without_ending}"], only: true}
        - match: '\d{1,9}?(?P<last>(?!000)\d{3}(?:000)*)'
          say: ["{0:without_last_group:spell:without_one} {last:ordinal_stem}"]
      without_last_group: [{match: '(?P<head>\d+?)(?!000)\d{3}(?P<zeros>(?:000)*)', say: ["{head}000{zeros}"]}]
      without_ending: [{match: '(?:одна |один )?(?P<stem>.+)[ыои]й', say: ["{stem}"]}]
      any_ordinal: [{say: ["{0:ordinal_stem:in_nominative}", "{0:ordinal_stem:endings}"]}]
      # Третий alone declines softly.
      endings:
        - {match: '.*трет', say: ["{0}ь(его|ему|ем|им|я|ей|ю|е|и|их|ими)"], only: true}
        - {say: ["{0}(ого|ому|ом|ым|ая|ой|ую|ое|ые|ых|ыми)"]}
      in_nominative:
        - {match: '.*трет', say: ["{0}ий"], only: true}
        - {match: '.*(?:нулев|втор|шест|седьм|восьм|сороков)', say: ["{0}ой"], only: true}
        - {say: ["{0}ый"]}
      in_genitive: [{match: '.*трет', say: ["{0}ьего"], only: true}, {say: ["{0}ого"]}]
      in_dative: [{match: '.*трет', say: ["{0}ьему"], only: true}, {say: ["{0}ому"]}]
      in_instrumental: [{match: '.*трет', say: ["{0}ьим"], only: true}, {say: ["{0}ым"]}]
      in_prepositional: [{match: '.*трет', say: ["{0}ьем"], only: true}, {say: ["{0}ом"]}]
      in_neuter: [{match: '.*трет', say: ["{0}ье"], only: true}, {say: ["{0}ое"]}]
      # Digits with the last letters of their word. Writers give cardinals an ending too, as in 2-х and 5-ти.
      by_ending:
        - {match: '(?P<n>\d+)(?P<ending>\p{L}+)', say: ["{0:hyphenated:by_ending}"], only: true}
        - {match: '(?i)(?P<n>(?:\d*[02-9])?[2-4])-[уеё]?[хx]', say: ["{n:plain:genitive}"]}
        - {match: '(?i)(?P<n>(?:\d*[02-9])?[78]|\d*1[78])-ми', say: ["{n:plain:genitive}"]}
        - {match: '(?P<decade>\d{3}0)-[еe]', say: ["{decade:ordinal_stem}ые"]}
        - {match: '(?i)(?P<n>\d+)-[ыои]?й(?<!(?<!1)3-ой)', say: ["{n:ordinal_stem:in_nominative}"]}
        - {match: '(?P<n>(?:\d*[02-9])?3)-(?P<ending>.+)', say: ["{n:ordinal_stem}{ending:soft_ending}"]}
        - {match: '(?P<n>\d+)(?<!(?<!1)3)-(?P<ending>.+)', say: ["{n:ordinal_stem}{ending:hard_ending}"]}
        - {match: '(?i)(?P<n>\d+)-(?:[уеё]?х|[тм]?и|ка|ста|сот)', say: ["{n:plain:genitive}"]}
        - {match: '(?i)(?P<n>\d*[2-4])-[уеё]?м', say: ["{n:plain:dative}"]}
        - {match: '(?i)(?P<n>\d*[2-4])-мя|(?P<n>\d+)(?<!(?<!1)[1-4])-(?:т?ь)?ю', say: ["{n:plain:instrumental}"]}
        - {match: '(?P<n>\d+)-(?P<ending>.+)', say: ["{n:plain} {ending}"]}
      hyphenated: [{match: '(?P<n>\d+)(?P<ending>\D+)', say: ["{n}-{ending}"]}]

      amount:
        - {match: '(?P<n>[1-9]\d?)[.,]5', say: ["{n:wholes} пять десятых", "{n:with_half:fraction}"]}
        - match: '(?P<n>\d{1,12}|[1-9]\d{0,2}(?: \d{3}){1,3})[.,](?P<d>(?!000$)\d{1,9})'
          say:
            - "{n:bare:wholes} (|и) {d:parts}"
            - "{n:bare:plain} и {d:group}"
            - "{n:bare:wholes_in_genitive} (|и) {d:parts_in_genitive}"
            - "{n:bare:plain:feminine} и {d:parts}"
            - "{n:bare:plain:genitive} и {d:plain:genitive}"
            - "{n:bare:plain} и {d:digits}"
        - {match: '0[.,](?P<d>\d{1,9})', say: ["{d:parts}", "{d:parts_in_genitive}"]}
        # Without a mark only where the two cannot be one number.
        - {match: '(?P<n>0)[.,](?P<d>\d{1,3})|(?P<n>\d)[.,](?P<d>\d\d)', say: ["{n:plain} {d:group}"]}
        - match: '(?P<n>\d{1,3})[.,](?P<d>\d{1,2})'
          say: ["{n:plain:dative} (целым|целой) {d:plain:dative} {d:power}(ым|ой)",
                "{n:plain:instrumental} (целыми|целой) {d:plain:instrumental} {d:power}(ыми|ой)"]
      wholes:
        - {match: "{ends_in_one}", say: ["{0:plain:without_one:feminine} целая", "{0:plain:feminine_object} целую"], only: true}
        - {say: ["{0:plain:without_one:feminine} целых", "{0:plain} целых"]}
      parts:
        - {match: "{ends_in_one}", say: ["{0:plain:feminine} {0:power}ая", "{0:plain:feminine_object} {0:power}ую"], only: true}
        - {say: ["{0:plain:feminine} {0:power}ых", "{0:plain} {0:power}ых"]}
      wholes_in_genitive:
        - {match: "{ends_in_one}", say: ["{0:plain:feminine:genitive} целой"], only: true}
        - {say: ["{0:plain:genitive} целых"]}
      parts_in_genitive:
        - {match: "{ends_in_one}", say: ["{0:plain:feminine:genitive} {0:power}ой"], only: true}
        - {say: ["{0:plain:genitive} {0:power}ых"]}
      feminine_object: [{match: '(?P<a>.*)один', say: ["{a}одну"]}]
      power:
        [{match: '\d', say: [десят]}, {match: '\d\d', say: [сот]}, {match: '\d{3}', say: [тысячн]},
         {match: '\d{4}', say: [десятитысячн]}, {match: '\d{5}', say: [стотысячн]}, {match: '\d{6}', say: [миллионн]},
         {match: '\d{7}', say: [десятимиллионн]}, {match: '\d{8}', say: [стомиллионн]}, {match: '\d{9}', say: [миллиардн]}]

      fraction:
        - {match: "1 1/2", say: [полтора, полторы, полутора, (один|одна) с половиной]}
        - {match: '(?P<n>\d+) 1/2', say: ["{n:unpadded:whole} с половиной"]}
        - match: '(?P<n>\d+) (?P<f>.+)'
          say: ["{n:plain} и {f:fraction}", "({n:wholes}|{n:wholes_in_genitive}) (|и) {f:fraction}"]
        - {match: '(?P<n>\d+) 1/4', say: ["{n:unpadded:whole} с четвертью"]}
        - {match: "1/3", say: ["(одна|одну|) треть", "(одной|) (трети|третью)"]}
        - {match: "1/4", say: ["(одна|одну|) четверть", "(одной|) (четверти|четвертью)"]}
        - {match: "2/3", say: [две трети, двух третей, двум третям, двумя третями, двух третях]}
        - {match: "3/4", say: [три четверти, трех четвертей, трем четвертям, тремя четвертями, трех четвертях]}
        - match: '(?P<a>(?=\d+/){ends_in_one})/(?P<b>\d+)'
          say: ["{a:plain:feminine} {b:ordinal_stem:one_part}", "{a:plain:feminine_object} {b:ordinal_stem:one_part_as_object}",
                "{a:plain:feminine:genitive} {b:ordinal_stem:of_one_part}"]
        - match: '(?P<a>\d+)/(?P<b>\d+)'
          say: ["({a:plain:feminine}|{a:plain:genitive}) {b:ordinal_stem:many_parts}х",
                "{a:plain:dative} {b:ordinal_stem:many_parts}м", "{a:plain:instrumental} {b:ordinal_stem:many_parts}ми",
                "{a:plain} из {b:plain:genitive}", "{a:plain} на {b:plain}"]
        - {match: "1/2", say: ["половин(а|у|ы|е|ой)", пол]}
      one_part: [{match: '.*трет', say: ["{0}ья"], only: true}, {say: ["{0}ая"]}]
      one_part_as_object: [{match: '.*трет', say: ["{0}ью"], only: true}, {say: ["{0}ую"]}]
      of_one_part: [{match: '.*трет', say: ["{0}ьей"], only: true}, {say: ["{0}ой"]}]
      many_parts: [{match: '.*трет', say: ["{0}ьи"], only: true}, {say: ["{0}ы"]}]
    tables:
      digit: {0: ноль, 1: один, 2: два, 3: три, 4: четыре, 5: пять, 6: шесть, 7: семь, 8: восемь, 9: девять}
      sign: {",": [запятая, точка], ".": [точка, запятая], "-": минус, /: дробь}
      collective_stem: {2: дво, 3: тро, 4: четвер, 5: пятер, 6: шестер, 7: семер, 8: восьмер, 9: девятер, 10: десятер}
      # The Latin e and x are often typed for the Russian letters.
      hard_ending:
        {й: ой, ой: ой, го: ого, ого: ого, му: ому, ому: ому, м: [ом, ым], ом: ом, ым: ым, я: ая, ая: ая, ю: ую,
         ую: ую, е: [ое, ые], ое: ое, ые: ые, х: ых, ых: ых, ми: ыми, ыми: ыми, e: [ое, ые], x: ых}
      soft_ending:
        {й: [ий, ьей], ей: ьей, ьей: ьей, ой: ьей, го: ьего, его: ьего, ьего: ьего, ого: ьего, му: ьему, ему: ьему,
         ьему: ьему, ому: ьему, м: [ьем, ьим], ем: ьем, ьем: ьем, ом: ьем, им: ьим, ьим: ьим, ым: ьим, я: ья, ья: ья,
         ая: ья, яя: ья, ю: ью, ью: ью, ую: ью, юю: ью, е: [ье, ьи], ье: ье, ое: ье, ее: ье, и: ьи, ьи: ьи, ие: ьи,
         ые: ьи, х: ьих, их: ьих, ьих: ьих, ых: ьих, ми: ьими, ими: ьими, ьими: ьими, ыми: ьими, e: [ье, ьи], x: ьих}
      irregular_genitive:
        {ноль: ноля, один: [одного, одной], одна: одной, два: двух, две: двух, три: трех, четыре: четырех,
         восемь: восьми, сорок: сорока, девяносто: девяноста, сто: ста, тысяча: тысячи, тысячи: тысяч,
         тысяч: тысяч, двести: двухсот}
      irregular_dative:
        {ноль: нолю, один: [одному, одной], одна: одной, два: двум, две: двум, три: трем, четыре: четырем,
         восемь: восьми, сорок: сорока, девяносто: девяноста, сто: ста, тысяча: тысяче, тысячи: тысячам,
         тысяч: тысячам, двести: двумстам}
      irregular_instrumental:
        {ноль: нолем, один: [одним, одной], одна: одной, два: двумя, две: двумя, три: тремя, четыре: четырьмя,
         восемь: [восемью, восьмью], сорок: сорока, девяносто: девяноста, сто: ста, тысяча: [тысячей, тысячью],
         тысячи: тысячами, тысяч: тысячами, двести: двумястами}
      irregular_prepositional:
        {ноль: ноле, один: [одном, одной], одна: одной, два: двух, две: двух, три: трех, четыре: четырех,
         восемь: восьми, сорок: сорока, девяносто: девяноста, сто: ста, тысяча: тысяче, тысячи: тысячах,
         тысяч: тысячах, двести: двухстах}
