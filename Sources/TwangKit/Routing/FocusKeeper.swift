/// Keeps the focus in one place, and moves it. Each part holds its own, so it goes wherever the part goes.
struct FocusKeeper {
  /// The parts that had it after the last change.
  private var focused: Set<[MemberKey]> = []

  /// Which way a key moves the focus, if no part handles it.
  static func steps(for event: Event) -> Int {
    switch event {
    case .key("Tab"), .key("F6"): 1
    case .key("ISO_Left_Tab"), .chord(Chord(.shift, "Tab")), .chord(Chord(.shift, "F6")): -1
    default: 0
    }
  }

  /// Takes the focus from the others if a part has got it, or else moves it as was asked. Says whether it did either.
  mutating func update(_ root: inout some Part, context: inout Context) -> Bool {
    let own = Member(path: [], part: root, viewpoint: context.viewpoint, isEnabled: true, takesKeys: true)
    let all = ([own] + root.descendants(in: context)).filter { $0.part is any Focusable && !$0.isWithdrawn }
    let stops = all.filter(\.takesKeys).map(\.path)
    let holders = all.filter(\.part.hasFocus)
    let before = focused
    focused = Set(holders.map(\.path))
    let steps = context.focusSteps
    context.focusSteps = 0
    // A part that has moved the focus by itself has handled the key, though it may not say so.
    let newcomer = holders.first { $0.takesKeys && !before.contains($0.path) }
    guard let winner = newcomer?.path ?? stop(after: steps, among: stops) else { return false }
    // A field under a menu is typed in again when that closes.
    let losers = holders.filter { $0.path != winner && ($0.takesKeys || !($0.part is TextField)) }
    for loser in losers { set(false, at: loser.path, in: &root, context: &context) }
    guard newcomer == nil else { return !losers.isEmpty }
    set(true, at: winner, in: &root, context: &context)
    context.isHandled = true
    return true
  }

  private func stop(after steps: Int, among stops: [[MemberKey]]) -> [MemberKey]? {
    guard steps != 0, !stops.isEmpty else { return nil }
    let start = stops.firstIndex(where: focused.contains) ?? (steps > 0 ? -1 : 0)
    return stops[((start + steps) % stops.count + stops.count) % stops.count]
  }

  private mutating func set(_ isFocused: Bool, at path: [MemberKey], in root: inout some Part, context: inout Context) {
    if isFocused { focused.insert(path) } else { focused.remove(path) }
    _ = root.perform(.setFocus(isFocused), at: path[...], in: &context)
  }
}
