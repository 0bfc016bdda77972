import TwangWorkbench

/// How a watched window is to start, after another has ended in a plugin's fault.
struct RestartState {
  struct Fault {
    let plugin: String
    /// The cache key of the faulty build.
    let key: String
    let explanation: String
  }

  enum History {
    case whole, withoutLastGesture, none
  }

  var fault: Fault?
  var builds: Catalog.Builds = [:]
  /// The recording so far, as a gesture file. It is empty until the user has done something.
  var recording: String = ""
  /// How much of the recording is replayed.
  var history: History = .whole
  var tools: Workbench.Tools?
  /// If there are any, the window runs no plugin. It shows the fault, and waits for a new build.
  var unusableBuilds: Set<String> = []
}
