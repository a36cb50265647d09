"""All that knows the xlsx format or openpyxl. It is imported only to read or write a workbook.

Reading: `package` finds the parts, and `workbook` and `sheet` turn them into rows.
Writing a new workbook: `writer`.
Saving in place: `editing` rewrites the cards' rows (`grid`, `cells`), `surroundings` visits all
else that names rows, which a `following.Follower` moves, and `formulas` gives the new results.
"""
