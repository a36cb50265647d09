"""Any list of cards: its rows, the roles of its columns, and how it is read and saved."""
