import TwangKit

/// One choice of a ``GooeyMenu``.
public struct GooeyItem: Sendable {
  /// What shows beside it under the pointer.
  public let label: String
  let icon: Path

  /// Creates an item. Its icon is a line on a grid of 24 by 24, and is stroked.
  public init(_ label: String, icon: Path) {
    self.label = label
    self.icon = icon.moved(by: Point(-12, -12))
  }
}

/// A round button over the corner of any content. Its items leave it like drops of a liquid.
public struct GooeyMenu<Content: Part>: Part {
  /// What it tells its parent.
  @nonexhaustive
  public enum Report {
    /// The item at this index was chosen.
    case chose(Int)
    /// The content has reported this.
    case content(Content.Report)
  }

  /// How long an item takes to spring out.
  @Parameter(0.2...3, unit: "s", help: "How long an item takes to spring out") public var duration: Double = 0.6
  /// The time from one item to the next.
  @Parameter(0...0.5, unit: "s", help: "The time from one item to the next") public var stagger: Double = 0.1
  /// The colour of the button and its items.
  @Parameter(help: "The colour of the button and its items") public var color: Color = .init(0x5270EB)

  /// What lies beneath it.
  public var content: Content
  private(set) var drops: Drops

  /// Creates it closed. The first item rests nearest to the button.
  public init(items: [GooeyItem], content: Content) {
    self.content = content
    drops = Drops(items)
  }

  /// Whether it is open, or on its way there. Set it to open or close it.
  public var isOpen: Bool {
    get { drops.isOpen }
    set { drops.isOpen = newValue }
  }

  /// Lists the content and the button, which while it is open takes all input.
  public mutating func list(members: inout Members) {
    for news in members.add(&content, isEnabled: !isOpen) { report(.content(news), in: &members.context) }
    let button = Rect(center: Drops.center(in: members.bounds.size), size: Size(56, 56))
    // Items that are on their way back still hide the content.
    members.group(in: drops.column) { _ in }
    for index in members.add(&drops, hitArea: isOpen ? members.bounds : button) {
      report(.chose(index), in: &members.context)
    }
  }

  /// Gives the button its look.
  public mutating func updateLayout(in context: inout Context) {
    drops.look = (color, Spring(duration: 0.9 * duration, bounce: 0.25), stagger)
  }
}
