import TwangKit

/// One choice of a ``GooeyMenu``.
public struct GooeyItem: Sendable {
  /// The text that shows beside the item.
  public let label: String
  let icon: Path

  /// Creates an item. The `icon` is a path on a grid of 24 by 24, and is stroked, not filled.
  public init(_ label: String, icon: Path) {
    self.label = label
    self.icon = icon.moved(by: Point(-12, -12))
  }
}

/// A floating action button over the bottom right corner of any content. Its items emerge like drops of a liquid.
public struct GooeyMenu<Content: Part>: Part {
  /// What the menu reports to its parent.
  @nonexhaustive
  public enum Report {
    /// The item at this index was chosen.
    case chose(Int)
    /// A report from the content.
    case content(Content.Report)
  }

  /// How long an item takes to spring out, in seconds.
  @Parameter(0.2...3, unit: "s", help: "How long an item takes to spring out") public var duration: Double = 0.6
  /// The delay from one item to the next, in seconds.
  @Parameter(0...0.5, unit: "s", help: "The time from one item to the next") public var stagger: Double = 0.1
  /// The colour of the button and its items.
  @Parameter(help: "The colour of the button and its items") public var color: Color = .init(0x5270EB)

  /// The part beneath the button.
  public var content: Content
  private(set) var drops: Drops

  /// Creates a closed menu. The first item rests nearest to the button.
  public init(items: [GooeyItem], content: Content) {
    self.content = content
    drops = Drops(items)
  }

  /// Whether the menu is open or opening. Set it to open or close the menu.
  public var isOpen: Bool {
    get { drops.isOpen }
    set { drops.isOpen = newValue }
  }

  /// Lists the content and the button. While the menu is open, it takes all input.
  public mutating func list(members: inout Members) {
    for news in members.add(&content, isEnabled: !isOpen) { report(.content(news), in: &members.context) }
    let button = Drops.buttonFrame(in: members.bounds.size)
    // Items that are still retracting cover the content, so this group blocks presses on them.
    members.group(in: drops.column) { _ in }
    for index in members.add(&drops, hitArea: isOpen ? members.bounds : button) {
      report(.chose(index), in: &members.context)
    }
  }

  /// Passes the parameters on to the button.
  public mutating func updateLayout(in context: inout Context) {
    drops.look = (color, Spring(duration: 0.9 * duration, bounce: 0.25), stagger)
  }
}
