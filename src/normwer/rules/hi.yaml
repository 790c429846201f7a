format: 2
name: hi
description: Hindi. Nukta, nasal signs and spellings, numbers in lakh and crore, dates, times, money, measures and abbreviations.
depth: full
extends: hi/numbers.yaml
scoring:
  joins: true
  # Postpositions and parts of compounds are written either way. These would join into other words.
  apart: [न, ना, या, तो, ला, ली, लो, जो कर, नौ कर, लड़ क, मन का, तिन का, सर का, सर कार, बे कार, आ राम,
    आ धार, पर मिट, दो हरा]
steps:
  # Before `unicode`, which makes a digit of the zero.
  - name: abbreviation marks
    type: rules
    before: unicode
    rules:
      - name: zero for a full stop
        match: '(?<=[\u0904-\u094d])०(?![\d.,:]\d|\d)'
        write: .
        example: डॉ० राम -> डॉक्टर राम

  - name: unicode
    characters:
      {"\u200c\u200d": "", ०: "0", १: "1", २: "2", ३: "3", ४: "4", ५: "5", ६: "6", ७: "7", ८: "8", ९: "9"}

  - name: typing
    type: rules
    after: unicode
    parts:
      letter: '[\u0900-\u0963]'
    rules:
      # In a word that no table lists, it may be a colon after all.
      - name: colon for a visarga
        match: '\b(?P<a>{letter}{1,20}):(?P<b>[\u0904-\u0939]{letter}{0,20}\b)?'
        say:
          - {when: {a: "{with_visarga}"}, say: ["{a}ः{b}"], only: true}
          - {when: {a: "{with_inner_visarga}", b: .+}, say: ["{a}ः{b}"], only: true}
          - "{a}( |ः){b}"
        written: false
        example: "पुन: -> पुनः"
      - name: two scripts in a word
        match: '(?<={letter})\p{Latin}|(?<=\p{Latin}\u093c{0,9})[\u0904-\u0939]'
        write: " {0}"
        example: यहfile -> यह file
    tables:
      with_visarga:
        [दु, नि, छ, अत, पुन, प्रात, प्राय, स्वत, क्रमश, शनै, अंतत, अन्तत, मुख्यत, सामान्यत, साधारणत, संभवत, सम्भवत,
         पूर्णत, विशेषत, मूलत, वस्तुत, फलत, अंशत, स्पष्टत, परिणामत, स्वभावत, अक्षरश, शब्दश]
      with_inner_visarga: [अंत, अन्त, मन, अध, नम]

  - name: addresses
    tables:
      mark:
        {".": [डॉट, बिंदु], "@": [एट, ऐट, एट द रेट, ऐट द रेट, एट दी रेट], /: [स्लैश, फॉरवर्ड स्लैश], "-": [हाइफन, डैश, ""],
         _: [अंडरस्कोर, अंडर स्कोर], ":": कोलन}
      label:
        {www: [डब्ल्यू डब्ल्यू डब्ल्यू, डब्लू डब्लू डब्लू, w w w], com: कॉम, in: इन, co: को, org: [ऑर्ग, ओ आर जी], net: नेट,
         gov: [गव, जी ओ वी], nic: [निक, एन आई सी], edu: [एडु, ई डी यू], info: इन्फो, gmail: [जीमेल, जी मेल], yahoo: याहू,
         hotmail: हॉटमेल, outlook: आउटलुक, google: गूगल, http: एच टी टी पी, https: एच टी टी पी एस}

  - name: symbols
    words:
      "%": [प्रतिशत, फीसदी, परसेंट, फीसद]
      ₹: [रुपये, रुपया, रुपयों]
      $: [डॉलर]
      €: [यूरो]
      £: [पाउंड]
      °: [डिग्री]
      +: [प्लस, जमा, धन]
      "=": [बराबर]
      ×: [गुणा]
      ÷: [भाग]
      "&": [और, एंड]

  - name: brackets
    notes: [हंसी, हँसी, तालियां, तालियाँ, संगीत, शोर, खांसी, खाँसी, अस्पष्ट]

  # With their full stops, since the bare letters may be words.
  - name: short forms
    type: replace
    before: punctuation
    words:
      {ई.: [ई, ईसवी], ई.पू: [ईसा पूर्व], ई. पू: [ईसा पूर्व], डा.: [डॉक्टर], प्रो.: [प्रोफेसर, प्रो], पं.: [पंडित],
       स्व.: [स्वर्गीय], कु.: [कुमारी, कुमार], मो.: [मो, मोहम्मद, मोबाइल], सं.: [सं, संख्या, संवत, संपादक],
       पृ.: [पृष्ठ], क्र.: [क्रमांक, क्रम], लि.: [लिमिटेड], प्रा.: [प्राइवेट, प्राथमिक], उदा.: [उदाहरण],
       उ.प्र: [उत्तर प्रदेश], उ. प्र: [उत्तर प्रदेश], म.प्र: [मध्य प्रदेश], म. प्र: [मध्य प्रदेश],
       हि.प्र: [हिमाचल प्रदेश], कि.मी: [किलोमीटर], कि.ग्रा: [किलोग्राम], से.मी: [सेंटीमीटर]}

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

  # These look the same on the page.
  - name: split vowels
    type: rules
    after: nukta
    rules:
      - name: vowel typed in pieces
        match: "{in_pieces}"
        write: "{0:in_pieces}"
        example: "ड\u093e\u0945क्टर -> डॉक्टर"
    tables:
      in_pieces:
        {"\u093e\u0945": "\u0949", "\u093e\u0947": "\u094b", "\u093e\u0948": "\u094c", "अ\u093e": आ, "ए\u0947": ऐ,
         "अ\u0949": ऑ, "आ\u0945": ऑ, "अ\u093e\u0945": ऑ, "अ\u093e\u0947": ओ, "अ\u093e\u0948": औ}

  # हिन्दी and हिंदी, माँ and मां.
  - name: nasals
    type: rules
    after: punctuation
    rules:
      - {name: chandrabindu, match: '\u0901', write: "\u0902", example: माँ -> मां}
      - name: half nasal
        match: '(?<=[\p{L}\p{M}])(?:ङ्(?=[कखगघ])|ञ्(?=[चछजझ])|ण्(?=[टठडढ])|न्(?=[तथदधटडचजसश])|म्(?=[पफबभ]))'
        write: "\u0902"
        example: हिन्दी -> हिंदी
      - {name: final virama, match: '(?<=\p{L})\u094d(?![\p{L}\p{M}])', write: "", example: अर्थात् -> अर्थात}

  - name: fillers
    after: nasals
    words: [उम, उम्म, अं, अम्म, हम्म]

  - name: abbreviations
    after: fillers
    words:
      {डॉ: [डॉक्टर], किमी: [किलोमीटर], किग्रा: [किलोग्राम, किलो], मिमी: [मिलीमीटर], रु: [रुपये, रुपया, रुपयों],
       नं: [नंबर], ईपू: [ईसा पूर्व], km: [km, किलोमीटर], kg: [kg, किलोग्राम, किलो], dr: [dr, डॉक्टर],
       mr: [mr, मिस्टर], mrs: [mrs, मिसेज], am: [am, एएम, ए एम], pm: [pm, पीएम, पी एम]}

  - name: spellings
    type: replace
    after: abbreviations
    files: [hi/spellings.tsv]
    # The endings of ordinals.
    suffixes: [वां, वीं, वें, वा, वी, वे]

  - name: vowels
    type: rules
    after: spellings
    rules:
      # बताइये and बताइए, आयी and आई.
      - name: glide
        match: '(?<=[\u0906-\u090a\u093e-\u0942\u094b]|\b[गन])य(?P<vowel>[ेी])(?=ं?(?:ग[ाीे])?\b)'
        write: "{vowel:full_vowel}"
        example: बताइये -> बताइए
      # Hindi has no sound of its own for the o of "doctor", and many write and say it as aa.
      - name: open o
        match: '(?<!\S)(?!(?:{unlike_with_aa})(?!\S))[\u0900-\u0963]{0,20}[ॉऑ][\u0900-\u0963]{0,20}(?!\S)'
        say: ["{0}", "{0:with_aa}"]
        written: false
        example: कॉलेज -> कॉलेज
    forms:
      with_aa:
        - {match: '(?P<a>.*)ॉ(?P<b>.*)', say: ["{a:with_aa}ा{b}"], only: true}
        - {match: '(?P<a>.*)ऑ(?P<b>.*)', say: ["{a:with_aa}आ{b}"], only: true}
        - {say: ["{0}"]}
    tables:
      full_vowel: {े: ए, ी: ई}
      # With aa these are other words: बॉल is a ball, and बाल is hair.
      unlike_with_aa:
        [बॉल, बॉलों, हॉल, कॉल, मॉल, डॉल, कॉफी, पॉप, टॉप, शॉप, बॉस, वॉर, जॉन, रॉय, लॉ, ऑन, कॉम, नॉन, हॉट, लॉज, चॉक, लॉट,
         पॉट, टॉल, फॉल, पॉल, गॉल]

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
  - same: [15-08-2021, 15 अगस्त 2021, पंद्रह अगस्त दो हजार इक्कीस]
  - same: ["6:45", पौने सात बजे]
  - same: ["1250", साढ़े बारह सौ]
  - same: [सब से, सबसे]
  - same: [डॉक्टर, डाक्टर]
  - same: [वो, वह]
  - different: ["6:45", पौने छह बजे]
  - different: ["1250", सवा बारह सौ]
  - different: [जो कर, जोकर]
  - different: [बॉल, बाल]
  - different: [वह, वे]
