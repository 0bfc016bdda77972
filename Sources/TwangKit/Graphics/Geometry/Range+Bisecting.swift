extension Range<Int> {
  /// Finds by binary search the first number for which `isPast` is true, or returns the upper bound if there is none.
  /// Once `isPast` is true for a number, it must be true for all later numbers.
  package func bisect(_ isPast: (Int) -> Bool) -> Int {
    var low = lowerBound
    var high = upperBound
    while low < high {
      let middle = (low + high) / 2
      if isPast(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
