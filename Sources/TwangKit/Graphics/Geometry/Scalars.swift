// Effects import only the kit, so the kit re-exports the C library's elementary functions.
@_exported import func Glibc.acos
@_exported import func Glibc.asin
@_exported import func Glibc.atan2
@_exported import func Glibc.cos
@_exported import func Glibc.exp
@_exported import func Glibc.hypot
@_exported import func Glibc.log
@_exported import func Glibc.pow
@_exported import func Glibc.sin
@_exported import func Glibc.sqrt
@_exported import func Glibc.tan
@_exported import func Glibc.tanh

extension Double {
  /// The nearest number within `range`.
  public func clamped(to range: ClosedRange<Double>) -> Double {
    Swift.min(Swift.max(self, range.lowerBound), range.upperBound)
  }

  /// The number made safe for arithmetic: NaN becomes 0, and any other value is clamped to ±1e15.
  var usableLength: Double { isNaN ? 0 : clamped(to: -1e15...1e15) }

  /// The number `fraction` of the way from this one to `other`.
  public func mixed(with other: Double, by fraction: Double) -> Double {
    self + (other - self) * fraction
  }

  /// How far this number has come from `start` to `end`, from 0 to 1.
  public func progress(from start: Double, to end: Double) -> Double {
    guard start != end else { return self < start ? 0 : 1 }
    return ((self - start) / (end - start)).clamped(to: 0...1)
  }
}
