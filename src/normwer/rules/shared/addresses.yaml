# E-mail and web addresses. This file is not a profile. A language that extends it gives the words, in two tables:
#   mark    how . / : @ - and _ are said. A mark that it leaves out is punctuation
#   label   other ways to say a part of an address, such as www or com
format: 2
extends: basic
steps:
  - name: addresses
    type: rules
    after: unicode
    parts:
      letter: '[\p{Latin}\p{Cyrillic}0-9]'
      # So many characters of one address. In Chinese no space would end it.
      stretch: '[\p{Latin}\p{Cyrillic}0-9._/:@~%+=?&#-]{0,200}'
      # Not a capitalized word, which starts a sentence after a missing space.
      domain: |-
        (?x) (?!\p{Lu}\p{Ll})
        (?i: com|org|net|edu|gov|gob|gouv|info|biz|io|ai|app|co|eu|tv|html?|php|pdf|uk|us|ca|au|de|at|ch|fr|be|nl|es|mx|ar|cl
           | pt|br|it|ru|рф|ua|pl|cz|tr|in|cn|hk|tw|jp|kr|vn|th|id|sa|eg|ae ) (?!{letter})
      # Only an address has these, early or late in it.
      opening: '{letter}{2}\.{domain}|{letter}:/|(?<!{letter})(?i:www)|{letter}@\p{Latin}'
      closing: '(?<={letter}{2})\.{domain}|@[\w-]{1,63}\.\p{Latin}'
      in_address: '(?<=(?:{opening}){stretch})|(?={stretch}(?:{closing}))'
    rules:
      - name: scheme
        entity: address
        match: '(?<=(?i:http|https|ftp))(?P<colon>:)(?P<slash>/)/(?={letter})'
        say: ["{colon:mark} {slash:mark} {slash:mark}", "{slash:mark} {slash:mark}", ""]
        example: http://example.org
      - name: address
        entity: address
        match: '(?={mark}{letter})(?<={letter})(?:{in_address}){mark}'
        say: "{0:mark}"
        example: example.com/news
      - name: part of an address
        match: '(?<!{letter})(?P<label>(?i:{label}))(?!{letter})(?:{in_address})'
        say: ["{label}", "{label:label}"]
        written: false
        example: www.example.com
      # Longer runs have this reading anywhere. The comma keeps the two apart where spaces do not count.
      - name: two digits in an address
        match: '(?<!\d)(?P<first>\d)(?P<second>\d)(?!\d)(?:{in_address})'
        say: ["{0}", "{first}, {second}"]
        written: false
        example: ana85@example.com
    tables:
      mark: {}
      label: {www: w w w}
