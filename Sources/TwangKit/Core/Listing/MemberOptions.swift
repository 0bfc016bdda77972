/// What a listing says about one part or group.
struct MemberOptions {
  let place: ResolvedPlacement
  var hitArea: Rect?
  /// Whether a press that nothing in the member can take is kept from the parts behind the member.
  var stopsPresses: Bool = false
  var isEnabled: Bool = true
  var takesKeys: Bool = true
}

/// What input a member may get. Each part and group around the member can only narrow this.
struct InputAccess {
  var isEnabled: Bool = true
  var takesKeys: Bool = true
  /// Whether the member or an ancestor is leaving: still drawn, but taking no input.
  var isLeaving: Bool = false
  /// Whether the member or an ancestor is dormant. It is then not drawn, and so stops no press.
  var isDormant: Bool = false

  func narrowed(by options: MemberOptions) -> InputAccess {
    var inner = self
    inner.isEnabled = isEnabled && options.isEnabled
    inner.takesKeys = inner.isEnabled && takesKeys && options.takesKeys && options.place.warp?.isHidden != true
    return inner
  }
}
