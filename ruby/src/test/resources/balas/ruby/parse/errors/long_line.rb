value = [:aaaaaaaaaaaaaaa, :bbbbbbbbbbbbbbbbbbb, 1 2, :ccccccccccccccccccccc, :dddddddddddddddddddd]
