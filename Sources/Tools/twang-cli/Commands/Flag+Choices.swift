import TwangCommandLine
import TwangKit

extension Flag {
  /// The words that its value can be, if they are few.
  var choices: [String] {
    switch self {
    case .format: HandoffFormat.allCases.map(\.rawValue)
    case .theme: Appearance.Theme.allCases.map(\.rawValue)
    case .edge: ["left", "right"]
    case .matchMode: ["exact", "fzf"]
    default: []
    }
  }
}
