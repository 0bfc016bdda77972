/// Distinguishes a member from its siblings: by its type, and by its id or else the source line that lists it.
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
  /// The type and id as text, such as "Card 3". A screen reader's action finds the member by this, also in a recording.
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

/// Identifies an inner part by its name, and by how many members with that name are listed before it.
struct MemberKey: Hashable {
  let name: MemberName
  /// It is `nil` in a key that stands for all members of that name.
  var ordinal: Int?
}

/// A type's name without its generic arguments.
func typeName(of type: any Part.Type) -> String { String(String(describing: type).prefix { $0 != "<" }) }
