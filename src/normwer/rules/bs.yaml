format: 2
name: bs
description: Bosnian.
depth: numbers
extends: hr
steps:
  - name: numbers
    # CLDR's Bosnian does not inflect its thousands, so the default is Croatian with other words for them.
    sources: [{cldr: hr, gives: [cardinal, year]}, {cldr: bs}]
    tables:
      sign: {"%": [posto, odsto, procenata, procenta, procenat]}
      opening: {tisuću: [hiljadu, hiljada, jedna hiljada], jedan milijun: [milion, jedan milion]}
      variant: {tisuću: hiljadu, tisuće: hiljade, tisuća: hiljada, milijun: milion, milijuna: miliona}
examples:
  - same: ["25", dvadeset pet]
  - same: ["3. maja", trećeg maja]
