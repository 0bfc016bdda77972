import TwangKit

/// Where a command has any effect, before any clip.
enum Footprint {
  case box(PixelRect)
  case coverageMask(PlacedMask)

  var bounds: PixelRect {
    switch self {
    case .box(let box): box
    case .coverageMask(let place): place.coverageMask.bounds.moved(x: place.x, y: place.y)
    }
  }
}

/// A command converted to device pixels.
enum Resolved {
  case nothing
  case draws(Item.Role, Footprint)
  case opensGroup(Item.Role, Footprint)
  case closesGroup
}

/// Keeps every command of the current frame resolved.
final class Resolver {
  private(set) var resolved: [Resolved] = []
  private let sprites: Sprites
  private let filters: FilterRenderer
  private let resources: RenderResources
  /// How many times larger a sprite's pixels are drawn than those for which its text is laid out.
  private let magnification: Double
  private var window: PixelRect = .empty
  private var device = Transform()
  private var imageGeneration: Int = 0
  /// The decodings that the current frame's images wait for, by command index. An unreferenced decoding is dropped.
  private var awaited: [Int: AnyObject] = [:]

  init(_ resources: RenderResources, magnification: Double) {
    self.resources = resources
    self.magnification = magnification
    sprites = Sprites(resources)
    filters = FilterRenderer(resources, magnification: magnification)
  }

  /// The bytes in the sprites of what turns and of what is filtered.
  var spriteBytes: Int { sprites.cachedBytes + filters.cachedBytes }

  /// Applies a frame's changes, and returns the number of leading commands that are unchanged.
  func update(_ writer: DisplayListWriter, scale: Double, window: PixelRect) -> Int {
    let commands = writer.commands
    let isFresh = window != self.window || scale != device.xx
    self.window = window
    device = Transform(scaleX: scale, scaleY: scale)
    var changes = isFresh ? commands.indices.map { .init(index: $0, movedFrom: nil) } : writer.changes
    let hasNewImages = imageGeneration != resources.images.generation
    imageGeneration = resources.images.generation
    let formerRuns = sprites.runs
    if writer.hasTurning || !formerRuns.isEmpty { sprites.update(commands, scale: scale, window: window) }
    if hasNewImages || !formerRuns.isEmpty || !sprites.runs.isEmpty {
      changes = self.changes(changes, in: commands, formerRuns: formerRuns, hasNewImages: hasNewImages)
    }
    if commands.count < resolved.count { resolved.removeLast(resolved.count - commands.count) }
    if commands.count > resolved.count { resolved += repeatElement(.nothing, count: commands.count - resolved.count) }
    if !awaited.isEmpty { awaited = awaited.filter { index, _ in index < commands.count } }
    let keepsMovedMasks = resources.fastPaths.contains(.movedMasks)
    for change in changes {
      let index = change.index
      if keepsMovedMasks, let earlier = change.movedFrom, move(index, from: earlier, to: commands[index].transform) {
        continue
      }
      resolved[index] = resolve(commands[index], at: index)
    }
    for run in sprites.runs {
      for index in run.range { (resolved[index], awaited[index]) = (.nothing, nil) }
      resolved[run.range.lowerBound] = run.resolved
    }
    var unchanged = min(changes.first?.index ?? commands.count, sprites.runs.first?.range.lowerBound ?? .max)
    guard writer.hasFilters || !filters.isEmpty else { return unchanged }
    let free = commands.indices.filter { index in
      commands[index].group != nil && !sprites.runs.contains { $0.range.contains(index) }
    }
    for (index, result) in zip(free, filters.resolve(free.map { commands[$0] }, scale: scale, window: window)) {
      resolved[index] = result
      unchanged = min(unchanged, index)
    }
    return unchanged
  }

  /// The commands to resolve: those that have changed, have left a sprite, or whose image may have been decoded.
  /// Commands inside a sprite are left out.
  private func changes(
    _ own: [DisplayListWriter.Change], in commands: DisplayList, formerRuns: [Sprites.Run], hasNewImages: Bool
  ) -> [DisplayListWriter.Change] {
    var all = [DisplayListWriter.Change?](repeating: nil, count: commands.count)
    for change in own { all[change.index] = change }
    let images =
      hasNewImages
      ? commands.indices.filter { if case .rect(_, .image) = commands[$0].operation { true } else { false } } : []
    for index in images + formerRuns.flatMap(\.range) where index < commands.count {
      all[index] = .init(index: index, movedFrom: nil)
    }
    for index in sprites.runs.flatMap(\.range) { all[index] = nil }
    return all.compactMap(\.self)
  }

