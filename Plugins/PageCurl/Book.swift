import TwangKit

/// A book of any pages, which roll under the hand as paper does.
public struct Book<Page: Part>: Part {
  /// What the pages report.
  public typealias Report = Page.Report

  /// The spring's undamped period, in seconds. Lower is faster.
  @Parameter(0.2...2, unit: "s", help: "The response of a page that is let go") public var response: Double = 0.45
  /// The radius of the roll, in pixels.
  @Parameter(8...100, unit: "px", help: "The radius of the roll") public var radius: Double = 36
  /// How much of a page shows through on its back, from 0 to 1.
  @Parameter(0...1, help: "How much of a page shows through on its back") public var showThrough: Double = 0.13
  /// The paper's colour in the light theme.
  @Parameter(help: "The paper's colour") public var paper: Color = .init(0xFBF7EE)

  /// The pages. Each is drawn on the paper, and may fill it.
  public var pages: [Page]
  /// The colour of what lies before the first page and after the last.
  public var coverColor: Color = .init(0x3D405B)
  /// The index of the open page. It changes as soon as a turn is decided.
  public internal(set) var index: Int = 0

  /// The pages that are not lying still, the first page first.
  var leaves: [Leaf] = []
  var hold: Hold?
  private var dormancies: [Int: Dormancy] = [:]

  /// Creates a book that is open at its first page.
  public init(pages: [Page]) {
    self.pages = pages
  }

  /// Lists the pages from the bottom up, and then draws the lifted paper over them.
  public mutating func list(members: inout Members) {
    for slot in leaves.indices { members.add(&leaves[slot].pull) }
    // The first page that lies still and unturned hides all later ones.
    let bottom = max(index, (leaves.last?.page ?? -1) + 1)
    if bottom >= pages.count { members.draw { $0.fill($0.bounds, coverColor) } }
    for page in (-1..<pages.count).reversed() {
      let leaf = leaves.first { $0.page == page }
      var dormancy = dormancies[page, default: Dormancy()]
      members.dormant(if: leaf == nil && page != bottom, &dormancy) { listFlatPaper(of: page, leaf: leaf, in: &$0) }
      dormancies[page] = dormancy
    }
    for leaf in leaves where !members.context.reducedMotion {
      guard let curl = leaf.curl(in: members.bounds.size, radius: radius) else { continue }
      members.draw { canvas in canvas.undescribed { drawLiftedPaper(of: leaf.page, curl, in: &$0) } }
      // This empty group keeps presses from whatever the lifted paper covers.
      members.group(in: members.bounds, placed: Placement(clip: .path(curl.outline))) { _ in }
    }
    let status = Element(.status, "Page \(index + 1) of \(pages.count)", actions: ["next-page", "previous-page"])
    members.draw { $0.describe(status) }
  }

  /// Forgets the pages that have landed.
  public mutating func updateLayout(in context: inout Context) {
    index = max(min(index, pages.count - 1), 0)
    leaves.removeAll { leaf in leaf.page >= pages.count || (leaf.pull.isAtRest && leaf.page != hold?.page) }
  }

  /// Lists as much of a page as lies on the book, over the shadow that the rest of it casts.
  private mutating func listFlatPaper(of page: Int, leaf: Leaf?, in members: inout Members) {
    var placement = Placement(isPixelAligned: true)
    if let leaf, members.context.reducedMotion {
      placement.offset = leaf.slide(in: members.bounds.size)
      members.draw { leaf.drawSlidingShadow(in: &$0) }
    } else if let curl = leaf?.curl(in: members.bounds.size, radius: radius) {
      placement.clip = .path(curl.flatArea)
      members.draw { curl.drawRollShadow(in: &$0) }
    }
    members.group(in: members.bounds, placed: placement) { members in
      members.draw { $0.fillBackground(color(of: page, in: $0.appearance)) }
      guard page >= 0 else { return }
      // A page that has no id of its own is identified by its index.
      let id = Page.self is any Identifiable.Type ? nil : page
      for news in members.add(&pages[page], id: id, isEnabled: page == index, isDescribed: page == index) {
        report(news, in: &members.context)
      }
    }
  }

  private func drawLiftedPaper(of page: Int, _ curl: Curl, in canvas: inout Canvas) {
    let color = color(of: page, in: canvas.appearance)
    func drawFront(in canvas: inout Canvas) {
      canvas.fillBackground(color)
      if pages.indices.contains(page) { canvas.draw(pages[page], in: canvas.bounds) }
    }
    canvas.warped(by: curl.rising, drawFront)
    curl.drawFlapShadow(in: &canvas)
    // A warp shows this side mirrored, as ink looks through paper.
    canvas.warped(by: curl.overturned) { canvas in
      drawFront(in: &canvas)
      let back = canvas.appearance.isDark ? color.mixed(with: .white, by: 0.1) : color.mixed(with: .black, by: 0.03)
      canvas.fill(canvas.bounds, back.opacity(1 - showThrough))
    }
  }

  private func color(of page: Int, in appearance: Appearance) -> Color {
    page < 0 ? coverColor : _paper.adapted(to: appearance)
  }
}
