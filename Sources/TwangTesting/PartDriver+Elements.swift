import TwangKit
import TwangRuntime

/// What a screen reader would find, and what it can do.
extension PartDriver {
  /// An element that a test has asked for is not there, or cannot do what was asked.
  public struct Failure: Error, CustomStringConvertible {
    /// What is missing, and what there is instead.
    public let description: String
  }

  /// All that the part describes now, in the order of its drawing, with frames in the window.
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

  /// Taps the middle of the first element with this label. Whatever lies in front there gets the tap.
  public mutating func tap(_ label: String, _ role: Element.Role? = nil) throws(Failure) {
    tap(at: try place(of: element(label, role)))
  }

  /// Asks for one of an element's actions, as a screen reader does.
  public mutating func perform(_ action: String, on element: Element) throws(Failure) {
    guard element.actions.contains(action) || element.value != nil && action.hasPrefix("set-value ") else {
      throw Failure(description: "\(element.label.debugDescription) cannot \(action); it can \(element.actions)")
    }
    send(.action(action, item: element.item, at: try place(of: element), owners: element.owners))
  }

  private func place(of element: Element) throws(Failure) -> Point {
    if let middle = element.frame?.center, Rect(partHost.size).contains(middle) { return middle }
    throw Failure(
      description: "the middle of \(element.label.debugDescription) is outside the window; scroll to it first")
  }
}
