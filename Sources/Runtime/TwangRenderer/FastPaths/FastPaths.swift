/// The renderer's optimisations. With a fast path turned off, the renderer draws the same picture more slowly, to
/// within that fast path's tolerance.
package struct FastPaths: OptionSet, Sendable {
  package let rawValue: Int

  /// A command that only moved keeps its mask: `PlacedMask.move`.
  package static let movedMasks: FastPaths = .init(rawValue: 1)
  /// A spinner's mask is cut from its whole ring: `RingMasks`.
  package static let rings: FastPaths = .init(rawValue: 2)
  /// A large shape has masks only along its outline: `PatchFinder`.
  package static let patches: FastPaths = .init(rawValue: 4)
  /// A plain line of text needs no `PangoLayout`: `GlyphRun`.
  package static let glyphRuns: FastPaths = .init(rawValue: 8)
  /// A translucent rectangle over a page is mixed into the page's colours: `OverlayFolding`.
  package static let overlays: FastPaths = .init(rawValue: 16)
  /// What an opaque item hides is not painted: `hiddenColumns`.
  package static let occlusion: FastPaths = .init(rawValue: 32)
  /// What has only scrolled is moved within the buffer: `ScrollFinder`.
  package static let scrolling: FastPaths = .init(rawValue: 64)
  /// Content that rotates or scales is drawn once, and then sampled: `Sprites`.
  package static let sprites: FastPaths = .init(rawValue: 128)
  package static let all: FastPaths = [
    .movedMasks, .rings, .patches, .glyphRuns, .overlays, .occlusion, .scrolling, .sprites,
  ]

  package init(rawValue: Int) {
    self.rawValue = rawValue
  }
}
