class User < ActiveRecord::Base
  has_many :topics
  has_many :replies
  normalizes :email, with: -> { it.strip.downcase }
  validates :name, :email, presence: true
end
