import TwangKit

extension Sheet {
  /// Flicks the sheet to the middle, drags it up until the list scrolls, and drags it all the way back.
  public static func demo(in size: Size) -> [DemoStep] {
    let x = size.width / 2
    return [
      .press(Point(x, size.height - 100)), .fling(velocity: Point(0, -0.45 * size.height)), .wait(seconds: 0.7),
      .poster,
      .press(Point(x, size.height * 0.9)), .glide(to: Point(x, size.height * 0.2), seconds: 1), .release,
      .wait(seconds: 0.5), .press(Point(x, size.height * 0.25)), .glide(to: Point(x, size.height * 0.7), seconds: 0.7),
      .fling(velocity: Point(0, 1.5 * size.height)),
    ]
  }

  /// Sample places along a coast, the nearest first.
  public static let sampleFeed: SampleFeed = .init { number, _ in
    let lighthouse = Path(svg: "M8 21l2-12h4l2 12zM10 9V5.5L12 3.5l2 2V9M6 21h12M3.5 5l3 1M20.5 5l-3 1")
    let sail = Path(svg: "M12 3v13M12 3.5 19 13h-7M4 16h16l-3 4.5H7z")
    let hill = Path(svg: "M2.5 19 9 7l4 7 2.5-4 6 9z")
    let places: [(name: String, note: String, icon: Path, color: UInt32)] = [
      ("Old lighthouse", "A hundred steps to the lamp", lighthouse, 0xF08A5D),
      ("Harbour wall", "The boats come in at dusk", sail, 0x44699E),
      ("West cliff", "Windy, with the widest view", hill, 0x5A3A3F),
      ("Ferry landing", "Benches that face the sun", sail, 0x9DB8DC),
      ("High dunes", "Soft sand, no shade", hill, 0xF9D5B8),
      ("North beacon", "Reached at low tide only", lighthouse, 0xB4532F),
      ("Boat yard", "Tea is served until sunset", sail, 0x2C3F6B),
    ]
    let place = places[wrapping: number]
    let distance = 4 + 3 * abs(number)
    return Row(
      place.name, preview: place.note, detail: "\(distance / 10).\(distance % 10) km", icon: place.icon,
      color: Color(place.color))
  }
}
