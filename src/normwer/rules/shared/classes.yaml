# Classes of text that any rule may name, as {capitalized}. A step's own part or table of the same name wins.
# A lock does not copy them, so a change to one needs a new SCORER_VERSION.

word: '\p{L}[\p{L}\p{M}]*'
capitalized: '\p{Lu}\p{Ll}+(?:\p{Lu}\p{Ll}+)*'
uncapitalized: '\b\p{Ll}[\p{L}\p{M}]*'
capitals: '\b\p{Lu}{2,}\b'
digits: '\d+'
number: '\d+(?:[.,]\d+)*'

# One character of a script that is written without spaces. All lie above U+0DFF, which is far quicker to test.
unspaced: '[^\x00-\u0dff](?<={unspaced_syllable}|{unspaced_letter})'
unspaced_syllable: '[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Yi}]'
unspaced_letter: '[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]'
# Korean has spaces, but writers disagree on where, so its syllables are counted as Chinese characters are.
syllable: '{unspaced_syllable}|\p{Hangul}'
counted_alone: '{syllable}|{unspaced_letter}'
