/// The ways in which the renderer saves work. Without any of them it draws the same picture more slowly, to within that one's tolerance.
package struct Shortcuts: OptionSet, Sendable {
  package let rawValue: Int

  /// A command that only moved keeps its stencil: `PlacedStencil.move`.
  package static let movedStencils: Shortcuts = .init(rawValue: 1)
  /// A spinner's mask is cut from its whole ring: `RingMasks`.
  package static let rings: Shortcuts = .init(rawValue: 2)
  /// A large shape has masks only along its outline: `PatchFinder`.
  package static let patches: Shortcuts = .init(rawValue: 4)
  /// A plain line of text needs no `PangoLayout`: `GlyphRun`.
  package static let glyphRuns: Shortcuts = .init(rawValue: 8)
  /// A translucent rectangle over a page is mixed into the page's colours: `OverlayFolding`.
  package static let overlays: Shortcuts = .init(rawValue: 16)
  /// What an opaque item hides is not painted: `hiddenColumns`.
  package static let occlusion: Shortcuts = .init(rawValue: 32)
  /// What has only scrolled is moved within the buffer: `ScrollFinder`.
  package static let scrolling: Shortcuts = .init(rawValue: 64)
  /// What turns or grows is drawn once, and then sampled: `Sprites`.
  package static let sprites: Shortcuts = .init(rawValue: 128)
  package static let all: Shortcuts = [
    .movedStencils, .rings, .patches, .glyphRuns, .overlays, .occlusion, .scrolling, .sprites,
  ]

  package init(rawValue: Int) {
    self.rawValue = rawValue
  }
}
