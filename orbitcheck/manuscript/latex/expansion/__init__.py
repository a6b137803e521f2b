"""TeX's macro language: tokens, definitions, conditionals and counters. It knows nothing of documents."""
