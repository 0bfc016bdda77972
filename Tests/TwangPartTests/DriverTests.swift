import Testing
import Twang
import TwangTesting

@Suite struct DriverTests {
  @Test func whatIsMissingIsNamed() {
    var driver = drive(ScrollView(height: 5000, content: Button("Save")))
    func cause(_ step: () throws -> Void) -> String {
      do { try step() } catch { return "\(error)" }
      return ""
    }
    #expect(cause { try driver.tap("Open") } == #"no element is called "Open"; there are ["", "Save"]"#)
    #expect(cause { try driver.tap("Save") }.contains("outside the window"))
    #expect(cause { try driver.perform("fly", on: driver.element("Save")) }.hasPrefix(#""Save" cannot fly"#))
  }

  @Test func anEffectGetsRowsAndItsRequestsAreSeen() throws {
    var driver = PartDriver(ElasticRefresh())
    driver.show([Row("First")])
    driver.drag(from: Point(200, 100), by: Point(0, 500))
    #expect(driver.requests == [.refresh])
    driver.show([Row("Second")])
    driver.settle()
    #expect(driver.elements.filter { $0.role == .row }.map(\.label) == ["Second"])
  }

  @Test func aPinchAWheelAndAResizeArrive() {
    var driver = PartDriver(ScrollView(height: 2000, content: Probe(wantedInputs: .pinch)))
    driver.pinch(at: Point(50, 50), scale: 2)
    #expect(driver.part.content.pinches.last?.scale == 2)
    driver.wheel(by: Point(0, 64), at: Point(50, 50))
    driver.settle()
    driver.resize(to: Size(300, 400))
    #expect(driver.part.content.visibleArea == Rect(x: 0, y: 64, width: 300, height: 400))
  }

  @Test func anAlarmIsPausedAndResumed() {
    var driver = drive(Board(Alarm()) { $1.add(&$0) })
    driver.update { $0.state.set(after: 3, in: $1) }
    driver.wait(1)
    driver.update { $0.state.pause(in: $1) }
    driver.wait(10)
    driver.update { board, context in
      #expect(!board.state.isSet)
      #expect(board.state.remaining(in: context) == 2)
      board.state.resume(in: context)
    }
    driver.wait(1.99)
    #expect(driver.part.state.isSet)
    driver.wait(0.02)
    driver.update { #expect($0.state.remaining(in: $1) == nil) }
  }
}
