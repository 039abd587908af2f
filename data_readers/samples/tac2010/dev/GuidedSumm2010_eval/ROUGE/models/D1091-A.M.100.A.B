Seven people were killed when the Orlen River flooded Castwick, Ohio, in March 2003.
The town's earthen levee, built in 1952, gave way after heavy rain and melting snow.
Residents had only twenty minutes of warning, and 6,000 were evacuated.
Some 1,200 homes were damaged and farmers lost 2,000 cattle.
Governor Martin Szabo sent 500 National Guard troops and asked for federal aid.
