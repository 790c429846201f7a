# Arabic numbers, ordinals, dates and times. Their words are in numerals.yaml, and the profile is ../ar.yaml.
#
# A rule gives its nominative readings first, since only so many are kept.
format: 2
extends: numerals.yaml
steps:
  - name: numbers
    parts:
      # Prefixes make one word with the number, so each rule takes them in, as the group p.
      clitic: '(?:{start}(?<!\b\p{L}\.)(?P<p>(?:و[ ]?|ف)?(?:[بك]?ال|لل|[بلك])|[وف])[ ]?)?'
      article: '.*(?:ال|لل)'
      # A noun with the article or a possessive ending, which an ordinal may follow.
      definite_noun: '(?:\b[وف]?(?:[بك]?ال|لل)\p{L}{2,20}|\p{L}{2}(?:ه|ها|هم|نا))[ ]'
      # The first letter of a word that is neither definite nor a particle.
      indefinite_noun: '(?!ال|[وبل]|(?:{particle}|{time_word})\b)\p{Arabic}'
      the_hour: 'ساع[ةه][ ]'
      # The numbers after which م is no metre.
      a_year: '(?<![\d.,])(?:19|20)\d\d|(?:عام|سن[ةه]|قرن)[ ]\d{1,4}|\d[/-]\d\d?[/-]\d{2,4}|\d{4}[/-]\d\d?[/-]\d\d?'
      a_time: '\d:\d\d|{the_hour}{hour}(?:\.\d\d)?'
      lone_letter: '(?![\p{L}\p{N}/]|\.\p{L}\b)'
    rules:
      - name: date
        entity: date
        match: |-
          (?x) {clitic}
          (?P<d> {day} (?P<mark>[./-]) {month_number} (?P=mark) \d{4}
               | {day} / {month_number} / \d\d | (?=\d\d.\d\d) {day} \. {month_number} \. \d\d
               | \d{4} (?P<mark>[/-]) {month_number} (?P=mark) {day} ) (?![./-]?\d)
        say: ["{p:clitic}{d:date}", "{p:clitic}{d:series}"]
        example: 24/12/2020 -> اربعه وعشرون ديسمبر الفان وعشرون
      - name: day
        kind: number
        entity: date
        match: '{clitic}(?<![\d.,:/])(?P<n>{day})'
        followed_by: [" {month_name}"]
        say:
          - when: {p: "{article}"}
            say: ["{p}{n:day:without_article}"]
          - "{p:clitic}{n:day}"
        example: 3 مايو -> ثلاثه مايو
      # 10.30 is a time only beside a word of time.
      - name: time
        entity: time
        match: |-
          (?x) {clitic}
          (?P<t> {hour}:{minute}(?::{minute})? (?!:?\d)
               | (?<={the_hour}) {hour}\.{minute} (?![.,]?\d)
               | {hour}\.{minute} (?=[ ]{time_word}\b) )
        say:
          - when: {p: "{article}"}
            say: ["{p}{t:clock:without_article}", "{p}{t:clock:inflected:without_article}"]
            only: true
          - "{p:clitic}{t:clock}"
          - "{p:clitic}{t:clock:oblique}"
          - "{p:clitic}{t:series:inflected}"
          - "{p:clitic}{t:clock:inflected}"
        example: 3:30 -> الثالثه والنصف
      - name: half of the day
        entity: time
        match: |-
          (?x) (?<={a_time}) [ ]? (?P<half> [صم] {lone_letter} )
             | (?<=\b{hour}|\d[:.]\d\d) [ ]? (?P<half> ص {lone_letter} (?![ .]{1,2}\d) | (?i:[ap]\.?m\b) )
        say: ["{half:half_day}"]
        example: 3:30 م -> الثالثه والنصف مساء
      - name: era
        entity: date
        match: |-
          (?x) (?<={a_year}) [ ]? (?P<era>م) {lone_letter}
             | (?<=\d) [ ]? (?: (?P<era>ه) {lone_letter} | (?P<era>[قب](?:\.[ ]?|[ ])م) {end} )
        say: ["{era:era}"]
        example: 1445هـ -> الف واربعمئه وخمسه واربعون هجري
      - name: page
        match: '(?<![\p{L}.])ص\.?'
        followed_by: ["{digits}"]
        say: [صفحة, الصفحة, ص]
        example: ص 12 -> صفحه اثنا عشر
      - name: fraction
        entity: number
        match: '{clitic}(?P<f>{fraction})'
        say: ["{p:clitic}{f:fraction}", "{p:clitic}{f:fraction:inflected}", "{p:clitic}{f:date}",
              "{p:clitic}{f:series:inflected}"]
        example: 2 1/2 -> اثنان ونصف
      # A number that counts the next word is no ordinal.
      - name: number
        entity:
          - {when: {n: '(?:1[5-9]|20)\d\d(?<![5-8]00)'}, entity: date}
          - number
        match: |-
          (?x) {clitic} (?P<n> {decimal} | (?<![\p{L}\p{N}\p{M}\p{P}%])\.\d++ )
          (?: (?<!{definite_noun}\d{1,9}) (?=[ ](?P<counted>{indefinite_noun})) )?
        say:
          - "{p:clitic}{n:integer_digits:as_cardinal}"
          - when: {p: "{article}"}
            say: ["{p}{n:integer_digits:with_article:without_article}"]
          - when: {counted: "", p: "(?!{article}$).*"}
            say: ["{p:clitic}{n:integer_digits:as_ordinal}"]
          - "{p:clitic}{n:number}"
        code: "{digits}"
        example: 42 -> اثنان واربعون
    forms:
      # A lone ف is also how في is written in Egypt.
      clitic: [{say: ["{0}"]}, {match: ف, say: ["في "]}]
      integer_digits: [{match: '[1-9]\d*|{grouped}', say: ["{0:bare}"]}]
      as_cardinal:
        - {match: '\d{16,}', say: ["{0:each.digit}"]}
        - {say: ["{0:formal}"]}
        - {match: '\d{3,}', say: ["{0:library_cardinal}"]}
        - {say: ["{0:whole}", "{0:whole:oblique}"]}
      as_ordinal:
        - {match: '\d\d?', say: ["{0:either_nth:inflected}"]}
        - {match: '1?\d', say: ["{0:either_nth:without_article:inflected}"]}
        - {match: "1", say: [الواحدة]}
        - {match: '\d{3,}', say: ["{0:library_ordinal}", "{0:either_nth:either_case}"]}
      with_article: [{say: ["{0:either_nth:inflected}", "{0:spell:definite:inflected}"]}]
      number:
        - {match: '[1-9]\d{0,14}', say: ["{0:whole:inflected}", "{0:amount:either_case}"], only: true}
        - {say: ["{0:amount}", "{0:amount:oblique}", "{0:amount:inflected}"], only: true}
      between:
        - {match: "-", say: [إلى, حتى, مقابل, ناقص]}
        - {match: ":", say: [إلى, مقابل]}
        - {match: "[x×]", say: [في, ضرب]}

      day:
        - {say: ["{0:unpadded:formal:inflected}", "{0:unpadded:formal:either_case} من (|شهر)"]}
        - {say: ["{0:unpadded:nth:either_case} (من|من شهر|)"]}
        - {match: "0?1", say: [أول, الفاتح من, فاتح, غرة]}
      short_day: [{say: ["{0:unpadded:formal:either_case}", "{0:unpadded:nth:either_case} من"]}]
      date:
        - {match: '(?P<y>\d{4})\D(?P<m>\d+)\D(?P<d>\d+)', say: ["{0:day_first:date}"], only: true}
        - {match: '(?P<d>{day})/(?P<m>{month_number})', say: ["{d:day} {m:unpadded:month}"], only: true}
        - match: '(?P<d>\d+)\D(?P<m>\d+\D1[34]\d\d)'
          say: ["{d:short_day} {m:hijri_date}"]
        - match: '(?P<d>\d+)\D(?P<m>\d+)\D(?P<y>\d+)'
          say:
            - "{d:short_day} {m:unpadded:month} (|عام|سنة) {y:year_number:either_case}"
            - "{0:plain_date:inflected}"
            - "{d:unpadded:nth:oblique} من (|شهر) {m:unpadded:month} (|عام|سنة|من عام|لعام|لسنة) {y:year_number:oblique}"
          only: true
      day_first: [{match: '(?P<y>\d+)\D(?P<m>\d+)\D(?P<d>\d+)', say: ["{d}.{m}.{y}"], only: true}]
      hijri_date: [{match: '(?P<m>\d+)\D(?P<y>\d+)', say: ["{m:unpadded:hijri_month} (|عام|سنة) {y:formal:either_case}"]}]
      # The month is often said as a number.
      plain_date:
        - match: '(?P<d>\d+)\D(?P<m>\d+)\D(?P<y>\d+)'
          say: ["{d:unpadded:formal} ({m:unpadded:formal}|{m:unpadded:month}) {y:year_number}"]
      year_number: [{match: '0\d+', say: ["{0:each.digit}"], only: true}, {say: ["{0:formal}"]}]
      era:
        - {match: م, say: [ميلادي, "", ميلادية, للميلاد, ميلاديا, م, متر, مترا]}
        - {match: ه, say: [هجري, "", هجرية, للهجرة, هجريا, من الهجرة, ه]}
        - {match: ق.+, say: [قبل الميلاد]}
        - {match: ب.+, say: [بعد الميلاد]}

      clock:
        - match: '(?P<h>\d+)(?:\D00)+'
          say: ["{h:hour} (|تماما)", "{h:hour_of_12:hour_name} {h:part_of_day}", "{h:noon}"]
          only: true
        - match: '(?P<h>\d+)\D(?P<m>\d\d)(?::00)?'
          say:
            - "{h:hour} {m:past}"
            - "{h:next_hour_of_12:hour} إلا {m:minutes_left:to}"
            - "{h:hour_of_12:hour_name} {m:past} {h:part_of_day}"
            - "{h:next_hour_of_12:hour_name} إلا {m:minutes_left:to} {h:part_of_day}"
        - match: '(?P<h>\d+):(?P<m>\d\d):(?P<s>\d\d)'
          say:
            - "{h:hour} {m:and_minutes} و{s:unpadded:seconds}"
            - "{h:unpadded:hours} {m:and_minutes} و{s:unpadded:seconds}"
      hour:
        - {say: ["{0:unpadded:hour_name}", "{0:unpadded:formal}", "{0:hour_of_12:hour_name}", "{0:hour_of_12:formal}"]}
        - {match: "0?1|13", say: [واحدة, وحدة]}
      hour_name:
        - {match: "1", say: [الواحدة], only: true}
        - {match: "20", say: [العشرون], only: true}
        - {say: ["{0:nth:feminine_nth}"]}
      noon: [{match: "12", say: [منتصف النهار]}, {match: "0?0|24", say: [منتصف الليل]}]
      # Only the 24-hour clock tells it.
      part_of_day:
        - {match: '0[1-9]', say: [صباحا]}
        - {match: '1[2-4]', say: [ظهرا, بعد الظهر]}
        - {match: '1[5-7]', say: [عصرا, بعد الظهر, مساء]}
        - {match: '1[89]|2\d|00', say: [مساء, ليلا]}
      half_day:
        - {match: '(?i)ص|a.+', say: [صباحا, في الصباح, الصبح, فجرا, "{0}"]}
        - {match: '(?i)م|p.+', say: [مساء, مساءا, في المساء, ظهرا, بعد الظهر, عصرا, ليلا, "{0}"]}
      past:
        - {say: ["و(ال|){0:part_of_hour}", "{0:and_minutes}", "و{0:plain}", "والدقيقة {0:unpadded:nth:feminine_nth}"]}
        - {match: "25", say: [ونصف إلا خمسة]}
        - {match: "35", say: [ونصف وخمسة]}
      to: [{say: ["(ال|){0:part_of_hour}", "{0:part_of_hour}ا", "{0:minutes}", "{0:spell}"]}]
      and_minutes: [{match: "00", say: [""], only: true}, {say: ["و{0:unpadded:minutes}"]}]
      hours:
        - {match: "1", say: [ساعة, ساعة واحدة], only: true}
        - {match: "2", say: [ساعتان, ساعتين], only: true}
        - {match: "{few}", say: ["{0:feminine_first} ساعات"], only: true}
        - {say: ["{0:feminine_first} ساعة"]}
      minutes:
        - {match: "1", say: [دقيقة, دقيقة واحدة], only: true}
        - {match: "2", say: [دقيقتان, دقيقتين], only: true}
        - {match: "{few}", say: ["{0:feminine_first} دقائق"], only: true}
        - {say: ["{0:feminine_first} دقيقة"]}
      seconds:
        - {match: "1", say: [ثانية, ثانية واحدة], only: true}
        - {match: "2", say: [ثانيتان, ثانيتين], only: true}
        - {match: "{few}", say: ["{0:feminine_first} (ثوان|ثواني)"], only: true}
        - {say: ["{0:feminine_first} ثانية"]}
      feminine_first: [{say: ["{0:formal:feminine}", "{0:formal}"]}]
    tables:
      particle: [في, من, على, عن, إلى, الى, مع, أو, او, ثم, عند, حتى, هو, هي, هذا, هذه]
      time_word: [صباحا, مساء, مساءا, ظهرا, عصرا, فجرا, ليلا, بتوقيت, ص]
      part_of_hour: {15: ربع, 20: ثلث, 30: نصف}
      # As in Egypt and the Gulf, in the Levant and Iraq, and in North Africa.
      month:
        {1: [يناير, كانون الثاني, جانفي], 2: [فبراير, شباط, فيفري], 3: [مارس, آذار], 4: [أبريل, نيسان, أفريل],
         5: [مايو, أيار, ماي], 6: [يونيو, حزيران, يونيه, جوان], 7: [يوليو, تموز, يوليه, يوليوز, جويلية],
         8: [أغسطس, آب, غشت, أوت], 9: [سبتمبر, أيلول, شتنبر], 10: [أكتوبر, تشرين الأول],
         11: [نوفمبر, تشرين الثاني, نونبر], 12: [ديسمبر, كانون الأول, دجنبر]}
      hijri_month:
        {1: [محرم, المحرم], 2: صفر, 3: ربيع الأول, 4: [ربيع الآخر, ربيع الثاني], 5: [جمادى الأولى, جمادى الأول],
         6: [جمادى الآخرة, جمادى الثانية, جمادى الثاني], 7: رجب, 8: شعبان, 9: رمضان, 10: شوال,
         11: [ذو القعدة, ذي القعدة], 12: [ذو الحجة, ذي الحجة]}
      # The first word of each, also as it is written without a hamza.
      month_name:
        [يناير, فبراير, مارس, أبريل, إبريل, ابريل, مايو, يونيو, يونيه, يونية, يوليو, يوليه, يولية, أغسطس, اغسطس, سبتمبر,
         أكتوبر, اكتوبر, نوفمبر, ديسمبر, كانون, شباط, آذار, اذار, نيسان, أيار, ايار, حزيران, تموز, آب, اب, أيلول, ايلول,
         تشرين, جانفي, فيفري, أفريل, افريل, ماي, جوان, جويلية, يوليوز, أوت, اوت, غشت, شتنبر, نونبر, دجنبر, محرم, صفر,
         ربيع, جمادى, جمادي, رجب, شعبان, رمضان, شوال, ذو القعدة, ذي القعدة, ذو الحجة, ذي الحجة]
    entity_words:
      - {name: months after a day, after: date, match: '\D*\d\d?', entity: date, words: ["{month_name}"]}
      - {name: months before a year, before: date, match: '\d{4}', entity: date, words: ["{month_name}"]}
      - {name: times of day, after: [number, time], entity: time, words: ["{time_word}"]}
