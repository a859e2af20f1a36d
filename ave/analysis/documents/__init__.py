"""The one reader of documents, for replies and passages alike."""
