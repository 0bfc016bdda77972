/// A property of an effect that users can tune with `--set`, a preset or the inspector.
///
///     @Parameter(20...300, unit: "px", help: "How far the wave can stretch") var waveHeight = 100.0
///
/// The name comes from the property's: this one is `wave-height`. Declare parameters in the effect's own type.
@propertyWrapper
public struct Parameter<Value> {
  /// Holds the value in its own type, so that reading it in every frame costs one load.
  @usableFromInline
  final class Cell {
    @usableFromInline var value: Value

    init(_ value: Value) {
      self.value = value
    }
  }

  @usableFromInline let cell: Cell
  let knob: Knob

  /// The current value.
  @inlinable public var wrappedValue: Value { cell.value }

  private init(
    _ initial: Value, as value: ParameterValue, _ kind: ParameterKind, help: String,
    read: @escaping (ParameterValue) -> Value?
  ) {
    let cell = Cell(initial)
    self.cell = cell
    knob = Knob(value: value, kind: kind, help: help) { cell.value = read($0) ?? initial }
  }

  /// Declares a number within `range`.
  public init(wrappedValue: Double, _ range: ClosedRange<Double>, unit: String = "", help: String)
  where Value == Double {
    self.init(wrappedValue, as: .number(wrappedValue), .number(range, unit: unit, isWhole: false), help: help) {
      $0.number
    }
  }

  /// Declares a whole number within `range`.
  public init(wrappedValue: Int, _ range: ClosedRange<Int>, unit: String = "", help: String) where Value == Int {
    let kind = ParameterKind.number(Double(range.lowerBound)...Double(range.upperBound), unit: unit, isWhole: true)
    self.init(wrappedValue, as: .number(Double(wrappedValue)), kind, help: help) {
      $0.number.flatMap(Int.init(exactly:))
    }
  }

  /// Declares a colour.
  public init(wrappedValue: Color, help: String) where Value == Color {
    self.init(wrappedValue, as: .color(wrappedValue), .color, help: help) {
      if case .color(let color) = $0 { color } else { nil }
    }
  }

  /// Declares a switch.
  public init(wrappedValue: Bool, help: String) where Value == Bool {
    self.init(wrappedValue, as: .toggle(wrappedValue), .toggle, help: help) { $0 == .toggle(true) }
  }

  /// Declares a choice among the cases of an enum. Users write `roundedSquare` as `rounded-square`.
  public init(wrappedValue: Value, help: String) where Value: CaseIterable & RawRepresentable<String> {
    self.init(
      wrappedValue, as: .choice(wrappedValue.rawValue.hyphenated), .choice(Value.allCases.map(\.rawValue.hyphenated)),
      help: help
    ) {
      value in Value.allCases.first { value == .choice($0.rawValue.hyphenated) }
    }
  }
}

extension Parameter: KnobHolder {}
