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
    let all = root.descendants(in: context).filter { $0.part is any Focusable }
    let stops = all.filter(\.takesKeys).map(\.path)
    let before = focused
    focused = Set(all.filter(\.part.hasFocus).map(\.path))
    let holders = stops.filter(focused.contains)
    let steps = context.focusSteps
    context.focusSteps = 0
    // A part that has moved the focus by itself has handled the key, though it may not say so.
    if !holders.allSatisfy(before.contains) {
      let losers = holders.filter(before.contains)
      for path in losers { set(false, at: path, in: &root, context: &context) }
      return !losers.isEmpty
    }
    guard steps != 0, !stops.isEmpty else { return false }
    let start = holders.first.flatMap(stops.firstIndex) ?? (steps > 0 ? -1 : 0)
    for path in holders { set(false, at: path, in: &root, context: &context) }
    set(true, at: stops[((start + steps) % stops.count + stops.count) % stops.count], in: &root, context: &context)
    context.isHandled = true
    return true
  }

  private mutating func set(_ isFocused: Bool, at path: [MemberKey], in root: inout some Part, context: inout Context) {
    if isFocused { focused.insert(path) } else { focused.remove(path) }
    _ = root.perform(.setFocus(isFocused), at: path[...], in: &context)
  }
}
