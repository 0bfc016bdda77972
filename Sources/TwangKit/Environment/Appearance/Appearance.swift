/// How the user wants things to look and move: the desktop's settings, unless command-line flags override them.
public struct Appearance: Hashable, Sendable {
  /// A choice of theme.
  @nonexhaustive
  public enum Theme: String, CaseIterable, Sendable {
    /// Always light.
    case light
    /// Always dark.
    case dark
    /// Light or dark, as the desktop is.
    case auto
  }

  package static let textScales: ClosedRange<Double> = 0.5...3

  /// Whether the theme is dark.
  public package(set) var isDark: Bool
  /// Whether the user asked for no overshoot and no decorative animation.
  public package(set) var reducedMotion: Bool
  /// The accent colour as `0xRRGGBB`, a form that a recording stores exactly.
  package var accentCode: UInt32?
  /// The factor by which to scale text, from 0.5 to 3. The usual size is 1.
  public package(set) var textScale: Double

  package init(isDark: Bool = false, reducedMotion: Bool = false, textScale: Double = 1) {
    self.isDark = isDark
    self.reducedMotion = reducedMotion
    self.textScale = textScale
  }

  /// The desktop's accent colour, if it has one.
  public var accent: Color? { accentCode.map(Color.init) }
  /// The colour of a page: an off-white in the light theme, and a near-black in the dark theme.
  public var page: Color { isDark ? Color(0x15171C) : .page }
}

extension Color {
  /// Adapts a background colour that was designed for the light theme. In the dark theme the result is a dark colour of
  /// the same hue, and in the light theme the colour is unchanged.
  public func adapted(to appearance: Appearance) -> Color {
    let brightness = brightness
    guard appearance.isDark, brightness > 0.28 else { return self }
    // A pale surface goes almost black and loses some colour. A bar stays strong enough to stand out from that.
    let paleness = brightness.progress(from: 0.58, to: 0.72)
    let level = 0.28.mixed(with: 0.135 + 0.15 * (1 - brightness), by: paleness)
    func channel(_ value: Double) -> Double { max(level + (value - brightness) * (1 - 0.3 * paleness), 0) }
    let cool = 0.012 * paleness
    return Color(red: max(channel(red) - cool, 0), green: channel(green), blue: channel(blue) + 2 * cool, alpha: alpha)
  }
}

extension Parameter where Value == Color {
  /// The colour adapted by ``Color/adapted(to:)``, or unchanged if the user has set it. Call this on the property
  /// wrapper, as in `_barColor.adapted(to: canvas.appearance)`.
  public func adapted(to appearance: Appearance) -> Color {
    appearance.isDark && !isTuned ? wrappedValue.adapted(to: appearance) : wrappedValue
  }
}
