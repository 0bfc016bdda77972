/// Sends hover events to the parts under the pointer, and finds their cursor. It also sends events when parts move or
/// change under a stationary pointer.
struct HoverTracker {
  /// Where the pointer hovers.
  var pointer: Point?
  /// The path to the innermost part in `told`.
  private(set) var capture: TrackedPath?
  /// The path to the innermost part under the pointer.
  private var hoveredPath: [MemberKey]?
  /// The parts that are being hovered, each with the last position that it was sent.
  private var told: [(part: PartAddress, point: Point)] = []

  /// Ends the hover for the parts that are lost.
  mutating func drop(_ loss: TrackedPath.Loss, in root: inout some Part, context: inout Context) {
    capture?.truncate(to: loss.depth)
    hoveredPath = capture?.path
    for (part, _) in told where loss.includes(part) {
      root.send(.hover(nil), to: loss.whereabouts(of: part), in: &context)
    }
    told.removeAll { loss.includes($0.part) }
  }

  /// Sends hover events to the parts whose hover has changed, and returns whether any event was sent.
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

  /// The cursor of the innermost part under the pointer that chooses one.
  func cursor(in snapshot: LayoutSnapshot) -> CursorShape? {
    guard let hoveredPath else { return nil }
    return snapshot.nodes(along: hoveredPath).reversed().lazy.compactMap { snapshot.nodes[$0].cursor }.first
  }
}
