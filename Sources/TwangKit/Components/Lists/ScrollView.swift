/// Scrolls any part that is taller or wider than its room.
public struct ScrollView<Content: Part>: Scrolling {
  /// What the content reports.
  public typealias Report = Content.Report

  /// The part that scrolls.
  public var content: Content
  /// The scroll position. Use it to scroll from code.
  public var scroller: Scroller = .init()

  /// The content's length along the scroller's axis.
  private var length: Double = 0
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

  /// Creates a scroll view that scrolls sideways. With `isPaging`, the content rests only at multiples of the scroll
  /// view's own width.
  public init(width: Double, isPaging: Bool = false, content: Content) {
    self.init(width: { _, _ in width }, isPaging: isPaging, content: content)
  }

  /// Creates a scroll view that scrolls sideways, and calls `width` after every event. With `isPaging`, the content
  /// rests only at multiples of the scroll view's own width.
  public init(width: @escaping (Content, Context) -> Double, isPaging: Bool = false, content: Content) {
    measure = width
    self.content = content
    scroller = isPaging ? Scroller(paging: .horizontal) : Scroller(.horizontal)
  }

  /// Lists the scroller, and the content at its scrolled position.
  public mutating func list(members: inout Members) {
    members.add(&scroller)
    scroller.track(size: members.bounds.size)
    let axis = scroller.axis
    let size = axis == .vertical ? Size(members.bounds.width, length) : Size(length, members.bounds.height)
    let frame = Rect(size).moved(by: scroller.contentOrigin)
    members.viewport(of: scroller, describedAs: Element(.group, actions: scroller.actions)) { members in
      for news in members.add(&content, in: frame, placed: Placement(isPixelAligned: true)) {
        report(news, in: &members.context)
      }
      members.draw { scroller.drawIndicator(within: $0.bounds, in: &$0) }
    }
    guard let area = members.areaToReveal else { return }
    let first = area.origin[axis] - frame.origin[axis]
    scroller.reveal(from: first, to: first + area.size[axis], in: &members.context)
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

  /// Measures the content, and gives the scroller the lengths of the content and the viewport.
  public mutating func updateLayout(in context: inout Context) {
    length = measure(content, context)
    scroller.fit(content: length, viewport: context.size[scroller.axis], in: context)
  }
}
