/// A key with modifiers, such as `Chord(.control, "z")`.
public struct Chord: Hashable, Sendable {
  /// A set of modifier keys, such as `[.control, .shift]`.
  public struct Modifiers: OptionSet, Hashable, Sendable {
    /// One bit for each member of the set.
    public let rawValue: UInt8

    /// Either Ctrl key.
    public static let control: Modifiers = .init(rawValue: 1)
    /// Alt. AltGr does not count, because it is used to type characters.
    public static let alt: Modifiers = .init(rawValue: 2)
    /// The logo key, which XKB calls Super.
    public static let logo: Modifiers = .init(rawValue: 4)
    /// Shift. Without another modifier it makes a chord only with F6 or, while a part wants text, with a key that types
    /// no text.
    public static let shift: Modifiers = .init(rawValue: 8)

    /// Creates a set from its bits.
    public init(rawValue: UInt8) {
      self.rawValue = rawValue
    }
  }

  /// The modifier keys that were held.
  public let modifiers: Modifiers
  /// The key that was pressed with the modifiers.
  public let key: Key

  /// Creates a chord to compare with an event's, as in `case .chord(Chord(.control, "z"))`.
  public init(_ modifiers: Modifiers, _ key: Key) {
    self.modifiers = modifiers
    self.key = key
  }
}
