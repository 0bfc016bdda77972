import TwangCommandLine
import TwangKit
import TwangRuntime
import TwangStrings
import TwangSystem

/// `twang handoff`.
enum HandoffCommand {
  static func run(_ arguments: Arguments) throws(Problem) {
    let names = HandoffFormat.allCases.map(\.rawValue)
    guard let name = arguments.value(.format) else {
      throw .misuse("handoff needs --format: \(names.joined(separator: ", "))")
    }
    guard let format = HandoffFormat(rawValue: name.lowercased()) else { throw .unknown("format", name, among: names) }
    let setup = try Setup(arguments, gesture: .gesture)
    let timings = TimingSurvey.timings(in: setup.configuration.play(setup.gestureOrDemo))
    if timings.isEmpty {
      Console.message(
        "this gesture starts no spring or curve in \(setup.configuration.effect.description.name); try another")
    }
    try Console.result(format.text(for: timings))
  }
}
