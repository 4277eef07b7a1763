class Topic < ActiveRecord::Base
  PAGE_SIZE = 15

  belongs_to :user
  has_many :replies, -> { order(:id) }, dependent: :destroy
  enum :status, %i[asked answered pinned]
  scope :page, ->(number) { order(created_at: :desc).limit(PAGE_SIZE).offset(number.to_i * PAGE_SIZE) }

  def to_param = "#{id}-#{title.parameterize.first(20)}"
end
