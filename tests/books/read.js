// Reads each book on standard input as the replay page does, and prints its seal's verdict.

import { json } from "node:stream/consumers";

import { readBook } from "../../static/js/books/book-reader.js";
import { checkSeal } from "../../static/js/books/seal.js";

const books = await json(process.stdin);
console.log(JSON.stringify(books.map((book) => checkSeal(readBook(JSON.stringify(book))))));
