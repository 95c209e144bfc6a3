import anaphora, pandas

rows = anaphora.sweep("three-brothers", decay="near1:0.99:0.999999:20", links=[True, False])
print(pandas.DataFrame(rows).pivot(index="decay", columns="links", values="correct"))
