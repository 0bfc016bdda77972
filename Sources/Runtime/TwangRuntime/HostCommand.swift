import TwangKit

/// What a window, a tool or a source of rows tells an effect host.
package enum HostCommand: Hashable, Sendable {
  case resize(Size)
  case appearance(Appearance)
  case set(Setting)
  case effect(String)
  /// The answers of an outside source.
  case rows([Row])
  case failure(String)
  /// Rows that a source sends on its own, in answer to no request.
  case menu([Row])
  case unaskedRows([Row])

  /// The same command with numbers that a gesture file can hold.
  package var withinLimits: HostCommand {
    if case .resize(let size) = self { .resize(size.withinWindowLimits) } else { self }
  }
}
