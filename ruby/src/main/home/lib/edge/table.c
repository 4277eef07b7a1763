/* st_table. Its keys are C's, and mark and free functions use it, so it never crosses. Entries stay in order. */

/* A link is an entry's index plus one, or zero at the end of a chain. */
struct st_entry {
  st_data_t key, value;
  st_index_t hash, next;
  bool deleted;
};

st_index_t st_hash(const void *bytes, size_t count, st_index_t hash) {
  for (size_t i = 0; i < count; i++) hash = st_hash_uint(hash, ((const unsigned char *)bytes)[i]);
  return hash;
}

static int compare_texts(st_data_t one, st_data_t other) { return strcmp((char *)one, (char *)other); }
static int compare_caseless(st_data_t one, st_data_t other) { return STRCASECMP((char *)one, (char *)other); }
static st_index_t hash_text(st_data_t key) { return rb_memhash((char *)key, strlen((char *)key)); }

static st_index_t hash_caseless(st_data_t key) {
  st_index_t hash = rb_hash_start(0);
  for (const char *at = (char *)key; *at; at++) hash = st_hash_uint(hash, rb_tolower(*at));
  return hash;
}

const struct st_hash_type balas_number_keys = {st_numcmp, st_numhash};
const struct st_hash_type balas_text_keys = {compare_texts, hash_text};
const struct st_hash_type balas_caseless_keys = {compare_caseless, hash_caseless};

st_table *st_init_table(const struct st_hash_type *type) {
  st_table *table = ZALLOC(st_table);
  table->type = type;
  return table;
}

static st_index_t hash_of(st_table *table, st_data_t key) { return st_hash_end(table->type->hash(key)); }

static struct st_entry *find(st_table *table, st_data_t key) {
  if (table->num_entries == 0) return NULL;
  st_index_t hash = hash_of(table, key);
  for (st_index_t link = table->buckets[hash & (table->capacity - 1)]; link != 0;) {
    struct st_entry *entry = &table->entries[link - 1];
    if (!entry->deleted && entry->hash == hash && (entry->key == key || table->type->compare(key, entry->key) == 0)) {
      return entry;
    }
    link = entry->next;
  }
  return NULL;
}

static void append(st_table *table, struct st_entry entry) {
  st_index_t *bucket = &table->buckets[entry.hash & (table->capacity - 1)];
  entry.next = *bucket;
  table->entries[table->used++] = entry;
  *bucket = table->used;
}

static void drop(st_table *table, struct st_entry *entry) {
  st_index_t *link = &table->buckets[entry->hash & (table->capacity - 1)];
  while (&table->entries[*link - 1] != entry) link = &table->entries[*link - 1].next;
  *link = entry->next;
  entry->deleted = true;
  table->num_entries--;
}

/* Closes the gaps too, and counts that for those who are going through the entries. */
static void make_room(st_table *table) {
  st_index_t used = table->used;
  if (2 * table->num_entries >= table->capacity) {
    st_index_t capacity = table->capacity ? 2 * table->capacity : 8;
    REALLOC_N(table->entries, struct st_entry, capacity);
    REALLOC_N(table->buckets, st_index_t, capacity);
    table->capacity = capacity;
  }
  MEMZERO(table->buckets, st_index_t, table->capacity);
  table->used = 0;
  for (st_index_t i = 0; i < used; i++) {
    if (!table->entries[i].deleted) append(table, table->entries[i]);
  }
  table->packings += table->used != used;
}

void st_add_direct(st_table *table, st_data_t key, st_data_t value) {
  st_index_t hash = hash_of(table, key);
  if (table->used == table->capacity) make_room(table);
  append(table, (struct st_entry){.key = key, .value = value, .hash = hash});
  table->num_entries++;
}

int st_lookup(st_table *table, st_data_t key, st_data_t *value) {
  struct st_entry *entry = find(table, key);
  if (entry && value) *value = entry->value;
  return entry != NULL;
}

int st_get_key(st_table *table, st_data_t key, st_data_t *stored) {
  struct st_entry *entry = find(table, key);
  if (entry && stored) *stored = entry->key;
  return entry != NULL;
}

int st_insert(st_table *table, st_data_t key, st_data_t value) {
  struct st_entry *entry = find(table, key);
  if (entry) entry->value = value;
  else st_add_direct(table, key, value);
  return entry != NULL;
}

int st_delete(st_table *table, st_data_t *key, st_data_t *value) {
  struct st_entry *entry = find(table, *key);
  if (value) *value = entry ? entry->value : 0;
  if (entry == NULL) return 0;
  *key = entry->key;
  drop(table, entry);
  return 1;
}

int st_update(st_table *table, st_data_t key, st_update_callback_func *update, st_data_t data) {
  struct st_entry *entry = find(table, key);
  st_data_t value = entry ? entry->value : 0;
  if (entry) key = entry->key;
  int verdict = update(&key, &value, data, entry != NULL);
  if (verdict == ST_CONTINUE && entry) entry->key = key, entry->value = value;
  else if (verdict == ST_CONTINUE) st_add_direct(table, key, value);
  else if (verdict == ST_DELETE && entry) drop(table, entry);
  return entry != NULL;
}

int (st_foreach)(st_table *table, st_foreach_callback_func *visit, st_data_t data) {
  for (st_index_t i = 0; i < table->used; i++) {
    struct st_entry entry = table->entries[i];
    if (entry.deleted) continue;
    unsigned long packings = table->packings;
    int verdict = visit(entry.key, entry.value, data);
    if (packings != table->packings) {
      struct st_entry *moved = find(table, entry.key);
      if (moved == NULL) return 1;
      i = moved - table->entries;
    }
    if (verdict == ST_STOP) break;
    if (verdict == ST_DELETE && i < table->used && !table->entries[i].deleted) drop(table, &table->entries[i]);
  }
  return 0;
}

static int copy_entry(st_data_t key, st_data_t value, st_data_t to) {
  st_add_direct((st_table *)to, key, value);
  return ST_CONTINUE;
}

st_table *st_copy(st_table *table) {
  st_table *copy = st_init_table(table->type);
  st_foreach(table, copy_entry, (st_data_t)copy);
  return copy;
}

void st_clear(st_table *table) {
  xfree(table->entries);
  xfree(table->buckets);
  *table = (st_table){.type = table->type};
}

void st_free_table(st_table *table) {
  st_clear(table);
  xfree(table);
}

size_t st_memsize(const st_table *table) {
  return sizeof *table + table->capacity * (sizeof *table->entries + sizeof *table->buckets);
}

enum { KEYS = 1, VALUES = 2 };

static int mark_entry(st_data_t key, st_data_t value, st_data_t parts) {
  if (parts & KEYS) rb_gc_mark(key);
  if (parts & VALUES) rb_gc_mark(value);
  return ST_CONTINUE;
}

void rb_mark_set(st_table *table) { if (table) st_foreach(table, mark_entry, KEYS); }
void rb_mark_tbl(st_table *table) { if (table) st_foreach(table, mark_entry, VALUES); }
void rb_mark_hash(st_table *table) { if (table) st_foreach(table, mark_entry, KEYS | VALUES); }
