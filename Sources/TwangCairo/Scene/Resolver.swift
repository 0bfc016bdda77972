import TwangKit

/// Where a command has any effect, before any clip.
enum Footprint {
  case box(Box)
  case stencil(PlacedStencil)
}

/// What a command comes to in device pixels.
enum Resolved {
  case nothing
  case draws(Item.Role, Footprint)
  case opensGroup(Item.Role, Footprint)
  case closesGroup
}

/// Keeps every command of the current frame resolved.
final class Resolver {
  private(set) var resolved: [Resolved] = []
  private let images: ImageFiles
  private let stencils: Stencils
  private let text: TextMasks
  private let keepsMovedStencils: Bool
  private var flaws = FlawReporter()
  private var window: Box = .empty
  private var device = Transform()

  init(images: ImageFiles, shortcuts: Shortcuts) {
    self.images = images
    stencils = Stencils(shortcuts: shortcuts)
    text = TextMasks(shortcuts: shortcuts)
    keepsMovedStencils = shortcuts.contains(.movedStencils)
  }

  var cachedBytes: (shapes: Int, text: Int) { (stencils.cachedBytes, text.cachedBytes) }
  var blurCount: Int { stencils.blurs.count }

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
      if keepsMovedStencils, let earlier = change.movedFrom, move(index, from: earlier, to: commands[index].transform) {
        continue
      }
      let fresh = resolve(commands[index])
      if index < resolved.count { resolved[index] = fresh } else { resolved.append(fresh) }
    }
    return writer.changes.first?.index ?? commands.count
  }

  /// Carries a command's stencil to its new place. It returns false if the stencil does not fit there.
  private func move(_ index: Int, from old: Transform, to new: Transform) -> Bool {
    guard new.isFinite, case .draws(.color(let pixel), .stencil(var placement)) = resolved[index],
      placement.move(from: old.then(device), to: new.then(device))
    else { return false }
    resolved[index] = .draws(.color(pixel), .stencil(placement))
    return true
  }

  private func resolve(_ command: Command) -> Resolved {
    flaws.inspect(command)
    let transform = command.transform.then(device)
    let isDrawable = transform.isInvertible && transform.isFinite && command.isFinite
    // Nothing shows of a group's members if the group itself cannot be drawn.
    func group(_ role: Item.Role, _ footprint: @autoclosure () -> Footprint?) -> Resolved {
      .opensGroup(role, (isDrawable ? footprint() : nil) ?? .box(.empty))
    }
    func ink(_ paint: Paint, _ footprint: @autoclosure () -> Footprint?) -> Resolved {
      guard isDrawable, let footprint = footprint() else { return .nothing }
      guard case .color(let color) = paint else {
        return .draws(.pattern(Pattern(paint, transform: transform, images: images)), footprint)
      }
      return .draws(.color(Pixel(color)), footprint)
    }
    switch command.operation {
    case .rect(let rect, let paint): return ink(paint, footprint(of: rect, transform))
    case .fill(let path, let paint): return ink(paint, footprint(of: Shape(path: path, transform: transform)))
    case .stroke(let path, let pen, let paint):
      return ink(paint, footprint(of: Shape(path: path, pen: pen, transform: transform)))
    case .shadow(let path, let radius, let color):
      return ink(.color(color), footprint(of: Shape(path: path, transform: transform), blur: .shadow, radius: radius))
    case .goo(let path, let radius, let paint):
      return ink(paint, footprint(of: Shape(path: path, transform: transform), blur: .goo, radius: radius))
    case .text(let line): return isDrawable ? resolve(.line(line), transform) : .nothing
    case .paragraph(let paragraph): return isDrawable ? resolve(.paragraph(paragraph), transform) : .nothing
    case .clipRect(let rect): return group(.clip, footprint(of: rect, transform))
    case .clip(let path, let isInverted):
      return group(.clip, footprint(of: Shape(path: path, transform: transform, isInverted: isInverted)))
    case .opacity(let opacity): return group(.opacity(Opacity(opacity)), .box(window))
    case .mask: return group(.mask, .box(window))
    case .matte: return group(.matte, .box(window))
    case .end: return .closesGroup
    }
  }

  private func resolve(_ lettering: Lettering, _ transform: Transform) -> Resolved {
    let color = lettering.style.color
    switch text.ink(of: lettering, transform, in: window) {
    case .stencil(let stencil): return .draws(.color(Pixel(color)), .stencil(PlacedStencil(stencil, transform)))
    case .outline(let shape): return footprint(of: shape).map { .draws(.color(Pixel(color)), $0) } ?? .nothing
    case .picture(let layer): return .draws(.picture(Picture(layer), Opacity(color.alpha)), .box(layer.box))
    case nil: return .nothing
    }
  }

  private func footprint(of rect: Rect, _ transform: Transform) -> Footprint? {
    guard transform.isUpright else { return footprint(of: Shape(path: Path(rect), transform: transform)) }
    return .box(Box(snapping: rect, by: transform))
  }

  private func footprint(of shape: Shape) -> Footprint? {
    stencils.placement(of: shape, in: window).map(Footprint.stencil)
  }

  private func footprint(of shape: Shape, blur kind: Blur.Kind, radius: Double) -> Footprint? {
    stencils.placement(of: shape, blur: kind, radius: radius, in: window).map(Footprint.stencil)
  }
}
