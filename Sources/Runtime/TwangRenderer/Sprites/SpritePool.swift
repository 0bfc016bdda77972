import TwangKit

/// Hands out the sprites of a frame, and reuses those of the last frame. Reuse saves drawing, and never changes a pixel.
final class SpritePool {
  private let resources: RenderResources
  private var used: [Sprite] = []
  /// The last frame's sprites that this frame has not reused yet.
  private var spare: [Sprite] = []

  init(_ resources: RenderResources) {
    self.resources = resources
  }

  var cachedBytes: Int { used.reduce(0) { $0 + $1.byteCount } }

  /// Runs `body`, and then drops the sprites that it has not asked for.
  func inFrame(_ body: () -> Void) {
    (spare, used) = (used, [])
    body()
    spare = []
  }

  func texture(of commands: DisplayList, format: Sprite.Format, scale: Double) -> Texture {
    // A sprite with the same contents needs no drawing. Another of the same format redraws only what differs.
    let index =
      spare.firstIndex { $0.format == format && $0.commands == commands } ?? spare.firstIndex { $0.format == format }
    let sprite = index.map { spare.remove(at: $0) } ?? Sprite(format, resources: resources)
    used.append(sprite)
    return sprite.texture(of: commands, scale: scale)
  }
}
