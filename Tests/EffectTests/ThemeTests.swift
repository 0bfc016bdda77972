import BuiltInEffects
import Foundation
import Rig
import Testing
import Twang
import TwangRenderer
import TwangRuntime

@Suite struct ThemeTests {
  private static let names: [String] = Registry.builtInEffects.map { $0.description.name }

  /// WCAG's relative luminance.
  private func luminance(_ color: Color) -> Double {
    let linear = [color.red, color.green, color.blue].map {
      $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4)
    }
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
  }

  /// Each text's contrast with the pixel beneath its anchor. The commands before `start` are left out.
  private func contrasts(of player: Player, from start: Int = 0) -> [(text: String, ratio: Double)] {
    let list = player.displayList
    let texts = list.dropFirst(start).compactMap { command -> (String, Color, Point)? in
      switch command.operation {
      case .text(let line): (line.string, line.style.color, command.transform.offset)
      case .paragraph(let text): (text.string, text.style.color, command.transform.offset + Point(30, 8))
      default: nil
      }
    }
    let bare = OffscreenImage()
    let shapes = list.filter { command in
      switch command.operation {
      case .text, .paragraph: false
      default: true
      }
    }
    bare.show(shapes, size: player.size, scale: 1)
    let pixels = Frame(width: bare.bitmap.width, height: bare.bitmap.height, bytes: bare.bitmap.bytes)
    return texts.filter { Rect(player.size).contains($0.2) }.map { text, color, place in
      let behind = Color(UInt32(pixels[Int(place.x), Int(place.y)]))
      let pair = [luminance(behind.mixed(with: color, by: color.alpha)), luminance(behind)].sorted()
      return (text, (pair[1] + 0.05) / (pair[0] + 0.05))
    }
  }

  private func dark(_ name: String) throws -> Player {
    var player = try Player(named: name)
    player.send(.appearance(Appearance(isDark: true)))
    player.wait(1)
    return player
  }

  @Test(arguments: names.filter { $0 != "liquid-swipe" })
  func everyTextOfTheDarkThemeCanBeRead(name: String) throws {
    var player = try dark(name)
    #expect(luminance(Color(UInt32(player.pixels[3, 750]))) < 0.03)
    var all = contrasts(of: player)
    if name == "flowing-menu" || name == "inbox" {
      let pageLength = player.displayList.count
      player.send(.key("m"), .key(.down))
      player.wait(2)
      all += contrasts(of: player, from: pageLength)
    }
    #expect(all.count >= 2)
    #expect(all.filter { $0.ratio < 4.5 }.map(\.text) == [])
  }

  @Test func soCanEachPageOfTheSwipe() throws {
    var player = try dark("liquid-swipe")
    for _ in 0..<3 {
      // The page in front is drawn first.
      #expect(contrasts(of: player).prefix(2).map { $0.ratio >= 4.5 } == [true, true])
      player.send(.key(.right))
      player.wait(3)
    }
  }

  @Test func aColourThatTheUserSetStays() throws {
    var player = try dark("ball-ring")
    let adapted = player.pixels[2, 2]
    player.send(.set(Setting("color", .color(Color(0xFFEECC)))))
    #expect(player.pixels[2, 2] == 0xFFEECC)
    #expect(adapted != 0x8C8DB2)
    player.send(.set(Setting("color", .color(Color(0x8C8DB2)))))
    #expect(player.pixels[2, 2] == adapted)
  }

  @Test func aListGrowsWithTheTextAndKeepsItsPlace() throws {
    var player = try Player(named: "inbox", rows: Player.rows(100))
    player.send(.wheel(Point(0, 640)))
    player.wait(2)
    player.send(.appearance(Appearance(textScale: 2)))
    player.wait(2)
    #expect(player.y(of: "Row 10") == 114)
    #expect(player.y(of: "Row 11") == 242)
  }
}
