import TwangKit

/// The host's menu items in a side menu, over a page of the host's rows.
struct ContactsMenu: Part {
  private(set) var side = SideMenu(title: "Contacts", menu: List<Row>(), content: Page())

  mutating func list(members: inout Members) {
    for case .menu(.chose(let item)) in members.add(&side) {
      side.content.title = item.title
      side.content.rows.scroll(toRow: 0)
      side.close(in: members.context)
      members.context.request(.choose(item))
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .feed(let feed): side.menu.items = feed.menu
    case .resize, .parametersChanged, .appearance:
      side.menu.selectionColor = .white.opacity(context.appearance.isDark ? 0.08 : 0.25)
      side.content.barColor = side.colors(in: context.appearance).edge
    default: break
    }
  }
}
