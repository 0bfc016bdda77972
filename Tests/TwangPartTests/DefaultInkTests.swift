import Testing
import Twang
import TwangTesting

/// It draws text with no colour of its own, perhaps on a card.
private struct Unthemed: Part {
  var card: Color?
  var field = TextField("Field")

  mutating func list(members: inout Members) {
    members.draw { canvas in
      if let card { canvas.fill(Path(Rect(Size(300, 200)), cornerRadius: 12), card) }
      canvas.text("Line", at: Point(20, 30), TextStyle())
      canvas.text(Paragraph("Paragraph"), at: Point(20, 60))
    }
    members.add(&field, in: Rect(x: 20, y: 100, width: 200, height: 40))
  }
}

@Suite struct DefaultInkTests {
  private func inks(of part: some Part, isDark: Bool) -> [Color] {
    PartDriver(part, isDark: isDark).canvas.commands.compactMap { command in
      switch command.operation {
      case .text(let line): line.style.color
      case .paragraph(let paragraph): paragraph.style.color
      default: nil
      }
    }
  }

  @Test(arguments: [(false, Color(0x22262F)), (true, Color(0xEEEFF3))])
  func onAPageItIsThePalettesInk(isDark: Bool, ink: Color) {
    #expect(inks(of: Navigator(Unthemed()), isDark: isDark) == [ink, ink, ink])
  }

  @Test func onALightCardOfADarkPageItIsDark() {
    #expect(inks(of: Navigator(Unthemed(card: .white)), isDark: true) == Array(repeating: Color(0x2B2228), count: 3))
  }

  @Test func onACanvasThatNobodyHasThemedItStaysDark() {
    #expect(inks(of: Unthemed(), isDark: true) == Array(repeating: Color(0x22262F), count: 3))
  }

  @Test func aColourThatWasGivenStays() {
    let field = TextField("Field").configured { $0.style.color = .black }
    #expect(inks(of: Navigator(field), isDark: true) == [.black])
  }
}
