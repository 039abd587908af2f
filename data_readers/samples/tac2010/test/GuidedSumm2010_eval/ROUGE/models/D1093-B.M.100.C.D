Police raided a farmhouse, arrested three separatists and found explosives and maps of the airport.
A court sentenced two brothers to life and their supplier to 12 years.
Velmora station reopened on April 15 with scanners at every entrance and a memorial to the 17 dead.
Parliament allowed longer detention of terrorism suspects, which rights groups oppose.
