import Glibc
import TwangMessages

/// Reading, listing and naming files.
package enum Files {
  /// A whole file, refused at once if it has more than `megabytes`.
  package static func read(_ path: String, megabytes: Int) throws(Problem) -> [UInt8] {
    let file = try Descriptor(open(path, O_RDONLY | O_CLOEXEC), orFail: "cannot read \(path)")
    let limit = megabytes << 20
    var bytes: [UInt8] = []
    // A pipe or a device has no size, so the limit is kept while reading too.
    let size = status(path)?.st_size ?? 0
    while max(size, bytes.count) <= limit {
      guard let chunk = file.readSome() else { throw .system("cannot read \(path)") }
      if chunk.isEmpty { return bytes }
      bytes += chunk
    }
    throw Problem("\(path) is larger than the limit of \(megabytes) MB")
  }

  package static func exists(_ path: String) -> Bool { status(path) != nil }
  package static func isFolder(_ path: String) -> Bool { status(path).map { $0.st_mode & S_IFMT == S_IFDIR } ?? false }

  /// Text that changes whenever the file does.
  package static func stamp(_ path: String) -> String {
    status(path).map { "\($0.st_ino) \($0.st_size) \($0.st_ctim.tv_sec).\($0.st_ctim.tv_nsec)" } ?? "missing"
  }

  /// The absolute path, with links followed.
  package static func resolve(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  package static func folder(of path: String) -> String {
    path.lastIndex(of: "/").map { $0 == path.startIndex ? "/" : String(path[..<$0]) } ?? "."
  }

  package static func name(of path: String) -> String {
    path.split(separator: "/").last.map(String.init) ?? path
  }

  /// The paths of a folder's entries in order, without hidden ones.
  package static func entries(of folder: String) -> [String] {
    var list: UnsafeMutablePointer<UnsafeMutablePointer<dirent>?>?
    let count = Int(scandir(folder, &list, nil, nil))
    defer { free(list) }
    let names = (0..<max(count, 0)).compactMap { index -> String? in
      guard let entry = list?[index], let offset = MemoryLayout<dirent>.offset(of: \.d_name) else { return nil }
      defer { free(entry) }
      return String(cString: (UnsafeRawPointer(entry) + offset).assumingMemoryBound(to: CChar.self))
    }
    return names.filter { !$0.hasPrefix(".") }.sorted().map { "\(folder)/\($0)" }
  }

  /// Makes a folder and its parents, and makes sure that nobody else can put files there.
  package static func makePrivateFolder(_ path: String) throws(Problem) {
    try makeFolder(path)
    guard status(path)?.st_uid == geteuid(), chmod(path, 0o700) == 0 else {
      throw Problem("\(path) belongs to another user")
    }
  }

  package static func makeFolder(_ path: String) throws(Problem) {
    guard !isFolder(path) else { return }
    if folder(of: path) != path { try makeFolder(folder(of: path)) }
    guard mkdir(path, 0o700) == 0 || errno == EEXIST && isFolder(path) else { throw .system("cannot create \(path)") }
  }

  /// Marks a file as used now.
  package static func touch(_ path: String) { utimes(path, nil) }
  package static func modificationTime(_ path: String) -> Int { status(path)?.st_mtim.tv_sec ?? 0 }
  package static func remove(_ path: String) { unlink(path) }

  static func status(_ path: String) -> stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }
}
