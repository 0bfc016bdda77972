import TwangKit

/// Finds the motions of a part at any depth, and the timings that it names.
package final class MotionFinder: PropertySeeker {
  package struct Found<Value> {
    /// The property path. An array element is named by its id, if it has one.
    package let path: String
    /// The path with `*` for each array element.
    package let pattern: String
    package let value: Value
  }

  package struct Findings {
    package var motions: [Found<Motion>] = []
    package var namedTimings: [Found<Timing>] = []
  }

  private static let mostElements: Int = 64

  private var findings = Findings()
  private var context: Context?
  private var hasShortNames: Bool = false
  /// The part being searched. Its `list(members:)` may give ids to the elements of its arrays.
  private var holder: (any Part)?
  /// Caches `mayHold` for each type. Most types hold nothing of interest, and the question comes up for every sample.
  private var interest: [ObjectIdentifier: Bool] = [:]

  package init() {}

  package func find(in part: some Part, context: Context) -> Findings {
    self.context = context
    var copy = part
    hasShortNames = part.hasShortNames
    walk(&copy, at: [])
    defer { findings = Findings() }
    return findings
  }

  func mayHold(_ type: Any.Type) -> Bool {
    if let known = interest[ObjectIdentifier(type)] { return known }
    // This provisional answer ends the recursion when a type holds an array of itself.
    interest[ObjectIdentifier(type)] = false
    let fields = StoredProperties.kind(of: type) == .fields ? StoredProperties.fields(of: type) : []
    let isWanted = type == Motion.self || type is any NamesTimings.Type || fields.contains { wants($0.type) }
    interest[ObjectIdentifier(type)] = isWanted
    return isWanted
  }

  func visit<Value>(_ value: inout Value, at path: [PathStep]) {
    func found<Thing>(_ thing: Thing, named last: String...) -> Found<Thing> {
      // An effect with short names keeps the one part that it shows in `screen`, which would only lengthen every name.
      let steps = path.drop { hasShortNames && $0.name == "screen" }
      return Found(
        path: (steps.map(\.name) + last).joined(separator: "."),
        pattern: (steps.map { $0.isElement ? "*" : $0.name } + last).joined(separator: "."), value: thing)
    }
    if let motion = value as? Motion {
      findings.motions.append(found(motion))
      return
    }
    if let group = value as? any MotionGroup {
      findings.motions += group.namedMotions.map { found($0.motion, named: $0.name) }
      return
    }
    if let source = value as? any NamesTimings {
      findings.namedTimings += source.namedTimings.map { found($1, named: $0) }
    }
    let outer = holder
    holder = value as? any Part ?? outer
    walk(inside: &value, at: path)
    holder = outer
  }

  func visit<Element>(elementsOf array: inout [Element], at path: [PathStep]) {
    func name(of item: some Identifiable) -> String { "\(item.id)" }
    var named: [(name: String, element: Element)] = []
    if let type = Element.self as? any Part.Type, !(type is any Identifiable.Type), let holder, let context {
      named = holder.identifiedMembers(of: type, in: context).compactMap { id, part in
        (part as? Element).map { ("\(id.base)", $0) }
      }
    }
    if named.count != array.count {
      named = array.prefix(Self.mostElements).enumerated().map { index, element in
        ((element as? any Identifiable).map { name(of: $0) } ?? String(index), element)
      }
    }
    for var entry in named.prefix(Self.mostElements) {
      walk(&entry.element, at: path + [PathStep(name: entry.name, isElement: true)])
    }
  }
}
