import CSampler
import TwangKit

/// A gradient, an image, a sprite or a filtered group, as it lies on the device's pixels.
final class Pattern: Equatable {
  enum Source: Equatable {
    case ramp(Ramp)
    case texture(Texture)
    /// A cross-fade from one pattern to another, in 256ths.
    case mixture(Pattern, Pattern, share: UInt32)
    /// These two are in device pixels already, and need no transform.
    case mesh(TexturedMesh)
    case lens(Lens)

    static func == (left: Source, right: Source) -> Bool {
      switch (left, right) {
      case (.ramp(let left), .ramp(let right)): left == right
      case (.texture(let left), .texture(let right)): left === right
      case (.mixture(let a, let b, let share), .mixture(let c, let d, let other)): a == c && b == d && share == other
      case (.mesh(let left), .mesh(let right)): left === right
      case (.lens(let left), .lens(let right)): left === right
      default: false
      }
    }
  }

  private let source: Source
  /// From the device to the source.
  private let toSource: Transform

  init?(_ source: Source, transform: Transform) {
    guard let toSource = transform.inverse, toSource.isFinite else { return nil }
    self.source = source
    self.toSource = toSource
  }

  static func == (left: Pattern, right: Pattern) -> Bool {
    left.toSource == right.toSource && left.source == right.source
  }

  /// Replaces the pixels of `area` with the pattern's.
  func shade(_ area: PixelRect, into layer: Layer) {
    switch source {
    case .ramp(let ramp): ramp.shade(area, by: toSource, into: layer)
    case .texture(let texture): texture.sample(area, by: toSource, into: layer)
    case .mesh(let mesh): mesh.shade(area, into: layer)
    case .lens(let lens): lens.shade(area, into: layer)
    case .mixture(let first, let second, let share):
      let other = Layer(bitmap: Bitmap(width: area.width, height: area.height), x: area.left, y: area.top)
      first.shade(area, into: layer)
      second.shade(area, into: other)
      layer.forEachRow(of: area) { y, row in
        twang_best_kernels().mix(row, other.bitmap.row(y - area.top), Int32(area.width), share)
      }
    }
  }

  /// The part of `area` outside which the pattern is clear.
  func inkedPart(of area: PixelRect) -> PixelRect {
    if case .mesh(let mesh) = source { mesh.inkedPart(of: area) } else { area }
  }

  /// The columns of `area` in which the pattern is opaque.
  func opaqueColumns(of area: PixelRect) -> PixelRect {
    switch source {
    case .ramp(let ramp): ramp.isOpaque ? area : .empty
    case .texture(let texture): texture.opaqueColumns(of: area, by: toSource)
    case .mesh(let mesh): mesh.opaqueColumns(of: area)
    case .lens(let lens): lens.isOpaque ? area : .empty
    case .mixture(let first, let second, _): first.opaqueColumns(of: area).intersection(second.opaqueColumns(of: area))
    }
  }
}

/// Finished pixels with colours of their own, such as text with emoji.
final class Picture: Equatable {
  let layer: Layer

  init(_ layer: Layer) {
    self.layer = layer
  }

  static func == (left: Picture, right: Picture) -> Bool {
    left.layer.bitmap === right.layer.bitmap && left.layer.box == right.layer.box
  }
}
