# Which files --package takes. bin/test-archive makes whole packages.
require "fileutils"
require "tmpdir"
%w[app package listing].each { require_relative "../../main/launcher/lib/packager/#{it}" }

NO_GEMS = Data.define(:specs).new([])

def write(files)
  files.each do |path, text|
    FileUtils.mkdir_p(File.dirname(path))
    File.write(path, text)
  end
end

def list(script, *options, load_path: [])
  puts "== #{[script, *options].join(" ")}"
  choices = options.map { Packager::Choice.new(*it.split("=")) }
  app = Packager::App.new(script, load_path:, libraries: [], choices:)
  Packager::Listing.print(app, NO_GEMS, "dist")
  app.unused_choices.each { puts "unused: #{it}" }
end

Dir.mktmpdir do |folder|
  Dir.chdir(folder) do
    write %w[app.rb .env config/master.key config/master.key.bak config/credentials.yml.enc config/credentials/production.key
             config/local.env log/current log/formatter.rb tmp/run.log tmp/run.log.1 tmp/run.logic public/assets/.manifest.json
             public/assets/a.css test/a_test.rb test/data/big test/data/small vendor/bundle/gem.rb
             earlier/balas/lib/home/setup.rb].map { "shop/#{it}" }
    write "shop/.gitignore" => "/public/assets\n!master.key\n"
    File.symlink("config/master.key", "shop/innocent")
    File.symlink("..", "shop/tmp/circle")
    list "shop/app.rb"
    list "shop/app.rb", *%w[--exclude=/* --include=config --include=*.key --include=public/assets --include=test/data/small
                            --include=earlier --exclude=a.css --exclude=shop/test]
    list "shop/app.rb", *%w[--exclude=* --include=config/master.key --include=.env --include=./tmp/run.log]

    write %w[app.rb a.o keep.o #hash top deep/top deep/a.o deep/cache/x cache docs/a/b/c.txt docs/c.txt docs/c.md
             gen/a.rb gen/b.tmp all/x all/kept outer private é].map { "repository/apps/[x]/#{it}" }
    write "repository/.git/info/exclude" => "private\n", "repository/.gitignore" => "/apps/*/outer\n*.tmp\n/scratch\n",
          "repository/apps/[x]/deep/.gitignore" => "!a.o\n",
          "repository/apps/[x]/.gitignore" =>
            "\uFEFF*.o  \r\n!keep.o\n# top\n\\#hash\n\n/top\ncache/\ndocs/**/*.txt\ngen\n!gen/a.rb\nall/**\n!all/kept\napp.rb\né\n"
    list "repository/apps/[x]/app.rb", load_path: ["repository/apps/[x]/gen"]

    write %w[repository/scratch/app.rb repository/scratch/a.tmp]
    list "repository/scratch/app.rb"

    write %w[gem/.gitignore gem/lib/a.so gem/lib/public.key gem/ext/mkmf.log gem/dummy/config/master.key].product(["*.so"])
    p Packager::GemSelection.new(File.realpath("gem")).files
  end
end
