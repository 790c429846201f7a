format: 2
name: sr
description: Serbian. Cyrillic is written in Latin letters.
depth: numbers
extends: hr
steps:
  - name: numbers
    sources: [{cldr: sr_Latn}, {cldr: sr}]
    tables:
      sign:
        {",": &mark [zarez, zapeta, cela, celih, koma, tačka], ".": *mark,
         "%": [posto, odsto, procenata, procenta, procenat]}
  # The two alphabets match letter for letter, and recognizers write either.
  - name: letters
    type: unicode
    after: lowercase
    form: NFC
    characters:
      {а: a, б: b, в: v, г: g, д: d, ђ: đ, е: e, ж: ž, з: z, и: i, ј: j, к: k, л: l, љ: lj, м: m, н: n, њ: nj, о: o,
       п: p, р: r, с: s, т: t, ћ: ć, у: u, ф: f, х: h, ц: c, ч: č, џ: dž, ш: š}
examples:
  - same: ["25", dvadeset pet, двадесет пет]
  - same: [Љубав, ljubav]
  - same: ["3. маја", трећег маја]
