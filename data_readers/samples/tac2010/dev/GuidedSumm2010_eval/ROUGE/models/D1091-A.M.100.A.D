Heavy rain and snowmelt caused a levee failure that put Castwick, Ohio, under five feet of water.
The flood killed seven people, three of them in a car, and caused $85 million in damage to the area, including 1,200 homes.
Residents were told to boil drinking water.
Governor Szabo declared a state of emergency, and National Guard troops rescued stranded people by boat.
