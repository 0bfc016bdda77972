/// Each motion starts `stagger` seconds after the one before it. With a negative `stagger`, the last motion starts
/// first.
extension [Motion] {
  /// Springs each motion to `target`, one after another.
  public mutating func spring(to target: Double, by spring: Spring, stagger: Double, in context: Context) {
    for index in indices { self[index].spring(to: target, by: spring, after: delay(of: index, stagger), in: context) }
  }

  /// Eases each motion to `target`, one after another.
  public mutating func ease(
    to target: Double, duration: Double, curve: Curve = .easeInOut, stagger: Double, in context: Context
  ) {
    for index in indices {
      self[index].ease(to: target, duration: duration, curve: curve, after: delay(of: index, stagger), in: context)
    }
  }

  private func delay(of index: Int, _ stagger: Double) -> Double {
    Double(stagger < 0 ? count - 1 - index : index) * abs(stagger)
  }
}
