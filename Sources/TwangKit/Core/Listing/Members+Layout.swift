/// The layout pass.
extension Members {
  mutating func layOut(_ part: inout some Part, named name: MemberName, with options: MemberOptions) {
    visit(with: options) { members in
      let earlierMatches = members.snapshot.matches.count
      members.recordNode(name: name, options: options) { $0.layOutContents(of: &part) }
      if members.snapshot.matches.count > earlierMatches, part is any Scrolling {
        members.clipMatchesToFrame(from: earlierMatches)
      }
      guard members.isSought?(name) == true, !members.context.access.isLeaving else { return }
      members.snapshot.matches.append(MatchedGeometry(of: part, id: name.id, in: members.context))
    }
  }

  /// Scrolling content may overhang its frame, but only to pass under a bar. So that frame counts as the clip.
  private mutating func clipMatchesToFrame(from first: Int) {
    let frame = context.viewpoint.toWindow.bounds(of: bounds)
    for index in first..<snapshot.matches.count {
      snapshot.matches[index].clip = snapshot.matches[index].clip.intersection(frame)
    }
  }

  /// Adds a node to the snapshot, with the nodes that `content` adds as its descendants.
  mutating func recordNode(name: MemberName?, options: MemberOptions, _ content: (inout Members) -> Void) {
    snapshot.open(LayoutSnapshot.Node(name: name, options: options, access: context.access))
    content(&self)
    snapshot.close()
  }

  /// Lays out the part whose node is open, and records its claim, inputs, cursor and focus state in that node.
  mutating func layOutContents(of part: inout some Part) {
    part.updateLayout(in: &context)
    part.list(members: &self)
    snapshot.recordInputState(of: part, nextEvent: scope.nextEvent)
  }
}
