import Foundation
import Rig
import Testing
import Twang
import TwangRenderer
import TwangRuntime

@Suite struct LookTests {
  private static let size = Size(300, 400)
  private static let moments: [(BuiltIn, Double)] = [
    (.wave, 1.2), (.wave, 1.5), (.refresh, 0.45), (.refresh, 1.1), (.refresh, 1.4), (.ball, 0.4), (.ball, 1.45),
    (.ball, 1.5),
    (.ball, 1.56), (.ball, 2.4), (.ball, 4.04), (.menu, 0.7), (.menu, 1.04), (.menu, 1.16),
  ]

  private func picture(_ list: DisplayList, size: Size, scale: Double = 1) -> (OffscreenImage, Frame) {
    let picture = OffscreenImage()
    picture.show(list, size: size, scale: scale)
    return (picture, Frame(width: picture.bitmap.width, height: picture.bitmap.height, bytes: picture.bitmap.bytes))
  }

  /// Text is left out, so that no installed font matters. A missing frame is written, to be looked at, and fails once.
  @Test(arguments: moments, [1, 2])
  func framesMatchTheirReferences(moment: (BuiltIn, Double), scale: Int) throws {
    let effectHost = try Player(moment.0, size: Self.size).effectHost
    var playback = Playback(effectHost, steps: Recording(demoOf: effectHost.effectType, size: Self.size).steps)
    playback.seek(to: moment.1)
    let shapes = playback.effectHost.displayList(scale: Double(scale)).filter {
      if case .text = $0.operation { false } else { true }
    }
    let (drawn, frame) = picture(shapes, size: Self.size, scale: Double(scale))
    let path = "\(Project.root)/Tests/EffectTests/Frames/\(moment.0.rawValue)-\(moment.1)@\(scale).png"
    guard FileManager.default.fileExists(atPath: path) else {
      try Data(drawn.bitmap.png()).write(to: URL(filePath: path))
      Issue.record("wrote the new reference \(path)")
      return
    }
    // Versions of Cairo differ a little in their anti-aliasing.
    #expect(frame.difference(from: try Frame(png: path), tolerance: 20) == 0)
  }

  @Test(arguments: [1.0, 2])
  func noSeamCrossesTheNeck(scale: Double) throws {
    var player = try Player(.ball)
    player.send(.set(Setting("fade", .number(1))))
    player.pullAndRelease()
    player.wait(0.22)
    for _ in 0..<10 {
      player.wait(0.01)
      let frame = picture(player.effectHost.displayList(scale: scale), size: player.size, scale: scale).1
      let axis = (Int(55 * scale)..<frame.height).map { frame[Int(210 * scale), $0] }
      #expect(axis.drop { $0 != 0xFFFFFF }.allSatisfy { $0 == 0xFFFFFF })
      #expect(axis.firstIndex(of: 0xFFFFFF).map { Double($0) / scale + 55 < 125 } == true)
    }
  }

  @Test(arguments: BuiltIn.allCases)
  func anyTextIsPlainAndStaysInItsRow(effect: BuiltIn) throws {
    let samples = ["مثال على نص", "示例文本", "😀", "<b>&", "\u{FFFD}\0\u{1B}[1m\n", "W"]
    let rows = samples.map { Row(String(repeating: $0, count: (1 << 20) / $0.utf8.count), preview: $0) }
    let player = try Player(effect, rows: rows)
    #expect(player.texts.allSatisfy { $0.string.utf8.count <= 2052 })
    let frame = picture(player.displayList, size: player.size).1
    for index in rows.indices {
      let title = 60 + index * 64..<82 + index * 64
      #expect(frame.count(of: 0xFAFAFB, columns: 72..<404, rows: title) < 332 * 22 - 100, "row \(index) is drawn")
      #expect(frame.count(of: 0xFAFAFB, columns: 408..<420, rows: title) == 12 * 22, "row \(index) is cut short")
    }
    let marked = try Player(effect, rows: [Row("x<b></b>")])
    let plain = try Player(effect, rows: [Row("x")])
    #expect(
      picture(marked.displayList, size: player.size).1.count(of: 0xFAFAFB, columns: 90..<140, rows: 70..<94)
        < picture(plain.displayList, size: player.size).1.count(of: 0xFAFAFB, columns: 90..<140, rows: 70..<94))
  }
}
