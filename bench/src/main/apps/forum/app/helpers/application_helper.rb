module ApplicationHelper
  def byline(record)
    tag.p(class: "byline") { safe_join([record.user.name, time_tag(record.created_at, format: :short)], ", ") }
  end
end
