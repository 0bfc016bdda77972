/// A warp for content of a known size. It is a class, so that a member without a warp pays for only one empty pointer.
final class ResolvedWarp: Sendable {
  /// The mesh, or `nil` if the warp is flat. Flat content is drawn directly, and so is as sharp as any other.
  let mesh: Mesh?
  /// The transform of a flat warp. It is the identity otherwise.
  let flatTransform: Transform
  /// The area to which flat content is cut.
  let flatClip: Rect?
  /// Whether none of the content shows, because it is on the side that is turned away.
  let isHidden: Bool
  let flaw: String?

  init(_ warp: Warp, frame: Rect) {
    let whole = warp.mesh(for: frame)
    let flat = whole.flatTransform
    mesh = flat == nil ? whole : nil
    flatTransform = flat ?? Transform()
    flatClip = flat != nil && warp.clipsWhenFlat && whole.flaw == nil ? whole.area : nil
    isHidden = !whole.showsContent
    flaw = whole.flaw
  }
}
