import TwangKit

extension InboxEffect {
  /// A tap on a message, a pull to refresh, and a choice from the menu.
  public static func demo(in size: Size) -> [DemoStep] {
    let reach = min(size.width * 2 / 3, 360)
    return [
      .tap(Point(size.width * 0.6, 146)), .wait(seconds: 0.4),
      .press(Point(size.width * 0.5, size.height * 0.2)),
      .glide(to: Point(size.width * 0.5, size.height * 0.88), seconds: 0.8), .release, .wait(seconds: 4),
      .press(Point(16, size.height * 0.45)), .glide(to: Point(16 + reach * 0.75, size.height * 0.5), seconds: 0.6),
      .release, .wait(seconds: 1), .poster, .tap(Point(reach * 0.5, 210)),
    ]
  }

  /// Sample mail, which gets older down the list.
  public static let sampleFeed: SampleFeed = .init(menu: folders) { number, folder in
    let message = messages[wrapping: number + 4 * folder]
    return Row(message.sender, preview: message.subject, detail: time(ofMessage: number))
  }

  private static let folders: [Row] = [
    Row("Inbox", icon: Path(svg: "M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 2.5h5L16 13h5")),
    Row("Starred", icon: Path(svg: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z")),
    Row("Snoozed", icon: Path(svg: "M12 3a9 9 0 1 0 .01 0zM12 7.5V12l3 2")),
    Row("Receipts", icon: Path(svg: "M6 3h12v18l-3-2-3 2-3-2-3 2zM9.5 8h5M9.5 12h5")),
    Row("Archive", icon: Path(svg: "M3 5h18v4H3zM5 9v11h14V9M10 13h4")),
    Row("Bin", icon: Path(svg: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13")),
  ]

  private static let messages: [(sender: String, subject: String)] = [
    ("Sample mail", "All of these messages are made up"), ("Library", "The atlas that you reserved is in"),
    ("Railway", "Your tickets for Saturday"), ("Choir", "Rehearsal moves to the small hall"),
    ("Bakery", "Rye is back on Thursdays"), ("Garden club", "Seed swap: bring envelopes"),
    ("Dentist", "A reminder of your check-up"), ("Museum", "Last weeks of the kite show"),
    ("Post office", "A parcel is waiting for you"), ("Night school", "Pottery has two places left"),
    ("Ferry", "The winter timetable"), ("Tool share", "Please return the ladder"),
    ("Observatory", "Clear skies for the meteors"),
  ]

  private static func time(ofMessage number: Int) -> String {
    let minute = 14 * 60 + 32 - 83 * number
    guard number >= 0 else { return "Now" }
    guard minute < 6 * 60 else { return "\(minute / 60):\(minute % 60 / 10)\(minute % 10)" }
    return number < 10 ? "Yesterday" : "\(number / 5) days ago"
  }
}
