import TwangKit
import TwangRuntime

/// Finding and operating elements as a screen reader does.
extension PartDriver {
  /// The error thrown when an element is missing or outside the window, or lacks the requested action.
  public struct Failure: Error, CustomStringConvertible {
    /// What is missing, and what there is instead.
    public let description: String
  }

  /// The part's current accessibility elements, in drawing order. Their frames are in window coordinates.
  public var elements: [Element] {
    var canvas = Canvas(size: partHost.size)
    canvas.annotations.isDescribing = true
    partHost.draw(in: &canvas)
    return canvas.annotations.elements.map(\.element)
  }

  /// The first element with this label, and with this role if one is given.
  public func element(_ label: String, _ role: Element.Role? = nil) throws(Failure) -> Element {
    let all = elements.filter { role == nil || $0.role == role }
    if let element = all.first(where: { $0.label == label }) { return element }
    throw Failure(description: "no element is called \(label.debugDescription); there are \(all.map(\.label))")
  }

  /// Taps the middle of the first element with this label. The tap is hit-tested, so a part in front may get it
  /// instead.
  public mutating func tap(_ label: String, _ role: Element.Role? = nil) throws(Failure) {
    tap(at: try place(of: element(label, role)))
  }

  /// Performs one of an element's actions, as a screen reader does.
  public mutating func perform(_ action: String, on element: Element) throws(Failure) {
    guard element.actions.contains(action) || element.value != nil && action.hasPrefix("set-value ") else {
      throw Failure(description: "\(element.label.debugDescription) cannot \(action); it can \(element.actions)")
    }
    send(.action(action, item: element.item, at: try place(of: element), owners: element.owners))
  }

  /// The middle of the element. Throws unless that point is inside the window.
  private func place(of element: Element) throws(Failure) -> Point {
    if let middle = element.frame?.center, Rect(partHost.size).contains(middle) { return middle }
    throw Failure(
      description: "the middle of \(element.label.debugDescription) is outside the window; scroll to it first")
  }
}
