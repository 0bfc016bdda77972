/// A rule for effects that was broken while a gesture played.
package struct Violation: Equatable {
  package enum Rule: String, CaseIterable {
    case finite = "draws only finite geometry"
    case findsImages = "finds its images"
    case hasSoundPaths = "has sound path data"
    case hasSoundWarps = "has sound warps"
    case hasUniqueIDs = "gives each item its own id"
    case rests = "comes to rest"
    case staysStill = "stays still when at rest"
    case cancels = "starts nothing when cancelled"
    case deterministic = "is deterministic"
    case isValue = "is a value"
    case agrees = "agrees across frame rates and stalls"
    case settles = "settles after each event"
    case keepsOneFocus = "keeps one focus"
    case hidesNoControl = "takes no press on a hidden control"
    case doesNotTrap = "does not trap"
    case doesNotHang = "does not hang"
  }

  package let rule: Rule
  package let detail: String

  package init(_ rule: Rule, _ detail: String) {
    self.rule = rule
    self.detail = detail
  }
}
