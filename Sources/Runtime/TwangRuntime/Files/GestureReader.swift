import TwangKit
import TwangStrings

/// Reads a gesture file, checking its effects, parameters and keys as it goes.
package struct GestureReader {
  private static let headers: [String] = ["effect", "size", "appearance", "reduced-motion", "recorded-rows"]
  private static let verbs: [String] = [
    "down", "move", "glide", "up", "cancel", "scroll", "scroll-end", "wheel", "hover", "leave", "long-press", "pinch",
    "pinch-end", "key", "tab", "back-tab", "text", "composing", "erase", "action", "appearance", "resize", "set",
    "effect", "row", "rows",
    "menu",
    "fail",
  ]

  /// How far time may run backwards, in seconds. A stored recording may have a time that is a few frames early.
  private static let longestStepBack: Double = 0.25

  private let registry: Registry
  private let keyName: (String) -> String?
  private let isEffectFixed: Bool
  private var effect: any Effect.Type
  private var gesture = Recording()
  private var hasVersion: Bool = false
  private var hasAppearance: Bool = false
  private var time: Double?
  private var place: Point?
  private var rows: [Row] = []
  private var declarations: [Declaration]?
  private var warning: Problem?

  /// Creates a reader.
  ///
  /// - Parameters:
  ///   - registry: The effects that the file may name.
  ///   - effect: The effect that plays the file unless it names one.
  ///   - isEffectFixed: Whether `effect` is used even if the file names another.
  ///   - keyName: Gives a keysym's proper name, or `nil` if there is no such key.
  package init(
    registry: Registry, effect: any Effect.Type, isEffectFixed: Bool = false, keyName: @escaping (String) -> String?
  ) {
    self.registry = registry
    self.effect = effect
    self.isEffectFixed = isEffectFixed
    self.keyName = keyName
  }

  /// Whether a file that starts with `bytes` is a gesture file or is blank.
  package static func isGestureOrBlank(_ bytes: [UInt8]) -> Bool {
    let text = SourceText(bytes)
    guard let first = text.lines.lazy.map(SourceText.statement).first(where: { $0 != "" }) else {
      return text.utf8.allSatisfy { $0 <= UInt8(ascii: " ") }
    }
    var words = Words(first ?? "")
    return words.next().lowercased() == "twang-gesture" && Int(words.next()) != nil
  }

  package func read(_ bytes: [UInt8], file: String, warn: (String) -> Void = { _ in }) throws(Problem) -> Recording {
    var reader = self
    var firstWarning: Problem?
    try SourceText(bytes).forEachStatement(of: file) { line, number throws(Problem) in
      try reader.read(Words(line))
      firstWarning = firstWarning ?? reader.warning?.at(line: number, of: file)
    }
    guard reader.hasVersion else {
      throw Problem("the file is empty; it must start with 'twang-gesture 1'").at(line: 1, of: file)
    }
    guard reader.rows.isEmpty else {
      throw Problem("\(file): the last 'row' lines have no 'rows' or 'menu' after them")
    }
    if let firstWarning { warn(firstWarning.description) }
    return reader.gesture
  }

  /// Reads a recording that twang made itself, skipping lines that fail. Its effects or parameters may have changed
  /// since it was made.
  package func salvage(_ text: String) -> Recording {
    var reader = self
    for line in text.split(separator: "\n") { try? reader.read(Words(String(line))) }
    return reader.gesture
  }

  private mutating func read(_ line: Words) throws(Problem) {
    var words = line
    let first = words.next()
    if !hasVersion {
      try readVersion(first, words.next())
    } else if first.first?.isLetter == true, Double(first) == nil {
      try readHeader(first.lowercased(), &words)
    } else {
      let now = try readTime(first)
      try readStep(words.next().lowercased(), &words, at: now)
      time = now
    }
    guard words.isEmpty else { throw Problem("unexpected \(words.rest().quoted) at the end of the line") }
    guard gesture.steps.count <= Recording.mostSteps else { throw Problem("more than \(Recording.mostSteps) steps") }
  }

  private mutating func readTime(_ word: String) throws(Problem) -> Double {
    let now = try Double(reading: word, as: "the time", in: 0...Recording.longestSeconds)
    guard let time, now < time else { return now }
    let complaint = "time runs backwards, from \(time.exact) to \(word)"
    guard time - now <= Self.longestStepBack else { throw Problem(complaint) }
    warning = Problem("\(complaint); such a small step is taken as none")
    return time
  }

  private mutating func readVersion(_ magic: String, _ number: String) throws(Problem) {
    guard magic.lowercased() == "twang-gesture", let version = Int(number), version >= 1 else {
      throw Problem("a gesture file must start with 'twang-gesture 1'")
    }
    guard version == 1 else {
      throw Problem("format version \(version) is newer than this twang, which reads version 1")
    }
    hasVersion = true
  }

  private mutating func readHeader(_ name: String, _ words: inout Words) throws(Problem) {
    let isLate = time != nil
    if Self.verbs.contains(name), isLate || !Self.headers.contains(name) {
      throw Problem("'\(name)' needs a time in seconds before it")
    }
    guard Self.headers.contains(name) else { throw .unknown("header", name, among: Self.headers) }
    guard !isLate else { throw Problem("'\(name)' must come before the first timed line") }
    switch name {
    case "size" where gesture.size == nil: gesture.size = try Size(reading: words.rest())
    case "effect" where gesture.effect == nil:
      let named = words.next()
      if !isEffectFixed { effect = try registry.effect(named: named) }
      gesture.effect = effect.description.name
    case "appearance" where !hasAppearance:
      let flag = AppearanceOverride(reducedMotion: gesture.appearance.reducedMotion)
      gesture.appearance = flag.applied(to: try Appearance(reading: words.rest()))
      hasAppearance = true
    case "reduced-motion": gesture.appearance.reducedMotion = true
    case "recorded-rows": gesture.hasOutsideSource = true
    default: throw Problem("'\(name)' is given twice")
    }
  }

  private mutating func readStep(_ verb: String, _ words: inout Words, at now: Double) throws(Problem) {
    switch verb {
    case "glide": try readGlide(&words, until: now)
    case "row": rows.append(Row(try words.literal(), preview: words.isEmpty ? "" : try words.literal()))
    case "key": gesture.steps.append(Step(now, try key(words.next())))
    default:
      if let input = try input(verb, &words) {
        gesture.steps.append(Step(now, input))
        return
      }
      gesture.steps.append(Step(now, try command(verb, &words)))
    }
  }

  private mutating func input(_ verb: String, _ words: inout Words) throws(Problem) -> Input? {
    switch verb {
    case "down": return .down(try readPlace(&words, for: verb))
    case "move": return .move(try readPlace(&words, for: verb))
    case "hover": return .hover(try readPlace(&words, for: verb))
    case "long-press": return .longPress(try readPlace(&words, for: verb))
    case "up": return .up
    case "cancel": return .cancel
    case "scroll": return .scroll(try words.point(for: verb))
    case "scroll-end": return .scrollEnd
    case "wheel": return .wheel(try words.point(for: verb))
    case "leave": return .leave
    case "pinch":
      let middle = try words.point(for: verb)
      guard !words.isEmpty else { throw Problem("'pinch' needs a scale after x and y, which is 1 at its start") }
      return .pinch(middle, scale: try Double(reading: words.next(), as: "the scale", in: Input.pinchScales))
    case "pinch-end": return .pinchEnd
    case "tab": return .key("Tab")
    case "back-tab": return .key("ISO_Left_Tab")
    case "text": return .text(try words.literal())
    case "composing": return .composing(try words.literal(), cursor: words.isEmpty ? nil : try words.byteRange())
    case "erase": return .erase(try words.bytes(in: -Input.longestText...Input.longestText))
    case "action": return try actionInput(&words)
    default: return nil
    }
  }

  private mutating func command(_ verb: String, _ words: inout Words) throws(Problem) -> HostCommand {
    switch verb {
    case "resize": return .resize(try Size(reading: words.rest()))
    case "set":
      declarations = declarations ?? Declaration.all(of: effect)
      return .set(try Setting(reading: words.rest(), for: declarations ?? []))
    case "effect": return try switchEffect(to: words.next())
    case "appearance": return .appearance(try Appearance(reading: words.rest()))
    case "rows", "menu":
      defer { rows = [] }
      return verb == "rows" ? .rows(rows) : .menu(rows)
    case "fail": return .failure(try words.literal())
    default: throw .unknown("verb", verb, among: Self.verbs)
    }
  }

  private mutating func readGlide(_ words: inout Words, until now: Double) throws(Problem) {
    let start = place
    let end = try readPlace(&words, for: "glide")
    guard let start, let time else { throw Problem("'glide' needs an earlier 'down' or 'move' to start from") }
    guard (now - time) * Recording.glideRate <= Double(Recording.mostSteps) else {
      throw Problem("more than \(Recording.mostSteps) steps")
    }
    gesture.sample(from: time, to: now) { .move($0 == 1 ? end : start.mixed(with: end, by: $0)) }
  }

  /// Reads a point, and remembers it as the start of the next glide.
  private mutating func readPlace(_ words: inout Words, for verb: String) throws(Problem) -> Point {
    let point = try words.point(for: verb)
    place = point
    return point
  }

  private func actionInput(_ words: inout Words) throws(Problem) -> Input {
    let point = try words.point(for: "action")
    let name = try words.literal()
    var word = words.next()
    let item = Int(word)
    if item != nil { word = words.next() }
    var owners: [String] = []
    while word.lowercased() == "in" {
      owners.append(try words.literal())
      word = words.next()
    }
    guard word.isEmpty else {
      throw Problem("an item is a whole number, and an owner follows 'in'; not \(word.quoted)")
    }
    return .action(name, item: item, at: point, owners: owners)
  }

  /// Reads a key or a chord. Tab gives a command that switches the effect, instead of an input.
  private mutating func key(_ word: String) throws(Problem) -> Step.Content {
    let names = word.split(separator: "+")
    guard let name = names.last.flatMap({ keyName(String($0)) }) else {
      throw Problem("\(word.quoted) is not an XKB keysym name, such as r, F5 or Down")
    }
    let key = Key(stringLiteral: name)
    if names.count > 1 {
      guard let modifiers = Chord.modifiers(named: names.dropLast()) else {
        throw Problem("\(word.quoted) is no chord, which has Ctrl, Alt, Super or Shift before its key")
      }
      guard modifiers != .shift || name.count > 1 else {
        throw Problem("\(word.quoted) is no chord; write the key alone")
      }
      return .input(.chord(Chord(modifiers, key)))
    }
    guard let next = registry.effect(after: effect.description.name, by: key, inFile: true) else {
      return .input(.key(key))
    }
    return .command(try switchEffect(to: next))
  }

  private mutating func switchEffect(to name: String) throws(Problem) -> HostCommand {
    effect = try registry.effect(named: name)
    declarations = nil
    return .effect(effect.description.name)
  }
}
