import TwangKit
import TwangSystem

/// Finds the parameters of a part at any depth: in its structs, optionals and arrays.
struct ParameterFinder: PropertyVisitor {
  private var path: [String] = []
  /// How much of the path counts, within a scope whose parameters go by their own names.
  private var flatDepth: Int?
  private var names: Set<String> = []
  private let body: (String, inout any Tunable) -> Void

  /// Visits each parameter with its name, in the order of their declaration.
  static func forEach(in part: inout some Part, _ body: @escaping (String, inout any Tunable) -> Void) {
    var finder = ParameterFinder(body: body)
    finder.descend(into: &part)
  }

  func wants(_ type: Any.Type) -> Bool {
    // Plain data has no parameter, as each holds a reference. That spares the walk most of a tree.
    func isPlain<Value>(_ type: Value.Type) -> Bool { _isPOD(type) }
    guard !isPlain(type), type != String.self, type != Context.self else { return false }
    if let wrapper = type as? any Wrapper.Type { return wrapper.mayHoldParameters }
    return StoredProperties.hasFields(type) || StoredProperties.isExistential(type)
  }

  mutating func visit<Value>(_ value: inout Value, named label: String) {
    guard !label.isEmpty else { return descend(into: &value) }
    path.append(String(label.drop { $0 == "_" }).hyphenated)
    defer { path.removeLast() }
    guard var parameter = value as? any Tunable else { return descend(into: &value) }
    let short = (flatDepth.map { path.prefix($0) + path.suffix(1) } ?? path[...]).joined(separator: ".")
    let name = names.contains(short) ? path.joined(separator: ".") : short
    names.insert(name)
    body(name, &parameter)
    value = parameter as? Value ?? value
  }

  fileprivate mutating func descend<Value>(into value: inout Value) {
    if var wrapper = value as? any Wrapper, Value.self is any Wrapper.Type {
      wrapper.visitContents(with: &self)
      value = wrapper as? Value ?? value
      return
    }
    let outer = flatDepth
    if outer == nil, Value.self is any FlatParameterScope.Type { flatDepth = max(path.count - 1, 0) }
    StoredProperties.visit(&value, with: &self)
    flatDepth = outer
  }

  fileprivate var count: Int { names.count }

  fileprivate static func wants(_ type: Any.Type) -> Bool { ParameterFinder(body: { _, _ in }).wants(type) }
}

/// A value of the standard library that holds others, but not as stored properties.
private protocol Wrapper {
  static var mayHoldParameters: Bool { get }
  mutating func visitContents(with finder: inout ParameterFinder)
}

extension Optional: Wrapper {
  fileprivate static var mayHoldParameters: Bool { ParameterFinder.wants(Wrapped.self) }

  fileprivate mutating func visitContents(with finder: inout ParameterFinder) {
    guard var value = self else { return }
    finder.descend(into: &value)
    self = value
  }
}

extension Array: Wrapper {
  fileprivate static var mayHoldParameters: Bool { ParameterFinder.wants(Element.self) }

  /// If the first element has no parameters, the others are taken to be data too, of which there may be much.
  fileprivate mutating func visitContents(with finder: inout ParameterFinder) {
    let before = finder.count
    for index in indices {
      var element = self[index]
      finder.visit(&element, named: String(index))
      guard finder.count > before else { return }
      self[index] = element
    }
  }
}
