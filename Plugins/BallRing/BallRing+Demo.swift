import TwangKit

extension BallRing {
  /// A pull well past the trigger.
  public static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(size.width * 0.5, size.height * 0.12)),
      .glide(to: Point(size.width * 0.5, size.height * 0.8), seconds: 0.9), .wait(seconds: 0.1), .release,
      .wait(seconds: 0.31), .poster,
    ]
  }

  /// Sample results of a league whose teams are colours.
  public static let sampleFeed: SampleFeed = .init { number, _ in
    let teams: [(name: String, color: UInt32)] = [
      ("Reds", 0xD2453D), ("Blues", 0x3667D6), ("Ambers", 0xF2B134), ("Greens", 0x23845A), ("Violets", 0x7A55C8),
      ("Corals", 0xFF9B85), ("Teals", 0x157F8A),
    ]
    let home = teams[wrapping: number]
    let away = teams[wrapping: number + [3, 1, 5, 2][wrapping: number]]
    let score = "\([2, 0, 1, 3, 1][wrapping: number]) – \([1, 0, 2, 2, 0, 4][wrapping: number])"
    let ball = Path(svg: "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3v18M5.6 5.6a9 9 0 0 1 0 12.8M18.4 5.6a9 9 0 0 0 0 12.8")
    return Row(
      "\(home.name) v \(away.name)", preview: "Sample league · \(number < 0 ? "Just finished" : "Full time")",
      detail: score, icon: ball, color: Color(home.color))
  }
}
