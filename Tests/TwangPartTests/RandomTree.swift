import Twang
import TwangCheck

/// One stock control with a number. It says what the user has done to it, and what it believes of the focus.
struct Leaf: Part {
  enum Report: Equatable {
    /// The leaf has seen a press begin.
    case touched(Int)
    /// A tap or a drag has made its control act.
    case acted(Int)
    case typed(Int)
  }

  /// What a leaf draws, so that a test can find it in the picture.
  struct Mark {
    let number: Int
    let isFocused: Bool
    let isEnabled: Bool

    var color: Color { Color(red: Double(number), green: isFocused ? 1 : 0, blue: isEnabled ? -1 : -2) }
  }

  let number: Int
  var control: any Focusable

  init(_ number: Int) {
    self.number = number
    switch number % 4 {
    case 0: control = Button("") { _, _ in }
    case 1: control = Toggle("") { _, _ in }
    case 2: control = Slider("", value: 0.5) { _, _ in }
    default: control = TextField()
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .drag(let drag) = event, drag.phase == .began { report(.touched(number), in: &context) }
  }

  mutating func list(members: inout Members) {
    func add(_ control: inout some Part, number: Int) -> [Report] {
      members.add(&control).map { news in
        if case .changed = news as? TextField.Report { .typed(number) } else { .acted(number) }
      }
    }
    for news in add(&control, number: number) { report(news, in: &members.context) }
    let mark = Mark(number: number, isFocused: control.isFocused, isEnabled: members.context.isEnabled)
    members.draw { $0.fill($0.bounds, mark.color) }
  }
}

extension Leaf.Mark {
  init?(_ color: Color) {
    guard color.blue < 0 else { return nil }
    self.init(number: Int(color.red), isFocused: color.green == 1, isEnabled: color.blue == -1)
  }
}

/// A part of a random tree: a leaf, or a stock container with more of these in it.
struct Branch: Part, Identifiable, ItemPart {
  /// Members in a column, with or without ids. One may be disabled, and a dialog may lie over them.
  struct Column: Part {
    var rows: [Slot]
    let hasIDs: Bool
    var disabled: Int?
    var dialog: [Slot]
    var showsDialog: Bool = false

    mutating func list(members: inout Members) {
      for (index, frame) in members.bounds.rows(max(rows.count, 1)).prefix(rows.count).enumerated() {
        let id = rows[index].branch.id
        members.add(&rows[index], id: hasIDs ? id : nil, in: frame, isEnabled: id != disabled)
      }
      guard showsDialog else { return }
      members.group(in: members.bounds.inset(x: members.bounds.width / 5, y: members.bounds.height / 5)) { members in
        members.draw { $0.fill($0.bounds, .white) }
        members.add(&dialog[0], in: members.bounds.rows(2)[0])
      }
    }
  }

  /// A branch without its id.
  struct Slot: Part {
    var branch: Branch

    mutating func list(members: inout Members) {
      branch.list(members: &members)
    }
  }

  /// Cards that overlap.
  struct Pile: Part {
    var cards: Animated<Branch>

    mutating func list(members: inout Members) {
      let size = members.bounds.size
      members.add(&cards) { index, _ in
        Spot(Rect(Size(size.width * 0.6, size.height * 0.6)).moved(by: size.center * (0.25 * Double(index % 4))))
      }
    }
  }

  typealias Rows = LazyItems<Swipeable<Branch>>

  let id: Int
  var part: any Part

  mutating func list(members: inout Members) {
    func add(_ part: inout some Part) { members.add(&part, placed: Placement(clip: .frame)) }
    add(&part)
  }
}

/// Grows random trees, and changes their data as an application might.
struct Gardener {
  var random: SeededRandom
  private var count: Int = 0

  init(seed: Int) {
    random = SeededRandom(seed: seed)
  }

  mutating func grow(depth: Int) -> Branch {
    count += 1
    let id = count
    return Branch(id: id, part: depth == 0 ? Leaf(id) : container(depth: depth - 1))
  }

  /// Changes one part somewhere in the tree.
  mutating func change(_ branch: inout Branch) {
    let goesDeeper = random.whole(below: 2) == 0
    switch branch.part {
    case var leaf as Leaf:
      leaf.control.isFocused = goesDeeper
      branch.part = leaf
    case var column as Branch.Column:
      var rows = column.rows.map(\.branch)
      switch random.whole(below: 5) {
      case 0: column.showsDialog.toggle()
      case 1: column.disabled = rows.isEmpty ? nil : random.pick(rows).id
      default: change(&rows, goesDeeper: goesDeeper, keepingAtLeast: 2)
      }
      column.rows = rows.map(Branch.Slot.init)
      branch.part = column
    case var pile as Branch.Pile:
      change(&pile.cards.items, goesDeeper: goesDeeper)
      branch.part = pile
    case var rows as Branch.Rows:
      change(&rows.items, goesDeeper: false)
      branch.part = rows
    case var pages as Navigator:
      if goesDeeper, var top = pages[Branch.self] {
        change(&top)
        pages[Branch.self] = top
      } else if random.whole(below: 2) == 0 {
        pages.pop()
      } else {
        pages.push(grow(depth: 1))
      }
      branch.part = pages
    case let menu as SideMenu<Branch, Branch>: branch.part = menu.configured { change(&$0.content) }
    case let sheet as BottomSheet<Branch, Branch>:
      branch.part = sheet.configured {
        if goesDeeper { change(&$0.page) } else { $0.stop = random.pick(SheetStop.allCases) }
      }
    case let scroll as ScrollView<Branch>: branch.part = scroll.configured { change(&$0.content) }
    case let card as FloatingCard<Branch, Branch>: branch.part = card.configured { change(&$0.page) }
    case let pager as LiquidPager<Branch>: branch.part = pager.configured { change(&$0.pages[0]) }
    default: preconditionFailure("\(type(of: branch.part)) is never changed")
    }
  }

  private mutating func container(depth: Int) -> any Part {
    switch random.whole(below: 11) {
    case 0: Branch.Pile(cards: Animated(several(depth: depth)))
    case 1:
      Branch.Rows(several(depth: 0) + several(depth: 0), in: .rows(height: 70)) { Swipeable($0, trailing: [.delete]) }
    case 2: Navigator(grow(depth: depth))
    case 3: SideMenu(menu: grow(depth: depth), content: grow(depth: depth))
    case 4: BottomSheet(content: grow(depth: 0), page: grow(depth: depth))
    case 5: ScrollView(height: 900, content: grow(depth: depth))
    case 6: FloatingCard(content: grow(depth: 0), page: grow(depth: depth))
    case 7: LiquidPager(pages: [grow(depth: depth), grow(depth: 0)])
    default:
      Branch.Column(
        rows: several(depth: depth).map(Branch.Slot.init), hasIDs: random.whole(below: 2) == 0,
        dialog: [Branch.Slot(branch: grow(depth: 0))])
    }
  }

  private mutating func several(depth: Int) -> [Branch] {
    (0..<2 + random.whole(below: 2)).map { _ in grow(depth: random.whole(below: depth + 1)) }
  }

  private mutating func change(_ branches: inout [Branch], goesDeeper: Bool, keepingAtLeast least: Int = 1) {
    let index = random.whole(below: branches.count)
    guard !goesDeeper else { return change(&branches[index]) }
    switch random.whole(below: 3) {
    case 0 where branches.count > least: branches.remove(at: index)
    case 1: branches.swapAt(index, random.whole(below: branches.count))
    default: branches.insert(grow(depth: 0), at: index)
    }
  }
}
