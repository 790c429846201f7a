# The profile for each tag or name that the library of language tags would take for another, or not know.
# Whisper's codes.
jv: jw
fil: tl
nb: "no"
# Common Voice and the vendors mean Cantonese by these.
zh-hk: yue
zh-mo: yue
zh-hant-hk: yue
zh-hant-mo: yue
# Other names in Whisper, Common Voice and FLEURS.
myanmar: my
haitian creole: ht
mandarin chinese: zh
cantonese chinese: yue
sorani kurdish: ckb
sorani-kurdish: ckb
# Seamless and NLLB name one variety of each.
pbt: ps
fuv: ff
# Spoken Arabic: Egyptian, Moroccan, Levantine, Iraqi, Najdi, Gulf, Tunisian and Algerian.
arz: ar
ary: ar
apc: ar
acm: ar
ars: ar
afb: ar
aeb: ar
arq: ar
