/// A part that scrolls by a ``Scroller``. If that is vertical, the part can be put in a ``Refreshable``.
///
/// A conforming part must list the scroller, pass events to it, fit it in ``Part/updateLayout(in:)``, and draw its
/// content starting at ``Scroller/contentOrigin``.
public protocol Scrolling: Part {
  /// The part's scroller, which an enclosing ``Refreshable`` drives.
  var scroller: Scroller { get set }
}

extension Scrolling {
  /// The scroller's claim.
  public var dragClaim: DragClaim? { scroller.dragClaim }
}
