/// The most that Twang reads as rows, from a command or from standard input.
package enum LineLimits {
  package static let mostRows: Int = 1_000_000
  package static let mostMegabytes: Int = 256
  package static let tooManyBytes: Problem = .init("the output is past the limit of \(mostMegabytes) MB")
  package static let tooManyRows: Problem = .init("the output is past the limit of \(mostRows) rows")
}
