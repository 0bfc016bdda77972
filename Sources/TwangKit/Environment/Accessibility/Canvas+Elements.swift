/// An element in the window's coordinates, and the index of the one that holds it.
package struct DescribedElement {
  package var element: Element
  package let parent: Int?
}

extension Canvas {
  /// Tells a screen reader what `content` draws. Without one, it only draws.
  ///
  /// Text that is drawn outside any element is read as a label.
  public mutating func describe(_ element: Element, content: (inout Canvas) -> Void = { _ in }) {
    guard annotations.isDescribing else { return content(&self) }
    let outer = annotations.openElement
    annotations.openElement = add(element)
    content(&self)
    annotations.openElement = outer
  }

  /// Draws `content` and keeps it from a screen reader, as for an ornament or a page that is covered.
  public mutating func undescribed(if condition: Bool = true, _ content: (inout Canvas) -> Void) {
    let outer = annotations.isDescribing
    annotations.isDescribing = outer && !condition
    content(&self)
    annotations.isDescribing = outer
  }

  /// Gives the row that is being described more actions, or outside a row a group around `content`.
  mutating func offer(_ actions: @autoclosure () -> [String], content: (inout Canvas) -> Void) {
    guard annotations.isDescribing else { return content(&self) }
    guard let open = annotations.openElement, annotations.elements[open].element.role == .row else {
      return describe(Element(.group, actions: actions()), content: content)
    }
    annotations.elements[open].element.actions += actions()
    content(&self)
  }

  /// Says which part the elements that `content` describes belong to, and leaves it out if that is hidden.
  mutating func owned(by name: @autoclosure () -> MemberName, _ content: (inout Canvas) -> Void) {
    guard annotations.needsEveryMember, case let name = name(), let id = name.id else { return content(&self) }
    guard !annotations.hiddenIDs.contains(id) else { return }
    guard annotations.isDescribing, let owner = name.spelling else { return content(&self) }
    annotations.owners.append(owner)
    content(&self)
    annotations.owners.removeLast()
  }

  /// Returns the index of the element that now takes what is drawn.
  @discardableResult
  mutating func add(_ new: Element) -> Int? {
    let open = annotations.openElement
    if new.role == .label, let open, !annotations.elements[open].element.holdsOthers {
      annotations.elements[open].element.take(text: new.label)
      return open
    }
    var element = new
    element.frame = placed(new.frame ?? bounds)
    element.owners = annotations.owners
    if !access.isEnabled { element.state = new.state.subtracting(.focused).union(.disabled) }
    annotations.elements.append(DescribedElement(element: element, parent: open))
    return annotations.elements.count - 1
  }
}

extension Element {
  fileprivate mutating func take(text: String) {
    if label.isEmpty {
      label = text
    } else if text != label {
      detail += detail.isEmpty ? text : ", " + text
    }
  }
}
