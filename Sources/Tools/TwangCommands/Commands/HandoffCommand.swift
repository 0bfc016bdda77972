import TwangCommandLine
import TwangKit
import TwangRuntime
import TwangStrings
import TwangSystem

extension Flag {
  fileprivate static let format: Flag = Flag(
    "format", value: "FORMAT", choices: HandoffFormat.allCases.map(\.rawValue),
    help: "print css, swiftui, motion or json")
}

/// `twang handoff`.
package enum HandoffCommand {
  package static let subcommand: Subcommand = Subcommand(
    "handoff", summary: "Print the springs and curves of an effect for other platforms",
    usage: "--format FORMAT [FLAG]...", flags: [.format, .effect, .gesture, .size, .set, .preset, .plugin]
  ) { arguments throws(Problem) in try run(arguments) }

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
