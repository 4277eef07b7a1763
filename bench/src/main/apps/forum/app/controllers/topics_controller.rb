class TopicsController < ApplicationController
  def index
    @topics = Topic.page(params[:page]).includes(:user)
  end

  def show
    @topic = Topic.find(params.expect(:id))
    @replies = @topic.replies.includes(:user)
    session[:last_topic] = @topic.id
  end
end
