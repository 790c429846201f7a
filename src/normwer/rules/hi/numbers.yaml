# Hindi numbers, dates, times, money and measures. The profile is ../hi.yaml.
format: 2
extends: units.yaml
steps:
  - name: numbers
    parts:
      grouped: '[1-9](?:\d?(?:,\d\d){1,8},\d{3}|\d{0,2}(?:,\d{3}){1,5})(?!,?\d)'
      decimal: '{integer}(?:\.\d++)?+'
      fraction: '(?:[1-9]\d{0,2}[ ])?\d{1,19}/(?:0|[1-9]\d{0,18})(?!/?\d)'
      length: '(?i:[μmcdk]?m|in|ft|yd|mi)|मिमी|सेमी|किमी|मी'
      late_day: '1[3-9]|2\d|3[01]'
      rupee: '₹|\b(?i:rs)\.?'
    rules:
      - name: ordinal
        entity: number
        match: '(?P<n>{integer})(?:-|[ ](?=व(?:ा[ंँ]|ीं|ें)))?(?P<ending>व(?:ा[ंँ]?|ी[ंँ]?|ें?)){end}'
        say: ["{n:bare:first_four}{ending:vowel}", "{n:bare:unpadded:ordinal_stem}({ending}|{ending:either_nasal})",
              "{n:bare:short_stem}{ending:vowel}"]
        example: 10वीं -> दसवीं
      - name: short ordinal
        kind: ordinal
        entity: number
        match: '(?:(?P<n>1)-?ल|(?P<n>[23])-?स?र|(?P<n>4)-?थ|(?P<n>6)-?(?:ट्)?[ठट])(?P<vowel>[ाीे]){end}'
        say: ["{n:short_stem}{vowel}"]
        example: 2री -> दूसरी
      - name: English ordinal
        kind: ordinal
        entity: number
        match: '(?P<n>\d{1,4})(?i:(?<=1)st|(?<=2)nd|(?<=3)rd|th){end}'
        say: ["{n:unpadded:english_ordinal}", "{n:short_stem}(ा|ी|े)", "{n:unpadded:ordinal_stem}(वां|वीं|वें)"]
        example: 4th -> फोर्थ
      # A mobile number, or a fixed one with its area code.
      - name: telephone
        entity: code
        match: '(?<![\d.,])(?:(?P<country>(?<=\+)91)[ -]?)?(?P<n>[6-9]\d{4}[ -]?(?!00000)\d{5}|0\d{2,4}-\d{6,8})(?![.,]?\d)'
        not_preceded_by: ["{rupee}"]
        say: ["({country:each.digit}|{country:plain}) {n:bare:digits}", "{country:amount} {n:series}", "{0:bare:amount}"]
        code: .+
        example: 98765-43210 -> नौ आठ सात छह पांच चार तीन दो एक शून्य
      - name: date with the month first
        kind: date
        entity: date
        match: '(?P<m>{month_number})(?P<mark>[./-])(?P<d>{late_day})(?P=mark)(?P<y>\d{4})(?![./-]?\d)'
        say: ["{m:unpadded:month} {d:day} {y:year}", "{d:day} {m:unpadded:month} {y:year}", "{0:series}"]
        example: 08-15-1947 -> अगस्त पंद्रह उन्नीस सौ सैंतालीस
      # No range runs backwards or starts with a zero. It may still be a score, so the numbers are the default.
      - name: short date
        entity: date
        match: |-
          (?x) (?<![\d.,/-]) (?: 0[1-9]-(?:{day}(?<=\d\d)) | (?:[12]\d|3[01])-0[1-9] | (?:{late_day})-1[0-2]
                              | 0[1-9][/-](?:19|20)\d\d | 1[0-2]-(?:19|20)\d\d
                              | {day}/{month_number}/\d\d | (?=\d\d-\d\d-){day}-{month_number}-\d\d ) (?![.,/:-]?\d)
        say: ["{0:series}", "{0:date}", "{0:from_to}"]
        example: 15-08 -> पंद्रह शून्य आठ
      - name: time
        entity: time
        match: '(?P<time>{hour}(?::{minute}(?::{minute})?|\.{minute}(?= ?बजे)))(?!:?\d)(?: ?(?P<word>बजे){end})?'
        say:
          - {when: {word: .+}, say: ["{time:clock_face} बजे", "{time:time_past}", "{time:series} बजे"], only: true}
          - "{time:clock}"
          - "{time:series}"
        example: 7:30 बजे -> सात तीस बजे
      - name: square or cubic measure
        kind: measure
        entity: measure
        match: |-
          (?x) (?P<n>{amount}) [ ]? (?: (?P<u>{length}) (?P<power>[²³23]) | (?P<power>(?i:sq|cu)) \.? [ ]? (?P<u>{length}) )
          (?: [ ]?/[ ]? (?P<per>(?i:{unit})) )? {end}
        say: ["{n:count} {power:dimension}( |){u:unit} {per:per} {per:unit.one}"]
        example: 20 km² -> बीस वर्ग किलोमीटर
      - name: decade
        entity: date
        match: '(?P<n>(?:19|20)?\d0)s{end}'
        say: ["{n:number} (s|सेकंड|के दशक)"]
        example: 90s -> नब्बे s
      # The word is said once.
      - name: sign before rupees
        entity: amount
        match: '(?:{rupee}) ?(?P<n>{decimal}){scaled}?(?= र[ुू]प(?:ये|ए|या|यों))'
        say: ["{n:count} {s:scale}"]
        example: ₹50 रुपये -> पचास रुपये
      - name: rate
        match: '(?<=\d ?[\p{L}\p{M}.]{0,10})/(?=(?:{period}){end})'
        say: [प्रति, ""]
        example: 60 किमी/घंटा -> साठ किलोमीटर प्रति घंटा
    forms:
      spell:
        - {match: '0*(?P<n>\d\d?)', say: ["{n:unpadded:below_hundred}"], only: true}
        - {match: '(?P<n>\d)(?P<rest>\d\d)', say: ["{n:spell} सौ {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{3})', say: ["{n:spell} हजार {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{5})', say: ["{n:spell} लाख {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{7})', say: ["{n:spell} करोड़ {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{9})', say: ["{n:spell} अरब {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{11})', say: ["{n:spell} खरब {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{13})', say: ["{n:spell} नील {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{15})', say: ["{n:spell} पद्म {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{17})', say: ["{n:spell} शंख {rest:remainder}"]}
      remainder: [{match: "0+", say: [""], only: true}, {say: ["{0:plain}"]}]
      whole:
        - {match: '(?P<n>19)(?P<rest>\d\d)', say: ["{n:spell} सौ {rest:remainder}"]}
        - {say: ["{0:spell}", "{0:in_quarters}"]}
        - {match: '(?P<n>[1-9][1-9]|20(?!00))(?P<rest>\d\d)', say: ["{n:spell} सौ {rest:remainder}"]}
        - {match: '1(?:00|000|00000|0000000)', say: ["{0:spell:without_one}"]}
        - {match: '(?P<n>\d{3,9})(?P<rest>\d{7})', say: ["{n:spell} करोड़ {rest:remainder}"]}
        - {match: '(?P<n>\d{3,7})(?P<rest>\d{11})', say: ["{n:spell} खरब {rest:remainder}"]}
        - {match: '(?P<n>\d{1,3})000000', say: ["{n:spell} मिलियन"]}
        - {match: '(?P<n>\d{1,3})000000000', say: ["{n:spell} बिलियन"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{3})', say: ["{n:spell} हजार {rest:unpadded:in_quarters}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{5})', say: ["{n:spell} लाख {rest:unpadded:in_quarters}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{7})', say: ["{n:spell} करोड़ {rest:unpadded:in_quarters}"]}
        - {match: '\d{1,4}', say: ["{0:english}"]}
      without_one: [{match: 'एक (?P<rest>.+)', say: ["{rest}"]}]
      # A quarter, a half or three quarters of a hundred, a thousand, a lakh or more, after some whole ones.
      in_quarters:
        - {match: '(?P<n>[1-9]\d?)5(?P<zeros>0+)', say: ["{n:and_a_half} {zeros:power}"]}
        - {match: '(?P<n>[1-9]\d?)2(?P<place>50*)', say: ["{n:and_a_quarter} {place:as_zeros:power}"]}
        - {match: '(?P<n>[1-9]\d?)7(?P<place>50*)', say: ["{n:and_three_quarters} {place:as_zeros:power}"]}
        - {match: '7(?P<place>50*)', say: ["(पौन|पौने|पौने एक) {place:as_zeros:power}"]}
        - {match: '5(?P<zeros>0{4,})', say: ["आधा {zeros:power}"]}
      as_zeros: [{match: '5(?P<zeros>0*)', say: ["0{zeros}"]}]
      and_a_quarter: [{match: "1", say: [सवा]}, {say: ["सवा {0:spell}"]}]
      and_a_half:
        - {match: "1", say: [डेढ़], only: true}
        - {match: "2", say: [ढाई], only: true}
        - {say: ["साढ़े {0:spell}"]}
      and_three_quarters: [{say: ["पौने {0:plus_one:spell}"]}]
      plus_one:
        - {match: "9", say: ["10"], only: true}
        - {match: '(?P<tens>\d+)9', say: ["{tens:plus_one}0"], only: true}
        - {match: '(?P<tens>\d*)(?P<n>\d)', say: ["{tens}{n:next_digit}"]}
      amount:
        - {match: '(?P<n>.+)\.(?P<d>\d+)', say: ["{n:units_of_decimal} दशमलव {d:each.digit}", "{0:as_fraction:fraction}"]}
      as_fraction:
        - {match: '(?:0|(?P<n>[1-9]\d?))\.(?P<d>25|50?|75)', say: ["{n:before_fraction}{d:quarters}"]}
      before_fraction: [{say: ["{0} "]}]
      number:
        - {match: '(?P<d>\d)(?P=d)', say: ["{0:amount}", "डबल ({d:digit}|{d:english})"]}
        - {match: '(?P<d>\d)(?P=d){2}', say: ["{0:amount}", "ट्रिपल ({d:digit}|{d:english})"]}
      digits: [{say: ["{0:each.digit}", "{0:each.english_word}"]}]
      fraction:
        - {match: "1/2", say: [आधा, आधी, आधे]}
        - {match: '(?P<n>\d\d?) 1/2', say: ["{n:and_a_half}"]}
        - {match: '(?P<a>\d+)/(?P<b>\d+)', say: ["{a:unpadded:whole} (बटा|बटे|बाई) {b:whole}"]}
        - {match: '(?P<n>\d\d?) 1/4', say: ["{n:and_a_quarter}"]}
        - {match: '(?P<n>\d\d?) 3/4', say: ["{n:and_three_quarters}"]}
        - {match: '(?P<n>\d+) (?P<f>.+)', say: ["{n:whole} (सही|और|पूर्णांक) {f:fraction}"]}
        - {match: '(?P<a>[12])/3', say: ["{a:spell} तिहाई"]}
        - {match: '(?P<a>[13])/4', say: ["{a:spell} चौथाई"]}
        - {match: "1/3", say: [तिहाई]}
        - {match: "1/4", say: [चौथाई, पाव]}
        - {match: "3/4", say: [पौन, पौना, पौने, पौनी]}
        - {match: '(?P<a>\d+)/(?P<b>\d+)', say: ["{b:spell} में से {a:plain}"]}

      ordinal_stem:
        - {say: ["{0:whole:trimmed}"]}
        - {match: '(?P<hundreds>\d*0)?6', say: ["{hundreds:times_ten} छठ"]}
        - {match: '(?P<hundreds>\d*0)?9', say: ["{hundreds:times_ten} न"]}
      trimmed: [{match: '(?P<words>.*\S) *', say: ["{words}"]}]
      times_ten: [{say: ["{0:with_zero:spell}"]}]
      with_zero: [{say: ["{0}0"]}]
      first_four: [{match: '[1-4]', say: ["{0:short_stem}"]}]
      vowel: [{match: 'व(?P<vowel>.).?', say: ["{vowel}"]}]
      either_nasal: [{say: ["व{0:vowel}(ं|)"]}]
      english:
        - {match: '1?\d|[2-9]0', say: ["{0:english_word}"]}
        - {match: '(?P<tens>[2-9])(?P<n>[1-9])', say: ["{tens:with_zero:english_word} {n:english_word}"]}
        - {match: '(?P<n>\d)(?P<rest>\d\d)', say: ["{n:english} हंड्रेड {rest:english_remainder}"]}
        - {match: '(?P<n>\d)(?P<rest>\d{3})', say: ["{n:english} थाउजेंड {rest:english_remainder}"]}
        - {match: '(?P<a>19|20)(?P<b>[1-9]\d)', say: ["{a:english} {b:english}"]}
      english_remainder: [{match: "0+", say: [""], only: true}, {say: ["{0:unpadded:english}"]}]
      english_ordinal:
        - {say: ["{0:english_rank}"], only: true}
        - {match: '1\d', say: ["{0:english_word}्थ", "{0:english_word}थ"]}
        - {match: '[2-9]0', say: ["{0:english_word}थ", "{0:english_word}एथ"]}
        - {match: '(?P<tens>[2-9])(?P<n>[1-9])', say: ["{tens:with_zero:english_word} {n:english_rank}"]}

      day: [{say: ["{0:plain}"]}, {match: "0?1", say: [पहली]}]
      year: [{match: '0\d', say: ["{0:digits}"]}, {say: ["(|सन) {0:unpadded:whole}"]}]
      date:
        - match: '(?P<d>{day})[./-](?P<m>{month_number})(?:[./-](?P<y>\d{4}|\d\d))?'
          say: ["{d:day} {m:unpadded:month} {y:year}", "{m:unpadded:month} {d:day} {y:year}", "{d:plain} {m:plain} {y:year}"]
        - match: '(?P<m>{month_number})[/-](?P<d>{late_day})'
          say: ["{m:unpadded:month} {d:day}", "{d:day} {m:unpadded:month}"]
        - {match: '(?P<m>{month_number})[/-](?P<y>\d{4})', say: ["{m:unpadded:month} {y:year}"]}
      from_to: [{match: '(?P<a>\d+)-(?P<b>\d+)', say: ["{a:plain} (से|) {b:plain}"]}]
      clock: [{say: ["{0:clock_face} (|बजे)", "{0:time_past}"]}]
      # What may stand before बजे.
      clock_face:
        - {match: '(?P<h>\d+)\D00(?::00)?', say: ["{h:hour}"]}
        - {match: '(?P<h>\d+)\D(?P<m>(?!00)\d\d)', say: ["{h:hour} {m:plain}"]}
        - {say: ["{0:in_quarter_hours}"]}
      in_quarter_hours:
        - {match: '(?P<h>\d+)\D15', say: ["{h:hour_of_12:and_a_quarter}"]}
        - {match: '(?P<h>\d+)\D30', say: ["{h:hour_of_12:and_a_half}"]}
        - {match: '(?P<h>\d+)\D45', say: ["पौने {h:next_hour_of_12:spell}"]}
        - {match: '(?:0?0|12)\D45', say: [पौन, पौने]}
      time_past:
        - {match: '(?P<h>\d+)\D(?P<m>(?!00)\d\d)', say: ["{h:hour} {h:past} (|और) {m:plain} (मिनट|)"]}
        - {match: '(?P<h>\d+)\D(?P<m>\d\d)', say: ["{h:next_hour_of_12:spell} बजने में {m:minutes_left:spell} (मिनट|)"]}
        - {match: '(?P<h>\d+)\D00', say: ["{h:plain} (घंटे|घंटा|बजा)"]}
        - {match: '(?:0?[1-9]|1[01])\D(?:15|30|45)', say: ["{0:in_quarter_hours} (घंटे|घंटा)"]}
        - {match: '(?P<h>\d+):(?P<m>\d\d):00', say: ["{h:hour} {h:past} {m:plain} मिनट"]}
        - match: '(?P<h>\d+):(?P<m>\d\d):(?P<s>\d\d)'
          say: ["{h:hour} {h:past} {m:minutes} (|और) {s:plain} सेकंड"]
      # The hours after noon are nearly always said from one again.
      hour: [{say: ["{0:plain}", "{0:hour_of_12:spell}"]}]
      past: [{say: [बजकर, बज कर, बजके, बज के, बजे, घंटे, घंटा]}]
      minutes: [{match: "00", say: [""]}, {say: ["{0:plain} मिनट"]}]
      measure: [{match: '100 ?%', say: [शत प्रतिशत]}]
      and: [{say: [और, ""]}]
      per: [{say: [प्रति, पर]}]
      between:
        - {match: "-", say: [से]}
        - {match: "[x×]", say: [गुणा, बाई, गुना, बाय, इनटू]}
        - {match: ":", say: ["", अनुपात]}
    tables:
      digit: {0: [शून्य, जीरो], 1: एक, 2: दो, 3: तीन, 4: चार, 5: पांच, 6: छह, 7: सात, 8: आठ, 9: नौ}
      next_digit: {0: 1, 1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9}
      sign: {".": [दशमलव, पॉइंट, प्वाइंट], "-": [माइनस, ऋण, ऋणात्मक]}
      power: {"0": सौ, "00": हजार, "0000": लाख, "000000": करोड़, "00000000": अरब, "0000000000": खरब}
      quarters: {25: 1/4, 5: 1/2, 50: 1/2, 75: 3/4}
      short_stem: {1: पहल, 2: दूसर, 3: तीसर, 4: चौथ, 6: [छठ, छट, छट्ठ]}
      month:
        {1: जनवरी, 2: फरवरी, 3: मार्च, 4: अप्रैल, 5: मई, 6: जून, 7: जुलाई, 8: अगस्त, 9: सितंबर, 10: अक्टूबर, 11: नवंबर,
         12: दिसंबर}
      # Speakers often say a number in English.
      english_word:
        {0: जीरो, 1: वन, 2: टू, 3: थ्री, 4: फोर, 5: फाइव, 6: सिक्स, 7: सेवन, 8: एट, 9: नाइन, 10: टेन, 11: इलेवन,
         12: ट्वेल्व, 13: थर्टीन, 14: फोर्टीन, 15: फिफ्टीन, 16: सिक्सटीन, 17: सेवनटीन, 18: एटीन, 19: नाइनटीन,
         20: ट्वेंटी, 30: थर्टी, 40: फोर्टी, 50: फिफ्टी, 60: सिक्सटी, 70: सेवंटी, 80: एटी, 90: नाइंटी}
      english_rank:
        {1: फर्स्ट, 2: सेकंड, 3: थर्ड, 4: फोर्थ, 5: फिफ्थ, 6: [सिक्स्थ, सिक्सथ], 7: [सेवंथ, सेवेंथ], 8: [एट्थ, एटथ, एथ],
         9: [नाइंथ, नाइनथ], 10: [टेंथ, टेनथ], 11: [इलेवंथ, इलेवेंथ], 12: [ट्वेल्थ, ट्वेल्फ्थ]}
      below_hundred:
        {0: शून्य, 1: एक, 2: दो, 3: तीन, 4: चार, 5: पांच, 6: छह, 7: सात, 8: आठ, 9: नौ, 10: दस, 11: ग्यारह,
         12: बारह, 13: तेरह, 14: चौदह, 15: पंद्रह, 16: सोलह, 17: सत्रह, 18: अठारह, 19: उन्नीस, 20: बीस,
         21: इक्कीस, 22: बाईस, 23: तेईस, 24: चौबीस, 25: पच्चीस, 26: छब्बीस, 27: सत्ताईस, 28: अट्ठाईस, 29: उनतीस,
         30: तीस, 31: इकतीस, 32: बत्तीस, 33: तैंतीस, 34: चौंतीस, 35: पैंतीस, 36: छत्तीस, 37: सैंतीस, 38: अड़तीस,
         39: उनतालीस, 40: चालीस, 41: इकतालीस, 42: बयालीस, 43: तैंतालीस, 44: चौवालीस, 45: पैंतालीस, 46: छियालीस,
         47: सैंतालीस, 48: अड़तालीस, 49: उनचास, 50: पचास, 51: इक्यावन, 52: बावन, 53: तिरपन, 54: चौवन, 55: पचपन,
         56: छप्पन, 57: सत्तावन, 58: अट्ठावन, 59: उनसठ, 60: साठ, 61: इकसठ, 62: बासठ, 63: तिरसठ, 64: चौंसठ,
         65: पैंसठ, 66: छियासठ, 67: सड़सठ, 68: अड़सठ, 69: उनहत्तर, 70: सत्तर, 71: इकहत्तर, 72: बहत्तर,
         73: तिहत्तर, 74: चौहत्तर, 75: पचहत्तर, 76: छिहत्तर, 77: सतहत्तर, 78: अठहत्तर, 79: उन्यासी, 80: अस्सी,
         81: इक्यासी, 82: बयासी, 83: तिरासी, 84: चौरासी, 85: पचासी, 86: छियासी, 87: सत्तासी, 88: अट्ठासी,
         89: नवासी, 90: नब्बे, 91: इक्यानवे, 92: बानवे, 93: तिरानवे, 94: चौरानवे, 95: पचानवे, 96: छियानवे,
         97: सत्तानवे, 98: अट्ठानवे, 99: निन्यानवे}
    entity_words:
      - {name: times of day, after: number, entity: time, words: [बजे]}
      - {name: months after a day, after: number, match: '{day}', entity: date, words: ["{month}"]}
      - {name: months before a day or year, before: [number, date], match: '{day}|\d{4}', entity: date, words: ["{month}"]}
      - {name: rupees after their sign, after: amount, entity: amount, words: ["{currency}"]}
