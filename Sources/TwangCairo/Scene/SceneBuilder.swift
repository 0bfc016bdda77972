import TwangKit

/// Resolves a display list to items, reusing the stencils of earlier frames.
final class SceneBuilder {
  private struct OpenGroup {
    /// The group's item, or `nil` for a rectangular clip, which only narrows the boxes of its members.
    let index: Int?
    let outerClip: Box
  }

  private let text: TextStencils = TextStencils()
  /// Both shape caches age with each frame: a shape that stays or only moves is kept, and one that bends is not.
  private var smallShapes: Cache<Shape, Stencil> = Cache(budget: 16 << 20)
  private var largeShapes: Cache<Shape, Stencil> = Cache(budget: 32 << 20)
  private var groups: [OpenGroup] = []
  private var window: Box = .empty
  private var clip: Box = .empty

  var cachedCount: Int { smallShapes.count + largeShapes.count + text.count }

  func build(_ list: DisplayList, scale: Double, window: Box, into items: inout [Item]) {
    smallShapes.age()
    largeShapes.age()
    if window != self.window { largeShapes.age() }
    (self.window, clip) = (window, window)
    items.removeAll(keepingCapacity: true)
    let device = Transform(scaleX: scale, scaleY: scale)
    for command in list {
      let transform = command.transform.then(device)
      let isDrawable = !clip.isEmpty && transform.isInvertible && command.isFinite
      switch command.operation {
      case .end: closeGroup(in: &items)
      case .clipRect, .clip, .opacity, .mask: open(isDrawable ? command.operation : nil, transform, in: &items)
      default: if isDrawable, let item = item(for: command.operation, transform) { add(item, to: &items) }
      }
    }
  }

  private func item(for operation: Command.Operation, _ transform: Transform) -> Item? {
    switch operation {
    case .rect(let rect, let paint) where transform.isUpright:
      return Item(role: role(paint, transform), box: Box(snapping: rect, by: transform).intersection(clip))
    case .rect(let rect, let paint):
      return item(role(paint, transform), Shape(path: Path(rect), transform: transform))
    case .fill(let path, let paint):
      return item(role(paint, transform), Shape(path: path, transform: transform))
    case .stroke(let path, let pen, let paint):
      return item(role(paint, transform), Shape(path: path, pen: pen, transform: transform))
    case .text(let line):
      guard let set = text.stencil(for: line, transform) else { return nil }
      let role: Item.Role = set.hasOwnColors ? .picture : .color(Pixel(line.style.color))
      return place(role, set.stencil, x: Box.nearest(transform.offset.x), y: Box.nearest(transform.offset.y))
    case .clipRect, .clip, .opacity, .mask, .end: return nil
    }
  }

  private func role(_ paint: Paint, _ transform: Transform) -> Item.Role {
    if case .color(let color) = paint {
      .color(Pixel(color))
    } else {
      .pattern(Pattern(paint: paint, transform: transform))
    }
  }

  private func item(_ role: Item.Role, _ shape: Shape) -> Item {
    let bounds = shape.bounds
    guard shape.isInverted || bounds.overlaps(clip) else { return Item(role: role, box: .empty) }
    guard shape.isInverted || bounds.area > Stencil.smallArea else {
      // Only the offset within a pixel, in Cairo's 256ths, changes a small shape's mask.
      let offset = shape.transform.place(.zero) * 256
      let (x, y) = (Int(offset.x.rounded()), Int(offset.y.rounded()))
      var local = shape
      local.transform.offset = Point(Double(x & 255), Double(y & 255)) * (1 / 256)
      let stencil = smallShapes.value(for: local) {
        let stencil = Stencil(local, patches: [Stencil.Patch(box: local.bounds, isSolid: false)])
        return (stencil, stencil.cost)
      }
      return place(role, stencil, x: x >> 8, y: y >> 8)
    }
    let stencil = largeShapes.value(for: shape) {
      let stencil = Stencil(shape, patches: PatchFinder.patches(of: shape, in: window))
      return (stencil, stencil.cost)
    }
    return place(role, stencil, x: 0, y: 0)
  }

  private func place(_ role: Item.Role, _ stencil: Stencil, x: Int, y: Int) -> Item {
    Item(role: role, box: stencil.bounds.moved(x: x, y: y).intersection(clip), stencil: stencil, x: x, y: y)
  }

  private func add(_ item: Item, to items: inout [Item]) {
    guard !item.box.isEmpty else { return }
    let isTopLevel = groups.allSatisfy { $0.index == nil }
    if !(isTopLevel && Veil.fold(item, into: &items)) { items.append(item) }
  }

  /// Opens a group; `nil` opens one that hides its members.
  private func open(_ operation: Command.Operation?, _ transform: Transform, in items: inout [Item]) {
    let group: Item
    switch operation {
    case .clipRect(let rect) where transform.isUpright:
      groups.append(OpenGroup(index: nil, outerClip: clip))
      return clip = clip.intersection(Box(snapping: rect, by: transform))
    case .clipRect(let rect): group = item(.clip, Shape(path: Path(rect), transform: transform))
    case .clip(let path, let isInverted):
      group = item(.clip, Shape(path: path, transform: transform, isInverted: isInverted))
    case .opacity(let opacity): group = Item(role: .opacity(Pixel(Color.white.opacity(opacity))), box: clip)
    case .mask: group = Item(role: .mask, box: clip)
    default: group = Item(role: .clip, box: .empty)
    }
    groups.append(OpenGroup(index: items.count, outerClip: clip))
    items.append(group)
    if group.box.isEmpty { clip = .empty }
  }

  /// Shrinks the group to what its members touch. It stays even when empty, as a mask's first member must.
  private func closeGroup(in items: inout [Item]) {
    guard let group = groups.popLast() else { return }
    clip = group.outerClip
    guard let index = group.index else { return }
    let touched = items[(index + 1)...].reduce(Box.empty) { $0.union($1.box) }.intersection(items[index].box)
    items[index].box = touched.isEmpty ? .empty : touched
    items[index].members = items.count - index - 1
  }
}
