/// A member that a search by id found, with its frame in the searched part. A zoom animates between two of these.
struct MatchedGeometry {
  let part: any Part
  let id: AnyHashable?
  let frame: Rect
  let isVisible: Bool
  /// The area of the searched part in which the member can show.
  var clip: Rect

  init(of part: some Part, id: AnyHashable?, in context: Context) {
    self.part = part
    self.id = id
    frame = context.viewpoint.toWindow.bounds(of: Rect(context.size))
    clip = context.viewpoint.openArea
    isVisible = !context.visibleArea.isEmpty
  }
}

extension Part {
  /// The parts of one type that this part lists with ids, at any depth.
  package func identifiedMembers(of type: any Part.Type, in context: Context) -> [(id: AnyHashable, part: any Part)] {
    layoutOfCopy(in: context) { $0.type == type }.matches.compactMap { match in match.id.map { ($0, match.part) } }
  }
}
