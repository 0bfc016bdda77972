import TwangKit
import TwangRuntime
import TwangStrings

/// Says when an effect's text cannot be read in one of the themes.
package enum ReadabilityAdvice {
  /// Far below what WCAG asks for. The advice is about text that all but vanishes, and not about taste.
  private static let leastContrast: Double = 1.8
  /// Text that is fainter than this is fading or dimmed on purpose.
  private static let leastCoverage: Double = 0.5
  private static let mostMoments: Int = 8

  /// A line for each theme in which some text is unreadable while the effect rests, before or during a gesture.
  package static func advice(for gesture: Recording, configuration: EffectConfiguration, pulse: () -> Void) -> [String]
  {
    [Appearance.Theme.light, .dark].compactMap { theme in
      var themed = configuration
      themed.override = AppearanceOverride(theme: theme)
      var playback = themed.play(gesture)
      let pauses = gesture.steps.filter(\.isOpening).map { max($0.time.nextDown, 0) }.prefix(mostMoments)
      for time in [0] + pauses + [playback.endTime] {
        pulse()
        playback.seek(to: time)
        guard playback.effectHost.isSettled,
          let text = TextSurvey(of: playback.effectHost).texts.first(where: isUnreadable)
        else { continue }
        return "in the \(theme.rawValue) theme, \(text.string.prefix(40).quoted) cannot be read at \(time.fixed(2)) s"
          + " (contrast \(text.contrast.fixed(1)) to 1); leave out its colour, or take that from canvas.palette"
      }
      return nil
    }
  }

  private static func isUnreadable(_ text: TextSurvey.Text) -> Bool {
    text.coverage >= leastCoverage && text.contrast < leastContrast
  }
}
