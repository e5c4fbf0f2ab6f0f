"""Follow-ups such as "only 2023", "by country" and "top 3".

Each is an edit of the query before it, so what the user has already checked, corrected or taught stays as it
was, whichever parser wrote it.
"""
