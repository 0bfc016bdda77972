/// Where text is being typed, for an input method and an on-screen keyboard.
package struct Caret: Equatable, Sendable {
  package var frame: Rect
  package var isSecret: Bool
  /// The text before and after the caret. A secret field gives no text.
  package var before: String
  package var after: String
  /// The distance in bytes from the caret to the selection's other end. It is negative if that end is before the caret.
  package var selectedBytes: Int = 0
}

/// What drawing a frame produces besides pixels: the input area, the caret and the accessibility elements. Positions
/// are in the window's coordinates.
package struct Annotations {
  package var inputArea: Rect?
  package var caret: Caret?
  /// Whether a screen reader wants the elements.
  package var isDescribing: Bool = false
  package var elements: [DescribedElement] = []
  var openElement: Int?
  /// The ids of the parts that are being drawn, the outermost first. Parts without an id are left out.
  var owners: [String] = []
  /// The ids of the members that are hidden in their usual places, because a zoom transition has taken them over.
  var hiddenIDs: [AnyHashable] = []
  /// How far a zoom has faded in the page that is being drawn.
  var pagePresence: Double = 1

  /// Whether every member must be drawn through `list(members:)`, the only place where its id is known.
  var needsEveryMember: Bool { isDescribing || !hiddenIDs.isEmpty }

  package init() {}
}

extension Canvas {
  /// Adds `rect` to the input area of a ``DesktopLayer``. The area is the bounding box of all the rectangles that are
  /// given during one frame.
  ///
  /// Presses outside the area reach whatever is beneath the layer. If a frame never calls this method, the layer takes
  /// presses around what it draws. An ordinary window ignores the call.
  public mutating func acceptInput(in rect: Rect) {
    guard let area = placed(rect) else { return }
    annotations.inputArea = annotations.inputArea?.union(area) ?? area
  }

  /// The bounding box of `rect` in the window's coordinates, or `nil` if that box is not finite.
  func placed(_ rect: Rect) -> Rect? {
    let area = transform.bounds(of: rect)
    return area.isFinite ? area : nil
  }
}
