/// A drawing that is rendered into a picture of its own, which is then bent, blurred or seen through glass.
package struct FilteredGroup: Hashable, Sendable {
  package enum Filter: Hashable, Sendable {
    case warp(Mesh)
    /// Content that reaches `limit` counts as going on beyond it, so a page does not fade at the window's edge.
    case blur(radius: Double, limit: Rect)
    /// Only what is seen through the glass, with `backdrop` behind it. The content is also recorded as usual.
    case glass(Glass, backdrop: Color, limit: Rect)
  }

  package let filter: Filter
  /// The drawing, in the filter's coordinates. The group's command maps those to the window.
  package var content: DisplayList
}

extension DisplayList {
  /// The commands with the content of each warp and blur after it, as it would lie without its filter.
  package var flattened: DisplayList {
    guard contains(where: { $0.group != nil }) else { return self }
    return flatMap { command -> DisplayList in
      guard let group = command.group else { return [command] }
      if case .glass = group.filter { return [command] }
      return [command] + group.content.flattened.map { $0.then(command.transform) }
    }
  }
}

extension Command {
  package var group: FilteredGroup? {
    if case .filtered(let group) = operation { group } else { nil }
  }
}
