/// A property that users can tune with `--set`, a preset or the inspector.
///
///     @Parameter(20...300, unit: "px", help: "How far the wave can stretch") var waveHeight = 100.0
///
/// The parameter's name is derived from the property's name: here it is `wave-height`. Inside a property `menu` of the
/// effect it would be `menu.wave-height`, and so on at any depth. The default is the value that the property holds once
/// the effect has been created.
@propertyWrapper
public struct Parameter<Value> {
  /// The constant metadata. It is behind one reference so that copying a part stays cheap.
  private final class Description {
    let kind: ParameterKind
    let help: String
    let encode: (Value) -> ParameterValue
    let decode: (ParameterValue) -> Value?

    init(
      _ kind: ParameterKind, help: String, encode: @escaping (Value) -> ParameterValue,
      decode: @escaping (ParameterValue) -> Value?
    ) {
      self.kind = kind
      self.help = help
      self.encode = encode
      self.decode = decode
    }
  }

  /// The current value.
  public var wrappedValue: Value
  private let description: Description
  /// The value that the author gave. It is `nil` until a user sets the parameter.
  private var untuned: Value?

  var isTuned: Bool { untuned.map { description.encode($0) != value } ?? false }

  /// Declares a number within `range`.
  public init(wrappedValue: Double, _ range: ClosedRange<Double>, unit: String = "", help: String)
  where Value == Double {
    self.wrappedValue = wrappedValue
    description = Description(.number(range, unit: unit, isWhole: false), help: help, encode: ParameterValue.number) {
      $0.number
    }
  }

  /// Declares a whole number within `range`.
  public init(wrappedValue: Int, _ range: ClosedRange<Int>, unit: String = "", help: String) where Value == Int {
    self.wrappedValue = wrappedValue
    let kind = ParameterKind.number(Double(range.lowerBound)...Double(range.upperBound), unit: unit, isWhole: true)
    description = Description(
      kind, help: help, encode: { .number(Double($0)) }, decode: { $0.number.flatMap(Int.init(exactly:)) })
  }

  /// Declares a colour.
  public init(wrappedValue: Color, help: String) where Value == Color {
    self.wrappedValue = wrappedValue
    description = Description(.color, help: help, encode: ParameterValue.color) {
      if case .color(let color) = $0 { color } else { nil }
    }
  }

  /// Declares an option that is on or off.
  public init(wrappedValue: Bool, help: String) where Value == Bool {
    self.wrappedValue = wrappedValue
    description = Description(.toggle, help: help, encode: ParameterValue.toggle) { $0 == .toggle(true) }
  }

  /// Declares a choice among the cases of an enum. Users write `roundedSquare` as `rounded-square`.
  public init(wrappedValue: Value, help: String) where Value: CaseIterable & RawRepresentable<String> {
    self.wrappedValue = wrappedValue
    let kind = ParameterKind.choice(Value.allCases.map(\.rawValue.hyphenated))
    description = Description(
      kind, help: help, encode: { .choice($0.rawValue.hyphenated) },
      decode: { value in Value.allCases.first { value == .choice($0.rawValue.hyphenated) } })
  }
}

extension Parameter: Tunable {
  package var kind: ParameterKind { description.kind }
  package var help: String { description.help }
  package var hasBeenSet: Bool { untuned != nil }

  package var value: ParameterValue {
    get { description.encode(wrappedValue) }
    set {
      untuned = untuned ?? wrappedValue
      wrappedValue = description.decode(newValue) ?? wrappedValue
    }
  }
}
