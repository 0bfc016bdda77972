import Foundation
import Testing

/// For tests that mostly wait for other programs. Swift's own pool has a thread for each processor, which they would
/// leave idle, so they get threads of their own.
///
/// The scope is the whole suite. If it were each test, a serialized suite would go back to the pool between its tests,
/// and queue there behind all the tests that compute.
package struct WaitsTrait: SuiteTrait, TestScoping {
  fileprivate static let threads = Threads(count: 2 * ProcessInfo.processInfo.activeProcessorCount)

  package func provideScope(
    for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
  ) async throws {
    try await withTaskExecutorPreference(Self.threads, operation: function)
  }
}

extension Trait where Self == WaitsTrait {
  package static var waits: Self { WaitsTrait() }
}

/// The condition guards the jobs.
private final class Threads: TaskExecutor, @unchecked Sendable {
  private let condition = NSCondition()
  private var jobs: ArraySlice<UnownedJob> = []

  init(count: Int) {
    for _ in 0..<count {
      Thread.detachNewThread { [self] in
        while true { nextJob().runSynchronously(on: asUnownedTaskExecutor()) }
      }
    }
  }

  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    condition.withLock {
      jobs.append(job)
      condition.signal()
    }
  }

  private func nextJob() -> UnownedJob {
    condition.withLock {
      while jobs.isEmpty { condition.wait() }
      return jobs.removeFirst()
    }
  }
}
