import BallRing
import FlowingMenu
import TwangKit

/// The flowing menu over a ball-ring list, whose messages are marked as read by a tap.
///
/// It shows how parts nest: the menu takes sideways drags, the list takes downward ones, and neither knows of the
/// other. Both parts are imported, so change them through their properties, as `init` does. To change their code,
/// copy flowing-menu or ball-ring.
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
    title: "Folders", menu: List(),
    content: Refreshable(
      title: "Inbox", hint: description.hint, header: BallRingHeader().configured { $0.fade = 0 },
      content: List([], id: \.row) { message, _, canvas in message.draw(in: &canvas) }, items: Message.all))

  /// Creates the inbox at rest.
  public init() {
    menu.menuColor = Color(0xDCDCEB)
    menu.color = Color(0x5F6089)
    menu.shape = WaveShape(spread: 1, foot: 0.44, shoulder: 0.71)
  }

  /// Lists the menu, and acts on what is chosen in it and in the list.
  public mutating func list(members: inout Members) {
    for case .menu(.chose(let folder)) in members.add(&menu) {
      menu.content.title = folder.title
      menu.content.content.scroll(toRow: 0)
      menu.close(in: members.context)
      members.context.request(.choose(folder))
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

  /// Plots how far the list is pulled down.
  public var plottedValues: KeyValuePairs<String, Double> { ["pull": menu.content.state.pull.distance] }
}
