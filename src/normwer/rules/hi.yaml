format: 2
name: hi
description: Hindi, lightly. Nukta, nasal signs and joiners, Devanagari digits, and numbers in lakh and crore.
extends: shared/numbers.yaml
steps:
  - name: unicode
    characters:
      {"\u200c\u200d": "", ०: "0", १: "1", २: "2", ३: "3", ४: "4", ५: "5", ६: "6", ७: "7", ८: "8", ९: "9"}

  - name: symbols
    words: {"%": [प्रतिशत, फीसदी]}

  - name: brackets
    notes: [हंसी, हँसी, तालियां, तालियाँ, संगीत, शोर]

  - name: numbers
    parts:
      grouped: '[1-9](?:\d?(?:,\d\d){1,6},\d{3}|\d{0,2}(?:,\d{3}){1,5})(?!,?\d)'
      decimal: '{integer}(?:\.\d++)?+'
    rules:
      - name: ordinal
        match: '(?P<n>[1-9]\d{0,3})-?(?P<ending>व(?:ा[ंँ]?|ीं?|ें?)){end}'
        say: ["{n:spell}{ending}"]
        example: 10वीं -> दसवीं
    forms:
      spell:
        - {match: '0*(?P<n>\d\d?)', say: ["{n:unpadded:below_hundred}"], only: true}
        - {match: '(?P<n>\d)(?P<rest>\d\d)', say: ["{n:spell} सौ {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{3})', say: ["{n:spell} हजार {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{5})', say: ["{n:spell} लाख {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{7})', say: ["{n:spell} करोड़ {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{9})', say: ["{n:spell} अरब {rest:remainder}"]}
        - {match: '(?P<n>\d\d?)(?P<rest>\d{11})', say: ["{n:spell} खरब {rest:remainder}"]}
      remainder: [{match: "0+", say: [""], only: true}, {say: ["{0:plain}"]}]
      whole:
        - {match: '(?P<n>19)(?P<rest>\d\d)', say: ["{n:spell} सौ {rest:remainder}"]}
        - {say: ["{0:spell}"]}
        - {match: '(?P<n>[1-9][1-9])(?P<rest>\d\d)', say: ["{n:spell} सौ {rest:remainder}"]}
        - {match: '1(?:00|000|00000)', say: ["{0:spell:without_one}"]}
        - {match: '(?P<n>\d{3,4})(?P<rest>\d{7})', say: ["{n:spell} करोड़ {rest:remainder}"]}
        - {match: '(?P<n>[1-9])5(?P<zeros>0|00|0000|000000)', say: ["{n:and_a_half} {zeros:power}"]}
      without_one: [{match: 'एक (?P<rest>.+)', say: ["{rest}"]}]
      and_a_half:
        - {match: "1", say: [डेढ़], only: true}
        - {match: "2", say: [ढाई], only: true}
        - {say: ["साढ़े {0:spell}"]}
      clock:
        - {match: '(?P<h>\d+)\D00', say: ["{h:plain}"]}
        - {match: '(?P<h>\d+)\D(?P<m>(?!00)\d\d)', say: ["{h:plain} {m:plain}", "{h:plain} बजकर {m:plain} (मिनट|)"]}
        - {match: '(?P<h>\d+)\D15', say: ["सवा {h:hour_of_12:spell}"]}
        - {match: '(?P<h>\d+)\D30', say: ["{h:hour_of_12:and_a_half}"]}
        - {match: '(?P<h>\d+)\D45', say: ["पौने {h:next_hour_of_12:spell}"]}
      fraction:
        - {match: "1/2", say: [आधा, आधी, आधे]}
        - {match: '(?P<n>\d\d?) 1/2', say: ["{n:and_a_half}"]}
        - {match: '(?P<a>\d+)/(?P<b>\d+)', say: ["{a:plain} (बटा|बटे) {b:plain}"]}
      cent: [{match: '(?i)₹|rs\.?|inr|रु\.?', say: [पैसे, पैसा], only: true}, {say: [सेंट]}]
      and: [{say: [और, ""]}]
      per: [{say: [प्रति]}]
      between: [{match: "-", say: [से]}]
    tables:
      digit: {0: [शून्य, जीरो], 1: एक, 2: दो, 3: तीन, 4: चार, 5: पांच, 6: छह, 7: सात, 8: आठ, 9: नौ}
      sign: {".": [दशमलव, पॉइंट, प्वाइंट], "-": [माइनस, ऋण]}
      power: {"0": सौ, "00": हजार, "0000": लाख, "000000": करोड़}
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
    nouns:
      scale: {हजार: हजार, हज़ार: हजार, लाख: लाख, करोड़: करोड़, अरब: अरब, मिलियन: मिलियन, बिलियन: बिलियन}
      currency:
        {₹: [रुपया/रुपये, रुपयों], Rs: [रुपया/रुपये, रुपयों], Rs.: [रुपया/रुपये, रुपयों], INR: रुपया/रुपये,
         रु: [रुपया/रुपये, रुपयों], रु.: [रुपया/रुपये, रुपयों], $: डॉलर, €: यूरो, £: पाउंड}
      unit:
        {"%": [प्रतिशत, फीसदी, परसेंट], °: डिग्री, °C: [डिग्री सेल्सियस, डिग्री], km: किलोमीटर, किमी: किलोमीटर,
         cm: सेंटीमीटर, सेमी: सेंटीमीटर, mm: मिलीमीटर, मिमी: मिलीमीटर, m: मीटर, kg: [किलोग्राम, किलो],
         किग्रा: [किलोग्राम, किलो], g: ग्राम, l: लीटर, h: घंटा/घंटे}

  # Writers often leave the nukta off borrowed sounds. Under ड and ढ it makes other letters, and stays.
  - name: nukta
    type: rules
    before: punctuation
    rules:
      - {name: nukta, match: '(?<![डढ])\u093c', write: "", example: ज़रूर -> जरूर}
      # Unicode joins the nukta to these three letters.
      - {name: nukta in na, kind: nukta, match: ऩ, write: न, example: ऩ -> न}
      - {name: nukta in ra, kind: nukta, match: ऱ, write: र, example: ऱ -> र}
      - {name: nukta in lla, kind: nukta, match: ऴ, write: ळ, example: ऴ -> ळ}

  # हिन्दी and हिंदी, माँ and मां.
  - name: nasals
    type: rules
    after: punctuation
    rules:
      - {name: chandrabindu, match: '\u0901', write: "\u0902", example: माँ -> मां}
      - name: half nasal
        match: '(?<=[\p{L}\p{M}])(?:ङ्(?=[कखगघ])|ञ्(?=[चछजझ])|ण्(?=[टठडढ])|न्(?=[तथदधटडचजस])|म्(?=[पफबभ]))'
        write: "\u0902"
        example: हिन्दी -> हिंदी

  - name: fillers
    after: nasals
    words: [उम, उम्म, अं, अम्म, हम्म]

  - name: abbreviations
    after: fillers
    words: {डॉ: [डॉक्टर]}

  - name: spellings
    type: replace
    after: abbreviations
    words:
      {गये: गए, गयी: गई, गयीं: गईं, लिये: लिए, इसलिये: इसलिए, किये: किए, दिये: दिए, नये: नए, नयी: नई, आये: आए,
       आयी: आई, हुये: हुए, हुयी: हुई, चाहिये: चाहिए, जाये: जाए, जायेगा: जाएगा, जायेगी: जाएगी, रुपए: रुपये,
       रूपये: रुपये, छः: छह, छ: छह, छे: छह, पंदरह: पंद्रह, सतरह: सत्रह, अट्ठारह: अठारह, अठ्ठाईस: अट्ठाईस,
       अट्ठाइस: अट्ठाईस, सत्ताइस: सत्ताईस, बाइस: बाईस, तेइस: तेईस, उंतीस: उनतीस, इकत्तीस: इकतीस,
       चवालीस: चौवालीस, तिरेपन: तिरपन, तिरेसठ: तिरसठ, सरसठ: सड़सठ, उनासी: उन्यासी, इक्यानबे: इक्यानवे,
       बानबे: बानवे, तिरानबे: तिरानवे, चौरानबे: चौरानवे, पचानबे: पचानवे, पंचानवे: पचानवे,
       पंचानबे: पचानवे, छियानबे: छियानवे,
       सत्तानबे: सत्तानवे, अट्ठानबे: अट्ठानवे, निन्यानबे: निन्यानवे}

  - {name: roman numerals, drop: true}

examples:
  - {text: "क़ीमत ₹१,२५,००० है।", becomes: कीमत एक लाख पच्चीस हजार रुपये है}
  - same: [ज़रूर, जरूर]
  - same: ["\u095bरूर", "ज\u093cरूर"]
  - same: ["क्\u200dष", क्ष]
  - same: [हिन्दी, हिंदी]
  - same: ["5", पाँच, पांच]
  - same: ["1947", उन्नीस सौ सैंतालीस, एक हज़ार नौ सौ सैंतालीस]
  - same: [2.5 लाख, ढाई लाख]
  - different: [दिल, दाल]
  - different: [पड़ा, पडा]
  - different: [है, हैं]
  - different: ["1.5", "15"]
