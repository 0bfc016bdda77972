import TwangCommandLine
import TwangKit
import TwangStrings
import TwangSystem

/// `twang new`.
enum NewCommand {
  static let subcommand: Subcommand = Subcommand(
    "new", summary: "Write a new effect into the current folder", usage: "NAME", takesOperand: true
  ) { arguments throws(Problem) in try run(arguments) }

  /// The names that the scaffold uses for something else, and those that Swift keeps.
  private static let takenNames: Set<String> = [
    "Bool", "Canvas", "Color", "Context", "Double", "Effect", "EffectDescription", "Event", "Members", "Motion",
    "Parameter",
    "Path", "Point", "Spring", "TextStyle", "TwangKit", "Self", "Type", "Protocol", "Any", "Swift", "Int",
  ]

  static func run(_ arguments: Arguments) throws(Problem) {
    guard let given = arguments.operand else { throw .misuse("new needs a name, such as 'twang new Ripple'") }
    let stem = given.hasSuffix(".swift") ? given.dropLast(6) : given[...]
    let type = stem.split { "-_ ".contains($0) }.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    guard type.first?.isLetter == true, type.count <= 64,
      type.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber) })
    else {
      throw .misuse("\(given.quoted) cannot name an effect; use up to 64 English letters and digits, as in 'Ripple'")
    }
    guard !takenNames.contains(type) else { throw .misuse("the name '\(type)' is taken; try 'My\(type)'") }
    let file = type + ".swift"
    guard !Files.exists(file) else { throw Problem("\(file) already exists, and is left as it is") }
    try AtomicFile.write(scaffold(type: type, name: type.hyphenated).utf8, to: file, replacing: false)
    try Console.result("Wrote \(file). Run it, then edit and save it:\n\n  twang --plugin \(file) --watch\n")
    do { try Console.result(setUpEditor()) } catch { Console.message("an editor will not know the kit: \(error)") }
  }

  /// Tells sourcekit-lsp where TwangKit is, unless the folder already has a `compile_flags.txt`.
  private static func setUpEditor() throws(Problem) -> String {
    let file = "compile_flags.txt"
    let folder = try Toolchain.findModuleFolder()
    guard Files.exists(file) else {
      let flags = ["-I", folder] + Toolchain.languageFlags
      try AtomicFile.write(flags.map { $0 + "\n" }.joined().systemBytes, to: file, replacing: false)
      return "Wrote \(file), from which an editor with sourcekit-lsp knows the kit."
    }
    let isKnown =
      Files.obstacle(toReading: file) == nil
      && (try? Files.readStart(file)).map { String(systemBytes: $0).contains(folder) } == true
    return "Left \(file) as it is"
      + (isKnown ? "; it has the kit." : ". For an editor to know the kit, add the lines -I and \(folder).")
  }

  private static func scaffold(type: String, name: String) -> String {
    """
    import TwangKit

    /// Rings that trail behind the hand, and spring home.
    public struct \(type): Effect {
      /// The name for `--effect`, and what `twang list` says.
      public static let description = EffectDescription(name: "\(name)", summary: "Rings that spring back")

      @Parameter(0.2...3, unit: "s", help: "How long the spring takes") var duration = 1.1
      @Parameter(0.1...1, help: "Lower bounces more") var damping = 0.4
      @Parameter(help: "The colour of the rings") var color = Color(0x4EDDC8)

      var x = Motion()
      var y = Motion()

      /// Creates the effect at rest.
      public init() {}

      /// Names what moves. No frames are drawn while it all rests.
      public mutating func list(members: inout Members) {
        members.add(&x)
        members.add(&y)
      }

      /// Follows a drag, and springs home when it is over.
      public mutating func handle(_ event: Event, in context: inout Context) {
        guard case .drag(let drag) = event else { return }
        x.follow(drag.translation.x, during: drag, in: context)
        y.follow(drag.translation.y, during: drag, in: context)
        guard drag.isOver else { return }
        let spring = Spring(duration: duration, dampingRatio: damping)
        x.spring(to: 0, by: spring, velocity: drag.velocity.x, in: context)
        y.spring(to: 0, by: spring, velocity: drag.velocity.y, in: context)
      }

      /// Draws the whole picture. Twang repaints only what changed.
      public func draw(in canvas: inout Canvas) {
        canvas.fill(canvas.bounds, Color(0x1F2430))
        for ring in stride(from: 6.0, through: 0, by: -1) {
          let center = canvas.size.center + Point(x.value, y.value) * pow(0.72, ring)
          canvas.fill(Path(circleAt: center, radius: 24 + 22 * ring), color.opacity(ring == 0 ? 1 : 0.3 / (ring + 1)))
        }
        let hint = TextStyle(color: .white.opacity(0.6), alignment: .center)
        canvas.text("Drag and let go", at: Point(canvas.size.center.x, 40), hint)
      }
    }

    """
  }
}
