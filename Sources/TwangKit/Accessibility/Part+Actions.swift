extension Part {
  /// Passes an action on toward the next part with an id around its element, wherever that is by now.
  mutating func forward(action: Event, in context: inout Context) {
    let owners = context.actionOwners
    let hit = children(under: context.pointer, in: &context).front?.key
    // A parent that draws a part by hand leaves out the id that it has given it, so the place must tell.
    let ways = descendants(in: context).filter { member in
      member.isEnabled && member.key.name.spelling == owners.first
        && member.path.dropLast().allSatisfy { $0.name.id == nil || $0 == hit }
    }.map { $0.path[0] }
    // No listing leads into a tree that is driven by hand.
    let blind = hit?.name.id == nil ? hit : nil
    guard let key = ways.first(where: { $0 == hit }) ?? ways.first ?? blind else { return }
    if key.name.spelling == owners.first { context.actionOwners = owners.dropFirst() }
    run(.send(action, to: .only(key)), in: &context)
    context.actionOwners = owners
  }
}
