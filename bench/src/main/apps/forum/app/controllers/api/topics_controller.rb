class Api::TopicsController < ActionController::API
  def index
    render json: Topic.page(params[:page]).as_json(except: :body)
  end

  def show
    render json: Topic.find(params.expect(:id)).as_json(include: { user: { only: :name }, replies: {} })
  end
end
