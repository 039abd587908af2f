An inquiry ordered by Governor Szabo found that the levee failed because known leaks were never repaired, and that two of three warning sirens did not work.
All 60 levees in the state are to be inspected.
Federal aid of $40 million will partly go to buy 300 houses on the flood plain for a park.
A higher levee is due next year.
