"""A session behind a port, with a web page (`app`), or behind the Model Context Protocol (`tools`)."""
