/// An element in window coordinates, with the index of its parent element.
package struct DescribedElement {
  package var element: Element
  package let parent: Int?
}

extension Canvas {
  /// Describes what `content` draws to a screen reader, as `element`. Without a screen reader, this only draws.
  ///
  /// Text that is drawn outside any element is read as a label.
  public mutating func describe(_ element: Element, content: (inout Canvas) -> Void = { _ in }) {
    guard annotations.isDescribing else {
      content(&self)
      return
    }
    let outer = annotations.openElement
    annotations.openElement = add(element)
    content(&self)
    annotations.openElement = outer
  }

  /// Draws `content` but hides it from screen readers. Use it for decoration, or for a page that is covered.
  public mutating func undescribed(if condition: Bool = true, _ content: (inout Canvas) -> Void) {
    let outer = annotations.isDescribing
    annotations.isDescribing = outer && !condition
    content(&self)
    annotations.isDescribing = outer
  }

  /// Adds `actions` to the row that is being described. Outside a row, wraps `content` in a group with those actions.
  mutating func offer(_ actions: @autoclosure () -> [String], content: (inout Canvas) -> Void) {
    guard annotations.isDescribing else {
      content(&self)
      return
    }
    guard let open = annotations.openElement, annotations.elements[open].element.role == .row else {
      describe(Element(.group, actions: actions()), content: content)
      return
    }
    annotations.elements[open].element.actions += actions()
    content(&self)
  }

  /// Records the named part as an owner of the elements that `content` describes. Skips `content` if the part is
  /// hidden.
  mutating func owned(by name: @autoclosure () -> MemberName, _ content: (inout Canvas) -> Void) {
    guard annotations.needsEveryMember else {
      content(&self)
      return
    }
    let memberName = name()
    guard let id = memberName.id else {
      content(&self)
      return
    }
    guard !annotations.hiddenIDs.contains(id) else { return }
    guard annotations.isDescribing, let owner = memberName.spelling else {
      content(&self)
      return
    }
    annotations.owners.append(owner)
    content(&self)
    annotations.owners.removeLast()
  }

  /// Adds an element and returns its index. A label inside an element other than a group or a list is merged into that
  /// element, whose index is returned instead.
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
  /// Uses drawn text as the label if there is none yet, and otherwise appends it to the detail.
  fileprivate mutating func take(text: String) {
    if label.isEmpty {
      label = text
    } else if text != label {
      detail += detail.isEmpty ? text : ", " + text
    }
  }
}
