import TwangKit

/// A premultiplied ARGB colour, as Cairo and pixman store it.
struct Pixel: Hashable {
  let bits: UInt32

  static var white: Pixel { Pixel(bits: .max) }
  static var clear: Pixel { Pixel(bits: 0) }

  var alpha: UInt32 { bits >> 24 }

  /// This colour over `backdrop`, rounded as pixman rounds.
  func over(_ backdrop: Pixel) -> Pixel { Pixel(bits: bits &+ backdrop.scaled(by: 255 - alpha).bits) }

  /// The colour that, drawn instead of this one, looks as if `overlay` had been drawn over it afterwards.
  func overlaid(by overlay: Pixel) -> Pixel {
    let mixed = overlay.scaled(by: alpha).bits &+ scaled(by: 255 - overlay.alpha).bits
    return Pixel(bits: mixed & 0xFF_FFFF | alpha << 24)
  }

  private func scaled(by factor: UInt32) -> Pixel {
    func pair(_ channels: UInt32) -> UInt32 {
      let product = (channels & 0xFF_00FF) &* factor &+ 0x80_0080
      return (product &+ (product >> 8 & 0xFF_00FF)) >> 8 & 0xFF_00FF
    }
    return Pixel(bits: pair(bits) | pair(bits >> 8) << 8)
  }
}

extension Pixel {
  init(_ color: Color) {
    let alpha = color.alpha.clamped(to: 0...1)
    func byte(_ value: Double) -> UInt32 { UInt32(value.clamped(to: 0...1) * alpha * 255 + 0.5) }
    bits = byte(1) << 24 | byte(color.red) << 16 | byte(color.green) << 8 | byte(color.blue)
  }
}

/// How strongly something shows, in 255ths.
struct Opacity: Equatable {
  /// A mask of that strength.
  let mask: Pixel

  init(_ fraction: Double) {
    mask = Pixel(Color.white.opacity(fraction.isNaN ? 0 : fraction))
  }
}
