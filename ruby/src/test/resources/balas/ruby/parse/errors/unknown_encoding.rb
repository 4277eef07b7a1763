# encoding: nonesuch
1
