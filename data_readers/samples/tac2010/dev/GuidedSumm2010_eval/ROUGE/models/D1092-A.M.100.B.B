Seagrass in Tamsin Bay protects beaches from storms and sustains dugongs and the prawn fishery.
Half of it has vanished in twenty years.
Farm fertilizer feeds algae that block the light, and mud from dredging smothers the plants.
Prawn catches have fallen by a third.
Environment Minister Ruth Adeyemi restricted anchoring but refused to halt dredging.
