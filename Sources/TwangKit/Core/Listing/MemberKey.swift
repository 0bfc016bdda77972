/// What tells a member from the others of its part: its type, and its id or else the line that lists it.
struct MemberName: Hashable, CustomStringConvertible {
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

  var typeName: String { TwangKit.typeName(of: type) }
  /// Such as "Card 3", for a screen reader's action to find it again, in a recording too.
  var spelling: String? { id.map { "\(typeName) \($0.base)" } }
  var description: String { spelling ?? "\(typeName) at line \(line)" }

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
  /// It is `nil` in a key that stands for all members of that name.
  var ordinal: Int?
}

/// A type's name without its generic arguments.
func typeName(of type: any Part.Type) -> String { String(String(describing: type).prefix { $0 != "<" }) }