  /// Moves a command's mask to follow its new transform. Returns false if the mask cannot be reused there.
  private func move(_ index: Int, from old: Transform, to new: Transform) -> Bool {
    func moved(_ placement: PlacedMask) -> Footprint? {
      var placement = placement
      return new.isFinite && placement.move(from: old.then(device), to: new.then(device))
        ? .coverageMask(placement) : nil
    }
    switch resolved[index] {
    case .draws(.color(let pixel), .coverageMask(let placement)):
      guard let footprint = moved(placement) else { return false }
      resolved[index] = .draws(.color(pixel), footprint)
    case .opensGroup(.clip, .coverageMask(let placement)):
      guard let footprint = moved(placement) else { return false }
      resolved[index] = .opensGroup(.clip, footprint)
    default: return false
    }
    return true
  }

  private func resolve(_ command: Command, at index: Int) -> Resolved {
    resources.flaws.inspect(command)
    // The earlier decoding is released only afterwards, so that a moving image keeps waiting for the same decoding.
    let earlier = awaited.isEmpty ? nil : awaited.removeValue(forKey: index)
    defer { withExtendedLifetime(earlier) {} }
    let transform = command.transform.then(device)
    let isDrawable = command.isDrawable(under: transform)
    // Nothing shows of a group's members if the group itself cannot be drawn.
    func group(_ role: Item.Role, _ footprint: @autoclosure () -> Footprint?) -> Resolved {
      .opensGroup(role, (isDrawable ? footprint() : nil) ?? .box(.empty))
    }
    func ink(_ paint: Paint, _ footprint: @autoclosure () -> Footprint?) -> Resolved {
      guard isDrawable, let footprint = footprint() else { return .nothing }
      switch paint {
      case .color(let color): return .draws(.color(Pixel(color)), footprint)
      case .gradient(let gradient):
        return Pattern(.ramp(Ramp(gradient)), transform: transform).map { .draws(.pattern($0), footprint) } ?? .nothing
      case .image(let image, let rect, let scaling):
        guard footprint.bounds.overlaps(window) else { return .nothing }
        let placed = PlacedImage(image, in: rect, scaling, under: transform, images: resources.images)
        awaited[index] = placed.awaited
        return (placed.frame == rect ? footprint : self.footprint(of: placed.frame, transform)).map {
          .draws(placed.role, $0)
        } ?? .nothing
      }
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
    case .turning: return .opensGroup(.clip, .box(window))
    case .end: return .closesGroup
    // `update` resolves all of a frame's filtered groups together.
    case .filtered, .flaw: return .nothing
    }
  }

  private func resolve(_ lettering: TextContent, _ transform: Transform) -> Resolved {
    let color = lettering.style.color
    switch resources.text.ink(of: lettering, transform, magnification: magnification, in: window) {
    case .coverageMask(let coverageMask):
      return .draws(.color(Pixel(color)), .coverageMask(PlacedMask(coverageMask, transform)))
    case .outline(let shape): return footprint(of: shape).map { .draws(.color(Pixel(color)), $0) } ?? .nothing
    case .picture(let layer): return .draws(.picture(Picture(layer), Opacity(color.alpha)), .box(layer.box))
    case nil: return .nothing
    }
  }

  private func footprint(of rect: Rect, _ transform: Transform) -> Footprint? {
    guard transform.isUpright else { return footprint(of: Shape(path: Path(rect), transform: transform)) }
    return .box(PixelRect(snapping: rect, by: transform))
  }

  private func footprint(of shape: Shape) -> Footprint? {
    resources.coverageMasks.placement(of: shape, in: window).map(Footprint.coverageMask)
  }

  private func footprint(of shape: Shape, blur kind: Blur.Kind, radius: Double) -> Footprint? {
    resources.coverageMasks.placement(of: shape, blur: kind, radius: radius, in: window).map(Footprint.coverageMask)
  }
}
