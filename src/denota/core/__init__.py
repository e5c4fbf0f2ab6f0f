"""The five ideas as types and protocols, and the errors that users see."""
