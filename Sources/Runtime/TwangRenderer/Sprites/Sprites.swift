import TwangKit

/// Finds content that rotates or scales in a frame, and replaces it with a sampled sprite.
///
/// What is sampled, and how finely, follows from the frame alone. The last frame's sprites only save drawing.
final class Sprites {
  /// Consecutive commands that are transformed together, and what replaces them.
  struct Run {
    let range: Range<Int>
    let resolved: Resolved
  }

  /// The sprites' total area is limited to this many times the window's. Further content is drawn from its paths.
  private static let mostWindows: Int = 6
  private static let leastRoom: Int = 2 << 20
  /// A few plain shapes are as quick to draw anew, and stay sharper.
  private static let mostPlainCommands: Int = 16

  private(set) var runs: [Run] = []
  private let resources: RenderResources
  private let pool: SpritePool
  /// The pixels that the frame's sprites may still take.
  private var room: Int = 0

  init(_ resources: RenderResources) {
    self.resources = resources
    pool = SpritePool(resources)
  }

  var cachedBytes: Int { pool.cachedBytes }

  func update(_ commands: DisplayList, scale: Double, window: PixelRect) {
    guard resources.fastPaths.contains(.sprites) else { return }
    runs = []
    room = max(Self.mostWindows * window.area, Self.leastRoom)
    pool.inFrame { addRuns(of: commands, scale: scale, window: window) }
  }

  private func addRuns(of commands: DisplayList, scale: Double, window: PixelRect) {
    Self.forEachRun(in: commands) { range, movement in
      // The shadows beneath a card need far fewer pixels than the card, and so get sprites of their own.
      let shadows = range.prefix { if case .shadow = commands[$0].operation { true } else { false } }
      for index in shadows { addRun(commands[index...index], movement, fineness: 0, scale: scale, window: window) }
      let rest = commands[shadows.upperBound..<range.upperBound]
      addRun(rest, movement, fineness: SpritePlan.fineness(at: movement), scale: scale, window: window)
    }
  }

  private func addRun(
    _ commands: ArraySlice<Command>, _ movement: Transform, fineness: Double, scale: Double, window: PixelRect
  ) {
    func plan(_ limit: Double) -> SpritePlan? {
      SpritePlan(commands, movement: movement, enlargedUpTo: limit, scale: scale, window: window, text: resources.text)
    }
    guard commands.count > Self.mostPlainCommands || commands.contains(where: \.isCostly),
      let coarse = plan(SpritePlan.mostEnlargement.upperBound)
    else { return }
    // A whole page of a few flat colours is quicker to fill than to sample, so only its text and blurs are sampled.
    if commands.count > 1, commands.count <= Self.mostPlainCommands, movement.isUpright,
      commands.allSatisfy(\.isFlat), coarse.restingArea > Double(window.area) / 2
    {
      for index in commands.indices {
        addRun(commands[index...index], movement, fineness: fineness, scale: scale, window: window)
      }
      return
    }
    var bounds = coarse.bounds
    guard bounds.overlaps(window) else {
      runs.append(Run(range: commands.indices, resolved: .nothing))
      return
    }
    guard var pattern = self.pattern(for: coarse) else { return }
    if fineness > 0, let fine = plan(SpritePlan.mostEnlargement.lowerBound), let finer = self.pattern(for: fine) {
      pattern = Pattern(.mixture(pattern, finer, share: UInt32(fineness * 256)), transform: Transform()) ?? pattern
      bounds = bounds.union(fine.bounds)
    }
    runs.append(Run(range: commands.indices, resolved: .draws(.pattern(pattern), .box(bounds))))
  }

  private func pattern(for plan: SpritePlan) -> Pattern? {
    guard !plan.box.isEmpty, plan.box.area <= room else { return nil }
    room -= plan.box.area
    let format = Sprite.Format(
      width: plan.box.width, height: plan.box.height, magnification: plan.magnification, isPadded: false)
    let (across, down) = plan.halvings
    let texture = pool.texture(of: plan.commands, format: format, scale: plan.scale).reduced(across: across, down: down)
    return Pattern(
      .texture(texture),
      transform: Transform(scaleX: Double(1 << across), scaleY: Double(1 << down)).then(plan.toDevice))
  }

  /// Visits each run of whole commands and groups that is inside a turning group and contains no other turning group.
  private static func forEachRun(in commands: DisplayList, _ visit: (Range<Int>, _ movement: Transform) -> Void) {
    /// A group that is open.
    struct Level {
      let opener: Int
      let movement: Transform?
      var runStart: Int
    }
    var levels = [Level(opener: 0, movement: nil, runStart: 0)]
    /// The number of outer levels that are known not to be part of a run.
    var splitCount = 1
    func endRun(of level: Level, at end: Int) {
      // A matte must stay the first member of its mask.
      guard let movement = level.movement, level.runStart < end, commands[level.runStart].operation != .matte else {
        return
      }
      visit(level.runStart..<end, movement)
    }
    /// Ends the runs that the open groups would have been part of, and that of the innermost.
    func split(at index: Int) {
      for depth in splitCount - 1..<levels.count {
        endRun(of: levels[depth], at: depth + 1 < levels.count ? levels[depth + 1].opener : index)
      }
      splitCount = levels.count + 1
    }
    for (index, command) in commands.enumerated() {
      if command.operation.opensGroup {
        let isTurning = command.operation == .turning
        if isTurning { split(at: index) }
        let movement = isTurning ? command.transform : levels[levels.count - 1].movement
        levels.append(Level(opener: index, movement: movement, runStart: index + 1))
      } else if command.operation == .end, levels.count > 1 {
        let closed = levels.removeLast()
        guard splitCount > levels.count else { continue }
        endRun(of: closed, at: index)
        splitCount = levels.count
        levels[levels.count - 1].runStart = index + 1
      }
    }
  }
}

extension Command {
  fileprivate var isFlat: Bool {
    guard group == nil else { return false }
    return switch paint {
    case .color, nil: true
    case .gradient, .image: false
    }
  }

  /// Whether it is slow to draw at a new size or angle.
  fileprivate var isCostly: Bool {
    switch operation {
    case .text, .paragraph, .shadow, .goo, .filtered: true
    default: false
    }
  }
}
