import TwangKit

/// How the window is shared between the effect and the inspector.
struct Layout {
  static let panelWidth: Double = 280

  let effectArea: Rect
  let panel: Rect?
  /// The visible part of `effectArea`.
  let uncovered: Rect

  /// The panel goes beside the effect. In a narrow window it goes below, and in a tiny window it covers the effect's
  /// lower part.
  init(window: Size, hasPanel: Bool) {
    let width = window.width - Self.panelWidth
    if !hasPanel {
      effectArea = Rect(window)
      panel = nil
      uncovered = Rect(window)
    } else if width >= Size.smallestWindow.width {
      effectArea = Rect(Size(width, window.height))
      panel = Rect(x: width, y: 0, width: Self.panelWidth, height: window.height)
      uncovered = effectArea
    } else {
      let top = (window.height * 0.45).rounded()
      effectArea = Rect(Size(window.width, max(top, Size.smallestWindow.height)))
      panel = Rect(x: 0, y: top, width: window.width, height: window.height - top)
      uncovered = Rect(Size(window.width, top))
    }
  }
}
