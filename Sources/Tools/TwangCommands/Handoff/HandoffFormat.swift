import TwangKit
import TwangStrings

/// The formats in which springs and curves are exported for other platforms.
enum HandoffFormat: String, CaseIterable {
  case css, swiftui, motion, json

  func text(for timings: [UsedTiming]) -> String {
    let names = identifiers(for: timings)
    let entries = zip(timings, names).map(entry)
    return switch self {
    case .css: ([":root {"] + entries + ["}"]).joined(separator: "\n")
    case .swiftui: (["extension Animation {"] + entries + ["}"]).joined(separator: "\n")
    case .motion: entries.joined(separator: "\n")
    case .json: "[" + entries.map { "\n" + $0 }.joined(separator: ",") + "\n]"
    }
  }

  private func entry(_ used: UsedTiming, name: String) -> String {
    // A property name that contains `*/` must not end the generated comment.
    let paths = used.paths.joined(separator: ", ").printable.substituting("* /", for: "*/")
    return switch self {
    case .css:
      "  /* \(paths) */\n  --\(name)-duration: \(used.timing.duration.brief)s;\n  --\(name)-easing: \(used.timing.css);"
    case .swiftui: "  /// \(paths)\n  static let \(name) = Animation.\(used.timing.swiftUI)"
    case .motion: "// \(paths)\nexport const \(name) = { \(used.timing.motion) };"
    case .json: "  {\"names\": [\(used.paths.map(\.jsonLiteral).joined(separator: ", "))], \(used.timing.json)}"
    }
  }

  /// Distinct identifiers that are valid in the target language. Outside CSS, a suffix avoids clashes with keywords.
  private func identifiers(for timings: [UsedTiming]) -> [String] {
    var names: [String] = []
    for used in timings {
      var words = used.name.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }.map(String.init)
      if words.first?.first?.isLetter != true { words.insert("value", at: 0) }
      if self != .css { words.append(used.timing.kind) }
      let capitalized = words.dropFirst().map { $0.prefix(1).uppercased() + $0.dropFirst() }
      var name = self == .css ? words.joined(separator: "-") : words[0] + capitalized.joined()
      while names.contains(name) { name += "_" }
      names.append(name)
    }
    return names
  }
}

extension Timing {
  fileprivate var kind: String { if case .spring = self { "spring" } else { "curve" } }

  fileprivate var duration: Double {
    switch self {
    case .spring(let spring): spring.settlingTime
    case .curve(_, let duration): duration
    }
  }

  fileprivate var css: String {
    switch self {
    case .spring(let spring): LinearEasing.text(for: spring)
    case .curve(let curve, _): "cubic-bezier(\(curve.numbers))"
    }
  }

  fileprivate var swiftUI: String {
    switch self {
    case .spring(let spring):
      "spring(response: \(spring.response.brief), dampingFraction: \(spring.dampingRatio.brief))"
    case .curve(let curve, let duration): "timingCurve(\(curve.numbers), duration: \(duration.brief))"
    }
  }

  fileprivate var motion: String {
    switch self {
    case .spring(let spring):
      "type: \"spring\", stiffness: \(spring.stiffness.brief), damping: \(spring.damping.brief), mass: 1"
    case .curve(let curve, let duration): "duration: \(duration.brief), ease: [\(curve.numbers)]"
    }
  }

  fileprivate var json: String {
    let own: KeyValuePairs<String, String> =
      switch self {
      case .spring(let spring):
        [
          "response": spring.response.brief, "dampingRatio": spring.dampingRatio.brief,
          "stiffness": spring.stiffness.brief, "damping": spring.damping.brief, "mass": "1",
        ]
      case .curve(let curve, _): ["controlPoints": "[\(curve.numbers)]"]
      }
    let fields =
      [("type", kind.jsonLiteral), ("duration", duration.brief)] + own.map { ($0, $1) } + [("css", css.jsonLiteral)]
    return fields.map { "\($0.jsonLiteral): \($1)" }.joined(separator: ", ")
  }
}

extension Spring {
  fileprivate var response: Double { 2 * .pi / frequency }
  fileprivate var stiffness: Double { frequency * frequency }
  fileprivate var damping: Double { 2 * dampingRatio * frequency }
}

extension Curve {
  fileprivate var numbers: String { [first.x, first.y, second.x, second.y].map(\.brief).joined(separator: ", ") }
}

extension Double {
  /// With five significant digits, which keep even a long ringing spring in step.
  var brief: String {
    guard isNormal else { return "0" }
    let text = fixed(Int((4 - (log(abs(self)) / log(10)).rounded(.down)).clamped(to: 1...9)))
    return String(text.reversed().drop { $0 == "0" }.drop { $0 == "." }.reversed())
  }
}
