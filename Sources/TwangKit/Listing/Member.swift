/// A copy of an inner part, and how its parent has listed it. A search of the tree looks at these, and changes nothing.
struct Member {
  /// The way to it from the part that was asked.
  var path: [MemberKey]
  var part: any Part
  let viewpoint: Viewpoint
  var isEnabled: Bool
  var takesKeys: Bool
  var isWithdrawn: Bool = false
  var isLeaving: Bool = false

  var key: MemberKey { path[path.count - 1] }

  /// What it would get for an event in `outer`.
  func context(within outer: Context) -> Context {
    var context = outer
    context.viewpoint = viewpoint
    return context
  }
}

/// A value in words, as far as a few hundred of its properties go. It is how values of any type are compared.
func portrait(of value: some Any, depth: Int = 8) -> String {
  var text = ""
  dump(value, to: &text, maxDepth: depth, maxItems: 32 * depth)
  return text
}

extension Part {
  /// Its inner parts in the order of their listing, or only those of one name.
  func members(named name: MemberName? = nil, in context: Context) -> [Member] {
    var copy = self
    var context = context
    return copy.run(.collect(name), in: &context).members
  }

  /// All the parts inside it, each before its own. One is enabled if those around it are too.
  func descendants(in context: Context) -> [Member] {
    members(in: context).flatMap { member in
      [member]
        + member.part.descendants(in: member.context(within: context)).map { inner in
          Member(
            path: member.path + inner.path, part: inner.part, viewpoint: inner.viewpoint,
            isEnabled: member.isEnabled && inner.isEnabled, takesKeys: member.takesKeys && inner.takesKeys,
            isWithdrawn: member.isWithdrawn || inner.isWithdrawn, isLeaving: member.isLeaving || inner.isLeaving)
        }
    }
  }

  /// Its inner parts that have ids.
  package var identifiedMembers: [(id: AnyHashable, part: any Part)] {
    members(in: .initial).compactMap { member in member.key.name.id.map { ($0, member.part) } }
  }
}
