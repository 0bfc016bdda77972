/// An sRGB colour. Each component runs from 0 to 1.
public struct Color: Hashable, Sendable {
  /// The red component.
  public var red: Double
  /// The green component.
  public var green: Double
  /// The blue component.
  public var blue: Double
  /// The opacity. The other components are not premultiplied.
  public var alpha: Double

  /// Opaque `0xFFFFFF`, in either theme.
  public static var white: Color { Color(0xFFFFFF) }
  /// Opaque `0x000000`, in either theme.
  public static var black: Color { Color(0x000000) }
  /// The colour of a page in the light theme.
  package static var page: Color { Color(0xFAFAFB) }

  /// Creates a colour from its components.
  public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// Creates an opaque colour from `0xRRGGBB`.
  public init(_ hex: UInt32) {
    self.init(red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255)
  }

  /// Creates a colour from its hue, in turns from red, and its saturation and brightness from 0 to 1.
  public init(hue: Double, saturation: Double, brightness: Double, alpha: Double = 1) {
    func channel(_ offset: Double) -> Double {
      let sector = (offset + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * min(sector, 4 - sector).clamped(to: 0...1))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
  }

  /// This colour with its opacity multiplied by `factor`.
  public func opacity(_ factor: Double) -> Color {
    Color(red: red, green: green, blue: blue, alpha: alpha * factor)
  }

  /// The colour `fraction` of the way to `other`.
  public func mixed(with other: Color, by fraction: Double) -> Color {
    Color(
      red: red.mixed(with: other.red, by: fraction), green: green.mixed(with: other.green, by: fraction),
      blue: blue.mixed(with: other.blue, by: fraction), alpha: alpha.mixed(with: other.alpha, by: fraction))
  }

  /// White or near-black, whichever reads better on this colour.
  public var contrasting: Color { brightness > 0.64 ? Color(0x2B2228) : .white }

  var brightness: Double { 0.299 * red + 0.587 * green + 0.114 * blue }
}
