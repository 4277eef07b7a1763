class RepliesController < ApplicationController
  before_action :require_user

  def create
    topic = Topic.find(params.expect(:topic_id))
    reply = topic.replies.create!(user: current_user, **params.expect(reply: [:body]))
    redirect_to topic_path(topic, anchor: "reply_#{reply.id}"), notice: "Your reply was posted."
  end

  def destroy
    reply = current_user.replies.find(params.expect(:id)).destroy!
    redirect_to reply.topic, status: :see_other
  end
end
