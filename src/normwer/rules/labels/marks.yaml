# What the metric `punctuation` counts, in every profile. This file is not a profile.

# The characters of each mark. Hyphens, apostrophes and single quotes are parts of words, and brackets mostly hold notes.
marks:
  period: ".。．｡।॥۔։።။។"
  comma: ",，、､،፣၊՝"
  question: "?？¿؟፧\u037e"
  exclamation: "!！¡"
  colon: ":：፥፦"
  semicolon: ";；؛፤\u0387"
  ellipsis: "…⋯"
  dash: "—–―"
  quote: "\"“”„«»「」『』＂"

# The dot after one of these is its own, in any letter case. So is that after an initial, and that of U.S. or z.B.
# Leave out what is also a word in some language, as "mar" and "no" are.
abbreviations:
  en: [mr, mrs, ms, messrs, dr, drs, prof, sr, jr, st, mt, capt, lt, sgt, gov, hon, inc, corp, co, ltd, bros, dept, univ, ave, blvd, rd,
    gen, rev, sen, rep, col, lb, lbs, oz, ft, sq, hrs, vol, tel, vs, etc, approx,
    cf, viz, jan, feb, apr, aug, sep, sept, oct, nov, dec]
  de: [hr, fr, nr, str, ca, bzw, usw, evtl, ggf, inkl, vgl, sog, mio, mrd, jh, chr, okt, z]
  fr: [mme, mlle, mgr, av, bd, env, janv, févr, déc]
  es: [sra, srta, dra, ud, uds, avda, pág, núm, aprox, ee, uu, dña]
  pt: [exmo, exma, ltda, séc]
  it: [dott, avv, ecc, pag]
  nl: [dhr, mevr, bijv, enz]
  ru: [г, гг, т, д, п, е, ул, им, руб, коп, тыс, млн, млрд, др, пр, см, проф]
  hi: [डॉ, प्रो]

# Capital letters that are words, and so no initials.
lone_capitals: [I]
