/// The inputs that a part gets only if it asks for them, with ``Part/wantedInputs``.
public struct InputKinds: OptionSet, Hashable, Sendable {
  /// One bit for each member of the set.
  public let rawValue: Int

  /// Delivers ``Event/hover(_:)``, for a part that reacts to the pointer before a press.
  public static let hover: InputKinds = .init(rawValue: 1)
  /// Delivers ``Event/longPress(_:)`` when a press stays in one place for half a second.
  public static let longPress: InputKinds = .init(rawValue: 2)
  /// Delivers ``Event/pinch(_:)``, for a part that zooms with two fingers.
  public static let pinch: InputKinds = .init(rawValue: 4)
  /// Delivers ``Event/text(_:)`` instead of the key events that type the text.
  public static let text: InputKinds = .init(rawValue: 8)
  /// What is typed is a secret.
  package static let secret: InputKinds = .init(rawValue: 16)

  /// Creates a set from its bits.
  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}
