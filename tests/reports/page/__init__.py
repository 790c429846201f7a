"""The HTML report in real browsers. As a package, its tests share one start of each."""
