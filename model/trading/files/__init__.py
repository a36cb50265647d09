"""Collections in files: workbooks and delimited text.

A source (`xlsx.workbook`, `text_source`) turns a file into rows, `table` turns rows into cards, and
`reading` joins the two. `saving` puts a writer's output in place without losing anything.
"""
