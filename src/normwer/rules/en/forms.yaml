# How English says each kind of value. Not a profile: numbers.yaml has the rules that find them.
format: 2
extends: units.yaml
steps:
  - name: numbers
    forms:
      # A number with nothing around it to say what it is. From 1100 to 2099 it is most often a year.
      bare:
        - {match: '1[1-9]\d\d|20[1-9]\d', say: "{0:calendar_year}"}
        - {match: '[1-9]\d{6,}(?<!000)', say: "{0:each.digit}"}
        - say: "{0:number}"
      calendar_year:
        - {match: '20(0\d)', say: "{0:cardinal}"}
        - {match: '(?P<a>[1-9][1-9])00', say: "{a:cardinal} hundred"}
        - {match: '(?P<a>[1-9]\d)(?P<b>\d\d)(?<!00)', say: "{a:cardinal} {b:pair}"}
        - {match: '\d\d', say: "{0:pair}"}
        - say: "{0:cardinal}"
      number:
        - {match: '[\d,]+', say: "{0:whole}", only: true}
        - {match: '(?P<f>\.\d+)', say: "(|zero|oh) point {f:decimals}"}
        - {match: '0\.(?P<f>\d+)', say: "(zero||oh|nought) point {f:decimals}"}
        - {match: '0?\.50?', say: ["(a|one|) half", half (a|an|of a|of an|of one), one half of (one|a)]}
        - {match: '(?P<w>(?!0\.)[\d,]+)(?P<f>\.\d+)', say: "{w:whole} point {f:decimals}"}
        - {match: '(?P<w>\d)(?P<f>\.\d)', say: "{w:digit} dot {f:decimals}"}
        - {match: '(?P<w>[1-9][\d,]*)\.(?P<f>{in_eighths})0?', say: "{w:cardinal} and {f:in_eighths}"}
        - {match: '0?\.(?P<f>(?!5){in_eighths})0?', say: "{f:in_eighths} (|of a|of an|of one)"}
        - {match: '0?\.250?', say: quarter (|of a|of an)}
        - {match: '(?P<w>[\d,]+)\.0+', say: "{w:whole}"}
      short_decimal:
        - {match: '(?P<n>.+3)0', say: "{n:number}"}
        - say: "{0:number}"
      decimals:
        - say: "{0:each.digit}"
        - {match: '\.?(?P<f>\d+?)0+', say: "{f:decimals}"}
        - {match: '\.?(?P<f>[1-9]\d)', say: "{f:cardinal}"}
        - {match: '\.?(?P<a>\d)(?P<f>[1-9]\d)', say: "{a:digit} {f:cardinal}"}
      whole:
        - {match: '0', say: "(zero|oh|nought|nil)", only: true}
        - {match: '[1-9]', say: "{0:digit}", only: true}
        - {match: '0\d+', say: "{0:digits}", only: true}
        - say: "{0:by_thousands}"
        - {match: '1(?P<b>\d\d)', say: "hundred {b:rest}"}
        - {match: '1,?(?P<b>\d{3})', say: "thousand {b:rest}"}
        - {match: '(?P<a>[1-9]|[1-9],?\d)(?P<b>\d\d)(?<!00)', say: "{a:cardinal} {b:pair}"}
        - {match: '(?P<a>[1-9]0)00', say: "{a:cardinal} hundred"}
        - {match: '(?P<a>[1-9],?[1-9])(?P<b>\d\d)', say: "{a:cardinal} hundred {b:rest}"}
        - {match: '(?P<a>\d{1,3}),?(?P<b>\d{3})', say: "{a:group} thousand {b:rest}"}
        - {match: '(?P<a>\d{1,3}),?(?P<b>\d{3},?\d{3})', say: "{a:group} million {b:rest}"}
        - {match: '(?P<a>\d{1,3}),?(?P<b>(?!000)\d{3}),?000', say: "{a:cardinal} point {b:decimals} million"}
        - {match: '(?P<a>\d{1,3}),?500,?000', say: "{a:cardinal} and a half million"}
        - {match: '500,?000', say: half a million}
        - {match: '(?P<a>[1-9]\d?),?(?P<f>[27]5)0,?000', say: "{a:cardinal} and {f:in_eighths} million"}
        - {match: '(?P<f>[27]5)0,?000', say: "{f:in_eighths} (of a|) million"}
        # An altitude, as pilots say it.
        - {match: '(?P<a>1\d),?(?P<b>[05]00)', say: "{a:each.digit} thousand {b:rest}"}
        - {match: '1,?000,?000', say: million}
        - {match: '\d+', say: "{0:digits}"}
        - {match: '[\d,]{30,}', say: "{0:each.digit}"}
        - say: "{0:in_full}"
      # For near misses. Later steps bring "a hundred and five" to the default, but not "a hundred and fine".
      # They still do so in a number's other groups, so each reading has "a" and "and" in one group only.
      in_full:
        - {match: '1(?P<b>\d\d)', say: "a hundred {b:with_and}"}
        - {match: '(?P<a>[1-9])(?P<b>\d\d)', say: "{a:digit} hundred {b:with_and}", only: true}
        - {match: '(?P<a>[1-9],?[1-9])(?P<b>\d\d)', say: "{a:cardinal} hundred {b:with_and}"}
        - {match: '1,?(?P<b>\d{3})', say: "a thousand {b:unless_zero}"}
        - {match: '1,?(?P<b>\d{3},?\d{3})', say: "a million {b:unless_zero}"}
        - match: '(?P<a>\d{1,3}),?(?P<b>\d{3})'
          say: ["{a:in_full} thousand {b:unless_zero}", "{a:cardinal} thousand {b:with_and}"]
        - match: '(?P<a>\d{1,3}),?(?P<b>\d{3},?\d{3})'
          say: ["{a:in_full} million {b:unless_zero}", "{a:cardinal} million {b:with_and}"]
      with_and:
        - {match: '[0,]+', say: [""], only: true}
        - {match: '[0,]*(?P<n>\d\d?)', say: "and {n:cardinal}", only: true}
        - {match: '[0,]*(?P<n>.+)', say: "{n:in_full}"}
      unless_zero:
        - {match: '[0,]+', say: [""], only: true}
        - say: "{0:cardinal}"
      # Each group alone, since groups recur far more often than whole amounts.
      by_thousands:
        - {match: '(?P<a>[1-9]\d?\d?),?(?P<b>(?!000)[0-9]{3})', say: "{a:cardinal} thousand {b:cardinal}", only: true}
        - say: "{0:cardinal}"
      group:
        - say: "{0:cardinal}"
        - {match: '(?P<a>[1-9])(?P<b>\d\d)(?<!00)', say: "{a:digit} {b:pair}"}
        - {match: '1(?P<b>\d\d)', say: "hundred {b:rest}"}
      rest:
        - {match: '[0,]+', say: [""], only: true}
        - {match: '0*(?P<n>\d{1,3})', say: "{n:group}", only: true}
        - say: "{0:cardinal}"
      pair:
        - {match: '0(?P<d>\d)', say: "(oh|zero) {d:digit}", only: true}
        - say: "{0:cardinal}"
      digits:
        - say: "{0:each.digit}"
        - {match: '(?P<a>\d{0,6}?)(?P<d>\d)(?P=d)(?P<b>\d{0,6})', say: "{a:each.digit} double {d:digit} {b:each.digit}"}
        - {match: '(?P<a>\d{0,6}?)(?P<d>\d)(?P=d){2}(?P<b>\d{0,6})', say: "{a:each.digit} triple {d:digit} {b:each.digit}"}
        # So that "fifty" for "fifteen" is one error, and not two wrong digits.
        - {match: '(?=\d{5})(?P<a>\d{0,9})(?P<p>1[3-9]|[3-9]0)(?P<b>\d{0,9})', say: "{a:each.digit} {p:cardinal} {b:each.digit}"}
        - {match: '0(?P<d>[1-9])', say: "{d:digit}"}
        - {match: '0(?P<n>[1-9]\d\d?)', say: "(oh|zero) {n:group}"}
        - {match: '(?P<a>\d\d)(?P<b>\d\d)(?P<c>\d\d)', say: "{a:pair} {b:pair} {c:pair}"}
      digit_groups:
        - say: "{0:each.digit}"
        - {match: '(?P<a>\d+)-(?P<b>\d+)', say: "{a:whole} (to|through) {b:whole}"}
        - {match: '(?P<a>.+)(?P<p>1[3-9]|[3-9]0)', say: "{a:each.digit} {p:cardinal}"}
        - say: "{0:groups}"
        - {match: '[\d-]+', say: "{0:dashed}"}
      groups:
        - {match: '\D*(?P<a>\d+)\D+(?P<rest>\d.*)', say: "{a:digit_group} {rest:groups}", only: true}
        - say: "{0:digit_group}"
      digit_group:
        - {match: '0(?P<b>[1-9]00)', say: ["{0:each.digit}", "(oh|zero) {b:cardinal}"], only: true}
        - {match: '(?P<a>1)?(?P<b>[1-9]00)', say: "{a:digit} {b:cardinal}"}
        - {match: '(?P<a>\d\d?)(?P<b>\d\d)(?<!00)', say: ["{0:each.digit}", "{a:calendar_year} {b:pair}"], only: true}
        - say: ["{0:each.digit}", "{0:calendar_year}"]
      dashed:
        - {match: '(?P<a>\d+)-(?P<rest>.+)', say: "{a:each.digit} dash {rest:dashed}", only: true}
        - say: "{0:each.digit}"
      dotted:
        - {match: '(?P<a>\d+)\.(?P<rest>.+)', say: "{a:whole} (point|dot) {rest:dotted}", only: true}
        - say: "{0:whole}"
      nth:
        - say: "{0:ordinal}"
        - {match: '100', say: hundredth}
        - {match: '1(?P<b>\d\d)(?<!00)', say: "hundred {b:ordinal}"}
        - {match: '1,?000', say: thousandth}
        - {match: '(?P<a>[1-9])(?P<b>[1-9]\d)', say: "{a:digit} {b:ordinal}"}
        - {match: '(?P<a>[1-9])0(?P<b>[1-9])', say: "{a:digit} oh {b:ordinal}"}
        - {match: '(?P<a>[1-9])(?P<b>\d\d)(?<!00)', say: "{a:digit} hundred and {b:ordinal}"}
        - {match: '1(?P<b>\d\d)(?<!00)', say: "(a|) hundred and {b:ordinal}"}
        - {match: '[\d,]{30,}', say: "{0:each.digit}"}
      plural:
        - {match: '(?P<c>[1-9]\d?)?(?P<d>[1-9]0)', say: ["{c:cardinal} {d:decade}"]}
        - {match: '(?P<c>[1-9])(?P<d>[1-9]0)', say: "{c:cardinal} hundred {d:decade}"}
        - {match: '1(00|,?000)', say: "{0:power}", only: true}
        - {match: '[\d,]*[1-9]0', say: "{0:whole} s", only: true}
        - {match: '\d*(?<!1)6', say: "{0:bare}es", only: true}
        - say: "{0:bare}s"

      mixed_number:
        - {match: '(?P<w>\d+)(?:[ -]| ?(?=\D))(?P<f>\d+/\d+\w*|{vulgar})', say: "{w:whole} (and|) {f:added}", only: true}
        - say: "{0:fraction}"
      added:
        - {match: '1/2|½', say: "(a|one) half"}
        - {match: '1/4|¼', say: "(a|one) quarter"}
        - say: "{0:fraction}"
      fraction:
        - {match: '{vulgar}', say: "{0:vulgar:fraction}", only: true}
        - {match: '1/2', say: ["(one|a|) half", half (a|an)]}
        - {match: '1/(?P<d>[3-9]|1[026]|20|32|64|1000?|\d+(?=\D))\D*', say: "(one|a|an) {d:denominator}"}
        - {match: '(?P<n>[2-9])/(?P<d>[3-9]|1[026]|20|32|64|1000?|\d+(?=\D))\D*', say: "{n:cardinal} {d:denominator}s"}
        - {match: '(?=24/7$|9/11$|(?P<same>\d+)/(?P=same)$)(?P<n>\d+)/(?P<d>\d+)', say: "{n:bare} {d:bare}"}
        - {match: '(?P<n>\d+)/(?P<d>\d+)\D*', say: "{n:bare} (over|slash|out of|to) {d:bare}"}
        - {match: '(?P<n>\d+)/(?P<d>\d\d+|[5-9])\D*', say: "{n:bare} {d:bare}"}
        - {match: '(?P<n>\d+)/(?P<d>[1-9]\d*)\D*', say: "{n:cardinal} {d:denominator}(s|)"}
        - {match: '(?P<m>1[0-2]|0?[1-9])/(?P<d>{day})', say: "{m:month_number} (|the) {d:ordinal}"}
        # A card's expiry date.
        - {match: '(?P<m>1[0-2]|0[1-9])/(?P<y>(?:20)?[23]\d)', say: "{m:month_number} (|of) {y:calendar_year}"}
      as_decimal:
        - {match: '(?P<w>\d+)(?:[ -]| ?(?=\D))(?P<f>\d/\d|{vulgar})', say: "{w:cardinal} point {f:decimals_of:decimals}", only: true}
        - say: "(zero||oh|nought) point {0:decimals_of:decimals}"
      denominator:
        - {match: '4', say: quarter}
        - {match: '2', say: "(halve|half)", only: true}
        - say: "{0:nth}"

      last_day:
        - say: ["(to|through|and) (|the) {0:ordinal}", "(to|through|and) {0:cardinal}"]
      last_verse:
        - say: "(to|through|and) {0:cardinal}"
      level:
        - say: ["{0:each.digit}", "{0:whole}"]
        - {match: '0(?P<n>\d\d)', say: "{n:each.digit}"}
      numeric_date:
        - {match: '(?P<y>\d{4})\D(?P<m>1[0-2]|0?[1-9])\D(?P<d>{day})', say: &date [
            "{m:month_number} (|the) {d:ordinal} {y:calendar_year}", "(the|) {d:ordinal} (of|) {m:month_number} {y:calendar_year}"]}
        - {match: '(?P<m>1[0-2]|0?[1-9])\D(?P<d>{day})\D(?P<y>\d+)', say: *date}
        - {match: '(?P<d>{day})\D(?P<m>1[0-2]|0?[1-9])\D(?P<y>\d+)', say: *date}
        - {match: '(?P<a>\d+)\D(?P<b>\d+)\D(?P<c>\d+)', say: ["{a:bare} {b:bare} {c:bare}", "{a:calendar_year} slash {b:calendar_year} slash {c:calendar_year}"]}
      time:
        - {match: '(?P<h>\d+)\D00', say: "{h:hour} (|o'clock|oh oh|zero zero)"}
        - {match: '(?P<h>0\d|1[3-9]|2\d)\D00', say: "{h:hour} hundred (|hours)"}
        - {match: '(?P<h>\d+)\D(?P<m>\d\d)(?<!00)', say: ["{h:hour} {m:pair}", "{m:past} (past|after) {h:hour}", "(|chapter) {h:cardinal} (to|verse|verses) {m:cardinal}"]}
        - {match: '(?P<h>\d+)\D(?P<m>[345]\d)', say: "{m:until} (to|till|of) {h:next_hour}"}
        - {match: '(?P<h>\d+):(?P<m>\d\d)', say: "{h:cardinal} minute(s|) (and|) {m:cardinal} second(s|)"}
        - match: '(?P<h>\d+):(?P<m>\d\d):(?P<s>\d\d)'
          say: ["{h:hour} {m:pair} {s:pair}", "{h:cardinal} hour(s|) {m:cardinal} minute(s|) (and|) {s:cardinal} second(s|)"]
      hour:
        - say: ["{0:cardinal}", "{0:afternoon}"]
        - {match: '0\d', say: "{0:pair}"}
      past:
        - {match: '15', say: "(|a) quarter"}
        - {match: '30', say: half}
        - say: "{0:cardinal} (|minutes)"

      money:
        - {match: '(?P<a>\D*(?P<c>\p{Sc}) ?\d.*?)(?P<to> ?- ?| (?i:to|and|or) )(?P<b>\p{Lu}*(?!(?P=c))\p{Sc}.+)', say: "{a:money} {to:joiner} {b:money}", only: true}
        # Two prices have more readings than the limit allows, so the likeliest come first.
        - match: '(?=.*\.\d\d(?!\d))(?P<c>\D+?) ?(?P<a>{amount})(?P<to> ?- ?| (?i:to|and|or) )\D+(?P<b>{amount})(?: (?i:{currency_word}))?'
          only: true
          say: ["{0:two_prices}", "{a:number} {to:joiner} {b:number} {c:currency}", "{0:price_range}"]
        - match: '(?P<c>\D+?) ?(?P<a>{amount})(?P<as>{money_size})?(?P<to> ?- ?| (?i:to|and|or) )\D*?(?P<b>{amount})(?P<bs>{money_size})?\D*'
          only: true
          say:
            - "{a:sum} {as:size} {to:joiner} {b:sum} {bs:size} {c:currency}"
            - "{a:sum} {to:joiner} {b:sum} {bs:size} {c:currency}"
            - "{a:sum} {as:size} {c:many} {to:joiner} {b:sum} {bs:size} (|{c:currency})"
            - "{0:price_range}"
        - {match: '(?P<c>\D+?) ?(?P<a>{amount})(?P<z>{money_size})\D*', say: "{a:sum} {z:size} {c:currency}"}
        - {match: '(?P<p>\D+? ?{amount})(?!{money_size})(?: \D*)?', say: "{p:price}"}
        - {match: '\$ ?(?P<a>[\d,]*\d)(?:\.00)?(?P<z>{money_size})?+\D*', say: "{a:cardinal} {z:size} (us dollars|bucks)"}
        - {match: '\$ ?(?P<a>\d+)(?P<f>\.\d+)(?P<z>{size})\D*', say: "{a:cardinal} point {f:decimals} {z:size} us dollars"}
        - {match: '(?P<c>\D+?) ?1(?P<z>{size})\D*', say: "(|a) {z:size} {c:currency}"}
        - {match: '(?P<c>\D+?) ?(?P<a>\d{3})(?P<z>{money_size})\D*', say: "{a:in_full} {z:size} {c:currency}"}
        - {match: '(?P<c>\D+?) ?(?P<a>[\d,]+)\.5(?P<z>{size})\D*', say: "{a:number} {z:size} and a half {c:currency}"}
        - {match: '\D+?(?P<a>\d+)[kK]', say: "{a:cardinal} (k|grand)"}
      # In a range or before a scale. It is not said digit by digit there, and its readings multiply.
      sum:
        - {match: '[1-9]\d\d?', say: "{0:group}", only: true}
        - {match: '(?P<w>[1-9]\d\d?)(?P<f>\.(?!(?:0+|50?|[27]5)$)\d+)', say: "{w:group} point {f:decimals}", only: true}
        - say: "{0:number}"
      price_range:
        - {match: '\D+0?\.(?P<a>\d\d)(?P<to> ?- ?| (?i:to|and|or) )(?P<b>\D+0?\.\d\d)(?: cents)?', say: "{a:cardinal} {to:joiner} {b:full_price}"}
        - {match: '(?P<a>\D+?[\d.,]+)(?P<to> ?- ?| (?i:to|and|or) )(?P<b>\D+[\d.,]+)\D*', say: "{a:price} {to:joiner} {b:price}"}
      two_prices:
        - match: '(?P<a>\D+{amount})(?P<to> ?- ?| (?i:to|and|or) )(?P<b>\D+{amount})(?: \D*)?'
          say: ["{a:full_price} {to:joiner} {b:full_price}", "{a:short_price} {to:joiner} {b:short_price}"]
      short_price:
        - {match: '\D+(?P<w>[1-9]\d*)\.(?P<f>\d\d)(?<!00)', say: "{w:cardinal} {f:pair}"}
        - {match: '(?P<c>\D+?) ?1\.(?P<f>\d\d)(?<!00)', say: "a {c:one_of_money} {f:pair}"}
        - {match: '(?P<c>\D+?) ?(?P<w>[1-9]\d*)\.(?P<f>\d\d)(?<!00)', say: "{w:cardinal} {c:name_of_money} {f:pair}"}
      full_price:
        - {match: '(?P<c>\D+?) ?0?\.01', say: "one {c:cent.one}", only: true}
        - {match: '(?P<c>\D+?) ?0?\.(?P<f>(?!00?$)\d\d?)', say: "{f:hundredths} {c:cent}", only: true}
        - {match: '(?P<c>\D+?) ?1(?:\.00?)?', say: "one {c:one_of_money}", only: true}
        - {match: '(?P<c>\D+?) ?(?P<w>[\d,]+)(?:\.00?)?', say: "{w:cardinal} {c:name_of_money}", only: true}
        - {match: '(?P<w>(?P<c>\D+?) ?[\d,]+)\.01', say: "{w:full_price} and one {c:cent.one}", only: true}
        - {match: '(?P<w>(?P<c>\D+?) ?[\d,]+)\.(?P<f>\d\d?)', say: "{w:full_price} and {f:hundredths} {c:cent}", only: true}
        - {match: '(?P<c>\D+?) ?(?P<a>{amount})', say: "{a:number} {c:name_of_money}"}
      many:
        - {match: '\$', say: dollars, only: true}
        - say: "{0:currency}"
      name_of_money:
        - say: ["{0:currency}", "{0:code}"]
      one_of_money:
        - say: ["{0:currency.one}", "{0:code.one}"]
      hundredths:
        - {match: '\d', say: "{0:tenths}", only: true}
        - say: "{0:cardinal}"
      price:
        - {match: '(?P<c>\D+?) ?0?\.01', say: "(one|a) {c:cent.one}"}
        - {match: '(?P<c>\D+?) ?0?\.(?P<f>\d\d)(?<!00)', say: "{f:cardinal} {c:cent}"}
        - {match: '(?P<c>\D+?) ?1(?:\.00)?', say: "(one|a) {c:currency.one}"}
        - {match: '\$ ?1', say: (one|a) buck}
        - {match: '(?P<c>\D+?) ?(?P<w>[\d,]+)\.00', say: "{w:whole} {c:currency}"}
        - {match: '\D+[1-9][\d,]*\.01', say: "{0:full_price}"}
        - {match: '(?P<c>\D+?) ?1\.(?P<f>\d\d)(?<!00)', say: "(one|a|) {c:currency.one} (and|) {f:cardinal} ({c:cent}|)"}
        - match: '(?P<c>\D+?) ?(?P<w>[\d,]+)\.(?P<f>\d\d)(?<!00)'
          say: ["{w:whole} {c:currency} (and|) {f:cardinal} ({c:cent}|)", "{w:whole} {c:currency} {f:pair}"]
        - {match: '(?P<c>\D+?) ?(?P<w>[1-9]\d*)\.(?P<f>\d\d)(?<!00)', say: "{w:cardinal} {f:pair}"}
        - {match: '(?P<c>\D+?) ?(?P<a>[1-9]\d)', say: "{a:cardinal} {c:currency}", only: true}
        - {match: '(?P<c>\D+?) ?(?P<a>[\d.,]+)', say: "{a:number} {c:currency}"}
        - {match: '(?P<c>\D+?) ?0?\.(?P<f>[1-9])', say: "{f:tenths} {c:cent}"}
        - {match: '(?P<c>\D+?) ?(?P<w>[1-9][\d,]*)\.(?P<f>[1-9])', say: "{w:cardinal} {c:currency} (and|) {f:tenths} ({c:cent}|)"}
        - {match: '(?P<c>\D+?) ?0\.(?P<f>\d\d)(?<!00)', say: "zero {c:currency} (and|) {f:cardinal} {c:cent}"}
      # The code may stand on either side.
      coded_price:
        - {match: '(?=.*?(?P<c>\p{L}+))\D*?(?<!\.)0?\.(?P<f>\d\d)(?<!00)(?: ?(?P=c))?', say: "{f:cardinal} {c:cent}"}
        - {match: '(?=.*?(?P<c>\p{L}+))\D*1(?:\.00)?(?: ?(?P=c))?', say: "(one|a) {c:code.one}"}
        - {match: '(?=.*?(?P<c>\p{L}+))\D*1\.(?P<f>\d\d)(?<!00)(?: ?(?P=c))?', say: "(one|a) {c:code.one} (and|) {f:cardinal} ({c:cent}|)"}
        - match: '(?=.*?(?P<c>\p{L}+))\D*(?P<w>[1-9][\d,]*)\.(?P<f>\d\d)(?<!00)(?: ?(?P=c))?'
          say: ["{w:cardinal} {c:code} (and|) {f:cardinal} ({c:cent}|)", "{w:cardinal} {f:pair} (|{c:code}|{c})"]
        - {match: '\p{Sc} ?(?P<w>[\d,]+)\.00 ?(?P<c>\p{L}+)', say: "{w:whole} {c:code}"}
      size:
        # The filler stays, for the step that deals with fillers.
        - {match: '(?P<uh>{hesitation})(?P<z>\w+)', say: "{uh} {z:scale}", only: true}
        - {match: '[ -]?(?P<z>.+)', say: ["{z:scale}", "{z:short_scale}"]}
      joiner:
        - {match: ' ?- ?', say: "(to|and|)", only: true}
        - say: "{0}"
      singular_unit:
        - say: ["{0:unit.one}", "{0:long_unit.one}", "{0}"]
      plural_unit:
        - say: ["{0:unit}", "{0:long_unit}", "{0}"]

    tables:
      digit: {0: [zero, oh], 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
      decade: {10: tens, 20: twenties, 30: thirties, 40: forties, 50: fifties, 60: sixties, 70: seventies,
        80: eighties, 90: nineties}
      power: {100: [hundreds, one hundreds], 1000: [thousands, one thousands], "1,000": [thousands, one thousands]}
      vulgar: {¼: 1/4, ½: 1/2, ¾: 3/4, ⅐: 1/7, ⅑: 1/9, ⅒: 1/10, ⅓: 1/3, ⅔: 2/3, ⅕: 1/5, ⅖: 2/5, ⅗: 3/5, ⅘: 4/5,
        ⅙: 1/6, ⅚: 5/6, ⅛: 1/8, ⅜: 3/8, ⅝: 5/8, ⅞: 7/8}
      in_eighths: {5: [a half, one half], 25: [a quarter, one quarter, one fourth], 75: [three quarters, three fourths],
        125: [an eighth, one eighth], 375: three eighths, 625: five eighths, 875: seven eighths}
      decimals_of: {1/2: "5", ½: "5", 1/4: "25", ¼: "25", 3/4: "75", ¾: "75", 1/8: "125", ⅛: "125", 3/8: "375", ⅜: "375",
        5/8: "625", ⅝: "625", 7/8: "875", ⅞: "875"}
      tenths: {1: ten, 2: twenty, 3: thirty, 4: forty, 5: fifty, 6: sixty, 7: seventy, 8: eighty, 9: ninety}
      number_word: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
        fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety,
        hundred, thousand, million, billion, trillion, lakh, crore, half]
      # Before these, a decimal's point is always said: 1.25 mg is not "one twenty five".
      measure: [degrees, grams, milligrams, micrograms, kilograms, kilos, ounces, liters, litres,
        milliliters, millilitres, units, tablets, meters, metres, kilometers, kilometres, miles, inches, g, mg, mcg, μg,
        kg, lb, lbs, oz, l, ml, iu, meq, mmol, m, mm, cm, km]
      small_count: [one, two, three, four, five, six, seven, eight, nine]
      below_hundred: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
        sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
      # What a size is counted in, besides units: "four 12 packs".
      counted: [pack, packs, packets, piece, count, basis, dollar, dollars, euro, euros, pound, pounds, cent, people,
        milligram, microgram, gram,
        ounce, liter, litre, milliliter, gallon, inch, foot, meter, metre, mile, unit, seater, second, seconds, minute,
        minutes, hour, hours, day, days, week, weeks, month, months, year, years, times]
      how_often: {1: [once, one time], 2: twice, 3: thrice}
      interval: {h: [h, hours, hour], hr: [hours, hour, hr], hrs: [hours, hrs], min: [minutes, minute, min]}
      side: {L: left, R: right, C: center}
      compass: {N: north, S: south, E: east, W: west}
      book: [genesis, gen, exodus, leviticus, deuteronomy, deut, joshua, judges, samuel, kings, chronicles, psalm, psalms,
        proverbs, ecclesiastes, isaiah, jeremiah, ezekiel, hosea, amos, micah, matthew, luke, john, acts, romans,
        corinthians, galatians, ephesians, philippians, colossians, hebrews, revelation]
      scale: [hundred, thousand, million, billion, trillion, lakh, crore]
      short_scale: {k: [thousand, k, grand], m: [million, m], mm: million, mn: million, mil: [million, mil],
        mln: million, b: [billion, b], bn: billion, bln: billion, tn: trillion}
      month: {january: january, february: february, march: march, april: april, may: may, june: june, july: july,
        august: august, september: september, october: october, november: november, december: december,
        jan: [january, jan], feb: [february, feb], mar: march, apr: april, jun: june, jul: july, aug: [august, aug],
        sep: september, sept: [september, sept], oct: [october, oct], nov: [november, nov], dec: [december, dec]}
      month_number: {1: january, 2: february, 3: march, 4: april, 5: may, 6: june, 7: july, 8: august, 9: september,
        01: january, 02: february, 03: march, 04: april, 05: may, 06: june, 07: july, 08: august, 09: september,
        10: october, 11: november, 12: december}
      until: {35: twenty five, 40: twenty, 45: [quarter, a quarter], 50: ten, 55: five}
      next_hour: {1: two, 2: three, 3: four, 4: five, 5: six, 6: seven, 7: eight, 8: nine, 9: ten, 10: eleven,
        11: twelve, 12: one}
      afternoon: {13: one, 14: two, 15: three, 16: four, 17: five, 18: six, 19: seven, 20: eight, 21: nine, 22: ten,
        23: eleven, 24: twelve, 0: twelve, 00: twelve}
      currency_word: [dollars, dollar, euros, euro, pounds, yen, rupees, cents]
      between: {x: [by, times, x], ×: [times, by], "*": times, ":": [to, "", colon], /: ["", slash, over, out of],
        ^: to the power of}
      comparison: {"<": [less than, under, below], ">": [greater than, more than, over, above],
        ≤: &at_most [less than or equal to, at most], "<=": *at_most, ≥: &at_least [greater than or equal to, at least],
        ">=": *at_least}
      per: {second: second, sec: second, minute: minute, min: minute, hour: hour, hr: hour, day: day, night: night,
        week: week, wk: week, month: month, mo: month, year: year, yr: year, share: share, person: person, unit: unit,
        ton: ton, barrel: barrel, gallon: gallon, kg: [kilogram, kilo], lb: pound, l: liter, ml: milliliter,
        dl: deciliter, μl: microliter, g: [gram, g], h: [hour, h], d: [day, d], s: [second, s],
        dose: dose, m2: [square meter, meter squared],
        m²: [square meter, meter squared], m3: cubic meter, m³: cubic meter, cm3: cubic centimeter,
        cm³: cubic centimeter, mol: mole, mile: mile,
        oz: ounce, ounce: ounce, acre: acre, ha: hectare, bbl: barrel, kwh: kilowatt hour, mwh: megawatt hour,
        quarter: quarter, user: user}
      label: {"#": [number, "", hash, pound], No.: [number, no], no: [no, number], ext: [extension, ext], nos: numbers, №: number, §: section,
        p: [p, page], pp: [pp, pages], vol: [volume, vol], fig: [figure, fig], ch: [chapter, ch], chap: chapter,
        sec: [section, sec], art: [art, article], ca: [ca, circa], c: [c, circa], v: [v, version, verse],
        x: [x, times, extension], rwy: [runway, rwy], hdg: [heading, hdg], fy: [fy, fiscal, fiscal year],
        "~": [about, approximately, around, ""]}
      # After a number, one letter may be a unit, a scale or part of a name, so it stays a letter by default.
      letter:
        m: [m, meters, meter, million, minutes]
        M: [m, million, meters]
        k: &thousand [k, thousand, kilometers]
        K: *thousand
        b: &billion [b, billion]
        B: *billion
        x: &times [x, times]
        X: *times
        g: [g, grams, gram]
        l: &liters [l, liters, liter]
        L: *liters
        h: [h, hours, hour]
        s: [s, seconds, second, shillings, shilling]
        d: [d, days, day, pence]
        t: [t, tons, ton, tonnes]
        p: [p, pence]
        c: [c, cents]
        V: [v, volts, volt]
        W: [w, watts, watt]
        A: [a, amps, amperes, amp]
        F: [f, fahrenheit, degrees fahrenheit, degrees f]
        C: [c, celsius, centigrade, degrees celsius, degrees centigrade, degrees c]
        U: &units [u, units, unit]
        u: *units
        Z: [z, zulu]
        '"': ["", inches, inch]
        "'": ["", feet, foot, minutes]
