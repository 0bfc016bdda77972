import Testing
import Twang
import TwangTesting

/// Two fields with their default settings. Return in the first goes on to the second.
private struct Login: Part {
  var user = TextField(placeholder: "User")
  var password = TextField(placeholder: "Password").configured { $0.isSecret = true }

  var texts: [String] { [user.text, password.text] }

  mutating func list(members: inout Members) {
    var area = members.bounds
    for case .submitted in members.add(&user, in: area.cut(.top, 44)) { password.isFocused = true }
    members.add(&password, in: area.cut(.top, 44))
  }
}

@Suite struct FormTests {
  @Test func onlyTheFirstFieldStartsWithTheFocus() {
    let login = drive(Login()).part
    #expect([login.user.isFocused, login.password.isFocused] == [true, false])
  }

  @Test(arguments: ["tap", "Return", "Tab"])
  func aPasswordGoesOnlyToItsOwnField(wayThere: String) {
    var driver = drive(Login())
    driver.type("alice")
    if wayThere == "tap" { driver.tap(at: Point(100, 66)) } else { driver.key(Key(stringLiteral: wayThere)) }
    driver.type("secret")
    #expect(driver.part.texts == ["alice", "secret"])
  }
}
