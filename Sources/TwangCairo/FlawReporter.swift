import TwangKit
import TwangSystem

/// Tells the user once of each mistake in the SVG path data that is drawn.
struct FlawReporter {
  private var reported: Set<PathDataFlaw> = []

  mutating func inspect(_ command: Command) {
    if let flaw = command.path?.flaw, reported.insert(flaw).inserted { Console.message(flaw.description) }
  }
}
