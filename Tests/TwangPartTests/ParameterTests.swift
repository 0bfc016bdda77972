import BuiltInEffects
import Testing
import Twang
import TwangRuntime

private protocol Listener: AnyObject {}

private struct Dot: Part {
  @Parameter(0...99, help: "") var size: Double = 1

  func draw(in canvas: inout Canvas) { canvas.text("\(size)", at: .zero, TextStyle()) }
}

private struct Pair: Part {
  var left = Dot().configured { $0.size = 2 }
  let right = Dot()
}

private struct Tree: Effect {
  static let description = EffectDescription(name: "tree", summary: "")

  @Parameter(0...99, help: "") var size: Double = 0
  var topPair = Pair()
  var maybe: Dot? = Dot()
  var absent: Dot?
  var dots: [Dot] = [Dot(), Dot()]
  var data: [Row] = Array(repeating: Row("Sample"), count: 1000)

  func draw(in canvas: inout Canvas) {
    for dot in [topPair.left, topPair.right] + [maybe].compactMap(\.self) + dots { dot.draw(in: &canvas) }
  }
}

@Suite struct ParameterTests {
  private func sizes(_ effectHost: EffectHost) -> [String] {
    effectHost.displayList().compactMap { if case .text(let line) = $0.operation { line.string } else { nil } }
  }

  @Test func parametersAreFoundAtAnyDepthWithTheirParentsDefaults() {
    #expect(
      Declaration.all(of: Tree.self).map { "\($0.name)=\($0.initial.text)" } == [
        "size=0", "top-pair.left.size=2", "top-pair.right.size=1", "maybe.size=1", "dots.*.size=1", "dots.0.size=1",
        "dots.1.size=1",
      ])
  }

  @Test func eachIsSetByItselfAndNoCopySeesIt() throws {
    var effectHost = EffectConfiguration(registry: try Registry([Tree.self]), effect: Tree.self).makeEffectHost()
    let copy = effectHost
    for (index, name) in ["topPair.left.size", "top-pair.right.size", "MAYBE.size", "dots.1.size"].enumerated() {
      effectHost.apply(.set(try Setting(reading: "\(name)=1\(index)", for: effectHost.declarations)), at: 0)
    }
    #expect(sizes(effectHost) == ["10.0", "11.0", "12.0", "1.0", "13.0"])
    #expect(sizes(copy) == ["2.0", "1.0", "1.0", "1.0", "1.0"])
  }

  @Test func theFirstEffectsKeepTheirPlainNames() {
    let names = Registry.builtInEffects.map { Declaration.all(of: $0).map(\.name) }
    #expect(names.prefix(4).allSatisfy { $0.contains("color") && !$0.joined().contains(".") })
    #expect(names[4].contains("menu.damping"))
    #expect(names[4].contains("menu.content.header.trigger"))
  }

  @Test func whatAnAnyHoldsIsFoundAndNoKindOfPropertyTraps() {
    struct Inner: Part {
      @Parameter(0...9, help: "") var size: Double = 1
      var slide = Motion(4)
    }
    final class Object {}
    struct Outer: Part {
      var one: any Part = Inner()
      var many: [any Part] = [Inner()]
      var others: (any Error, (any Sequence<Int>)?, AnyObject, any Part.Type, () -> Void, Result<Int, any Error>) = (
        CancellationError(), [1], Object(), Inner.self, {}, .success(1)
      )
      weak var object: Object?
    }
    var outer = Outer()
    outer.apply([Setting("many.0.size", .number(7))])
    #expect(
      Declaration.all(in: outer).map { "\($0.name)=\($0.initial.text)" } == [
        "one.size=1", "many.*.size=7", "many.0.size=7",
      ])
    #expect(
      MotionFinder().find(in: outer, context: Context(time: 0, size: .defaultWindow)).motions.map(\.path) == [
        "one.slide", "many.0.slide",
      ])
  }

  @Test(arguments: [
    ("size", "size"), ("left.size", "top-pair.left.size"), ("Right.Size", "top-pair.right.size"),
    ("*.size", "dots.*.size"), ("1.size", "dots.1.size"),
  ])
  func aParameterAnswersToAUniqueEndingOfItsPath(key: String, name: String) throws {
    #expect(try Setting(reading: key + "=3", for: Declaration.all(of: Tree.self)).name == name)
  }

  @Test func aShortNameAlsoAnswersToItsPath() throws {
    #expect(try Setting(reading: "header.fade=0", for: Declaration.all(of: BallRing.self)).name == "fade")
  }

  @Test(arguments: [
    ("size", "'size' could mean left.size or right.size; write more of its name"),
    ("ft.size", "unknown parameter 'ft.size'; did you mean 'left.size'? Choices: left.size, right.size"),
  ])
  func anEndingThatIsSharedOrCutsAWordIsRefused(key: String, message: String) {
    let problem = #expect(throws: (any Error).self) {
      try Setting(reading: key + "=3", for: Declaration.all(in: Pair()))
    }
    #expect(problem.map { "\($0)" } == message)
  }

  @Test func weakAndUnownedDelegatesAreSkipped() {
    final class Log: Listener {}
    struct Reporter: Part {
      weak var listener: (any Listener)?
      unowned var owner: any Listener
      unowned(unsafe) var unchecked: (any Listener)?
      weak var anything: AnyObject?
      var held: any Part = Dot()
    }
    let log = Log()
    var reporter = Reporter(listener: log, owner: log, unchecked: log, anything: log)
    reporter.apply([Setting("held.size", .number(7))])
    #expect(Declaration.all(in: reporter).map(\.initial.text) == ["7"])
    #expect(MotionFinder().find(in: reporter, context: Context(time: 0, size: .defaultWindow)).motions.isEmpty)
    #expect(reporter.listener === log)
  }

  @Test func aParameterOfAnAnimatedItemAnswersToTheNameThatOldPresetsHave() throws {
    struct Card: Part, Identifiable {
      let id: Int
      @Parameter(0...9, help: "") var size: Double = 1
    }
    struct Deck: Part {
      var cards = Animated([Card(id: 4), Card(id: 5)])
    }
    let declarations = Declaration.all(in: Deck())
    let names = try ["*", "1"].map { try Setting(reading: "cards.entries.\($0).part.size=2", for: declarations).name }
    #expect(names == ["cards.items.*.size", "cards.items.1.size"])
  }
}
