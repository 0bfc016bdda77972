import TwangKit

extension EffectHost {
  /// The name of the effect that an input in a window switches to, if any.
  ///
  /// Ctrl+Tab always switches. Tab switches only while no part has the focus, so that a form is not lost.
  package func effect(switchedToBy input: Input) -> String? {
    let key: Key
    switch input {
    case .key(let plain) where !hostRequests.wantsTab: key = plain
    case .chord(let chord) where chord.modifiers.contains(.control): key = chord.key
    default: return nil
    }
    let next = registry.effect(after: name, by: key)
    return next == name ? nil : next
  }
}
