/// Refreshing from the host's rows, which are sample data, the rows of `--rows-from`, or an `Application`'s rows.
extension Refreshable {
  /// Creates a refreshable that sends its requests to the host instead of its parent. It shows the host's rows as a
  /// list of your own items.
  ///
  /// - Parameters:
  ///   - title: The bar's first line.
  ///   - hint: The bar's second line.
  ///   - header: Draws the bar and the pull.
  ///   - content: The list.
  ///   - items: Makes the list's items from the host's rows and the list's current items.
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

  /// Creates a refreshable that sends its requests to the host, and shows the host's rows as the built-in effects do.
  public init(title: String = "", hint: String = "", header: Header) where Content == List<Row> {
    let list = List<Row>().configured { $0.isSelectable = false }
    self.init(title: title, hint: hint, header: header, content: list) { rows, _ in rows }
  }

  mutating func receive(_ feed: Feed) {
    guard showFeed != nil else { return }
    receivedFeed = feed
    if feed.isAnswer, let ticket { answer(ticket) { $0.show(feed) } } else { takeNews { $0.show(feed) } }
  }

  /// Takes a feed that arrived while this part was not listed, such as before its page was pushed.
  mutating func catchUp(with latest: Feed?) {
    if let latest, latest != receivedFeed { receive(latest) }
  }

  /// Clears the feed's loading state, because an abandoned request may have been the request for the first rows.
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
