import TwangKit

/// Finds the parameters of a part at any depth.
final class ParameterFinder: PropertySeeker {
  /// Gets a parameter with the name that it is shown by, and with its whole property path.
  typealias Visitor = (_ name: String, _ path: String, _ parameter: inout any Tunable) -> Void

  private let hasShortNames: Bool
  private let visitor: Visitor
  private var names: Set<String> = []

  private init(hasShortNames: Bool, visitor: @escaping Visitor) {
    self.hasShortNames = hasShortNames
    self.visitor = visitor
  }

  /// Visits each parameter, in the order of their declaration.
  static func forEach(in part: inout some Part, _ visitor: @escaping Visitor) {
    ParameterFinder(hasShortNames: part.hasShortNames, visitor: visitor).walk(&part, at: [])
  }

  func mayHold(_ type: Any.Type) -> Bool {
    // Every parameter holds a reference, so plain data cannot contain one. This lets the walk skip most of a tree.
    func isPlain<Value>(_ type: Value.Type) -> Bool { _isPOD(type) }
    return !isPlain(type) && type != String.self && type != Context.self && StoredProperties.kind(of: type) == .fields
  }

  func visit<Value>(_ value: inout Value, at path: [PathStep]) {
    guard var parameter = value as? any Tunable else {
      walk(inside: &value, at: path)
      return
    }
    let wholePath = path.map(\.name).joined(separator: ".")
    var name = wholePath
    if hasShortNames, let own = path.last?.name, !names.contains(own), !path.contains(where: \.isElement) { name = own }
    names.insert(name)
    visitor(name, wholePath, &parameter)
    value = parameter as? Value ?? value
  }

  /// If the first element has no parameters, the array is taken to be data and the rest is skipped, because it may be
  /// large. Elements that conform to `HoldsAnyPart` are all visited.
  func visit<Element>(elementsOf array: inout [Element], at path: [PathStep]) {
    let before = names.count
    for index in array.indices {
      var element = array[index]
      walk(&element, at: path + [PathStep(name: String(index), isElement: true)])
      guard names.count > before || Element.self is any HoldsAnyPart.Type else { return }
      array[index] = element
    }
  }
}

extension Part {
  var hasShortNames: Bool { (Self.self as? any Effect.Type)?.description.hasShortNames == true }
}
