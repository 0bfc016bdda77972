extension Range<Int> {
  /// The first number that `isPast`, as all after it must be too, or else the upper bound.
  package func bisect(_ isPast: (Int) -> Bool) -> Int {
    var (low, high) = (lowerBound, upperBound)
    while low < high {
      let middle = (low + high) / 2
      if isPast(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
