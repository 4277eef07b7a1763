# frozen_string_literal: true

# The system's users, groups and configuration.
module Etc
  VERSION = "1.4.6"

  Primitive.system_numbers(:CONFIGURATION).each { |name, number| const_set(name, number) }

  Passwd = Struct.new(:name, :passwd, :uid, :gid, :gecos, :dir, :shell)
  Group = Struct.new(:name, :passwd, :gid, :mem)

  # One of the two databases, and how far a program has read it.
  class Database
    def initialize(record, file, noun, &finder)
      @record, @file, @noun, @finder = record, file, noun, finder
    end

    def find(key)
      @record.new(*@finder.call(key).first || raise(ArgumentError, "can't find #{@noun} for #{key}"))
    end

    def rewind = (@unread = nil)
    def next = (@unread ||= @finder.call(nil)).shift&.then { |fields| @record.new(*fields) }

    def each
      raise "parallel #{@file} iteration" if @iterating

      begin
        @iterating = true
        rewind
        while (entry = self.next)
          yield entry
        end
      ensure
        @iterating = false
        rewind
      end
    end
  end

  USERS = Database.new(Passwd, "passwd", "user") { |key| Primitive.users(key) }
  GROUPS = Database.new(Group, "group", "group") { |key| Primitive.groups(key) }
  private_constant :Database, :USERS, :GROUPS

  { Passwd => USERS, Group => GROUPS }.each do |record, database|
    record.extend(Enumerable)
    record.define_singleton_method(:each) { |&block| block ? tap { database.each(&block) } : to_enum }
  end

  module_function

  def getpwuid(id = Process.uid) = USERS.find(Primitive.to_long(id))
  def getpwnam(name) = USERS.find(Primitive.to_str(name))
  def getpwent = USERS.next
  def setpwent = USERS.rewind
  def endpwent = USERS.rewind
  def passwd(&) = block_given? ? USERS.each(&) : USERS.next

  def getgrgid(id = Process.gid) = GROUPS.find(Primitive.to_long(id))
  def getgrnam(name) = GROUPS.find(Primitive.to_str(name))
  def getgrent = GROUPS.next
  def setgrent = GROUPS.rewind
  def endgrent = GROUPS.rewind
  def group(&) = block_given? ? GROUPS.each(&) : GROUPS.next

  def getlogin = Primitive.login_name || ENV["USER"]

  def sysconfdir = +"/etc"
  def systmpdir = +"/tmp"
  def nprocessors = Primitive.processor_count
  def uname = %i[sysname nodename release version machine].zip(Primitive.machine_names).to_h
  def sysconf(name) = Primitive.system_setting(name)
  def confstr(name) = Primitive.system_setting_text(name)
end

class IO
  def pathconf(name) = Primitive.file_setting(fileno, name)
end
