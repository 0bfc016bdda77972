import FlowingMenu
import TwangKit

/// The flowing menu around a picker, with the desktop as its page.
public struct PickerDrawer: Part {
  /// What the picker reports, and what the drawer does.
  public enum Report {
    case picker(Picker.Report)
    case opened
    case closed
  }

  /// The page behind the drawer. It draws nothing, so that the desktop shows through.
  struct Desktop: Part {}

  /// Whether the picker fills an ordinary window, with no drawer around it.
  public var fillsWindow: Bool = false

  /// The drawer's width in characters. If it is `nil`, the drawer widens to fit the longest line.
  public var characters: Int?

  private var side: SideMenu<Picker, Desktop>
  @Parameter(1...64, unit: "px", help: "The width of the strip from which a resident menu is pulled")
  private var strip: Double = 8

  /// Creates a closed drawer, in which only the strip at the edge takes presses.
  public init(_ picker: Picker) {
    side = SideMenu(menu: picker, content: Desktop())
    side.showsButton = false
    // A busy desktop distracts more than a page does.
    side.brightness = 0.4
    side.menuColor = Color(0xFAF7F7)
  }

  /// The picker in the drawer.
  public var picker: Picker {
    get { side.menu }
    set { side.menu = newValue }
  }

  /// Whether the picker is visible.
  public var isOpen: Bool { side.isOpen || fillsWindow }

  /// Opens the drawer, unless it is open.
  public mutating func open(in context: Context) {
    guard !isOpen else { return }
    side.open(in: context)
    side.menu.fadeIn(in: context)
  }

  /// Closes the drawer.
  public mutating func close(in context: Context) {
    side.close(in: context)
  }

  /// Lists the drawer, or the picker alone.
  public mutating func list(members: inout Members) {
    guard !fillsWindow else {
      for news in members.add(&side.menu) { report(.picker(news), in: &members.context) }
      return
    }
    for news in members.add(&side) {
      switch news {
      case .menu(let inner): report(.picker(inner), in: &members.context)
      case .opened:
        side.menu.clear()
        report(.opened, in: &members.context)
      case .closed: report(.closed, in: &members.context)
      default: break
      }
    }
  }

  /// Gives the picker the drawer's colours, and the drawer the width of the lines.
  public mutating func updateLayout(in context: inout Context) {
    let colors = side.colors(in: context.appearance)
    side.menu.look = PickerLook(background: colors.menu, bar: colors.edge, textScale: context.appearance.textScale)
    let look = side.menu.rowLook
    if let characters {
      side.wantedWidth = max(Double(characters) * RowLook.characterWidth + look.padding, 160)
    } else if let longest = side.menu.results.longest {
      // With no longest line, the drawer keeps its width. That happens while a command's lines are read again.
      let needed = look.width(for: longest)
      side.wantedWidth = needed > side.width ? needed : nil
    }
  }

  /// Draws the menu. While it is closed, only the strip takes presses.
  public func draw(in canvas: inout Canvas) {
    if fillsWindow { canvas.fillBackground(side.menu.look.background) }
    drawMembers(in: &canvas)
    let edge = Rect(
      x: side.edge == .left ? 0 : canvas.size.width - strip, y: 0, width: strip, height: canvas.size.height)
    canvas.acceptInput(in: isOpen ? canvas.bounds : edge)
  }
}
