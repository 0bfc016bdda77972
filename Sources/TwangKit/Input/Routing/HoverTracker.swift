/// Tells the parts under the pointer where it is, also when they move or change beneath it, and finds their cursor.
struct HoverTracker {
  /// Where the pointer hovers.
  var pointer: Point?
  /// The way to the innermost part that knows of the pointer.
  private(set) var capture: TrackedPath?
  /// The way to the innermost part under the pointer.
  private var hoveredPath: [MemberKey]?
  /// The parts that know of the pointer, each with the place that it was told.
  private var told: [(part: PartAddress, point: Point)] = []

  /// Takes the pointer from the parts that are lost.
  mutating func drop(_ loss: TrackedPath.Loss, in root: inout some Part, context: inout Context) {
    capture?.truncate(to: loss.depth)
    hoveredPath = capture?.path
    for (part, _) in told where loss.includes(part) {
      root.send(.hover(nil), to: loss.whereabouts(of: part), in: &context)
    }
    told.removeAll { loss.includes($0.part) }
  }

  /// Brings the parts up to date, and says whether that took any event.
  mutating func update(on snapshot: LayoutSnapshot, in root: inout some Part, context: inout Context) -> Bool {
    let before = told
    told = []
    hoveredPath = nil
    if let pointer {
      let under = snapshot.parts(under: pointer)
      hoveredPath = under[0].address.path
      for (node, part) in under where snapshot.nodes[node].inputs.contains(.hover) {
        told.append((part, part.toLocal.apply(to: pointer)))
      }
    }
    capture = told.first.map { TrackedPath($0.part.path, in: snapshot) }
    let left = before.filter { old in !told.contains { $0.part.path == old.part.path } }
    let moved = told.filter { new in !before.contains { $0.part.path == new.part.path && $0.point == new.point } }
    for (part, _) in left { root.send(.hover(nil), to: part, in: &context) }
    for (part, point) in moved { root.send(.hover(point), to: part, in: &context) }
    return !left.isEmpty || !moved.isEmpty
  }

  /// The choice of the innermost part under the pointer that makes one.
  func cursor(in snapshot: LayoutSnapshot) -> CursorShape? {
    guard let hoveredPath else { return nil }
    return snapshot.nodes(along: hoveredPath).reversed().lazy.compactMap { snapshot.nodes[$0].cursor }.first
  }
}
