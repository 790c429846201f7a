# The published LibriSpeech and the measured Earnings-21 word error rates, under OpenAI's English normalizer:
#
#   normwer run benchmarks/published.yaml --data DATA -o OUTPUT
#
# DATA is the folder of public test data. Each gate holds a figure to its two decimals.
format: 1
name: published
profile: whisper-en
read: {format: kaldi}
metrics: wer
# The two sets have different systems.
average: none
report: none

sets:
  - name: librispeech
    reference: librispeech/ref.txt
    hypotheses: librispeech/{system}.txt
    systems: [whisper-large-v3, whisper-tiny, parakeet-tdt-0.6b-v2, deepgram-nova-3]

  - name: earnings21
    reference: earnings21/calls/ref.txt
    hypotheses: earnings21/calls/{system}.txt
    systems: [google, amazon, microsoft, speechmatics, rev-kaldi, rev-espnet, kaldi-librispeech]

gates:
  - {system: whisper-large-v3, at_least: 1.815%, at_most: 1.825%}
  - {system: whisper-tiny, at_least: 7.465%, at_most: 7.475%}
  - {system: parakeet-tdt-0.6b-v2, at_least: 1.685%, at_most: 1.695%}
  - {system: deepgram-nova-3, at_least: 2.495%, at_most: 2.505%}
  - {system: google, at_least: 14.475%, at_most: 14.485%}
  - {system: amazon, at_least: 15.215%, at_most: 15.225%}
  - {system: microsoft, at_least: 13.335%, at_most: 13.345%}
  - {system: speechmatics, at_least: 13.535%, at_most: 13.545%}
  - {system: rev-kaldi, at_least: 12.585%, at_most: 12.595%}
  - {system: rev-espnet, at_least: 12.895%, at_most: 12.905%}
  - {system: kaldi-librispeech, at_least: 50.455%, at_most: 50.465%}
