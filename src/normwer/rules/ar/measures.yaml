# Arabic money and measures. The profile is ../ar.yaml.
# Tables give a noun's singular, and forms work out its dual, plural and accusative.
format: 2
extends: numbers.yaml
steps:
  - name: numbers
    parts:
      # Before a number these are only words or letters. The dotted signs may stand there.
      currency_name: '\p{Arabic}{2}|(?<!\.)\p{Arabic}'
      scaled: '[ ]?{start}(?P<s>{scale}){end}'
      # A percent sign that touches the next number belongs to that one.
      measure: |-
        (?x) {amount} {scaled}? (?! (?<={a_year}|{a_time}) [ ]? م {lone_letter} | [ ]%\d )
        [ ]? {start_or_sign} (?![CFGHMST]\b) (?i:{unit}) (?:{end}|(?<=%))
      quantity_digits: '\d(?:[\d.,/ ]*\d)?'
      with_small_coins: '(?!{grouped}[^\d.,]|0[.,]).+'
      adjective: '\S+ي|\S+ية|مربع|مكعب'
      # The currencies that have a thousand small coins.
      of_thousand: 'دينار (?:كويتي|بحريني|أردني|عراقي|تونسي|ليبي)|ريال عماني'
    rules:
      - name: money
        entity: amount
        match: '{clitic}(?P<a>{money})'
        say:
          - "{p:clitic}{a:amount_first:price}"
          - "{p:clitic}{a:amount_first:short_price:oblique}"
          - "{p:clitic}{a:amount_first:price:oblique}"
          - "{p:clitic}{a:amount_first:short_price:inflected}"
          - "{p:clitic}{a:amount_first:price:inflected}"
        example: 5 ر.س -> خمسه ريال سعودي
      - name: measure
        entity: measure
        match: '{clitic}(?P<a>{measure})'
        say: ["{p:clitic}{a:measure}", "{p:clitic}{a:measure:oblique}", "{p:clitic}{a:measure:inflected}"]
        example: 5 كم -> خمسه كيلومتر
      # Typed so that the sign shows on the right of its number.
      - name: sign first
        kind: measure
        entity: measure
        match: '{clitic}(?P<a>(?:[%‰][ ]?|°[CF]?){decimal})'
        say:
          - "{p:clitic}{a:amount_first:measure}"
          - "{p:clitic}{a:amount_first:measure:oblique}"
          - "{p:clitic}{a:amount_first:measure:inflected}"
        example: "%20 -> عشرون بالمئه"
      # So may a Latin unit be, but that is more often a name.
      - name: unit first
        entity: measure
        match: '{start}(?=[a-z]{1,3}\d)(?P<u>{unit})(?<!\d)(?P<n>{decimal}){end}'
        say: ["{u} {n:number}", "{0:amount_first:measure:either_case}"]
        example: kg5 -> kg خمسه
      - name: rate
        entity: measure
        match: '(?<=\d[ ]?[\p{L}\p{Sc}.²³]{0,9})[ ]?(?P<mark>/)[ ]?(?:(?P<period>{period})|(?P<u>(?i:{unit}))){end}'
        say: ["{mark:per}{period:period}{u:unit}"]
        example: 60 كم/س -> ستون كيلومتر في الساعه
      - name: scale
        entity: number
        match: '{clitic}(?P<a>{decimal}{scaled})'
        say: ["{p:clitic}{a:scaled}", "{p:clitic}{a:scaled:oblique}", "{p:clitic}{a:scaled:inflected}"]
        example: 2 مليون -> اثنان مليون
    forms:
      amount_first:
        - {match: '(?P<sign>\D+?) ?(?P<n>\d.*)', say: ["{n} {sign}"], only: true}
        - {match: '(?P<n>.+\d)[.,]--?(?P<sign>.+)', say: ["{n}{sign}"], only: true}
        - {say: ["{0}"]}

      # Says digits and a singular noun.
      counted:
        - {match: '(?P<n>{quantity_digits}) (?P<rate>(?:بال|في ال).+)', say: ["{n:quantity} {rate}"], only: true}
        - {match: '(?P<n>{quantity_digits}) (?P<noun>.+)', say: ["{n:quantity} {noun}"]}
        - {match: '1 (?P<noun>\D+)', say: ["{noun} (واحد|واحدة|)"], only: true}
        - {match: '2 (?P<noun>\D+)', say: ["{noun:dual} (|اثنان|اثنتان)", "اثنان {noun:plural}"], only: true}
        - {match: '[1-9]\d?(?:[.,]50?| 1/2) (?P<noun>\D+)', say: ["{0:less_half:counted} ونصف (|{noun}|ال{noun})"]}
        - {match: '(?P<n>{few}) (?P<noun>\D+)', say: ["{n:quantity} {noun:plural}"], only: true}
        - {match: '(?P<n>{integer}) (?P<noun>\D+)', say: ["{n:bare:unpadded:formal} {noun:accusative}"], only: true}
        - {match: '(?P<n>[\d.,]+) (?P<noun>\D+)', say: ["{n:usual_decimal} ({noun:accusative}|{noun:plural})"]}
      usual_decimal:
        - match: '(?P<n>{integer})[.,](?P<d>\d+)'
          say: ["{n:bare:unpadded:formal} (فاصلة {d:as_number}|و{d:unpadded:formal} من {d:power_of_ten})"]
      # Unlike a bare number, it is never said digit by digit.
      quantity: [{match: '\d{1,15}', say: ["{0:unpadded:whole}"], only: true}, {say: ["{0:amount}"]}]
      less_half: [{match: '(?P<n>\d+)\D.*\d (?P<noun>\D+)', say: ["{n} {noun}"]}]
      plural:
        - {match: '(?P<noun>\S+) (?P<adjective>{adjective})', say: ["{noun:plural} {adjective:feminine_adjective}"], only: true}
        - {match: '(?P<noun>\S+) (?P<rest>.+)', say: ["{noun:plural} {rest}"], only: true}
        - {say: ["{0:broken_plural}"], only: true}
        - {match: '(?P<stem>.+?)ة?', say: ["{stem}ات"]}
      feminine_adjective: [{match: '(?P<stem>.+?)ة?', say: ["{stem}ة"]}]
      dual: [{say: ["{0:dual_stem:nominative_dual}", "{0:dual_stem:oblique_dual}"]}]
      dual_stem:
        - {match: '(?P<a>\S+) (?P<b>{adjective})', say: ["{a:dual_stem} {b:dual_stem}"], only: true}
        - {match: '(?P<stem>\S+)ة', say: ["{stem}ت"], only: true}
        - {match: '\S+', say: ["{0}"]}
      nominative_dual: [{match: '(?P<a>\S+) (?P<b>.+)', say: ["{a}ان {b}ان"], only: true}, {say: ["{0}ان"]}]
      oblique_dual: [{match: '(?P<a>\S+) (?P<b>.+)', say: ["{a}ين {b}ين"], only: true}, {say: ["{0}ين"]}]
      accusative:
        - {match: '(?P<noun>\S+[^ةاو]) (?P<adjective>{adjective})', say: ["{noun}ا {adjective}(ا|)"], only: true}
        - {match: '(?P<noun>\S+[^ةاو ])(?P<rest>(?: .+)?)', say: ["{noun}ا{rest}"]}

      scaled:
        - {match: '(?P<n>{quantity_digits}) ?(?P<s>آلاف|الاف|ملايين|مليارات)', say: ["{n:quantity} {s}"], only: true}
        - {say: ["{0:with_scale:counted}"]}
        - {match: '2 ?(?P<s>\D+)', say: ["{s:scale}(ا|ي)"]}
      with_scale: [{match: '(?P<n>{quantity_digits}) ?(?P<s>.+)', say: ["{n} {s:scale}"]}]

      measure:
        - {match: '(?P<a>{quantity_digits} ?{scale}) ?(?P<u>.+)', say: ["{a:scaled} {u:unit}"], only: true}
        - {say: ["{0:with_unit:counted}"]}
        - {match: '(?P<n>{quantity_digits}) ?(?P<u>\p{L}+)', say: ["{n:quantity} {u}"]}
        - {match: '(?P<n>[1-9]|1[0-2]) ?(?P<half>م)', say: ["{n:hour} {half:half_day}"]}
        - {match: '(?P<n>\d{3,4}) ?م', say: ["{n:whole} (ميلادي|ميلادية|للميلاد)"]}
      with_unit: [{match: '(?P<n>{quantity_digits}) ?(?P<u>\D.*)', say: ["{n} {u:unit}"]}]
      per: [{say: [في ال, بال, "لكل ", "على ", "في "]}]

      price:
        - {match: '(?P<a>{quantity_digits} ?{scale}) ?(?P<c>.+)', say: ["{a:scaled} {c:currency}"], only: true}
        # A name that is written out may have an adjective after it, so it stays last.
        - {match: '(?P<n>{quantity_digits}) ?(?P<c>\p{Arabic}{4,})', say: ["{n:quantity} {c}"]}
        - {match: '.+[.,]00?\D+', say: ["{0:large_coins:counted}"]}
        - {match: '0[.,].+', say: ["{0:small_coins:counted}"]}
        - {match: "{with_small_coins}", say: ["{0:large_coins:counted} و{0:small_coins:counted}"]}
        - {say: ["{0:with_currency:counted}", "{0:short_price}"]}
        - {match: '(?P<n>{quantity_digits}) ?(?P<c>\p{L}+)', say: ["{n:quantity} {c}"]}
      # Without the name of the small coin, as is usual in speech.
      short_price:
        - {match: '[1-9]\d*[.,](?P<d>{quarter})\D+', say: ["{0:large_coins:counted} و{d:quarter}"]}
        - {match: "{with_small_coins}", say: ["{0:large_coins:counted} و{0:small_coins:coin_count}"]}
        - {match: '(?P<n>{with_small_coins}\d) ?(?P<c>\D+)', say: ["{n:usual_decimal} {c:currency}"]}
      with_currency: [{match: '(?P<n>{quantity_digits}) ?(?P<c>\D+)', say: ["{n} {c:currency}"]}]
      large_coins: [{match: '(?P<n>{integer})[.,]\d+ ?(?P<c>\D+)', say: ["{n:bare:unpadded} {c:currency}"]}]
      small_coins: [{say: ["{0:with_currency:in_small_coins}"]}]
      in_small_coins:
        - {match: '.+[.,](?!0+ )(?P<d>\d{1,3}) (?P<c>{of_thousand})', say: ["{d:thousandths:unpadded} {c:cent}"], only: true}
        - {match: '(?P<n>.+[.,](?!0+ )\d\d?) (?P<c>.+)', say: ["{n:cents} {c:cent}"]}
      thousandths: [{match: '\d', say: ["{0}00"]}, {match: '\d\d', say: ["{0}0"]}, {match: '\d{3}', say: ["{0}"]}]
      coin_count: [{match: '(?P<n>\d+) .+', say: ["{n:formal}"]}]
      # A dinar's coin is known only with its country.
      cent:
        - {match: 'دولار.*|يورو', say: [سنت]}
        - {match: جنيه إسترليني, say: [بنس], only: true}
        - {match: 'جنيه.*|ليرة.*', say: [قرش]}
        - {match: 'ريال(?: سعودي)?', say: [هللة]}
        - {match: 'ريال قطري|دينار ليبي', say: [درهم]}
        - {match: ريال عماني, say: [بيسة]}
        - {match: دينار تونسي, say: [مليم]}
        - {match: 'درهم(?: إماراتي)?|ريال يمني|دينار (?:كويتي|بحريني|أردني|عراقي)', say: [فلس]}
        - {match: 'درهم مغربي|دينار جزائري|فرنك.*', say: [سنتيم]}
    tables:
      broken_plural:
        {ألف: آلاف, مليون: ملايين, بليون: بلايين, درهم: دراهم, دينار: دنانير, قرش: قروش, فلس: فلوس, شيكل: شواكل,
         دقيقة: [دقائق, دقايق], ثانية: [ثوان, ثواني], ميل: أميال, قدم: أقدام, طن: أطنان, رطل: أرطال, متر: أمتار,
         لتر: [لترات, ألتار], يورو: يوروهات, كيلو: كيلوات}
      period:
        {س: ساعة, سا: ساعة, ساعة: ساعة, ساعه: ساعة, الساعة: ساعة, ث: ثانية, ثا: ثانية, ثانية: ثانية, د: دقيقة, دقيقة: دقيقة,
         يوم: يوم, أسبوع: أسبوع, شهر: شهر, سنة: سنة, لتر: لتر, متر: متر}
    nouns:
      scale:
        {ألف: ألف, الف: ألف, آلاف: آلاف, الاف: آلاف, مليون: مليون, ملايين: ملايين, مليار: مليار, مليارات: مليارات,
         بليون: بليون, تريليون: تريليون, ترليون: تريليون}
      currency:
        {$: [دولار, دولار أمريكي], us$: [دولار أمريكي, دولار], usd: [دولار أمريكي, دولار], €: يورو, eur: يورو,
         £: [جنيه, جنيه إسترليني], gbp: [جنيه إسترليني, جنيه], ¥: [ين, ين ياباني, يوان], jpy: [ين ياباني, ين],
         cny: [يوان صيني, يوان], ₹: [روبية, روبية هندية], inr: [روبية هندية, روبية], ₽: [روبل, روبل روسي],
         ₺: [ليرة, ليرة تركية], ₪: شيكل, ₩: وون, ¢: سنت, chf: [فرنك سويسري, فرنك], cad: [دولار كندي, دولار],
         aud: [دولار أسترالي, دولار],
         ر.س: [ريال سعودي, ريال], sar: [ريال سعودي, ريال], ر.ق: [ريال قطري, ريال], qar: [ريال قطري, ريال],
         ر.ع: [ريال عماني, ريال], omr: [ريال عماني, ريال], ر.ي: [ريال يمني, ريال], yer: [ريال يمني, ريال],
         د.إ: [درهم إماراتي, درهم], aed: [درهم إماراتي, درهم], د.م: [درهم مغربي, درهم], mad: [درهم مغربي, درهم],
         د.ك: [دينار كويتي, دينار], kwd: [دينار كويتي, دينار], د.ب: [دينار بحريني, دينار], bhd: [دينار بحريني, دينار],
         د.أ: [دينار أردني, دينار], د.ا: [دينار أردني, دينار, درهم إماراتي, درهم], jod: [دينار أردني, دينار],
         د.ع: [دينار عراقي, دينار], iqd: [دينار عراقي, دينار], د.ت: [دينار تونسي, دينار], tnd: [دينار تونسي, دينار],
         د.ج: [دينار جزائري, دينار], دج: [دينار جزائري, دينار], dzd: [دينار جزائري, دينار],
         د.ل: [دينار ليبي, دينار], lyd: [دينار ليبي, دينار], ج.م: [جنيه مصري, جنيه], egp: [جنيه مصري, جنيه], ج: جنيه,
         ج.س: [جنيه سوداني, جنيه], sdg: [جنيه سوداني, جنيه], ل.ل: [ليرة لبنانية, ليرة], lbp: [ليرة لبنانية, ليرة],
         ل.س: [ليرة سورية, ليرة], syp: [ليرة سورية, ليرة],
         دولار: دولار, يورو: يورو, جنيه: جنيه, ريال: ريال, درهم: درهم, دينار: دينار, ليرة: ليرة}
      unit:
        {"%": [بالمئة, في المئة], ‰: [بالألف, في الألف], °: درجة, °C: [درجة مئوية, درجة سيلسيوس, درجة, سيلسيوس],
         ° C: [درجة مئوية, درجة], °م: [درجة مئوية, درجة], ° م: [درجة مئوية, درجة], م°: [درجة مئوية, درجة],
         °F: [درجة فهرنهايت, فهرنهايت], ° F: [درجة فهرنهايت, فهرنهايت], °ف: [درجة فهرنهايت, فهرنهايت],
         c: [درجة مئوية, سيلسيوس], f: [فهرنهايت, درجة فهرنهايت],
         km: [كيلومتر, كيلو], كلم: [كيلومتر, كيلو], كم: [كيلومتر, كيلو], m: متر, م: متر, cm: [سنتيمتر, سنتي],
         سم: [سنتيمتر, سنتي], mm: [مليمتر, ملي], مم: [مليمتر, ملي], ملم: [مليمتر, ملي], nm: نانومتر, μm: ميكرومتر,
         ft: قدم, mi: ميل, m²: متر مربع, m2: متر مربع, م²: متر مربع, م2: متر مربع, km²: كيلومتر مربع, km2: كيلومتر مربع,
         كم²: كيلومتر مربع, كم2: كيلومتر مربع, كلم²: كيلومتر مربع, كلم2: كيلومتر مربع, cm²: سنتيمتر مربع,
         سم²: سنتيمتر مربع, سم2: سنتيمتر مربع, m³: متر مكعب, m3: متر مكعب, م³: متر مكعب, م3: متر مكعب,
         cm³: سنتيمتر مكعب, سم³: سنتيمتر مكعب, سم3: سنتيمتر مكعب, ha: هكتار,
         kg: [كيلوغرام, كيلو], كغ: [كيلوغرام, كيلو], كغم: [كيلوغرام, كيلو], كلغ: [كيلوغرام, كيلو], كجم: [كيلوغرام, كيلو],
         كج: [كيلوغرام, كيلو], g: غرام, غ: غرام, غم: غرام, جم: غرام, mg: مليغرام, ملغ: مليغرام, ملغم: مليغرام, مغ: مليغرام,
         مجم: مليغرام, ملجم: مليغرام, μg: ميكروغرام, lb: [رطل, باوند], oz: [أونصة, أوقية], l: لتر, ml: [مليلتر, ملي],
         مل: [مليلتر, ملي], h: ساعة, min: دقيقة, s: ثانية, ث: ثانية, ms: ملي ثانية, mph: ميل في الساعة,
         kph: كيلومتر في الساعة, Hz: هرتز, kHz: كيلوهرتز, MHz: ميغاهرتز, GHz: غيغاهرتز, V: فولت, kV: كيلوفولت, W: واط,
         kW: كيلوواط, MW: ميغاواط, mW: ملي واط, GW: غيغاواط, kWh: [كيلوواط ساعة, كيلوواط في الساعة], mAh: ملي أمبير,
         kcal: [سعرة حرارية, كيلو كالوري], dB: ديسيبل, kB: كيلوبايت, MB: [ميغابايت, ميغا], GB: [غيغابايت, غيغا],
         TB: [تيرابايت, تيرا], Mbps: ميغابت في الثانية}
