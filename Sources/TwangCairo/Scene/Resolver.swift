import TwangKit

/// What a command comes to in device pixels, before any clip.
struct Resolved {
  enum Nesting {
    case draws, opensGroup, closesGroup
  }

  var role: Item.Role
  var box: Box = .empty
  var placement: Placement?
  var nesting: Nesting = .draws
}

/// Keeps every command of the current frame resolved. One that only moved keeps its stencil.
final class Resolver {
  private(set) var resolved: [Resolved] = []
  private let stencils: Stencils = Stencils()
  private var window: Box = .empty
  private var device: Transform = Transform()

  var cachedBytes: (shapes: Int, text: Int) { stencils.cachedBytes }

  /// Takes a frame's changes, and returns how many commands at its start are as they were.
  func update(_ writer: DisplayListWriter, scale: Double, window: Box) -> Int {
    let commands = writer.commands
    guard window == self.window, scale == device.xx else {
      self.window = window
      device = Transform(scaleX: scale, scaleY: scale)
      resolved = commands.map(resolve)
      return 0
    }
    if commands.count < resolved.count { resolved.removeLast(resolved.count - commands.count) }
    for change in writer.changes {
      let index = change.index
      if let earlier = change.movedFrom, move(index, from: earlier, to: commands[index].transform) { continue }
      let fresh = resolve(commands[index])
      if index < resolved.count { resolved[index] = fresh } else { resolved.append(fresh) }
    }
    return writer.changes.first?.index ?? commands.count
  }

  /// Carries a command's stencil to its new place. It returns false if the stencil does not fit there.
  private func move(_ index: Int, from old: Transform, to new: Transform) -> Bool {
    if case .pattern = resolved[index].role { return false }
    return new.isFinite && resolved[index].placement?.move(from: old.then(device), to: new.then(device)) == true
  }

  private func resolve(_ command: Command) -> Resolved {
    let transform = command.transform.then(device)
    // Nothing shows of what cannot be drawn, nor of a group's members if the group cannot be.
    var result =
      transform.isInvertible && transform.isFinite && command.isFinite
      ? resolve(command.operation, transform) : Resolved(role: .clip)
    result.nesting = command.operation.nesting
    return result
  }

  private func resolve(_ operation: Command.Operation, _ transform: Transform) -> Resolved {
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
    switch operation {
    case .rect(let rect, let paint): return rectangle(role(paint), rect)
    case .fill(let path, let paint): return shape(role(paint), path)
    case .stroke(let path, let pen, let paint): return shape(role(paint), path, pen: pen)
    case .text(let line):
      let color = Pixel(line.style.color)
      return Resolved(
        role: line.hasEmoji ? .coloredText(color) : .color(color),
        placement: stencils.placement(of: line, transform, in: window))
    case .clipRect(let rect): return rectangle(.clip, rect)
    case .clip(let path, let isInverted): return shape(.clip, path, isInverted: isInverted)
    case .opacity(let opacity): return Resolved(role: .opacity(Pixel(Color.white.opacity(opacity))), box: window)
    case .mask, .end: return Resolved(role: .mask, box: window)
    }
  }
}

extension Command.Operation {
  fileprivate var nesting: Resolved.Nesting {
    switch self {
    case .clipRect, .clip, .opacity, .mask: .opensGroup
    case .end: .closesGroup
    case .rect, .fill, .stroke, .text: .draws
    }
  }
}
