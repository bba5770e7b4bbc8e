"""Books: finished rounds as JSON, with every rack open."""

from games.books.book import FORMAT, Book, book_of
from games.books.stored import finished_round, finished_steps

__all__ = ["FORMAT", "Book", "book_of", "finished_round", "finished_steps"]
