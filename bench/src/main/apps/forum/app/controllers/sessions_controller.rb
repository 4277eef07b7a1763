class SessionsController < ApplicationController
  def new; end

  def create
    session[:user_id] = User.find_by!(email: params.expect(:email)).id
    redirect_to root_path, notice: "Welcome back."
  end

  def destroy
    reset_session
    redirect_to root_path, status: :see_other
  end
end
