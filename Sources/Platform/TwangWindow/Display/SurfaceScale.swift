import Wayland

/// A scale in 120ths, as the fractional-scale protocol counts.
struct Scale: Equatable {
  let numerator: Int
  /// Whether a viewport maps the buffer to the surface, instead of a whole buffer scale.
  let usesViewport: Bool

  var factor: Double { Double(numerator) / 120 }
  var roundedUp: Int32 { Int32((numerator + 119) / 120) }
}

/// Works out the surface's scale from the best source on offer.
final class SurfaceScale {
  private let surface: WlSurface
  private unowned let globals: Globals
  private let fractional: WpFractionalScaleV1?
  private var preferredFraction: UInt32?
  private var preferredWhole: Int32?
  private(set) var entered: [WlOutput] = []

  init(surface: WlSurface, globals: Globals) {
    self.surface = surface
    self.globals = globals
    fractional = globals.viewporter == nil ? nil : globals.fractionalScale?.getFractionalScale(surface: surface)
    fractional?.onEvent = { [unowned self] event in
      if case .preferredScale(let numerator) = event { preferredFraction = numerator }
    }
    surface.onEvent = { [unowned self] event in
      switch event {
      case .enter(let output?): entered.append(output)
      case .leave(let output): entered.removeAll { $0 === output }
      case .preferredBufferScale(let factor): preferredWhole = factor
      default: break
      }
    }
  }

  deinit { fractional?.destroy() }

  var value: Scale {
    if let preferredFraction { return Scale(numerator: Int(min(max(preferredFraction, 30), 960)), usesViewport: true) }
    // set_buffer_scale came with version 3.
    let whole = surface.version < 3 ? 1 : preferredWhole ?? outputScale
    return Scale(numerator: 120 * Int(min(max(whole, 1), 8)), usesViewport: false)
  }

  /// The highest scale among the outputs that show the surface. Until the surface is on an output, it is the highest
  /// scale of all outputs, so that the first frame is sharp.
  private var outputScale: Int32 {
    var showing: Int32 = 0
    var all: Int32 = 1
    for output in globals.outputs.values {
      all = max(all, output.scale)
      if entered.contains(where: { $0 === output.proxy }) { showing = max(showing, output.scale) }
    }
    return showing > 0 ? showing : all
  }
}
