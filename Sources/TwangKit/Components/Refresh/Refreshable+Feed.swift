/// The host's rows as one source of answers: sample data, those of `--rows-from`, or an `Application`'s.
extension Refreshable {
  /// Creates one that asks the host, instead of its parent, and shows the host's rows in a list of your own items.
  ///
  /// - Parameters:
  ///   - title: The bar's first line.
  ///   - hint: The bar's second line.
  ///   - header: The look.
  ///   - content: The list.
  ///   - items: Makes the list's items from the host's rows and the items that it has so far.
  public init<Item>(
    title: String = "", hint: String = "", header: Header, content: Content,
    items: @escaping (_ rows: [Row], _ old: [Item]) -> [Item]
  ) where Content == List<Item> {
    self.init(title: title, hint: hint, header: header, content: content)
    showFeed = { list, feed in
      list.items = items(feed.rows, list.items)
      list.placeholder = feed.placeholder
    }
  }

  /// Creates one that asks the host, and shows its rows as the built-in effects do.
  public init(title: String = "", hint: String = "", header: Header) where Content == List<Row> {
    let list = List<Row>().configured { $0.isSelectable = false }
    self.init(title: title, hint: hint, header: header, content: list) { rows, _ in rows }
  }

  mutating func receive(_ feed: Feed) {
    guard showFeed != nil else { return }
    if feed.isAnswer, let ticket { answer(ticket) { $0.show(feed) } } else { takeNews { $0.show(feed) } }
  }

  /// An abandoned request may have been the one for the first rows.
  mutating func stopLoading() {
    guard feed.isLoading else { return }
    var idle = feed
    idle.isLoading = false
    show(idle)
  }

  private mutating func show(_ feed: Feed) {
    self.feed = feed
    hasMore = feed.hasMore
    failure = feed.failure
    showFeed?(&content, feed)
  }
}
