// Sums, counts in words, and ranges.

const numberFormat = new Intl.NumberFormat("en");
const grouped = (number) => numberFormat.format(number);
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
const sum = (values) => values.reduce((total, value) => total + value, 0);

// Those of some ranges, which are in order, that share anything with another.
// A range has a `first` and a `last`, and both are in it.
function overlapping(ranges, { first, last }) {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ranges[middle].last < first) low = middle + 1;
    else high = middle;
  }
  while (high < ranges.length && ranges[high].first <= last) high++;
  return ranges.slice(low, high);
}
