/// A part that scrolls up and down by a ``Scroller``, and so can be put in a ``Refreshable``.
///
/// A conforming part must list the scroller, pass events to it, fit it in ``Part/updateLayout(in:)``, and draw its
/// content starting at ``Scroller/contentTop``.
public protocol Scrolling: Part {
  /// The part's scroller, which an enclosing ``Refreshable`` drives.
  var scroller: Scroller { get set }
}

extension Scrolling {
  /// The scroller's claim.
  public var dragClaim: DragClaim? { scroller.dragClaim }
}

/// Scrolls any part that is taller than its room.
public struct ScrollView<Content: Part>: Scrolling {
  /// What the content reports.
  public typealias Report = Content.Report

  /// The part that scrolls.
  public var content: Content
  /// The scroll position. Use it to scroll from code.
  public var scroller: Scroller = .init()

  private var height: Double = 0
  private let measure: (Content, Context) -> Double

  /// Creates a scroll view at its top.
  public init(height: Double, content: Content) {
    self.init(height: { _, _ in height }, content: content)
  }

  /// Creates a scroll view that calls `height` after every event, for content whose height changes.
  public init(height: @escaping (Content, Context) -> Double, content: Content) {
    measure = height
    self.content = content
  }

  /// Lists the scroller, and the content at its scrolled position.
  public mutating func list(members: inout Members) {
    members.add(&scroller)
    let frame = Rect(x: 0, y: scroller.contentTop, width: members.bounds.width, height: height)
    let viewport = Placement(clip: .rect(scroller.visibleArea(in: members.bounds.size)))
    members.group(placed: viewport, describedAs: Element(.group, actions: Scroller.actions)) { members in
      for news in members.add(&content, in: frame, placed: Placement(isPixelAligned: true)) {
        report(news, in: &members.context)
      }
      members.draw { scroller.drawIndicator(within: $0.bounds, in: &$0) }
    }
    guard let area = members.areaToReveal else { return }
    scroller.reveal(from: area.y - frame.y, to: area.maxY - frame.y, in: &members.context)
  }

  /// Offers an event to the content first, and then to the scroller.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .tap = event, scroller.wasStoppedByPress {
      context.isHandled = true
      return
    }
    forwardToMembers(event, in: &context)
    scroller.take(event, in: &context)
  }

  /// Measures the content, and gives the scroller the heights of the content and the viewport.
  public mutating func updateLayout(in context: inout Context) {
    height = measure(content, context)
    scroller.fit(content: height, viewport: context.size.height, in: context)
  }
}
