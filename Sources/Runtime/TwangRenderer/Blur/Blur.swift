import TwangKit

/// A Gaussian blur in device pixels, used for a shadow or for goo.
struct Blur: Equatable {
  enum Kind {
    case shadow
    /// Thresholded at half strength, with a smooth edge.
    case goo
  }

  /// A narrower blur is what anti-aliasing does anyway.
  private static let narrowest: Double = 0.3
  static let widest: Double = 1024
  /// Beyond this many deviations, less than half of one 255th is left.
  static let extent: Double = 3

  let kind: Kind
  /// The standard deviation.
  let deviation: Double

  /// Returns `nil` if the blur is too narrow to change how the shape looks.
  init?(_ kind: Kind, radius: Double, under transform: Transform) {
    let zoom = abs(transform.xx * transform.yy - transform.xy * transform.yx).squareRoot()
    guard radius * zoom >= Self.narrowest else { return nil }
    self.kind = kind
    // Rounding keeps the floating-point noise of a rotating transform from counting as a different blur.
    deviation = (min(radius * zoom, Self.widest) * 256).rounded() / 256
  }

  /// How many pixels the blur reaches from the outline, at any subpixel position of the shape.
  var spread: Int { Int((Self.extent * deviation).rounded(.up)) + 1 }

  /// The cell size of the grid on which the blur is computed, in device pixels. A wide blur uses larger cells, so every
  /// blur costs about the same. Goo has finer cells, because its hard edge shows errors that a soft edge hides.
  var cell: Double { kind == .shadow ? max(deviation / 2.5, 0.4) : max(deviation / 5, 0.5) }

  /// The weights of neighbouring cells, which add up to 1.
  var kernel: [Float] {
    // Averaging over a cell, and later mixing between cells, already blur by 1/12 and 1/6.
    let variance = max(deviation * deviation / (cell * cell) - 0.25, 0.05)
    let reach = Int((Self.extent * variance.squareRoot()).rounded(.up))
    let weights = (-reach...reach).map { exp(-Double($0 * $0) / (2 * variance)) }
    let sum = weights.reduce(0, +)
    return weights.map { Float($0 / sum) }
  }
}
