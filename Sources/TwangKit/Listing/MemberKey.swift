/// What tells a member from the others of its part: its type, and its id or else the line that lists it.
struct MemberName: Hashable {
  let type: any Part.Type
  let id: AnyHashable?
  private let line: Int

  init<Child: Part>(of part: Child, id given: (some Hashable)?, line: Int) {
    func id(of item: some Identifiable) -> AnyHashable { AnyHashable(item.id) }
    type = Child.self
    if let given {
      self.id = AnyHashable(given)
    } else if Child.self is any Identifiable.Type, let item = part as? any Identifiable {
      self.id = id(of: item)
    } else {
      self.id = nil
    }
    self.line = self.id == nil ? line : 0
  }

  /// Such as "Card 3", for a screen reader's action to find it again, in a recording too.
  var spelling: String? { id.map { "\(String(describing: type).prefix { $0 != "<" }) \($0.base)" } }

  static func == (left: MemberName, right: MemberName) -> Bool {
    left.type == right.type && left.line == right.line && left.id == right.id
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(type))
    hasher.combine(id)
    hasher.combine(line)
  }
}

/// An inner part, by its name and by how many of that name are listed before it.
struct MemberKey: Hashable {
  let name: MemberName
  let ordinal: Int
}
