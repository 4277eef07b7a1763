Rails.application.routes.draw do
  root "topics#index"
  resource :session, only: %i[new create destroy]
  resources :topics, only: %i[index show] do
    resources :replies, only: %i[create destroy]
  end
  namespace :api, defaults: { format: :json } do
    resources :topics, only: %i[index show]
  end
end
