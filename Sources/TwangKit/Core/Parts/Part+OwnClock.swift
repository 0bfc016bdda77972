// Twang advances only what a part lists. A part with an `advance(to:)` of its own would compile and then stand still.
// So `Part` infers `_Advance` from such a method, and these extensions turn that into an error that says what to do.

/// The `_Advance` of a part that has no `advance(to:)`.
@_documentation(visibility: internal)
public enum NoOwnClock {}

extension Part where _Advance == NoOwnClock {
  /// Not for use. List the part with `members.add`.
  @_documentation(visibility: internal)
  public func advance(to time: Double) -> NoOwnClock {
    preconditionFailure("a part is advanced by listing it with members.add")
  }

  /// Does nothing. A part without an `advance(to:)` gets this overload, and so compiles.
  @_documentation(visibility: internal)
  public static func requireNoOwnClock(_ advance: NoOwnClock.Type) {}
}

extension Part where _Advance == Void {
  /// Unavailable, so that a part with its own `advance(to:)` fails to compile.
  @_documentation(visibility: internal)
  @available(
    *, unavailable,
    message: "Twang never calls a part's advance(to:). Move it and isAtRest to a Moving struct, and list that"
  )
  public static func requireNoOwnClock(_ advance: Void.Type) {}
}
