/// A message from a part to its ancestors or its host.
enum Message {
  /// A value of the sender's `Report` type. A delivered report stays in the log, so that ancestors can observe it.
  case report(Any, sender: any Part.Type, isDelivered: Bool)
  /// `lead` is how long the animation runs before the user sees the request begin.
  case request(Request, lead: Double)
  case withdrawal(Ticket)
  /// The area is in the coordinates of the part that the message has reached so far.
  case reveal(Rect)
  case carry(CarryStep)
  case goBack
  case moveFocus(steps: Int)
}

/// The messages that the parts have sent during one event, in order.
package struct Outbox {
  private var messages: [Message] = []
  /// How many tickets the tree has made.
  var ticketCount: Int = 0
  /// The type of a part whose message has reached another part, which may have changed. The tree then needs a layout.
  var layoutCause: (any Part.Type)?

  package init() {}

  // MARK: For the host

  /// Whether the outbox has no message for the host.
  package var isEmpty: Bool { !messages.contains(where: \.isForHost) }

  /// What the root has reported. Each is of the root's `Report` type.
  package var reports: [Any] {
    messages.compactMap { if case .report(let value, _, isDelivered: false) = $0 { value } else { nil } }
  }

  package var requests: [(request: Request, lead: Double)] {
    messages.compactMap { if case .request(let request, let lead) = $0 { (request, lead) } else { nil } }
  }

  package var withdrawn: [Ticket] {
    messages.compactMap { if case .withdrawal(let ticket) = $0 { ticket } else { nil } }
  }

  /// What the parts of one type have reported, at any depth.
  package func reports<Sender: Part>(of sender: Sender.Type) -> [Sender.Report] {
    reports(of: sender, in: messages.indices)
  }

  /// Appends the messages that `other` has for the host.
  package mutating func append(_ other: Outbox) {
    for message in other.messages where message.isForHost { messages.append(message) }
  }

  // MARK: For the tree

  var count: Int { messages.count }
  var reportCount: Int { messages.count(where: \.isReport) }

  mutating func send(_ message: Message) {
    messages.append(message)
  }

  func reports<Sender: Part>(of wanted: Sender.Type, in range: Range<Int>) -> [Sender.Report] {
    guard !range.isEmpty else { return [] }
    return messages[range].compactMap { message in
      guard case .report(let value, let sender, _) = message, sender == wanted else { return nil }
      return value as? Sender.Report
    }
  }

  /// Returns the reports that a member has just made, for its parent. `range` is what was sent inside the member.
  mutating func deliverReports<Child: Part>(of child: Child.Type, in range: Range<Int>) -> [Child.Report] {
    var reports: [Child.Report] = []
    for index in range {
      switch messages[index] {
      case .report(let value, let sender, isDelivered: false):
        messages[index] = .report(value, sender: sender, isDelivered: true)
        if let report = value as? Child.Report { reports.append(report) }
        layoutCause = layoutCause ?? child
      case .reveal, .goBack: layoutCause = layoutCause ?? child
      default: break
      }
    }
    return reports
  }

  /// Discards the reports, `goBack` and `reveal` messages of a leaving member. `carry` messages stay, because the
  /// member's collection must still learn that the drag is over.
  mutating func discardReports(from first: Int) {
    messages[first...].removeAll { message in
      switch message {
      case .report, .goBack, .reveal: true
      default: false
      }
    }
  }

  /// The last area requested in `range`. The last wins because a scroll view replaces its content's request with its
  /// own.
  func areaToReveal(in range: Range<Int>) -> Rect? {
    for case .reveal(let area) in messages[range].reversed() { return area }
    return nil
  }

  /// Converts the areas that a member asked to reveal into the coordinates of the part or group that lists the member.
  mutating func convertAreasToReveal(from first: Int, by toParent: Transform) {
    for index in first..<messages.count {
      if case .reveal(let area) = messages[index] { messages[index] = .reveal(toParent.bounds(of: area)) }
    }
  }

  /// Removes the messages in a range that `reading` has a value for, and returns those values.
  mutating func take<Value>(in range: inout Range<Int>, reading: (Message) -> Value?) -> [Value] {
    let values = messages[range].compactMap(reading)
    guard !values.isEmpty else { return [] }
    messages[range].removeAll { reading($0) != nil }
    range = range.lowerBound..<range.upperBound - values.count
    return values
  }

  /// Removes all `moveFocus` messages, and returns the sum of their steps.
  mutating func takeFocusSteps() -> Int {
    var all = messages.indices
    return take(in: &all) { if case .moveFocus(let steps) = $0 { steps } else { nil } }.reduce(0, +)
  }
}

extension Message {
  fileprivate var isReport: Bool {
    if case .report = self { true } else { false }
  }

  fileprivate var isForHost: Bool {
    switch self {
    case .report, .request, .withdrawal: true
    case .reveal, .carry, .goBack, .moveFocus: false
    }
  }
}
