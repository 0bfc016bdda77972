/// The report of a part that shows content over a page, such as a sheet or a floating card.
public enum OverlayReport<ContentReport, PageReport> {
  /// A report from the content.
  case content(ContentReport)
  /// A report from the page behind the content.
  case page(PageReport)
}
