"""The steps of `read_word_list`: from bytes to text, to entries, to words."""
