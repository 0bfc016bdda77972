import BallRing
import FlowingMenu
import TwangKit

/// The flowing menu over a ball-ring list, whose messages are marked as read by a tap.
public struct InboxEffect: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "inbox", summary: "The flowing menu over a ball-ring list, made of those two parts",
    hint: "Pull down, drag sideways or tap",
    keys: [
      "M": "Open or close the menu", "R  F5": "Refresh", "L": "Load more", "↑ ↓": "Select",
      "Return": "Choose, or mark as read",
    ])

  private var menu = SideMenu<List<Row>, Refreshable<BallRingHeader, List<Message>>>(
    title: "Contacts", menu: List(),
    content: Refreshable(
      title: "Inbox", hint: description.hint, header: BallRingHeader().configured { $0.fade = 0 },
      content: List([], id: \.row) { message, _, canvas in message.draw(in: &canvas) }, items: Message.all))

  /// Creates the inbox at rest.
  public init() {
    menu.menuColor = Color(0xDCDCEB)
    menu.color = Color(0x5F6089)
  }

  /// A tap on a message, a pull to refresh, and a choice from the menu.
  public static func demo(in size: Size) -> [DemoStep] {
    let reach = min(size.width * 2 / 3, 360)
    return [
      .tap(Point(size.width * 0.6, 146)), .wait(seconds: 0.4),
      .press(Point(size.width * 0.5, size.height * 0.2)),
      .glide(to: Point(size.width * 0.5, size.height * 0.88), seconds: 0.8), .release, .wait(seconds: 4),
      .press(Point(16, size.height * 0.45)), .glide(to: Point(16 + reach * 0.75, size.height * 0.5), seconds: 0.6),
      .release, .wait(seconds: 1), .tap(Point(reach * 0.5, 210)),
    ]
  }

  /// Plots how far the list is pulled down.
  public var plottedValues: KeyValuePairs<String, Double> { ["pull": menu.content.state.pull.distance] }

  /// Lists the menu, and acts on what is chosen in it and in the list.
  public mutating func list(members: inout Members) {
    for case .menu(.chose(let contact)) in members.add(&menu) {
      menu.content.title = contact.title
      menu.content.content.scroll(toRow: 0)
      menu.close(in: members.context)
      members.context.request(.choose(contact))
    }
    for case .chose(let message) in members.reports(of: List<Message>.self) {
      menu.content.content.update(message) { $0.isRead = true }
    }
  }

  /// Fills the menu, and keeps the selection and the menu button visible when the theme or a colour parameter changes.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .feed(let feed): menu.menu.items = feed.menu
    case .resize, .parametersChanged, .appearance:
      menu.menu.selectionColor = .white.opacity(context.appearance.isDark ? 0.08 : 0.45)
      menu.buttonColor = menu.content.header.color.contrasting
    default: break
    }
  }
}
