Emil and Radu Tesar received life sentences for planting the Velmora bomb, which killed 17 people.
A neighbor had recognized them from police pictures.
Maps found in the raid suggested that the airport was the next target.
The station reopened after repairs costing 9 million euros.
A new law lets police hold terrorism suspects for 14 days without charge.
