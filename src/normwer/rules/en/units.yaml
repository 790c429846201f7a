# The currencies and units of English. Not a profile: forms.yaml builds on it.
format: 2
extends: basic
steps:
  - name: numbers
    type: rules
    before: lowercase
    language: en
    plurals: inflect
    tidy: {" and ": " ", ",": "", "-": " "}

    nouns:
      currency:
        $: dollar(s)
        US$: [us dollar(s), dollar(s)]
        C$: [canadian dollar(s), dollar(s)]
        A$: [australian dollar(s), dollar(s)]
        HK$: [hong kong dollar(s), dollar(s)]
        NZ$: [new zealand dollar(s), dollar(s)]
        S$: [singapore dollar(s), dollar(s)]
        CA$: [canadian dollar(s), dollar(s)]
        AU$: [australian dollar(s), dollar(s)]
        NT$: [taiwan dollar(s), new taiwan dollar(s), dollar(s)]
        R$: [real/reais, brazilian real/brazilian reais]
        £: [pound(s), pound(s) sterling, quid/quid]
        €: euro(s)
        ¥: [yen/yen, yuan/yuan]
        ₹: rupee(s)
        ₩: won/won
        ₽: ruble(s)
        ₪: shekel(s)
        ₦: naira/naira
        ₱: peso(s)
        ₺: lira/lira
      cent: {$: &cent cent(s), US$: *cent, C$: *cent, A$: *cent, HK$: *cent, €: *cent, £: [penny/pence, p/p],
        R$: centavo(s), ₹: paisa/paise, ₽: kopeck(s), NZ$: *cent, S$: *cent, CA$: *cent, AU$: *cent, USD: *cent,
        EUR: *cent, CAD: *cent, AUD: *cent, NZD: *cent, SGD: *cent, HKD: *cent, GBP: [penny/pence, p/p]}
      # Not those that are mostly something else before a number, as TRY and ILS are.
      code: {USD: [us dollar(s), dollar(s), united states dollar(s)], EUR: euro(s), GBP: [pound(s), pound(s) sterling, british pound(s)],
        CHF: [swiss franc(s), franc(s)], JPY: [yen/yen, japanese yen/japanese yen],
        CNY: [yuan/yuan, chinese yuan/chinese yuan, renminbi/renminbi], RMB: [rmb/rmb, yuan/yuan, renminbi/renminbi],
        CAD: canadian dollar(s), AUD: australian dollar(s), NZD: new zealand dollar(s), HKD: hong kong dollar(s),
        SGD: singapore dollar(s), TWD: [taiwan dollar(s), new taiwan dollar(s)], INR: [rupee(s), indian rupee(s)],
        Rs: rupee(s), Rs.: rupee(s), PKR: [pakistani rupee(s), rupee(s)], MXN: [mexican peso(s), peso(s)],
        ARS: [argentine peso(s), peso(s)], CLP: [chilean peso(s), peso(s)], COP: [colombian peso(s), peso(s)],
        PHP: [philippine peso(s), peso(s)], BRL: [real/reais, brazilian real/brazilian reais],
        NOK: [norwegian krone(r), krone(r)], SEK: [swedish krona/swedish kronor, krona/kronor],
        DKK: [danish krone(r), krone(r)], PLN: [zloty(s), polish zloty(s)], CZK: [czech koruna(s), koruna(s)],
        HUF: [forint(s), hungarian forint(s)], RUB: [ruble(s), russian ruble(s)], KRW: [won/won, korean won/korean won],
        ZAR: [rand/rand, south african rand/south african rand], AED: dirham(s), SAR: [riyal(s), saudi riyal(s)],
        THB: [baht/baht, thai baht/thai baht], IDR: rupiah/rupiah, MYR: ringgit/ringgit, NGN: naira/naira}
      # Units whose case matters: mW is not MW.
      unit: {$: dollar(s), €: euro(s), £: pound(s), ¢: cent(s), °: degree(s), ‰: per mille/per mille,
        °C: [degree(s) celsius, degree(s) c, degree(s) centigrade, celsius/celsius],
        °F: [degree(s) fahrenheit, degree(s) f, fahrenheit/fahrenheit],
        ° C: degree(s) celsius, ° F: degree(s) fahrenheit,
        mm: millimeter(s), nm: [nanometer(s), nautical mile(s)], μm: [micrometer(s), micron(s)], ms: millisecond(s), ns: nanosecond(s),
        m²: square meter(s), m2: square meter(s), m³: cubic meter(s), m3: cubic meter(s), m/s: meter(s) per second,
        mi: mile(s), ha: hectare(s), mW: milliwatt(s), MW: megawatt(s), mV: millivolt(s), mA: milliamp(s),
        Mb: megabit(s), Gb: gigabit(s), kb: [kilobit(s), kilobyte(s)], MB: [megabyte(s), meg(s)], GB: [gigabyte(s), gig(s)],
        KB: kilobyte(s), kB: kilobyte(s), TB: terabyte(s), gb: gigabyte(s), mb: megabyte(s),
        sec: second(s), gal: gallon(s), pt: [point(s), pint(s)], qt: quart(s), cal: calorie(s), Ah: amp hour(s), AH: amp hour(s),
        mM: millimolar/millimolar, MM: [millimeter(s), million/million], μL: microliter(s),
        cc: [cc/cc, cubic centimeter(s)], Pa: pascal(s), Ω: ohm(s), bp: [basis point(s), bip(s)],
        IU: [international unit(s), unit(s), i u/i u], NM: [nautical mile(s), mile(s)], ng: nanogram(s), pg: picogram(s),
        kN: kilonewton(s), kn: knot(s), MPa: megapascal(s), mo: month(s), gm: gram(s), deg: degree(s),
        μs: microsecond(s), Nm: newton meter(s), Mbit: megabit(s), Gbit: gigabit(s), kDa: kilodalton(s),
        yo: &age [yo/yo, year(s) old], y/o: *age}
      long_unit: {km: kilometer(s), cm: centimeter(s), kg: [kilogram(s), kilo(s)], mg: milligram(s), mcg: [microgram(s), mic(s)],
        μg: microgram(s), ml: [milliliter(s), mil(s)], dl: deciliter(s), lb: pound(s), lbs: pound(s), oz: ounce(s),
        fl oz: fluid ounce(s), ft: foot/feet, yd: yard(s), yds: yard(s), cwt: hundredweight/hundredweight, tsp: teaspoon(s), tbsp: tablespoon(s),
        km²: &square square kilometer(s), km2: *square, sq km: *square, sq mi: square mile(s), sq. mi: square mile(s), mi²: square mile(s),
        sq ft: &feet square foot/square feet, sq. ft: *feet, ft²: *feet, sq m: square meter(s),
        cm²: square centimeter(s), cm³: cubic centimeter(s), cu ft: cubic foot/cubic feet,
        /mi²: &sparse [per square mile/per square mile, per square miles/per square miles], /mi2: *sparse,
        /km²: &density [per square kilometer/per square kilometer, per square kilometers/per square kilometers], /km2: *density, /sq mi: *sparse,
        mph: [mile(s) per hour, mile(s) an hour], km/h: &speed [kilometer(s) per hour, kilometer(s) an hour], kph: *speed,
        kmh: *speed, mpg: mile(s) per gallon, rpm: [rpm/rpm, revolution(s) per minute], bpm: beat(s) per minute,
        hz: hertz/hertz, khz: kilohertz/kilohertz, mhz: megahertz/megahertz, ghz: gigahertz/gigahertz,
        kw: kilowatt(s), gw: gigawatt(s), kwh: kilowatt hour(s), mwh: megawatt hour(s), gwh: gigawatt hour(s),
        kv: [kv/kv, kilovolt(s)], mah: milliamp hour(s), hp: horsepower/horsepower, db: decibel(s), kcal: kilocalorie(s),
        kj: kilojoule(s), kpa: kilopascal(s), psi: [psi/psi, pound(s) per square inch], mmhg: &mercury millimeter(s) of mercury,
        mm hg: *mercury,
        mg/dl: milligram(s) per deciliter, mg/kg: milligram(s) per kilogram, mmol: millimole(s), ppm: part(s) per million,
        kbps: kilobit(s) per second, mbps: megabit(s) per second, gbps: gigabit(s) per second, fps: frame(s) per second,
        bps: [basis point(s), bip(s), bit(s) per second], min: minute(s), hr: hour(s), yr: year(s),
        mins: minute(s), secs: second(s), hrs: hour(s), yrs: year(s),
        wk: week(s), wks: week(s), mos: month(s), pts: point(s), ppt: [percentage point(s), point(s)],
        meq: milliequivalent(s), μmol: micromole(s), umol: micromole(s), nmol: nanomole(s), pmol: picomole(s),
        miu: milli international unit(s), ug: microgram(s), kt: [knot(s), karat(s), kiloton(s)], kts: knot(s),
        hpa: hectopascal(s), inhg: inch of mercury/inches of mercury, fpm: foot per minute/feet per minute,
        mi2: square mile(s), ft2: *feet, sqft: *feet, cm2: square centimeter(s), cm3: cubic centimeter(s),
        km³: &cubic cubic kilometer(s), km3: *cubic, twh: terawatt hour(s), bbl: barrel(s), bpd: barrel(s) per day,
        bn: billion/billion, mn: million/million, pct: percent/percent}
