/// How something gets from one value to another.
@nonexhaustive
public enum Timing: Hashable, Sendable {
  /// By a spring.
  case spring(Spring)
  /// Along a curve, in so many seconds.
  case curve(Curve, duration: Double)
}

/// A part or a header that evaluates springs or curves by itself, and names them for `twang handoff`.
///
/// Those that a ``Motion`` runs are found without this.
public protocol NamesTimings {
  /// Each spring or curve, under a name for what it moves.
  var namedTimings: KeyValuePairs<String, Timing> { get }
}
