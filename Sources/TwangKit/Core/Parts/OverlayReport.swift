/// What a part reports that holds some content over a page, as a sheet or a floating card does.
public enum OverlayReport<ContentReport, PageReport> {
  /// The content has reported this.
  case content(ContentReport)
  /// The page has reported this.
  case page(PageReport)
}
