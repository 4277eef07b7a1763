ActiveRecord::Migration.verbose = false
ActiveRecord::Schema.define do
  create_table :users do |t|
    t.string :name, null: false
    t.string :email, null: false, index: { unique: true }
    t.timestamps
  end
  create_table :topics do |t|
    t.references :user, null: false
    t.string :title, null: false
    t.text :body
    t.integer :status, null: false, default: 0
    t.integer :replies_count, null: false, default: 0
    t.timestamps
  end
  create_table :replies do |t|
    t.references :topic, null: false
    t.references :user, null: false
    t.text :body, null: false
    t.timestamps
  end
end

random = Random.new(1)
words = %w[garden bicycle <b>bold</b> café river 한글 lantern & winter recipe engine "quoted" paper mountain]
text = ->(count) { Array.new(count) { words.sample(random:) }.join(" ") }
dated = ->(hours) { (Time.utc(2025) + hours * 3600).then { { created_at: it, updated_at: it } } }

User.insert_all(Array.new(30) { { name: "Member #{it}", email: "member#{it}@example.com", **dated[it] } })
Topic.insert_all(Array.new(100) do
  { user_id: it % 30 + 1, title: text[5], body: text[80], status: it % 3, replies_count: 8, **dated[it * 7] }
end)
Reply.insert_all(Array.new(800) { { topic_id: it % 100 + 1, user_id: it % 29 + 1, body: text[30], **dated[it] } })
