format: 2
name: none
description: Splits on white space and changes nothing else.
examples:
  - same: ["a  b", "a b"]
  - different: [Hello, hello]
