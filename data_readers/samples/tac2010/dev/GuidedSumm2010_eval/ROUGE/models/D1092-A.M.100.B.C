A Corvale Marine Institute survey found that half of the seagrass meadows of Tamsin Bay are gone.
Dugongs are starving to death and prawn catches are down by a third in five years.
Scientists blame fertilizer and dredging at the port.
The government will pay sugar farmers to cut fertilizer and has banned anchoring in part of the bay.
Conservation groups say that is too weak.
