/// The problems that were detected while running a tree. `twang check` reads them.
package struct Diagnostics {
  package enum Fault: Equatable {
    /// Timed events, reports or layout requests kept causing each other. `part` names one of the parts involved.
    case endlessEvents(part: String)
    case endlessLayout(part: String)
    /// A `Focusable` part kept its `isFocused` although another part has the focus.
    case secondFocus(part: String)

    package var message: String {
      let rounds = EventDispatcher.mostRounds
      return switch self {
      case .endlessEvents(let part):
        "timed events in \(part) raised each other \(rounds) times in one instant, and were stopped"
          + "; does .motionEnded start a motion that has nowhere to go?"
      case .endlessLayout(let part):
        "\(part) asked for another layout \(rounds) times in a row, and was stopped"
          + "; does updateLayout report or reveal every time?"
      case .secondFocus(let part): "\(part) stays focused although another part has the focus"
      }
    }
  }

  /// The first fault. It is printed once on standard error.
  package private(set) var fault: Fault?
  /// The members without ids that have lost a gesture, such as "Button at line 12".
  package var membersWithoutIDs: String?

  mutating func note(_ fault: Fault) {
    self.fault = self.fault ?? fault
  }
}
