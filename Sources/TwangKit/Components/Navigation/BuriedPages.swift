/// The pages of a deep stack that lie between its root and its last few pages. They are kept in bundles, and a pass
/// skips a whole bundle at once. So an event costs about the same at any depth.
struct BuriedPages {
  private struct Bundle {
    var pages: [Page]
    var dormancy = Dormancy()
  }

  static let bundleSize: Int = 16

  /// From the bottom of the stack up.
  private var bundles: [Bundle] = []

  var count: Int { bundles.count * Self.bundleSize }

  /// Adds pages on top. Their number must be a multiple of `bundleSize`.
  mutating func append(_ pages: ArraySlice<Page>) {
    precondition(pages.count.isMultiple(of: Self.bundleSize))
    for start in stride(from: pages.startIndex, to: pages.endIndex, by: Self.bundleSize) {
      bundles.append(Bundle(pages: Array(pages[start..<start + Self.bundleSize])))
    }
  }

  /// Removes and returns the topmost bundle's pages, or none if there is no bundle.
  mutating func takeTopBundle() -> [Page] { bundles.popLast()?.pages ?? [] }

  /// The part of the topmost page of a type.
  func part<Content: Part>(of type: Content.Type) -> Content? {
    place(of: type).flatMap { bundles[$0.bundle].pages[$0.index].part as? Content }
  }

  /// Replaces the part of the topmost page of the same type, and returns whether there is such a page.
  mutating func replacePart<Content: Part>(with part: Content) -> Bool {
    guard let (bundle, index) = place(of: Content.self) else { return false }
    bundles[bundle].pages[index].replacePart(with: part)
    bundles[bundle].dormancy.invalidate()
    return true
  }

  mutating func list(members: inout Members) {
    for index in bundles.indices {
      var dormancy = bundles[index].dormancy
      members.dormant(if: true, &dormancy) { members in
        for page in bundles[index].pages.indices { Self.list(&bundles[index].pages[page], members: &members) }
      }
      if dormancy != bundles[index].dormancy { bundles[index].dormancy = dormancy }
    }
  }

  private static func list(_ page: inout Page, members: inout Members) {
    var dormancy = page.dormancy
    members.dormant(if: true, &dormancy) { members in
      members.add(&page, hitArea: .zero, isEnabled: false, isDescribed: false)
      if members.takeGoBackRequest() { page.wantsToGoBack = true }
    }
    page.dormancy = dormancy
  }

  private func place<Content: Part>(of type: Content.Type) -> (bundle: Int, index: Int)? {
    for bundle in bundles.indices.reversed() {
      if let index = bundles[bundle].pages.lastIndex(where: { $0.part is Content }) { return (bundle, index) }
    }
    return nil
  }
}
