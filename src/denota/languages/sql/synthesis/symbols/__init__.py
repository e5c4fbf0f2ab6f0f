"""Each public function of these modules is a symbol that a grammar may draw from.

It takes the survey, then the subjects of the symbol's arguments, and gives the entries to choose among.
"""
