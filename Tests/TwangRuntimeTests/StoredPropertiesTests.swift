import Testing
import TwangRuntime

/// Twang finds parameters and motions through calls that are private to Swift. If a new Swift fails here, those have
/// changed: mend `StoredProperties`, or every parameter will be missing or wrong.
@Suite struct StoredPropertiesTests {
  private struct Sample {
    var flag: Bool = true
    let text: String = "before"
    var pair: (count: Int, Double) = (1, 2)
  }

  private final class Object {
    var flag: Bool = true
    var text: String = "before"
  }

  @Test func kindsOfTypesAreToldApart() {
    let types: [Any.Type] = [
      Sample.self, (Int, Int).self, Object.self, (any Hashable).self, Int?.self, (() -> Void).self,
    ]
    #expect(types.map(StoredProperties.kind) == [.fields, .fields, .object, .existential, .other, .other])
  }

  @Test func fieldsComeInOrderWithTheirNamesAndTypes() {
    let fields = StoredProperties.fields(of: Sample.self)
    #expect(fields.map { "\($0.name): \($0.type)" } == ["flag: Bool", "text: String", "pair: (count: Int, Double)"])
    #expect(StoredProperties.fields(of: (count: Int, Double).self).first?.name == "count")
  }

  @Test func aFieldIsWrittenWhereItLies() throws {
    func write<Owner>(to owner: inout Owner) throws {
      let field = try #require(StoredProperties.fields(of: Owner.self).first { $0.name == "text" })
      StoredProperties.access(field, of: &owner) { (text: inout String) in text += " and after" }
    }
    var sample = Sample()
    var object = Object()
    try write(to: &sample)
    try write(to: &object)
    #expect(Mirror(reflecting: sample).descendant("text") as? String == "before and after")
    #expect(object.text == "before and after")
  }
}
