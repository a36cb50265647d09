"""What a cell can hold, and one grammar for each: numbers, money, dates, yes and no, text."""
