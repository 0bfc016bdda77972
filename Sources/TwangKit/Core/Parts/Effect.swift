/// A ``Part`` with a name, which Twang can run: events and time go in, and a drawing comes out.
///
/// An effect is a deterministic value. Make it a struct that reads no clock and no random numbers: the host copies it
/// to replay and scrub. Declare what a designer would tune with ``Parameter``.
public protocol Effect: Part {
  /// The effect's name, summary and help text.
  static var description: EffectDescription { get }

  /// The gesture that shows the effect off in a window of `size`. The default pulls down and lets go.
  static func demo(in size: Size) -> [DemoStep]

  /// The rows and the menu that ``Event/feed(_:)`` brings when no source of rows is given.
  static var sampleFeed: SampleFeed { get }

  /// Creates the effect at rest. Its first events are ``Event/resize(_:)`` and ``Event/feed(_:)``.
  init()

  /// Up to six named numbers for the inspector to plot, such as `["pull": pull.value]`. Without any, it plots the
  /// motions that it finds.
  var plottedValues: KeyValuePairs<String, Double> { get }
}

extension Effect {
  /// A pull down from the upper part of the window, and a release.
  public static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(size.width * 0.5, size.height * 0.16)),
      .glide(to: Point(size.width * 0.38, size.height * 0.5), seconds: 0.6),
      .glide(to: Point(size.width * 0.62, size.height * 0.54), seconds: 0.45),
      .release,
    ]
  }

  /// A list of stringed instruments.
  public static var sampleFeed: SampleFeed { .instruments }

  /// Empty by default, so the inspector plots the motions that it finds.
  public var plottedValues: KeyValuePairs<String, Double> { [:] }
}

/// An effect's name, and the help text that `twang list` and the window's `?` overlay show.
public struct EffectDescription: Sendable {
  /// The `keys` for the description of an effect that is made of a ``Refreshable``.
  public static let refreshKeys: KeyValuePairs<String, String> = [
    "R  F5": "Refresh", "L": "Load more", "Esc": "Abandon a refresh", "↑ ↓ PgUp": "Scroll",
  ]

  /// The name for `--effect`: lower-case letters, digits and hyphens.
  public let name: String
  /// One line for `twang list`.
  public let summary: String
  /// How to use the effect, such as "Drag down and let go". The hint heads the window's `?` overlay.
  public let hint: String
  package let keys: KeyValuePairs<String, String>
  package let hasShortNames: Bool

  /// Creates a description, such as `EffectDescription(name: "split", summary: "Two lists and a divider")`.
  ///
  /// - Parameters:
  ///   - name: The name for `--effect`: lower-case letters, digits and hyphens.
  ///   - summary: One line for `twang list`.
  ///   - hint: How to use the effect, such as "Drag down and let go".
  ///   - keys: The keys that the effect handles, for the window's `?` overlay, such as `["R": "Refresh"]`.
  ///   - hasShortNames: Whether parameters are shown by their own names, as `damping`, in place of paths such as
  ///     `screen.header.damping`. Use this for an effect that shows off one part. If two parameters have the same name,
  ///     the second keeps its path.
  public init(
    name: String, summary: String, hint: String = "", keys: KeyValuePairs<String, String> = [:],
    hasShortNames: Bool = false
  ) {
    self.name = name
    self.summary = summary
    self.hint = hint
    self.keys = keys
    self.hasShortNames = hasShortNames
  }
}
