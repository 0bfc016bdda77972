import Glibc
import TwangKit

/// Resolves a display list to items. A command that only moved since the last frame keeps its stencil.
final class SceneBuilder {
  private struct OpenGroup {
    /// The group's item, or `nil` for a rectangular clip, which only narrows the boxes of its members.
    let index: Int?
    let outerClip: Box
  }

  /// What a command comes to, before any clip.
  private struct Resolved {
    var role: Item.Role
    var box: Box = .empty
    var placement: Placement?
    /// Whether the command opens a group (1), closes one (−1) or draws (0).
    var nesting: Int = 0
  }

  private let stencils: Stencils = Stencils()
  /// The last frame's commands, and what each came to.
  private var commands: DisplayList = []
  private var resolved: [Resolved] = []
  private var groups: [OpenGroup] = []
  private var window: Box = .empty
  private var device: Transform = Transform()
  private var clip: Box = .empty

  var cachedCount: Int { stencils.count }

  /// Builds the items of `list`, and hands back the last frame's list, whose storage can take the next.
  func build(_ list: DisplayList, scale: Double, window: Box, into items: inout [Item]) -> DisplayList {
    let old = commands
    let reusable = window == self.window && scale == device.xx ? old.count : 0
    (commands, self.window, clip, device) = (list, window, window, Transform(scaleX: scale, scaleY: scale))

    items.removeAll(keepingCapacity: true)
    resolved.removeLast(resolved.count - min(reusable, list.count))
    for index in list.indices {
      if index >= resolved.count {
        resolved.append(resolve(list[index]))
        resolved[index].nesting = list[index].nesting
      } else if !old.isSame(at: index, as: list) {
        resolved[index] = move(resolved[index], from: old[index], to: list[index]) ?? resolve(list[index])
        resolved[index].nesting = list[index].nesting
      }
      switch resolved[index].nesting {
      case -1: closeGroup(in: &items)
      case 1: open(resolved[index], in: &items)
      default: add(item(resolved[index]), to: &items)
      }
    }
    return old
  }

  private func move(_ known: Resolved, from old: Command, to new: Command) -> Resolved? {
    if case .pattern = known.role { return nil }
    guard let placement = known.placement, old.operation == new.operation, new.transform.isFinite else { return nil }
    let isText = if case .text = new.operation { true } else { false }
    return Stencils.move(placement, from: old.transform.then(device), to: new.transform.then(device), isText: isText)
      .map { Resolved(role: known.role, placement: $0) }
  }

  private func resolve(_ command: Command) -> Resolved {
    let transform = command.transform.then(device)
    // Nothing shows of what cannot be drawn, nor of a group's members if the group cannot be.
    guard transform.isInvertible, command.isFinite else { return Resolved(role: .clip) }
    func role(_ paint: Paint) -> Item.Role {
      if case .color(let color) = paint { return .color(Pixel(color)) }
      return .pattern(Pattern(paint: paint, transform: transform))
    }
    func shape(_ role: Item.Role, _ path: Path, pen: Pen? = nil, isInverted: Bool = false) -> Resolved {
      let shape = Shape(path: path, pen: pen, transform: transform, isInverted: isInverted)
      return Resolved(role: role, placement: stencils.placement(of: shape, in: window))
    }
    func rectangle(_ role: Item.Role, _ rect: Rect) -> Resolved {
      transform.isUpright ? Resolved(role: role, box: Box(snapping: rect, by: transform)) : shape(role, Path(rect))
    }
    switch command.operation {
    case .rect(let rect, let paint): return rectangle(role(paint), rect)
    case .fill(let path, let paint): return shape(role(paint), path)
    case .stroke(let path, let pen, let paint): return shape(role(paint), path, pen: pen)
    case .text(let line):
      let placement = stencils.placement(of: line, transform, in: window)
      let hasOwnColors = placement?.stencil.mask(at: 0)?.bitmap.format == .color
      return Resolved(role: hasOwnColors ? .picture : .color(Pixel(line.style.color)), placement: placement)
    case .clipRect(let rect): return rectangle(.clip, rect)
    case .clip(let path, let isInverted): return shape(.clip, path, isInverted: isInverted)
    case .opacity(let opacity): return Resolved(role: .opacity(Pixel(Color.white.opacity(opacity))), box: window)
    case .mask, .end: return Resolved(role: .mask, box: window)
    }
  }

  private func item(_ resolved: Resolved) -> Item {
    guard let place = resolved.placement else { return Item(role: resolved.role, box: resolved.box.intersection(clip)) }
    let box = place.stencil.bounds.moved(x: place.x, y: place.y).intersection(clip)
    return Item(role: resolved.role, box: box, stencil: place.stencil, x: place.x, y: place.y)
  }

  private func add(_ item: Item, to items: inout [Item]) {
    guard !item.box.isEmpty else { return }
    if Veil.isVeil(item), groups.allSatisfy({ $0.index == nil }), Veil.fold(item, into: &items) { return }
    items.append(item)
  }

  private func open(_ resolved: Resolved, in items: inout [Item]) {
    let group = item(resolved)
    // The first member of a mask must stay a group of its own, even when nothing shows of it.
    let isRectangle = group.role == .clip && group.stencil == nil && !group.box.isEmpty
    groups.append(OpenGroup(index: isRectangle ? nil : items.count, outerClip: clip))
    if !isRectangle { items.append(group) }
    if isRectangle || group.box.isEmpty { clip = group.box }
  }

  /// Shrinks the group to what its members touch.
  private func closeGroup(in items: inout [Item]) {
    guard let group = groups.popLast() else { return }
    clip = group.outerClip
    guard let index = group.index else { return }
    var touched = Box.empty
    for member in index + 1..<items.count { touched = touched.union(items[member].box) }
    touched = touched.intersection(items[index].box)
    items[index].box = touched.isEmpty ? .empty : touched
    items[index].members = items.count - index - 1
  }
}

extension Command {
  fileprivate var nesting: Int {
    switch operation {
    case .clipRect, .clip, .opacity, .mask: 1
    case .end: -1
    case .rect, .fill, .stroke, .text: 0
    }
  }
}

extension DisplayList {
  /// Whether two lists agree at an index. Most unchanged commands agree byte for byte, which is far quicker to see.
  fileprivate func isSame(at index: Int, as other: DisplayList) -> Bool {
    let isIdentical = withUnsafeBufferPointer { own in
      other.withUnsafeBufferPointer { theirs in
        guard let first = own.baseAddress, let second = theirs.baseAddress else { return false }
        return memcmp(first + index, second + index, MemoryLayout<Command>.size) == 0
      }
    }
    return isIdentical || self[index].transform == other[index].transform && self[index] == other[index]
  }
}
