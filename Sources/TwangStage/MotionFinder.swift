import TwangKit
import TwangSystem

/// Finds the motions of a part at any depth, and the timings that it names, each under its property path.
package final class MotionFinder: PropertyVisitor {
  package struct Findings {
    package var motions: [(path: String, motion: Motion)] = []
    package var namedTimings: [(path: String, timing: Timing)] = []
  }

  private static let mostElements: Int = 64

  private var path: [String] = []
  private var findings = Findings()
  /// Whether a value of each type can hold anything of interest. Most cannot, and this is asked for every sample.
  private var interest: [ObjectIdentifier: Bool] = [:]

  package init() {}

  package func find(in part: some Part) -> Findings {
    var copy = part
    descend(into: &copy)
    defer { findings = Findings() }
    return findings
  }

  package func wants(_ type: Any.Type) -> Bool {
    if let known = interest[ObjectIdentifier(type)] { return known }
    if let container = type as? any Container.Type { return wants(container.elementType) }
    if StoredProperties.isExistential(type) { return true }
    // A type may hold an array of itself.
    interest[ObjectIdentifier(type)] = false
    let isWanted =
      type == Motion.self || type is any NamesTimings.Type
      || StoredProperties.fieldTypes(of: type).contains(where: wants)
    interest[ObjectIdentifier(type)] = isWanted
    return isWanted
  }

  package func visit<Value>(_ value: inout Value, named label: String) {
    // As with parameters, a screen adds nothing to the names in it.
    let isNamed = !(Value.self is any FlatParameterScope.Type) && label != "root" && !label.isEmpty
    if isNamed { path.append(String(label.drop { $0 == "_" }).hyphenated) }
    descend(into: &value)
    if isNamed { path.removeLast() }
  }

  fileprivate func descend<Value>(into value: inout Value) {
    func name(_ last: String...) -> String { (path + last).joined(separator: ".") }
    if Value.self == Motion.self, let motion = value as? Motion {
      findings.motions.append((name(), motion))
    } else if Value.self is any Container.Type {
      (value as? any Container)?.visitElements(with: self, limit: Self.mostElements)
    } else if Value.self is any MotionGroup.Type, let group = value as? any MotionGroup {
      findings.motions += group.namedMotions.map { (name($0.name), $0.motion) }
    } else {
      if Value.self is any NamesTimings.Type, let source = value as? any NamesTimings {
        findings.namedTimings += source.namedTimings.map { (name($0), $1) }
      }
      var visitor = self
      StoredProperties.visit(&value, with: &visitor)
    }
  }
}

private protocol Container {
  static var elementType: Any.Type { get }
  func visitElements(with finder: MotionFinder, limit: Int)
}

extension Optional: Container {
  fileprivate static var elementType: Any.Type { Wrapped.self }

  fileprivate func visitElements(with finder: MotionFinder, limit: Int) {
    if var value = self { finder.descend(into: &value) }
  }
}

extension Array: Container {
  fileprivate static var elementType: Any.Type { Element.self }

  fileprivate func visitElements(with finder: MotionFinder, limit: Int) {
    for (index, var element) in prefix(limit).enumerated() { finder.visit(&element, named: String(index)) }
  }
}
