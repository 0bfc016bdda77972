/// The inputs that a part gets only if it asks for them, with ``Part/wantedInputs``.
public struct InputKinds: OptionSet, Hashable, Sendable {
  /// One bit for each member of the set.
  public let rawValue: Int

  /// ``Event/hover(_:)``.
  public static let hover: InputKinds = .init(rawValue: 1)
  /// ``Event/longPress(_:)``.
  public static let longPress: InputKinds = .init(rawValue: 2)
  /// ``Event/pinch(_:)``.
  public static let pinch: InputKinds = .init(rawValue: 4)
  /// ``Event/text(_:)``, in place of the keys that type it.
  public static let text: InputKinds = .init(rawValue: 8)
  /// What is typed is a secret.
  package static let secret: InputKinds = .init(rawValue: 16)

  /// Creates a set from its bits.
  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}
