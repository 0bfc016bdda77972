import CLinux

/// The process's heap.
package enum Memory {
  /// Returns to the system what has been freed, as a program should before a long rest.
  package static func giveBackFreePages() {
    malloc_trim(0)
  }
}
