import TwangStrings
import TwangSystem
import TwangWorkbench

/// A message from a watched window to its supervisor, which needs it to start a replacement window.
enum WatchMessage {
  /// The builds that are about to run.
  case builds(Catalog.Builds)
  /// `recording` replaces the whole recording, and `step` appends to it.
  case recording(String)
  case step(String, isByUser: Bool)
  case tools(Workbench.Tools)
  /// A secret is being typed. The plugin may print it, and its standard error passes through the supervisor.
  case secret

  private static let separator: Character = "\u{1F}"

  init?(_ bytes: ArraySlice<UInt8>) {
    let text = String(systemBytes: bytes.dropFirst())
    let fields = text.split(separator: Self.separator).map(String.init)
    switch bytes.first.map(Unicode.Scalar.init) {
    case "b": self = .builds(Dictionary(zip(fields, fields.dropFirst(fields.count / 2))) { $1 })
    case "r": self = .recording(text)
    case "s": self = .step(text, isByUser: false)
    case "u": self = .step(text, isByUser: true)
    case "p": self = .secret
    case "t" where fields.count == 3:
      self = .tools(
        Workbench.Tools(
          showsInspector: fields[0] == "true", showsPoints: fields[1] == "true", slowdown: Double(fields[2]) ?? 1))
    default: return nil
    }
  }

  func send(to pipe: Descriptor) {
    func joined(_ fields: [String]) -> String { fields.joined(separator: String(Self.separator)) }
    let text =
      switch self {
      case .builds(let builds): "b" + joined(Array(builds.keys) + builds.values)
      case .recording(let text): "r" + text
      case .step(let text, let isByUser): (isByUser ? "u" : "s") + text
      case .secret: "p"
      case .tools(let tools): "t" + joined(["\(tools.showsInspector)", "\(tools.showsPoints)", "\(tools.slowdown)"])
      }
    Descriptor.write(text.systemBytes + [PluginTrap.terminator], to: pipe.number)
  }
}
