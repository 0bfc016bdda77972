/// Clips and groups resolved commands into the items of a scene, starting again only where a frame first differs.
final class SceneBuilder {
  /// The builder's state just before a command.
  private struct Position {
    var itemCount: Int = 0
    var clip: PixelRect
    /// The command that opened the innermost group.
    var opener: Int?
    /// The command that opened the outermost group with an item. A rectangular clip has none: it only narrows boxes.
    var outermost: Int?
  }

  private(set) var items: [Item] = []
  /// The number of leading items that are kept from the last frame.
  private(set) var keptCount: Int = 0
  /// The last frame's items after the first `keptCount`.
  private(set) var replaced: [Item] = []
  /// One for each command, and one for the end.
  private var positions: [Position] = []

  var lastItems: [Item] { items[..<keptCount] + replaced }

  /// Releases the last frame's items, which may hold sprites and photos.
  func forgetReplaced() {
    replaced.removeAll(keepingCapacity: true)
  }

  /// Builds the items of `commands`, of which the first `unchanged` are as in the last frame.
  func build(_ commands: [Resolved], unchanged: Int, window: PixelRect) {
    let start = unchanged == 0 ? 0 : positions[unchanged].outermost ?? unchanged
    var position = start == 0 ? Position(clip: window) : positions[start]
    positions.removeLast(positions.count - start)
    keptCount = position.itemCount
    replaced.append(contentsOf: items[keptCount...])
    items.removeLast(items.count - keptCount)

    for index in start..<commands.count {
      positions.append(position)
      switch commands[index] {
      case .nothing: break
      case .draws(let role, let footprint):
        let item = Item(role, footprint, clip: position.clip)
        if !item.box.isEmpty { items.append(item) }
      case .opensGroup(let role, let footprint): open(Item(role, footprint, clip: position.clip), at: index, &position)
      case .closesGroup: closeGroup(&position)
      }
      position.itemCount = items.count
    }
    positions.append(position)
  }

  private func open(_ group: Item, at index: Int, _ position: inout Position) {
    position.opener = index
    let isRectangle = group.role == .clip && group.coverageMask == nil && !group.box.isEmpty
    if isRectangle || group.box.isEmpty { position.clip = group.box }
    guard !isRectangle else { return }
    position.outermost = position.outermost ?? index
    items.append(group)
  }

  /// Shrinks the group to what its members touch.
  private func closeGroup(_ position: inout Position) {
    guard let opener = position.opener else { return }
    position = positions[opener]
    let index = position.itemCount
    guard positions[opener + 1].itemCount > index else { return }
    var touched = PixelRect.empty
    for member in index + 1..<items.count { touched = touched.union(items[member].box) }
    touched = touched.intersection(items[index].box)
    items[index].box = touched.isEmpty ? .empty : touched
    items[index].members = items.count - index - 1
  }
}

extension Item {
  fileprivate init(_ role: Role, _ footprint: Footprint, clip: PixelRect) {
    self.init(role: role, box: footprint.bounds.intersection(clip))
    if case .coverageMask(let place) = footprint { (coverageMask, x, y) = (place.coverageMask, place.x, place.y) }
  }
}
