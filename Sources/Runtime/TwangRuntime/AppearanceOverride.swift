import TwangKit

/// Appearance settings from flags or an application, which override the desktop and gesture files.
package struct AppearanceOverride {
  package var theme: Appearance.Theme
  private let reducedMotion: Bool

  package init(theme: Appearance.Theme = .auto, reducedMotion: Bool = false) {
    self.theme = theme
    self.reducedMotion = reducedMotion
  }

  package func applied(to appearance: Appearance) -> Appearance {
    var result = appearance
    if theme != .auto { result.isDark = theme == .dark }
    if reducedMotion { result.reducedMotion = true }
    return result
  }
}
