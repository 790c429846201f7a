# The characters that may stand for each other where they sound alike: the 6,763 in common use, which are
# those of this range that the national standard's encoding has.
first: 一
last: 鿿
encoding: gb2312
