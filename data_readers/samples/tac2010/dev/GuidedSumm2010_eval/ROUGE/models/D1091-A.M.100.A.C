The Orlen River crested at a record 31 feet and broke through the Castwick levee on March 11.
The death toll reached seven.
Officials put the damage at $85 million.
With the water treatment plant shut for two weeks, the National Guard delivered bottled water.
Boat crews took 140 people off roofs.
Of 6,000 people forced out, 900 stayed in Red Cross shelters.
