import TwangKit

/// Finds the parameters of a part at any depth.
final class ParameterFinder: PropertySeeker {
  /// How much of a path counts within a screen, whose parameters go by their own names.
  private var flatDepth: Int?
  private var names: Set<String> = []
  private let body: (String, inout any Tunable) -> Void

  private init(body: @escaping (String, inout any Tunable) -> Void) {
    self.body = body
  }

  /// Visits each parameter with its name, in the order of their declaration.
  static func forEach(in part: inout some Part, _ body: @escaping (String, inout any Tunable) -> Void) {
    ParameterFinder(body: body).walk(&part, at: [])
  }

  func mayHold(_ type: Any.Type) -> Bool {
    // Plain data has no parameter, as each holds a reference. That spares the walk most of a tree.
    func isPlain<Value>(_ type: Value.Type) -> Bool { _isPOD(type) }
    return !isPlain(type) && type != String.self && type != Context.self && StoredProperties.kind(of: type) == .fields
  }

  func visit<Value>(_ value: inout Value, at path: [PathStep]) {
    guard var parameter = value as? any Tunable else {
      let outer = flatDepth
      if outer == nil, Value.self is any FlatParameterScope.Type { flatDepth = max(path.count - 1, 0) }
      walk(inside: &value, at: path)
      flatDepth = outer
      return
    }
    let steps = path.map(\.name)
    let short = (flatDepth.map { steps.prefix($0) + steps.suffix(1) } ?? steps[...]).joined(separator: ".")
    let name = names.contains(short) ? steps.joined(separator: ".") : short
    names.insert(name)
    body(name, &parameter)
    value = parameter as? Value ?? value
  }

  /// If the first element has no parameters, the others are taken to be data too, of which there may be much.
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
