/// The tree as one layout pass recorded it. Hit tests, hover, the focus and a screen reader's targets read the
/// snapshot, and so never run an author's code.
///
/// The nodes lie in the order of the listing, each before its descendants. Node 0 is the root.
package struct LayoutSnapshot {
  /// A part or a group.
  struct Node {
    /// A group has no name.
    let name: MemberName?
    let options: MemberOptions
    let access: InputAccess
    fileprivate(set) var parent: Int = 0
    /// The index after its last descendant.
    fileprivate(set) var end: Int = 0
    fileprivate(set) var claim: DragClaim?
    fileprivate(set) var inputs: InputKinds = []
    fileprivate(set) var cursor: CursorShape?
    /// It is `nil` unless the part is ``Focusable``.
    fileprivate(set) var focusState: FocusState?
    fileprivate(set) var nextEvent: TimedEvent?

    init(name: MemberName?, options: MemberOptions, access: InputAccess) {
      self.name = name
      self.options = options
      self.access = access
    }

    var isFocused: Bool { focusState?.isFocused == true }
  }

  private(set) var nodes: [Node] = []
  private(set) var activity = Activity()
  private(set) var focusableNodes: [Int] = []
  /// Whether any text field contains secret text, such as a password.
  private(set) var holdsSecret: Bool = false
  /// The node that has the focus.
  var focus: Int?
  /// The members that the layout pass's `isSought` predicate matched.
  var matches: [MatchedGeometry] = []
  private var openNode: Int = 0

  // MARK: Recording

  mutating func open(_ node: Node) {
    nodes.append(node)
    nodes[nodes.count - 1].parent = openNode
    openNode = nodes.count - 1
  }

  /// Stores the part's drag claim, wanted inputs, cursor, next timed event and focus state in the open node.
  mutating func recordInputState<Owner: Part>(of part: Owner, nextEvent: TimedEvent?) {
    nodes[openNode].claim = part.dragClaim
    nodes[openNode].inputs = part.wantedInputs
    nodes[openNode].cursor = part.cursor
    nodes[openNode].nextEvent = nextEvent
    guard Owner.self is any Focusable.Type else { return }
    nodes[openNode].focusState = part.focusState
    focusableNodes.append(openNode)
    if (part as? TextField)?.holdsSecret == true { holdsSecret = true }
  }

  mutating func close() {
    nodes[openNode].end = nodes.count
    openNode = nodes[openNode].parent
  }

  mutating func finish(with activity: Activity) {
    self.activity = activity
    focusableNodes.sort()
    focus = focusableNodes.last { nodes[$0].isFocused && nodes[$0].access.takesKeys }
  }

  // MARK: Structure

  /// Whether `descendant` is `node`, or lies inside it.
  func node(_ node: Int, contains descendant: Int) -> Bool { (node..<nodes[node].end).contains(descendant) }

  /// The parts that a part lists, in or outside its groups.
  func members(of node: Int) -> [Int] {
    var found: [Int] = []
    var index = node + 1
    while index < nodes[node].end {
      if nodes[index].name == nil {
        index += 1
      } else {
        found.append(index)
        index = nodes[index].end
      }
    }
    return found
  }

  /// The part that lists a node.
  func owner(of node: Int) -> Int {
    var owner = nodes[node].parent
    while nodes[owner].name == nil { owner = nodes[owner].parent }
    return owner
  }

  func members(of node: Int, named name: MemberName) -> [Int] { members(of: node).filter { nodes[$0].name == name } }

  func key(of member: Int) -> MemberKey {
    guard let name = nodes[member].name else { preconditionFailure("a group has no key") }
    return MemberKey(name: name, ordinal: members(of: owner(of: member), named: name).firstIndex(of: member))
  }

  func path(to node: Int) -> [MemberKey] { node == 0 ? [] : path(to: owner(of: node)) + [key(of: node)] }

  /// The root's node, followed by the node for each step of `path`. The result stops at the first step that is missing.
  func nodes(along path: [MemberKey]) -> [Int] {
    var found = [0]
    for key in path {
      let namesakes = members(of: found[found.count - 1], named: key.name)
      guard let ordinal = key.ordinal, ordinal < namesakes.count else { break }
      found.append(namesakes[ordinal])
    }
    return found
  }

  // MARK: Keys and text

  package var hasFocusableParts: Bool { !focusableNodes.isEmpty }

  /// Whether `node` or one of its descendants has the focus.
  func holdsFocus(_ node: Int) -> Bool { focus.map { self.node(node, contains: $0) } ?? false }

  func hasFocusedNode(from first: Int) -> Bool {
    focusableNodes.reversed().prefix { $0 >= first }.contains { nodes[$0].isFocused }
  }

  /// The focused part, if it takes text. Otherwise, every part that takes text and is not `Focusable`.
  var textRecipients: [Int] {
    if let focus, nodes[focus].inputs.contains(.text) { return [focus] }
    return nodes.indices.filter {
      nodes[$0].inputs.contains(.text) && nodes[$0].focusState == nil && nodes[$0].access.takesKeys
    }
  }
}
