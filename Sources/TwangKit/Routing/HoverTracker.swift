/// Tells the parts under the pointer where it is, also when they move or change beneath it, and finds their cursor.
struct HoverTracker {
  /// Where the pointer hovers.
  var pointer: Point?
  private var under: [PartAddress] = []
  /// The parts that know of the pointer, each with the place that it was told.
  private var told: [(part: PartAddress, point: Point)] = []
  private var trail = Trail()

  var isIdle: Bool { pointer == nil && under.isEmpty }

  /// Takes the pointer from the parts that have gone or shifted, and says whether there were any.
  mutating func dropLostParts(in root: inout some Part, context: inout Context, isThorough: Bool) -> Bool {
    guard let loss = trail.follow(in: root, context: context, isThorough: isThorough) else { return false }
    for place in told.flatMap({ loss.whereabouts(of: $0.part) ?? [] }) {
      root.send(.hover(nil), to: place, in: &context)
    }
    told.removeAll { loss.whereabouts(of: $0.part) != nil }
    under.removeAll { loss.whereabouts(of: $0) != nil }
    return true
  }

  /// Brings the parts up to date, and says whether that took any event.
  mutating func update(_ root: inout some Part, context: inout Context) -> Bool {
    let before = told
    under = []
    told = []
    if let pointer {
      under = root.parts(under: pointer, in: &context)
      told = under.filter { root.wishes(of: $0, in: &context).inputs.contains(.hover) }.map {
        ($0, $0.inward.apply(to: pointer))
      }
    }
    trail = Trail(told.first?.part.path ?? [])
    _ = trail.follow(in: root, context: context)
    let left = before.filter { old in !told.contains { $0.part.path == old.part.path } }
    let moved = told.filter { new in !before.contains { $0.part.path == new.part.path && $0.point == new.point } }
    for (part, _) in left { root.send(.hover(nil), to: part, in: &context) }
    for (part, point) in moved { root.send(.hover(point), to: part, in: &context) }
    return !left.isEmpty || !moved.isEmpty
  }

  func cursor(in root: inout some Part, context: inout Context) -> CursorShape? {
    for part in under {
      if let cursor = root.wishes(of: part, in: &context).cursor { return cursor }
    }
    return nil
  }
}
