import TwangCommandLine
import TwangKit
import TwangRuntime
import TwangStrings
import TwangSystem

extension Flag {
  fileprivate static let json: Flag = Flag("json", help: "print JSON")
}

/// `twang list`.
package enum ListCommand {
  package static let subcommand: Subcommand = Subcommand(
    "list", summary: "Show the effects and their parameters", flags: [.effect, .json, .plugin]
  ) { arguments throws(Problem) in try run(arguments) }

  static func run(_ arguments: Arguments) throws(Problem) {
    let registry = try Catalog(pluginPaths: arguments.values(.plugin)).registry
    let effects = try arguments.value(.effect).map(registry.effect(named:)).map { [$0] } ?? registry.effects
    if arguments.has(.json) {
      try Console.result("[\n" + effects.map(json).joined(separator: ",\n") + "\n]")
    } else {
      try Console.result(effects.map(text).joined(separator: "\n\n"))
    }
  }

  private static func text(_ effect: any Effect.Type) -> String {
    let declarations = Declaration.all(of: effect)
    let settings = declarations.map { "\($0.name)=\($0.initial.text) " }
    let width = settings.reduce(22) { max($0, $1.count) }
    let lines = zip(settings, declarations).map { "  " + $0.padded(to: width) + "\($1.help) (\($1.domain))" }
    let heading = "\(effect.description.name): \(effect.description.summary)"
    return ([heading] + lines).map(\.printable).joined(separator: "\n")
  }

  private static func json(_ effect: any Effect.Type) -> String {
    let about = effect.description
    let parameters = Declaration.all(of: effect).map { "\n      " + json($0) }.joined(separator: ",")
    return """
        {
          "name": \(about.name.jsonLiteral),
          "summary": \(about.summary.jsonLiteral),
          "hint": \(about.hint.jsonLiteral),
          "parameters": [\(parameters)
          ]
        }
      """
  }

  private static func json(_ parameter: Declaration) -> String {
    let number = { (value: Double?) in value.flatMap { $0.isFinite ? $0.exact : nil } ?? "null" }
    let initial = parameter.initial.text.jsonLiteral
    let fields: KeyValuePairs<String, String> =
      switch parameter.kind {
      case .number(let range, let unit, let isWhole):
        [
          "type": (isWhole ? "integer" : "number").jsonLiteral, "default": number(parameter.initial.number),
          "min": number(range.lowerBound), "max": number(range.upperBound), "unit": unit.jsonLiteral,
        ]
      case .color: ["type": "color".jsonLiteral, "default": initial]
      case .toggle: ["type": "switch".jsonLiteral, "default": String(parameter.initial == .toggle(true))]
      case .choice(let names):
        [
          "type": "choice".jsonLiteral, "default": initial,
          "choices": "[\(names.map(\.jsonLiteral).joined(separator: ", "))]",
        ]
      }
    let middle = fields.map { "\($0.jsonLiteral): \($1)" }.joined(separator: ", ")
    return "{\"name\": \(parameter.name.jsonLiteral), \(middle), \"help\": \(parameter.help.jsonLiteral)}"
  }
}
