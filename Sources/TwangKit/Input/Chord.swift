/// A key with modifiers, such as `Chord(.control, "z")`.
public struct Chord: Hashable, Sendable {
  /// The keys that are held.
  public struct Modifiers: OptionSet, Hashable, Sendable {
    /// One bit for each member of the set.
    public let rawValue: UInt8

    /// Either Ctrl key.
    public static let control: Modifiers = .init(rawValue: 1)
    /// Alt, but not AltGr, which types.
    public static let alt: Modifiers = .init(rawValue: 2)
    /// The logo key, which XKB calls Super.
    public static let logo: Modifiers = .init(rawValue: 4)
    /// Shift. By itself it makes a chord only with F6 or, while text is wanted, with any key that types none.
    public static let shift: Modifiers = .init(rawValue: 8)

    /// Creates a set from its bits.
    public init(rawValue: UInt8) {
      self.rawValue = rawValue
    }
  }

  /// What is held.
  public let modifiers: Modifiers
  /// What was pressed.
  public let key: Key

  /// Creates a chord.
  public init(_ modifiers: Modifiers, _ key: Key) {
    self.modifiers = modifiers
    self.key = key
  }
}
