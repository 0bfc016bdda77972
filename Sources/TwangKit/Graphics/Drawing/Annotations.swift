/// Where text is being typed, for an input method and an on-screen keyboard.
package struct Caret: Equatable, Sendable {
  package var frame: Rect
  package var isSecret: Bool
  /// The text on either side of it; none of a secret.
  package var before: String
  package var after: String
  /// The bytes from it to the selection's other end; negative if that lies before it.
  package var selectedBytes: Int = 0
}

/// What a picture says besides its pixels, in the window's coordinates.
package struct Annotations {
  package var inputArea: Rect?
  package var caret: Caret?
  /// Whether a screen reader wants the elements.
  package var isDescribing: Bool = false
  package var elements: [DescribedElement] = []
  var openElement: Int?
  /// The parts with ids that are being drawn, the outermost first.
  var owners: [String] = []
  /// The members that a zoom has taken out of their places.
  var hiddenIDs: [AnyHashable] = []
  /// How far a zoom has faded in the page that is being drawn.
  var pagePresence: Double = 1

  /// Whether each member must be drawn through the listing, which alone knows its id.
  var needsEveryMember: Bool { isDescribing || !hiddenIDs.isEmpty }

  package init() {}
}

extension Canvas {
  /// Says where a ``DesktopLayer`` takes presses, in the smallest rectangle around all that a frame names.
  ///
  /// Elsewhere they reach what lies beneath it. Without this, it takes them around what it draws. A window ignores it.
  public mutating func acceptInput(in rect: Rect) {
    guard let area = placed(rect) else { return }
    annotations.inputArea = annotations.inputArea?.union(area) ?? area
  }

  /// The upright rectangle of the window that holds one of this canvas.
  func placed(_ rect: Rect) -> Rect? {
    let area = transform.bounds(of: rect)
    return area.isFinite ? area : nil
  }
}
