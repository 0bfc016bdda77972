/// How a value is animated: by a spring or along a curve.
@nonexhaustive
public enum Timing: Hashable, Sendable {
  /// A spring animation.
  case spring(Spring)
  /// An animation along a timing curve, which lasts `duration` seconds.
  case curve(Curve, duration: Double)
}

/// A part or a header that evaluates springs or curves by itself, and names them for `twang handoff`.
///
/// Springs and curves that a ``Motion`` runs are found without this protocol.
public protocol NamesTimings {
  /// The springs and curves, each named after what it animates.
  var namedTimings: KeyValuePairs<String, Timing> { get }
}
