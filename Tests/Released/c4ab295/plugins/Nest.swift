import BallRing
import CornerThrow
import ElasticRefresh
import ElasticWave
import FlowingMenu
import GooeyButton
import InboxEffect
import LiquidSwipe
import Sheet
import TwangKit

struct Plain: Part {
  let color: Color

  func draw(in canvas: inout Canvas) { canvas.fill(canvas.bounds, color) }
}

/// The built-in effects' parts, one inside the other, with each of their properties set.
struct Nest: Effect {
  static let description = EffectDescription(name: "nest", summary: "Sample parts of the built-in effects")

  var menu = SideMenu(
    title: "Menu", menu: Refreshable(title: "Rows", hint: "Pull", header: BallRingHeader()),
    content: BottomSheet(
      content: LiquidPager(pages: [Plain(color: Color(0xFFF3E0)), Plain(color: Color(0x0F766E))]),
      page: WaveHeader(
        title: "Nest", hint: "Sample",
        content: GooeyMenu(
          items: [GooeyItem("Sample", icon: Path(svg: "M5 12h14"))],
          content: FloatingCard(
            content: Plain(color: Color(0xF7A51C)), page: Refreshable(title: "Inner", header: ElasticHeader()))))))
  var heard: [String] = []

  init() {
    tuneMenu()
    tuneSheet()
    tunePage()
  }

  private mutating func tuneMenu() {
    menu.edge = MenuSide(rawValue: MenuSide.allCases[1].rawValue) == .right ? .right : .left
    (menu.width, menu.duration, menu.damping, menu.brightness) = (180, 0.4, 0.8, 0.5)
    (menu.menuColor, menu.color, menu.buttonColor) = (Color(0xDCDCEB), Color(0x5F6089), .white)
    (menu.title, menu.showsButton) = ("Folders", true)
    menu.menu.header = menu.menu.header.configured {
      ($0.trigger, $0.duration, $0.rebound, $0.ballSize) = (120, 0.3, 0.5, 30)
      ($0.ringWidth, $0.color, $0.fade) = (3, Color(0x804C5F), 0.5)
    }
  }

  private mutating func tuneSheet() {
    (menu.content.response, menu.content.damping, menu.content.color) = (0.3, 1, Color(0xE3E6EE))
    menu.content.stop = SheetStop(rawValue: SheetStop.allCases[0].rawValue) ?? .middle
    (menu.content.content.duration, menu.content.content.bump) = (0.4, 40)
    menu.content.content.arrowColor = menu.content.content.pages[0].color
  }

  private mutating func tunePage() {
    var wave = menu.content.page
    (wave.waveHeight, wave.stretch, wave.duration, wave.damping) = (60, 0.5, 0.5, 0.7)
    (wave.color, wave.background, wave.title, wave.hint) = (Color(0x2C3A78), .white, "Nested", "Samples")
    (wave.content.duration, wave.content.stagger, wave.content.color) = (0.3, 0, Color(0xC0392B))
    var card = wave.content.content
    (card.response, card.damping, card.cardSize) = (0.3, 0.9, Size(50, 70))
    (card.homeColor, card.corner, card.content) = (.black, (isRight: false, isBottom: false), Plain(color: .black))
    card.page.header = ElasticHeader().configured {
      ($0.trigger, $0.waveHeight, $0.duration, $0.damping) = (80, 50, 0.5, 0.6)
      ($0.ringWidth, $0.color, $0.ringColor) = (2, Color(0x2E7D6B), .white)
    }
    wave.content.content = card
    menu.content.page = wave
  }

  mutating func list(members: inout Members) {
    for report in members.add(&menu) {
      switch report {
      case .opened: heard.append("opened \(menu.isOpen)")
      case .closed: heard.append("closed")
      case .content(.page(.chose(let index))): heard.append("chose \(index) \(GooeyItem("a", icon: Path()).label)")
      case .menu, .content(.page(.content)), .content(.content): break
      default: break
      }
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key("F1"): menu.open(in: context)
    case .key("F2"): menu.close(in: context)
    case .key("F3"): menu.content.content.turn(forward: true, in: context)
    case .key("F4"): menu.content.stop = menu.content.stop == .low ? .high : .low
    case .key("F7"): menu.content.page.content.isOpen = true
    default: break
    }
  }

  func draw(in canvas: inout Canvas) {
    drawMembers(in: &canvas)
    let others = [
      InboxEffect.description, Sheet.description, LiquidSwipe.description, GooeyButton.description,
      CornerThrow.description,
    ]
    let line = (heard + ["page \(menu.content.content.index)", "\(others.count)"]).joined(separator: ", ")
    canvas.text(line, at: Point(8, 390), TextStyle(size: 11, color: menu.colors(in: canvas.appearance).edge))
  }
}
