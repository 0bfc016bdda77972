import TwangKit
import TwangSystem

/// Tells the user once of each mistake in what is drawn, such as in SVG path data.
struct FlawReporter {
  private var reported: Set<String> = []

  mutating func inspect(_ command: Command) {
    if let flaw = command.flaw, reported.insert(flaw).inserted { Console.message(flaw) }
  }
}
