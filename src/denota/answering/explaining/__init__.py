"""Why an answer is what it is, worked out from the program and the model when someone asks."""
