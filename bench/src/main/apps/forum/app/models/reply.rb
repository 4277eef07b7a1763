class Reply < ActiveRecord::Base
  belongs_to :topic, counter_cache: true
  belongs_to :user
  validates :body, presence: true, length: { maximum: 2000 }
end
