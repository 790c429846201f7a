format: 1
name: demo
description: Two made-up systems on an English and a Chinese set.
output: results

systems: [aspen, birch]
read: {format: kaldi}
significance: {seed: 7}
average: mean

sets:
  - name: meetings
    profile: meetings.yaml
    reference: meetings/ref.txt
    hypotheses: meetings/{system}.txt
    read: {metadata: meetings/speakers.csv}
    metrics: [wer, ser]
    by: speaker

  - name: news
    profile: zh
    reference: news/ref.txt
    hypotheses: news/{system}.txt
    metrics: [cer, ser]

gates:
  - set: meetings
    at_most: 15%
